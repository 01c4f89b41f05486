import { OutOfMemory } from '../model/heap.js';
import { compareText, unique } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';
import { assemble } from './assemble.js';
import { Collector } from './files/collector.js';
import { InputReader } from './files/inputs.js';
import { createIgnore } from './files/walk.js';
import { scaleLimits } from './limits.js';
import type { Progress } from './progress.js';
import { forgetWords } from './syntax/words.js';

export interface LoadOptions {
  /** What the path `-` reads. The default is the process's standard input. */
  stdin?: AsyncIterable<Uint8Array>;
  /** Overrides what the input shows about which kinds were collected. */
  coverage?: 'complete' | 'partial';
  /** Record the SHA-256 of each input. */
  hash?: boolean;
  /** Globs for files and folders to leave out of a directory or an archive. */
  ignore?: readonly string[];
  /** Multiplies the limits on size, nesting and expansion. */
  limitFactor?: number;
  /** Called after each file, and every few megabytes of a large one. */
  onProgress?: (progress: Progress) => void;
}

/** Reads files, directories, archives and globs. Bad input never rejects: it is told in the snapshot's diagnostics. */
export function load(paths: string | readonly string[], options: LoadOptions = {}): Promise<Snapshot> {
  return collect(options, async (reader) => {
    for (const path of unique([paths].flat()).sort(compareText)) {
      await (path === '-' ? reader.readStream('<stdin>', options.stdin ?? process.stdin) : reader.readPath(path));
    }
  });
}

/** Reads YAML or JSON from a string, as if it were a file of that name. */
export function loadText(text: string, file = '<text>', options: LoadOptions = {}): Promise<Snapshot> {
  return collect(options, (reader) => reader.readStream(file, [Buffer.from(text)]));
}

async function collect(options: LoadOptions, read: (reader: InputReader) => Promise<void>): Promise<Snapshot> {
  const limits = scaleLimits(options.limitFactor);
  const collector = new Collector({
    limits,
    ignores: createIgnore(options.ignore ?? []),
    onProgress: options.onProgress,
  });
  const reader = new InputReader(collector, options.hash ?? false);
  try {
    await read(reader);
    return assemble(
      { inputs: reader.inputs, files: collector.files, found: [...collector.found.values()], limits },
      options.coverage,
    );
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
    collector.files.length = 0;
    const message = `the input does not fit in Node's heap of ${error.megabytes} MB, so none of it was read; ${error.advice}`;
    collector.report(
      collector.currentFile,
      { path: collector.currentFile, intact: false },
      { code: 'out-of-memory', message },
    );
    return assemble({ inputs: [], files: collector.files, found: [], limits }, undefined);
  } finally {
    forgetWords();
  }
}
