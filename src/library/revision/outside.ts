// What a merge changes beyond the files that were read: in the rest of the repository, and in submodules.
import { posix } from 'node:path';
import type { UnseenPath } from '../../analyzers/diff/index.js';
import type { Graph } from '../../graph/graph.js';
import { pathOf } from '../../manifests/file-tree.js';
import { unique } from '../../model/order.js';
import { isInScope, listFolders, resolveLinks, type Scope } from './files.js';
import type { TreeEntry } from './trees.js';
import { pathFromTop, type WorkTree } from './work-tree.js';

interface ChangedEntry {
  readonly path: string;
  readonly before: TreeEntry | undefined;
  readonly after: TreeEntry | undefined;
}

/** Goes by the hashes that Git has recorded, so that the rest of a large repository need not be read. */
function listChanged({ before, after }: WorkTree): ChangedEntry[] {
  return unique([...before.keys(), ...after.keys()])
    .map((path) => ({ path, before: before.get(path), after: after.get(path) }))
    .filter((entry) => entry.before?.hash !== entry.after?.hash);
}

/** The changed YAML files outside the scope that hold Kubernetes objects, with the text of both sides. */
function listChangedOutside(scope: Scope, workTree: WorkTree): { path: string; text: string }[] {
  return listChanged(workTree)
    .filter(({ path }) => !isInScope(path, scope) && /\.ya?ml$/.test(path))
    .map(({ path, before, after }) => ({ path, text: [before?.read(), after?.read()].join('\n') }))
    .filter(({ text }) => /^(apiVersion|resources):/m.test(text));
}

/** A path outside the scope that decides what the scope deploys, or whether it is deployed. */
export function findNeededOutside(graphs: readonly Graph[], scope: Scope, workTree: WorkTree): string | undefined {
  if (scope.fromTop === '.') return undefined;
  const trees = [workTree.before, workTree.after];
  const linked = trees.flatMap((tree) =>
    [...tree].flatMap(
      ([path, { kind }]) => (kind === 'link' && isInScope(path, scope) && resolveLinks(path, tree)) || [],
    ),
  );
  const referred = [...graphs.flatMap((graph) => listReferredPaths(graph, workTree)), ...linked];
  const exists = (path: string): boolean => trees.some((tree) => tree.has(path) || listFolders(tree).has(path));
  const refersToScope = ({ path, text }: { path: string; text: string }): boolean =>
    (text.match(/(?<=^ *(?:- |(?:- )?path: )["']?)[\w./*-]+(?=["']? *$)/gm) ?? []).some((value) =>
      [pathOf('.', value), pathOf(posix.dirname(path), value)].some((each) => isInScope(each, scope)),
    );
  return (
    referred.find((path) => !isInScope(path, scope) && exists(path)) ??
    listChangedOutside(scope, workTree).find(refersToScope)?.path
  );
}

function listReferredPaths({ index: { repository } }: Graph, workTree: WorkTree): string[] {
  const runs = repository?.runs ?? [];
  const builds = [...runs.flatMap(({ followedPaths }) => followedPaths), ...(repository?.overlays ?? [])];
  const missing = builds.flatMap(({ build }) => build.gaps.flatMap((gap) => gap.missing ?? []));
  const deployed = runs.flatMap(({ delivery: { sourcePaths, otherPaths = [] } }) => [
    ...sourcePaths.filter(({ inline }) => !inline),
    ...otherPaths,
  ]);
  return [
    ...missing.flatMap((path) => pathFromTop(path, workTree) ?? []),
    ...deployed.map(({ path }) => pathOf('.', path)).filter((path) => path !== '.'),
  ];
}

/** `nameOf` gives the name that a path from the top of the work tree has for the user. */
export function listUnseenPaths(scope: Scope, workTree: WorkTree, nameOf: (path: string) => string): UnseenPath[] {
  const submodules = listChanged(workTree).filter(
    ({ path, before, after }) => isInScope(path, scope) && (before ?? after)?.kind === 'submodule',
  );
  return [
    ...submodules.map(({ path, before, after }): UnseenPath => {
      const change = before ? (after?.kind === 'submodule' ? 'moves' : 'removes') : 'adds';
      return { file: nameOf(path), kind: 'submodule', change };
    }),
    ...listChangedOutside(scope, workTree).map(({ path }): UnseenPath => ({ file: nameOf(path), kind: 'outside' })),
  ];
}
