import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Diff } from '../../analyzers/diff/index.js';
import { loadFiles } from '../../loaders/load.js';
import { pathOf } from '../../manifests/file-tree.js';
import { Failure } from '../../model/failure.js';
import type { Snapshot } from '../../model/snapshot.js';
import { openCluster, openSnapshot, settingsOf, type OpenOptions } from '../open.js';
import type { DiffInputsOptions, OwnerGraph } from '../owner-graph.js';
import { readBaseBaseline, readBaseConfig } from './base-policy.js';
import { listFiles, listFolders, type Scope } from './files.js';
import { findNeededOutside, listUnseenPaths } from './outside.js';
import type { Tree } from './trees.js';
import { openWorkTree, pathFromTop } from './work-tree.js';

export interface RevisionDiff {
  readonly answer: Diff;
  /** What was read. The first is named `REVISION:PATH`, and holds only its diagnostics. */
  readonly inputs: readonly [before: OwnerGraph, after: OwnerGraph];
}

export interface RevisionOptions extends DiffInputsOptions {
  /** The path of a baseline, which is read as the revision has it. */
  readonly baselineFile?: string;
}

/**
 * Compares a file or folder of a Git work tree with what it held where the branch left the revision, and judges the
 * change by the revision's config. It runs `git`, and never fetches.
 */
export async function diffRevision(
  revision: string,
  path = '.',
  options: OpenOptions = {},
  { baselineFile, ...diffOptions }: RevisionOptions = {},
): Promise<RevisionDiff> {
  const workTree = openWorkTree(path, revision);
  const asked = { path, fromTop: pathFromTop(path, workTree) ?? '.' };
  if (!existsSync(path) && !workTree.before.has(asked.fromTop) && !listFolders(workTree.before).has(asked.fromTop))
    throw new Failure(`${path} is neither in the working tree nor in ${revision}`);
  const config = readBaseConfig(options.config, workTree);
  const baseline = readBaseBaseline(baselineFile, workTree);
  const settings = settingsOf({ ...options, config: config.value });
  const cluster = await openCluster(options.cluster, settings);
  const quiet = { ...settings, asRepository: true, mayBeEmpty: true, onLoaded: undefined };
  const openSide = async (tree: Tree, scope: Scope): Promise<OwnerGraph> => {
    const snapshot = await loadFiles(scope.path, listFiles(tree, scope), quiet);
    // Unlike a folder that some command wrote, a folder in Git is not faulty for having no manifests yet.
    const isFolder = snapshot.inputs.every(({ directory }) => directory);
    const diagnostics = snapshot.diagnostics.filter(({ code }) => !isFolder || code !== 'no-objects');
    return openSnapshot({ ...snapshot, diagnostics }, scope.path, quiet, cluster);
  };
  const openSides = async (scope: Scope): Promise<[OwnerGraph, OwnerGraph]> => [
    await openSide(workTree.before, scope),
    await openSide(workTree.after, scope),
  ];
  const nameOf = (fromTop: string): string => {
    const file = join(workTree.top, fromTop);
    return pathOf(resolve(path) === path ? file : relative('.', file) || '.');
  };

  const narrow = await openSides(asked);
  const needed = findNeededOutside([narrow[0].graph, narrow[1].graph], asked, workTree);
  const scope = needed === undefined ? asked : { path: nameOf('.'), fromTop: '.' };
  const [before, after] = needed === undefined ? narrow : await openSides(scope);
  const labelled = withRevision(before.graph.snapshot, revision);
  settings.onLoaded?.(after.graph.snapshot);
  const answer = before.diff(after, {
    ...diffOptions,
    policy: { ...diffOptions.policy, baseline: baseline.value ?? diffOptions.policy?.baseline },
    checkout: {
      policyChanges: [...config.changes, ...baseline.changes],
      unseenPaths: listUnseenPaths(scope, workTree, nameOf),
      caveats: [
        ...(needed === undefined
          ? []
          : [`${path} depends on ${nameOf(needed)}, so the whole repository was compared.`]),
        ...(workTree.hasMergeBase
          ? []
          : [`This clone has no merge base with ${revision}, so it was compared with its tip.`]),
      ],
    },
  });
  return { answer, inputs: [openSnapshot(labelled, scope.path, quiet), after] };
}

/** The old files have the names of the new ones, so what is said about them has to name the revision. */
function withRevision(snapshot: Snapshot, revision: string): Snapshot {
  return {
    ...snapshot,
    objects: [],
    attachments: [],
    inputs: snapshot.inputs.map((input) => ({ ...input, path: `${revision}:${pathOf(input.path)}` })),
    diagnostics: snapshot.diagnostics.map((each) => ({ ...each, file: `${revision}:${each.file}` })),
  };
}
