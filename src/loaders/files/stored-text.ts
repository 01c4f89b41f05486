// The text of a large plain file is not kept in memory, where it would be a third of the peak. It is needed only for
// the line numbers of a few fields, so those parts are read from disk again.
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { asUnreadable } from '../bytes/stream.js';
import type { StoredText } from '../syntax/locator.js';

interface OpenedFile {
  readonly descriptor: number;
  readonly hasChanged: boolean;
}

export class StoredFile {
  private readonly path: string;
  private readonly modifiedAt: number;
  private opened: OpenedFile | undefined;

  constructor(path: string) {
    this.path = resolve(path);
    this.modifiedAt = statSync(path).mtimeMs;
  }

  /** Returns undefined if the file has changed or gone since it was loaded. */
  read(offset: number, length: number): string | undefined {
    try {
      this.opened ??= this.open();
      if (this.opened.hasChanged) return undefined;
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString('utf8', 0, readSync(this.opened.descriptor, bytes, 0, length, offset));
    } catch (error) {
      // Any error that is not the file system's is thrown again.
      asUnreadable(error);
      return undefined;
    }
  }

  /** An answer may read many objects, and opening the file costs more than a read. So it stays open until the answer is made. */
  private open(): OpenedFile {
    const descriptor = openSync(this.path, 'r');
    queueMicrotask(() => {
      this.opened = undefined;
      closeSync(descriptor);
    });
    return { descriptor, hasChanged: fstatSync(descriptor).mtimeMs !== this.modifiedAt };
  }
}

export class FileSection implements StoredText {
  constructor(
    private readonly file: StoredFile,
    private readonly offset: number,
    private readonly length: number,
  ) {}

  read(): string | undefined {
    return this.file.read(this.offset, this.length);
  }
}
