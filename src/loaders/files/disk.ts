import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import type { Chunks } from '../bytes/stream.js';
import { MEGABYTE } from '../limits.js';

/** Large enough for Node to keep the text outside the heap. */
export const CHUNK_BYTES = 2 * MEGABYTE;

export interface DiskFile {
  /** The same for two paths to one file. */
  readonly identity: string | undefined;
  readonly size: number;
  readonly chunks: () => Chunks;
}

export function findOnDisk(path: string): DiskFile {
  const stats = statSync(path, { bigint: true });
  if (!stats.isFile()) return { identity: undefined, size: 0, chunks: () => createReadStream(path) };
  const size = Number(stats.size);
  // Some network file systems number every file 0.
  return { identity: stats.ino > 0 ? `${stats.dev}:${stats.ino}` : undefined, size, chunks: () => read(path, size) };
}

// Synchronous, as a bundle has thousands of small files and each trip to the thread pool costs more than the read.
function* read(path: string, size: number): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    for (let left = size; ;) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, Math.max(left, 1024)));
      const length = readSync(descriptor, buffer);
      if (length === 0) return;
      left -= length;
      yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}
