// The text of a large plain file is not kept in memory, where it would be a third of the peak. It is needed only for
// the line numbers of a few fields, so those parts are read from disk again.
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { asUnreadable } from '../bytes/stream.js';
import type { StoredText } from '../syntax/locator.js';

export class StoredFile {
  private readonly path: string;
  private readonly modifiedAt: number;

  constructor(path: string) {
    this.path = resolve(path);
    this.modifiedAt = statSync(path).mtimeMs;
  }

  /** Returns undefined if the file has changed or gone since it was loaded. */
  read(offset: number, length: number): string | undefined {
    let descriptor: number | undefined;
    try {
      descriptor = openSync(this.path, 'r');
      if (fstatSync(descriptor).mtimeMs !== this.modifiedAt) return undefined;
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, length, offset));
    } catch (error) {
      // Any error that is not the file system's is thrown again.
      asUnreadable(error);
      return undefined;
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
}

/** Several lines of one object are usually asked for in a row, or lines of an object and of its owner in turn. */
const recent = new Map<FileSection, string | undefined>();
const MOST_RECENT = 64;

export class FileSection implements StoredText {
  constructor(
    private readonly file: StoredFile,
    private readonly offset: number,
    private readonly length: number,
  ) {}

  read(): string | undefined {
    if (!recent.has(this)) {
      if (recent.size >= MOST_RECENT) recent.clear();
      recent.set(this, this.file.read(this.offset, this.length));
    }
    return recent.get(this);
  }
}
