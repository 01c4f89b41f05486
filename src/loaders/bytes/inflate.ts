import * as zlib from 'node:zlib';
import { MEGABYTE } from '../limits.js';
import { describeDamage, type ByteStream } from './stream.js';

/** Writes to zlib directly, because a piped stream drops its last output when the data turns out to be truncated. */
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
    if (failure) throw describeDamage(format, failure.code === 'Z_BUF_ERROR');
  } finally {
    engine.destroy();
  }
}
