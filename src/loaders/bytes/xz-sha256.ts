// The xz decoder knows only CRC checks. A stream with SHA-256 checks is therefore given to it block by block, each as a
// stream with no check, and the hashes are compared here. See https://tukaani.org/xz/xz-file-format.txt.
import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { ByteStream, describeDamage, readCompressed } from './stream.js';

const HEADER_BYTES = 12;
const SHA_256 = 0x0a;
const NO_CHECK = Buffer.alloc(2);

export async function hasSha256Checks(packed: ByteStream): Promise<boolean> {
  return (await packed.peek(HEADER_BYTES))[7] === SHA_256;
}

export async function* decodeWithSha256(
  packed: ByteStream,
  decode: (stream: ByteStream) => AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const magic = (await read(packed, HEADER_BYTES)).subarray(0, 6);
  // A zero byte starts the index, which follows the last block.
  while ((await packed.peek(1))[0] !== 0) {
    const hash = createHash('sha256');
    for await (const chunk of decode(new ByteStream(wrapBlock(packed, magic)))) {
      hash.update(chunk);
      yield chunk;
    }
    if (!hash.digest().equals(await read(packed, 32))) throw describeDamage('xz', false);
  }
  await skipIndexAndFooter(packed);
}

function read(packed: ByteStream, size: number): Promise<Buffer> {
  return readCompressed(packed, size, 'xz');
}

/** The next block, without its check, as a whole stream. */
async function* wrapBlock(packed: ByteStream, magic: Buffer): AsyncGenerator<Buffer> {
  const [headerWords = 0] = await packed.peek(1);
  const header = await read(packed, 4 * (headerWords + 1));
  yield Buffer.concat([magic, NO_CHECK, encodeUInt32(crc32(NO_CHECK)), header]);
  let size = header.length;
  let unpackedSize = 0;
  // Each LZMA2 chunk states its sizes, and a zero byte ends them.
  for (let [control = 0] = await packed.peek(1); control !== 0; [control = 0] = await packed.peek(1)) {
    const isStored = control < 0x80;
    const fields = await read(packed, isStored ? 3 : control < 0xc0 ? 5 : 6);
    const data = await read(packed, fields.readUInt16BE(isStored ? 1 : 3) + 1);
    size += fields.length + data.length;
    unpackedSize += (isStored ? 0 : (control & 0x1f) << 16) + fields.readUInt16BE(1) + 1;
    yield Buffer.concat([fields, data]);
  }
  size += 1;
  const ending = await read(packed, 1 + countPadding(size));
  const records = [0, 1, ...encodeVarint(size), ...encodeVarint(unpackedSize)];
  const index = Buffer.concat([Buffer.from(records), Buffer.alloc(countPadding(records.length))]);
  const footer = Buffer.concat([encodeUInt32(index.length / 4), NO_CHECK]);
  yield Buffer.concat([
    ending,
    index,
    encodeUInt32(crc32(index)),
    encodeUInt32(crc32(footer)),
    footer,
    Buffer.from('YZ'),
  ]);
}

async function skipIndexAndFooter(packed: ByteStream): Promise<void> {
  let size = (await read(packed, 1)).length;
  const readVarint = async (): Promise<number> => {
    let value = 0;
    for (let byte = 0x80, scale = 1; byte >= 0x80; scale *= 128, size += 1) {
      byte = (await read(packed, 1)).readUInt8();
      value += (byte & 0x7f) * scale;
    }
    return value;
  };
  for (let numbers = 2 * (await readVarint()); numbers > 0; numbers -= 1) await readVarint();
  const ending = await read(packed, countPadding(size) + 4 + HEADER_BYTES);
  if (ending.toString('latin1', ending.length - 2) !== 'YZ') throw describeDamage('xz', false);
}

function countPadding(size: number): number {
  return -size & 3;
}

function encodeUInt32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

function encodeVarint(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) | 0x80, ...encodeVarint(Math.floor(value / 128))];
}
