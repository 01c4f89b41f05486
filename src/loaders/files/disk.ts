// The bytes of a file on disk or of a pipe.
import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from 'node:fs';
import type { Chunks } from '../bytes/stream.js';
import { MEGABYTE, Unreadable } from '../limits.js';

/** For text that stays in memory: large enough for Node to keep it outside the heap. */
export const CHUNK_BYTES = 2 * MEGABYTE;
/** For text that does not stay: small enough for the part of the heap that V8 uses again and again. */
export const SMALL_CHUNK_BYTES = 100_000;
const LONGEST_KEPT_PIPE = 64 * MEGABYTE;

/** Bytes that can be read again later, for a container log or for a file that a kustomization names. */
export interface ByteSource {
  readonly file: string;
  /** `outside` is a link that leads out of the folder that was given. */
  readonly kind: 'file' | 'outside' | 'pipe';
  /** A caller that knows the size saves asking for it again. */
  chunks(size?: number): Chunks;
  /** Present if the content is not on disk under this name. */
  readonly read?: () => Uint8Array;
}

export function openStored(file: string, read: () => Uint8Array): ByteSource {
  return { file, kind: 'file', chunks: () => [read()], read };
}

export function openFile(file: string, isOutside = false): ByteSource {
  return { file, kind: isOutside ? 'outside' : 'file', chunks: (size) => readChunks(file, size) };
}

/** A pipe gives its bytes only once, so those of a short one are kept. */
export function openPipe(file: string, pipe: Chunks): ByteSource {
  let kept: Uint8Array[] | undefined = [];
  let isFirstRead = true;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    if (!isFirstRead) {
      if (!kept) throw new Unreadable('over-limit', 'piped input of over 64 MB is not kept; save it to a file first');
      yield* kept;
      return;
    }
    isFirstRead = false;
    let size = 0;
    for await (const chunk of pipe) {
      // A stream with an encoding set gives strings.
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
      size += bytes.length;
      if (size > LONGEST_KEPT_PIPE) kept = undefined;
      kept?.push(bytes);
      yield bytes;
    }
  }
  return { file, kind: 'pipe', chunks };
}

export interface DiskFile {
  /** The same for two paths to one file. */
  readonly identity: string | undefined;
  readonly size: number;
  readonly source: ByteSource;
}

/** The path may turn out to be a pipe, as with a shell's `<(...)`. */
export function inspectFile(source: ByteSource): DiskFile {
  const { file, read } = source;
  if (read) return { identity: undefined, size: read().length, source };
  const stats = statSync(file, { bigint: true });
  if (!stats.isFile()) return { identity: undefined, size: 0, source: openPipe(file, createReadStream(file)) };
  // Some network file systems number every file 0.
  return { identity: stats.ino > 0 ? `${stats.dev}:${stats.ino}` : undefined, size: Number(stats.size), source };
}

// Synchronous, because a bundle has thousands of small files and each trip to the thread pool costs more than the read.
function* readChunks(path: string, size?: number): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    let left = size ?? fstatSync(descriptor).size;
    // A small file is wanted in one piece, and joining its chunks would copy it.
    const most = left < CHUNK_BYTES ? CHUNK_BYTES : SMALL_CHUNK_BYTES;
    for (;;) {
      const buffer = Buffer.allocUnsafe(Math.min(most, Math.max(left, 1024)));
      const length = readSync(descriptor, buffer);
      if (length === 0) return;
      left -= length;
      yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}
