import { Unreadable } from '../limits.js';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const SYSTEM_CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'no such file or directory',
  ENOTDIR: 'no such file or directory',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'this is a directory',
  ELOOP: 'the symbolic link leads round in a loop',
  ENAMETOOLONG: 'the path is too long',
};

/** Converts an error of the input or the file system. Any other error is a bug, and is thrown again. */
export function asUnreadable(error: unknown): Unreadable {
  if (error instanceof Unreadable) return error;
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === undefined || syscall === undefined) throw error;
  return new Unreadable('unreadable-path', SYSTEM_CAUSES[code] ?? `the system could not read this (${code})`);
}

export function describeDamage(format: string, isTruncated: boolean): Unreadable {
  const code = isTruncated ? 'truncated' : 'damaged';
  return new Unreadable(code, `the ${format} data is ${code}`);
}

/** Exactly `size` bytes of compressed data. Throws if it ends first. */
export async function readCompressed(packed: ByteStream, size: number, format: string): Promise<Buffer> {
  const bytes = await packed.read(size);
  if (bytes.length < size) throw packed.fault ?? describeDamage(format, true);
  return bytes;
}

/** Bytes in whatever portions the reader wants. A failing source ends the stream, so what came before still counts. */
export class ByteStream {
  /** Why the stream ended early. */
  fault: Unreadable | undefined;
  private readonly source: AsyncIterator<Uint8Array> | Iterator<Uint8Array>;
  private buffered: Buffer = Buffer.alloc(0);
  private ended = false;

  constructor(chunks: Chunks) {
    this.source = Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  }

  /** The next bytes, left in place: at least `size` of them, unless the stream ends first. */
  async peek(size: number): Promise<Buffer> {
    let { length } = this.buffered;
    if (length >= size || this.ended) return this.buffered;
    const parts = length > 0 ? [this.buffered] : [];
    while (length < size) {
      const chunk = await this.pull();
      if (!chunk) break;
      parts.push(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length));
      length += chunk.length;
    }
    return (this.buffered = parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts));
  }

  /** Exactly `size` bytes, unless the stream ends first. */
  async read(size: number): Promise<Buffer> {
    return this.consume(Math.min(size, (await this.peek(size)).length));
  }

  /** The bytes at hand, up to `most`. None means the end. */
  async readSome(most = Infinity): Promise<Buffer> {
    return this.consume(Math.min(most, (await this.peek(1)).length));
  }

  /** The rest of the stream, in portions of at most `most` bytes. */
  async *portions(most = Infinity): AsyncGenerator<Buffer> {
    for (let part = await this.readSome(most); part.length > 0; part = await this.readSome(most)) yield part;
  }

  async drain(): Promise<void> {
    while ((await this.readSome()).length > 0);
  }

  async close(): Promise<void> {
    if (!this.ended) await this.source.return?.();
    this.ended = true;
  }

  private consume(size: number): Buffer {
    const bytes = this.buffered.subarray(0, size);
    this.buffered = this.buffered.subarray(size);
    return bytes;
  }

  private async pull(): Promise<Uint8Array | undefined> {
    try {
      const next = await this.source.next();
      if (!next.done) return next.value;
    } catch (error) {
      this.fault = asUnreadable(error);
    }
    this.ended = true;
    return undefined;
  }
}
