import { createReadStream, existsSync, fstatSync, statSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { Failure } from '../model/failure.js';
import { roleOf } from '../loaders/files/names.js';
import { findFiles } from '../loaders/files/walk.js';
import { REDACTED } from '../loaders/formats/redacted.js';
import { MEGABYTE } from '../loaders/limits.js';
import { load } from '../loaders/load.js';

/** Throws if `out` is one of the inputs. It compares inodes, so that links and other spellings of a path are caught. */
export function refuseToOverwrite(out: string, inputs: readonly string[]): void {
  const target = statSync(out, { throwIfNoEntry: false });
  if (!target?.isFile()) return;
  const isTarget = (file: string): boolean => {
    const stats = file === '-' ? fstatSync(0) : existsSync(file) ? statSync(file) : undefined;
    return stats?.ino === target.ino && stats.dev === target.dev;
  };
  const filesOf = (input: string): string[] => {
    const { kind, found } = input === '-' ? { kind: 'file', found: [{ file: input }] } : findFiles(input);
    // An earlier report that lies in an input folder is not read, and so is no input.
    return found.map(({ file }) => file).filter((file) => kind === 'file' || roleOf(file) !== 'other');
  };
  if (inputs.flatMap(filesOf).some(isTarget)) throw new Failure(`writing to ${out} would overwrite an input`);
}

/**
 * Throws if `out` holds Kubernetes objects. In `report --out a.yaml b.yaml`, the user most likely forgot the name of the
 * report, and a capture of an incident cannot be taken again. `redact` may replace a copy that it wrote earlier.
 */
export async function refuseToReplaceCapture(out: string, { mayBeRedacted = false } = {}): Promise<void> {
  const target = statSync(out, { throwIfNoEntry: false });
  if (!target?.isFile() || target.size === 0) return;
  if (mayBeRedacted && (await endsLikeRedactedCopy(out, target.size))) return;
  const { objects, inputs } = await load(out);
  if (objects.length === 0 || (mayBeRedacted && inputs.every(({ format }) => format === REDACTED))) return;
  throw new Failure(`${out} holds Kubernetes objects, so it was left as it is; give another name, or delete it first`);
}

/** Saves loading the copy, which takes as long as loading the input. A gzipped copy is still loaded. */
async function endsLikeRedactedCopy(file: string, size: number): Promise<boolean> {
  const end = await text(createReadStream(file, { start: Math.max(0, size - MEGABYTE) }));
  return /^ +"?ownergraph"?:( \{)?\n +"?formatVersion"?: /m.test(end);
}
