import * as zstd from 'fzstd';
import { Unreadable } from '../limits.js';
import { describeDamage, type ByteStream } from './stream.js';

const LARGEST_WINDOW_BITS = 27;

export async function* decompressZstd(packed: ByteStream): AsyncGenerator<Uint8Array> {
  const [first, , , , flags = 0, window = 0] = await packed.peek(6);
  // The zstd program refuses these too, unless it is told to use more memory.
  if (first === 0x28 && (flags & 0x20) === 0 && 10 + (window >> 3) > LARGEST_WINDOW_BITS) {
    throw new Unreadable('unsupported-format', 'the zstd window is larger than 128 MB; unpack this file first');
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
      throw packed.fault ?? describeDamage('zstd', last);
    }
    if (output.length > 0) yield* output.splice(0);
  }
  if (packed.fault) throw packed.fault;
}
