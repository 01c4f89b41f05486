import { existsSync, fstatSync, statSync } from 'node:fs';
import { Failure } from '../model/failure.js';
import { roleOf } from '../loaders/files/names.js';
import { findFiles } from '../loaders/files/walk.js';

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
