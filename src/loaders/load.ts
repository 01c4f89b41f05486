import { compareText, unique } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';
import { asRepository } from './as-repository.js';
import { describeFleet } from './captures/fleet.js';
import { markMixedCaptures } from './captures/mixed.js';
import type { Target } from './files/walk.js';
import type { LoadOptions } from './options.js';
import { Reading } from './reading.js';

export type { LoadOptions };

/** One cluster at one time. */
export interface Capture {
  /** The part of `path` that sets this capture apart from the others. */
  readonly name: string;
  /** The file, archive or folder that holds the capture. Empty for the files that belong to no one capture. */
  readonly path: string;
  readonly snapshot: Snapshot;
  /** The input holds no other capture. */
  readonly alone: boolean;
}

/** Reads files, directories, archives and globs. Bad input never rejects: it is reported in the diagnostics. */
export async function load(paths: string | readonly string[], options: LoadOptions = {}): Promise<Snapshot> {
  return loadWith(new Reading(options), sortPaths(paths), options);
}

/** Reads the given files, such as those of a Git commit, as if they were at the path. */
export async function loadFiles(path: string, target: Target, options: LoadOptions): Promise<Snapshot> {
  return loadWith(new Reading(options, { target }), [path], options);
}

async function loadWith(reading: Reading, paths: readonly string[], options: LoadOptions): Promise<Snapshot> {
  await reading.readPaths(paths);
  const captures = reading.findCaptures();
  const snapshot = markMixedCaptures(reading.assemble(), captures);
  return options.asRepository ? asRepository(snapshot) : snapshot;
}

/** Reads YAML or JSON from a string, as if it were a file of that name. */
export async function loadText(text: string, file = '<text>', options: LoadOptions = {}): Promise<Snapshot> {
  const reading = new Reading(options);
  await reading.readText(text, file);
  return reading.assemble();
}

/**
 * Reads the same paths as `load`, but yields a snapshot for each capture among them, in order of name. An input with
 * one capture is read once. Several are read once to tell them apart and then again one by one, so that memory follows
 * the largest, as long as the caller does not keep the snapshots.
 */
export async function* loadCaptures(
  paths: string | readonly string[],
  options: LoadOptions = {},
): AsyncGenerator<Capture> {
  const sorted = sortPaths(paths);
  const first = new Reading(options, { forgetsFleet: true });
  await first.readPaths(sorted);
  const captures = first.findCaptures();
  const loadPart = async (includes?: (file: string) => boolean, besideCaptures = false): Promise<Snapshot> => {
    if (!first.hasForgotten) return first.assemble(includes, besideCaptures);
    const again = new Reading(options, { includes });
    await again.readPaths(sorted);
    return again.assemble(includes, besideCaptures);
  };
  if (captures.length === 0) {
    const path = sorted.join(', ');
    yield { name: path, path, snapshot: await loadPart(), alone: true };
    return;
  }
  for (const { name, path, includes } of describeFleet(captures)) {
    if (path !== '') yield { name, path, snapshot: await loadPart(includes), alone: false };
    else {
      const snapshot = await loadPart(includes, true);
      const hasErrors = snapshot.diagnostics.some(({ severity }) => severity === 'error');
      if (snapshot.objects.length > 0 || hasErrors) yield { name, path, snapshot, alone: false };
    }
  }
}

function sortPaths(paths: string | readonly string[]): string[] {
  return unique([paths].flat()).sort(compareText);
}
