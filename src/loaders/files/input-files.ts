// Lets a build ask about files that hold no object, such as a generator's input or a vendored chart.
import { readFileSync, statSync } from 'node:fs';
import type { Snapshot } from '../../model/snapshot.js';
import { asUnreadable } from '../bytes/stream.js';
import type { FileContents } from '../contents.js';
import type { Limits } from '../limits.js';
import type { FoundFile } from './collector.js';

export function describeFiles(
  found: readonly FoundFile[],
  files: readonly FileContents[],
  limits: Limits,
): Pick<Snapshot, 'pathsWithoutObjects' | 'readFile'> {
  const withObjects = new Set(files.flatMap(({ file, objects }) => (objects.length > 0 ? file : [])));
  const onDisk = found.flatMap(({ file, source }) => (source?.kind === 'file' && source.file === file ? file : []));
  return {
    pathsWithoutObjects: found.flatMap(({ file }) => (withObjects.has(file) ? [] : file)),
    readFile: createFileReader(new Set(onDisk), limits),
  };
}

function createFileReader(allowed: ReadonlySet<string>, { documentBytes }: Limits): Snapshot['readFile'] {
  return (path) => {
    try {
      return allowed.has(path) && statSync(path).size <= documentBytes ? readFileSync(path) : undefined;
    } catch (error) {
      // The file has gone or may not be read. Any other kind of error is thrown again.
      asUnreadable(error);
      return undefined;
    }
  };
}
