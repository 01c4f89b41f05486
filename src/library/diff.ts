import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import type { Diff } from '../analyzers/diff/index.js';
import { load } from '../loaders/load.js';
import { below, pathOf } from '../manifests/file-tree.js';
import { Failure } from '../model/failure.js';
import { mapStrings } from '../model/map-strings.js';
import { exportRevision } from './git.js';
import { open, openSnapshot, type OpenOptions } from './open.js';
import type { DiffInputsOptions, OwnerGraph } from './owner-graph.js';

export interface RevisionDiff {
  readonly answer: Diff;
  /** What was read. The first is named `REVISION:PATH`, and holds only its diagnostics. */
  readonly inputs: readonly [before: OwnerGraph, after: OwnerGraph];
}

/** Compares a file or folder of a Git work tree with what it held at a revision. It runs `git`, and never fetches. */
export async function diffRevision(
  revision: string,
  path = '.',
  options: OpenOptions = {},
  diffOptions: DiffInputsOptions = {},
): Promise<RevisionDiff> {
  const temporary = pathOf(mkdtempSync(join(tmpdir(), 'ownergraph-')));
  try {
    // The copy keeps the folder names of the path, because they can show where the root of the repository is.
    const copy = pathOf(temporary, 'base', posix.resolve('/', pathOf(path).replace(/^[A-Za-z]:/, '')));
    const empty = pathOf(temporary, 'empty');
    mkdirSync(empty);
    const existed = exportRevision(revision, path, copy);
    if (!existed && !existsSync(path)) throw new Failure(`${path} is neither in the working tree nor in ${revision}`);

    const after = await open(existsSync(path) ? path : empty, { ...options, mayBeEmpty: true });
    const root = existed ? copy : empty;
    const ignore = after.settings.ignore?.flatMap((pattern) => [pattern, moveBelow(pattern, pathOf(path), root)]);
    const settings = { ...after.settings, ignore, onLoaded: undefined };
    const snapshot = await load(root, { ...settings, onProgress: undefined });
    const answer = openSnapshot(snapshot, root, settings, after.cluster).diff(after, diffOptions);

    const relabel = <T>(value: T, prefix = ''): T =>
      mapStrings(value, (text) => replaceFolder(replaceFolder(text, copy, path, prefix), empty, path, prefix));
    const { inputs, diagnostics } = snapshot;
    const labels = relabel({ inputs, diagnostics }, `${revision}:`);
    const before = openSnapshot({ ...snapshot, ...labels, objects: [], attachments: [] }, root, settings);
    return { answer: relabel(answer), inputs: [before, after] };
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}

/** A pattern that starts at the working directory has to match in the copy too. */
function moveBelow(pattern: string, path: string, copy: string): string {
  const inner = below(path, pattern.replace(/^\.\//, ''));
  return inner === pattern ? pattern : pathOf(copy, inner);
}

function replaceFolder(text: string, folder: string, path: string, prefix: string): string {
  if (!text.includes(folder)) return text;
  const shown = pathOf(path);
  return text
    .replaceAll(`${folder}/`, () => prefix + (shown === '.' ? '' : `${shown}/`))
    .replaceAll(folder, () => prefix + shown);
}
