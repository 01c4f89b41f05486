// `fzstd` ignores checksums, so the frames are walked here and checked. See https://www.rfc-editor.org/rfc/rfc8878.
import * as zstd from 'fzstd';
import xxhash from 'xxhash-wasm';
import { MEGABYTE, Unreadable } from '../limits.js';
import { describeDamage, readCompressed, type ByteStream } from './stream.js';

const FRAME = 0xfd2fb528;
const SKIPPABLE_FRAME = 0x184d2a5;
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const REPEATED_BYTE_BLOCK = 1;
/** The zstd program refuses larger windows too, unless it is told to use more memory. */
const LARGEST_WINDOW = 128 * MEGABYTE;

export async function* decompressZstd(packed: ByteStream): AsyncGenerator<Uint8Array> {
  const hashing = await xxhash();
  const read = (size: number): Promise<Buffer> => readCompressed(packed, size, 'zstd');
  while ((await packed.peek(1)).length > 0) {
    const magic = await read(4);
    if (magic.readUInt32LE() >>> 4 === SKIPPABLE_FRAME) {
      for (let left = (await read(4)).readUInt32LE(); left > 0; left -= MEGABYTE) await read(Math.min(left, MEGABYTE));
      continue;
    }
    if (magic.readUInt32LE() !== FRAME) throw describeDamage('zstd', false);
    const [flags = 0] = await packed.peek(1);
    const output: Uint8Array[] = [];
    const hash = hashing.create64();
    const decoder = new zstd.Decompress((chunk) => {
      hash.update(chunk);
      output.push(chunk);
    });
    decode(decoder, Buffer.concat([magic, await readFrameHeader(read, flags)]), false);
    for (let isLast = false; !isLast;) {
      const header = await read(3);
      const fields = header.readUIntLE(0, 3);
      isLast = (fields & 1) === 1;
      const block = await read(((fields >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : fields >> 3);
      const checksum = await read(isLast && flags & HAS_CHECKSUM ? 4 : 0);
      decode(decoder, Buffer.concat([header, block, checksum]), isLast);
      if (checksum.length > 0 && BigInt(checksum.readUInt32LE()) !== BigInt.asUintN(32, hash.digest())) {
        throw describeDamage('zstd', false);
      }
      yield* output.splice(0);
    }
  }
  if (packed.fault) throw packed.fault;
}

async function readFrameHeader(read: (size: number) => Promise<Buffer>, flags: number): Promise<Buffer> {
  const isSingleSegment = (flags & SINGLE_SEGMENT) !== 0;
  const sizeBytes = [Number(isSingleSegment), 2, 4, 8][flags >> 6] ?? 0;
  const dictionaryBytes = [0, 1, 2, 4][flags & 3] ?? 0;
  const header = await read(1 + Number(!isSingleSegment) + dictionaryBytes + sizeBytes);
  // A single segment's window is as large as its content.
  const window = isSingleSegment
    ? header.subarray(-sizeBytes).reduceRight((size, byte) => size * 256 + byte, 0)
    : 2 ** (10 + (header.readUInt8(1) >> 3));
  if (window > LARGEST_WINDOW) {
    throw new Unreadable('unsupported-format', 'the zstd window is larger than 128 MB; unpack this file first');
  }
  return header;
}

function decode(decoder: zstd.Decompress, bytes: Buffer, isLast: boolean): void {
  try {
    decoder.push(bytes, isLast);
  } catch {
    // Damaged data makes the package throw errors of any class, such as a RangeError from an impossible size.
    throw describeDamage('zstd', false);
  }
}
