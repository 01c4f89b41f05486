// Lets a build ask about files that hold no object, such as a generator's input or a vendored chart.
import { readFileSync, statSync } from 'node:fs';
import type { Snapshot } from '../../model/snapshot.js';
import { asUnreadable } from '../bytes/stream.js';
import type { FileContents } from '../contents.js';
import type { Limits } from '../limits.js';
import type { FoundFile } from './collector.js';
import type { ByteSource } from './disk.js';

export function describeFiles(
  found: readonly FoundFile[],
  files: readonly FileContents[],
  limits: Limits,
): Pick<Snapshot, 'pathsWithoutObjects' | 'readFile' | 'links'> {
  const withObjects = new Set(files.flatMap(({ file, objects }) => (objects.length > 0 ? file : [])));
  const sources = found.flatMap(({ file, source }) => (source?.kind === 'file' && source.file === file ? source : []));
  const links = found.flatMap(({ file, linksTo }) => (linksTo === undefined ? [] : { file, target: linksTo }));
  return {
    pathsWithoutObjects: found.flatMap(({ file }) => (withObjects.has(file) ? [] : file)),
    readFile: createFileReader(new Map(sources.map((source) => [source.file, source])), limits),
    ...(links.length > 0 ? { links } : {}),
  };
}

function createFileReader(sources: ReadonlyMap<string, ByteSource>, { documentBytes }: Limits): Snapshot['readFile'] {
  return (path) => {
    try {
      const source = sources.get(path);
      if (source?.read) return source.read();
      return source && statSync(path).size <= documentBytes ? readFileSync(path) : undefined;
    } catch (error) {
      // The file has gone or may not be read. Any other kind of error is thrown again.
      asUnreadable(error);
      return undefined;
    }
  };
}
