// gzip, xz and zstd, known by their first bytes. Each is fed small portions, so that no output comes all at once.
import xz from 'xz-decompress';
import * as zlib from 'node:zlib';
import * as zstd from 'fzstd';
import { MEGABYTE, Unreadable } from '../limits.js';
import type { ByteStream } from './stream.js';

type Unpack = (packed: ByteStream) => AsyncGenerator<Uint8Array>;

const UNSUPPORTED: readonly (readonly [string, RegExp])[] = [
  ['bzip2', /^425a683[1-9]314159/],
  ['7z', /^377abcaf271c/],
  ['RAR', /^526172211a07/],
];

export function findCompression(head: Buffer): Unpack | undefined {
  const magic = head.toString('hex', 0, 8);
  if (magic.startsWith('1f8b')) return (packed) => inflate(packed, 'gzip');
  if (magic.startsWith('fd377a585a00')) return unpackXz;
  if (/^(?:28b52ffd|5.2a4d18)/.test(magic)) return unpackZstd;
  const [name] = UNSUPPORTED.find(([, pattern]) => pattern.test(magic)) ?? [];
  if (name !== undefined) throw new Unreadable(`${name} is not supported; unpack this file first`);
  return undefined;
}

function damaged(format: string, truncated: boolean): Unreadable {
  return new Unreadable(`the ${format} data is ${truncated ? 'truncated' : 'damaged'}`);
}

/** Driven by hand, as a piped stream drops its last output when the data turns out to be truncated. */
export async function* inflate(packed: ByteStream, format: 'gzip' | 'zip'): AsyncGenerator<Buffer> {
  const options = { chunkSize: format === 'gzip' ? MEGABYTE / 2 : MEGABYTE / 16 };
  const engine = format === 'gzip' ? zlib.createGunzip(options) : zlib.createInflateRaw(options);
  const output: Buffer[] = [];
  let wake = (): void => undefined;
  engine.on('data', (chunk: Buffer) => output.push(chunk));
  engine.on('error', () => undefined);
  engine.on('close', () => {
    wake();
  });
  try {
    for (let last = false; !last && !engine.closed;) {
      const portion = await packed.readSome(32_768);
      last = portion.length === 0;
      const ready = output.splice(0);
      const written = new Promise<void>((resolve) => {
        wake = resolve;
        if (engine.closed) resolve();
        else if (last) engine.end();
        else engine.write(portion, wake);
      });
      // The next portion is inflated on another thread while this one is parsed.
      yield* ready;
      await written;
    }
    yield* output;
    const failure: NodeJS.ErrnoException | null = engine.errored;
    if (packed.fault) throw packed.fault;
    if (failure) throw damaged(format, failure.code === 'Z_BUF_ERROR');
  } finally {
    engine.destroy();
  }
}

const NEXT_XZ_STREAM = Buffer.from('YZ\xfd7zXZ\0', 'latin1');

async function* unpackXz(packed: ByteStream): AsyncGenerator<Uint8Array> {
  const seen = { end: false, secondStream: false };
  const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    const portion = await packed.readSome();
    seen.end = portion.length === 0;
    seen.secondStream ||= portion.includes(NEXT_XZ_STREAM);
    if (seen.end) controller.close();
    else controller.enqueue(portion);
  };
  try {
    yield* new xz.XzReadableStream(new ReadableStream({ pull }, { highWaterMark: 0 }));
  } catch {
    throw packed.fault ?? damaged('xz', seen.end);
  }
  if (seen.secondStream || (await packed.peek(1)).some((byte) => byte !== 0)) {
    throw new Unreadable('more data follows the first xz stream; unpack this file first');
  }
}

const LARGEST_WINDOW_BITS = 27;

async function* unpackZstd(packed: ByteStream): AsyncGenerator<Uint8Array> {
  const [first, , , , flags = 0, window = 0] = await packed.peek(6);
  // The zstd program refuses these too, unless it is told to use more memory.
  if (first === 0x28 && (flags & 0x20) === 0 && 10 + (window >> 3) > LARGEST_WINDOW_BITS) {
    throw new Unreadable('the zstd window is larger than 128 MB; unpack this file first');
  }
  const output: Uint8Array[] = [];
  const engine = new zstd.Decompress((chunk) => output.push(chunk));
  for (let last = false; !last;) {
    const portion = await packed.readSome(1024);
    last = portion.length === 0;
    try {
      engine.push(portion, last);
    } catch {
      yield* output;
      throw packed.fault ?? damaged('zstd', last);
    }
    if (output.length > 0) yield* output.splice(0);
  }
  if (packed.fault) throw packed.fault;
}
