import { Unreadable } from '../limits.js';
import type { ByteStream } from './stream.js';

/** A file in an archive. Its bytes can be read until the next member is asked for. */
export interface Member {
  readonly name: string;
  readonly bytes: ByteStream;
}

/** Nothing is ever written to a member's path, but its name must not pass for a file outside the archive. */
export function normalizeMemberName(name: string): string {
  return name
    .split(/[/\\]/)
    .filter((step) => !/^\.{0,2}$/.test(step))
    .join('/');
}

export function truncation(archive: ByteStream): Unreadable {
  return archive.fault ?? new Unreadable('truncated', 'the archive is truncated');
}

/** The next `size` bytes of an archive. */
export async function* section(archive: ByteStream, size: number): AsyncGenerator<Buffer> {
  for (let left = size; left > 0;) {
    const portion = await archive.readSome(left);
    if (portion.length === 0) throw truncation(archive);
    left -= portion.length;
    yield portion;
  }
}

export async function readExactly(archive: ByteStream, size: number): Promise<Buffer> {
  const bytes = await archive.read(size);
  if (bytes.length < size) throw truncation(archive);
  return bytes;
}
