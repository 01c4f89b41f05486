// The files that differ between the two sides, whether or not they hold objects.
import { decodeText } from '../../../loaders/text/encoding.js';
import { below, pathOf } from '../../../manifests/file-tree.js';
import { memoized } from '../../../model/lazy.js';
import { unique } from '../../../model/order.js';
import type { Comparison } from '../comparison.js';
import type { DiffInput } from '../side.js';

export interface ChangedFile {
  /** From the root of the input. */
  readonly path: string;
  /** Absent on the side that lacks the file. */
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** Reads each file of a side, by its path from the root. An ignored file, or one in an archive, may have no content. */
export const filesOf = memoized(({ graph: { snapshot }, root }: DiffInput) => {
  const { objects, attachments, pathsWithoutObjects = [], readFile } = snapshot;
  const files = new Map<string, () => Uint8Array | undefined>();
  for (const name of unique([...objects.map(({ source }) => source.file), ...pathsWithoutObjects]))
    if (!name.endsWith('/')) files.set(below(root, pathOf(name)), () => readFile?.(name));
  for (const { file, text } of attachments)
    files.set(below(root, pathOf(file)), () => readFile?.(file) ?? Buffer.from(text));
  return files;
});

export function textIn(side: DiffInput, path: string): string | undefined {
  const bytes = filesOf(side).get(path)?.();
  return bytes && decodeText(Buffer.from(bytes));
}

export const listChangedFiles = memoized(({ old, next }: Comparison): ChangedFile[] => {
  if (old.live || next.live) return [];
  return unique([...filesOf(old).keys(), ...filesOf(next).keys()])
    .sort()
    .flatMap((path) => {
      const [was, is] = [old, next].map((side) => filesOf(side).get(path)?.());
      if (was && is && Buffer.compare(was, is) === 0) return [];
      // A checkout may have other line ends than the stored file.
      const [before, after] = [was, is].map((bytes) => bytes && decodeText(Buffer.from(bytes)));
      return before === after ? [] : { path, before, after };
    });
});
