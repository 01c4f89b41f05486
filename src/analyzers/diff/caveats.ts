// What a comparison could not see.
import type { Resource } from '../../graph/resource.js';
import { below, foldersAbove, pathOf } from '../../manifests/file-tree.js';
import { buildsNothing, type DeployerRun } from '../../manifests/repository.js';
import { memoized } from '../../model/lazy.js';
import { unique } from '../../model/order.js';
import { counted, listed, nameOf } from '../../model/words.js';
import { buildsOf } from './builds.js';
import type { Comparison } from './comparison.js';
import type { PrunePlan } from './pruning/request.js';
import type { DiffInput } from './side.js';

export function listCaveats(comparison: Comparison, { requests }: PrunePlan): string[] {
  const { old, captured, clusters, uncompared, differences } = comparison;
  const kinds = unique(uncompared.map(({ kind }) => kind)).sort();
  const sentence = (items: readonly string[], write: (list: string) => string): string[] =>
    items.length === 0 ? [] : [write(listed(unique(items).sort()))];
  const judged = new Set(requests.flatMap(({ object, outcome }) => (outcome === 'kept' ? [] : object)));
  const uncaptured = [...judged].filter((object) => {
    const copy = clusters.copyOf(object);
    return copy && captured.clusterOf(copy) && !captured.liveOf(copy);
  });
  const removesManifests = !old.live && differences.some(({ change }) => change === 'removed');
  return [
    ...sentence(
      kinds,
      (list) =>
        `${counted(uncompared.length, 'object')} (${list}) could not be compared, because one side cannot show whether it has them.`,
    ),
    ...sentence(
      findUnreadBefore(old),
      (list) => `${list} could not be read before the change, so objects that are removed from there are not seen.`,
    ),
    ...sentence(
      findChangedCharts(comparison).map(nameOf),
      (list) =>
        `The charts or values of ${list} change, and were not rendered. Pass --render to compare their objects.`,
    ),
    ...sentence(
      findChangedTemplates(comparison),
      (list) => `The changes to ${list} were not followed, because those files were not rendered.`,
    ),
    ...sentence(
      findRepointed(comparison),
      (list) => `${list} will apply something else, from a source that is not in the input, and may prune.`,
    ),
    ...sentence(findGaps(comparison), (list) => `Changes behind these parts of a build are not seen: ${list}.`),
    ...sentence(
      [...captured.otherClusters],
      (list) => `The capture is not of the cluster in ${list}, so changes there were judged by the manifests alone.`,
    ),
    ...sentence(
      uncaptured.map(nameOf),
      (list) => `The capture does not hold ${list}, and may be older than the manifests, so that is assumed to exist.`,
    ),
    ...sentence(
      captured.graph ? [] : findUnappliedRemovals(comparison, judged).map(nameOf),
      (list) => `No deployer in the input applies ${list}, so it is assumed to stay in the cluster.`,
    ),
    ...(removesManifests && !captured.graph
      ? ['Removals were judged by the manifests alone. Pass --cluster to include objects that are not in them.']
      : []),
  ];
}

/** The removed objects that no running deployer applies. They are named because someone may have applied them by hand. */
function findUnappliedRemovals({ differences }: Comparison, judged: ReadonlySet<Resource>): Resource[] {
  return differences.flatMap(({ change, before }) => {
    if (change !== 'removed' || !before || before.object.live || judged.has(before.object)) return [];
    return before.runs.every(({ dormant }) => dormant) ? before.object : [];
  });
}

function findUnreadBefore({ live, root, unreadableFiles, repository }: DiffInput): string[] {
  const read = repository?.filesRead ?? new Set();
  return live
    ? []
    : [...unreadableFiles]
        .filter((file) => read.size === 0 || read.has(pathOf(root, file)))
        .map((file) => (file === '.' ? root : file));
}

function findChangedCharts(comparison: Comparison): Resource[] {
  const describe = ({ followedPaths }: DeployerRun): string =>
    JSON.stringify(
      followedPaths.flatMap(({ build }) =>
        build.charts.filter(({ rendered }) => !rendered).map(({ name, version, values }) => [name, version, values]),
      ),
    );
  return (comparison.old.repository?.runs ?? []).flatMap((run) => {
    const next = comparison.runAfterMerge(run);
    return next && describe(next) !== '[]' && describe(run) !== describe(next) ? next.deployer : [];
  });
}

/** The files that are not manifests and that differ, by their path from the root. */
const findChangedAttachments = memoized(({ old, next }: Comparison): Set<string> => {
  const textsOf = ({ graph, root }: DiffInput): Map<string, string> =>
    new Map(graph.snapshot.attachments.map(({ file, text }) => [below(root, pathOf(file)), text]));
  const [before, after] = [textsOf(old), textsOf(next)];
  return new Set([...before.keys(), ...after.keys()].filter((file) => before.get(file) !== after.get(file)));
});

/** The templates of charts and packages that changed and were not rendered. */
function findChangedTemplates(comparison: Comparison): string[] {
  const { old, next } = comparison;
  if (old.live || next.live) return [];
  const rendered = [old, next].flatMap((side) =>
    buildsOf(side)
      .flatMap(({ charts }) => charts)
      .flatMap(({ folder, rendered: isRendered }) => (isRendered && folder ? below(side.root, folder) : [])),
  );
  const folders = new Set(rendered);
  return [...findChangedAttachments(comparison)].filter(
    (file) =>
      /(^|\/)(templates\/|(operator|params|Chart)\.ya?ml$)/.test(file) &&
      !foldersAbove(file).some((folder) => folders.has(folder)),
  );
}

/** What could not be followed in the builds that read a changed file. */
function findGaps(comparison: Comparison): string[] {
  const { next, differences } = comparison;
  const changed = new Set([
    ...findChangedAttachments(comparison),
    ...differences.flatMap(({ after }) => after?.file ?? []),
  ]);
  const isChanged = (file: string): boolean => changed.has(below(next.root, pathOf(file)));
  return buildsOf(next)
    .filter(
      ({ gaps, files }) => gaps.length > 0 && [...files, ...gaps.map(({ source }) => source.file)].some(isChanged),
    )
    .flatMap(({ gaps }) => gaps)
    .filter(({ missing, attached, chart }) => missing === undefined && !attached && !chart)
    .map(({ source, what }) => `${below(next.root, pathOf(source.file))}:${source.line} (${what})`);
}

/** Deployers that get another path or address, when what they applied is not in the input. */
function findRepointed(comparison: Comparison): string[] {
  const sourcesOf = ({ delivery: { namespace, sourcePaths } }: DeployerRun): string =>
    JSON.stringify([
      namespace,
      ...sourcePaths.filter(({ inline }) => !inline).map(({ url, path }) => [url, pathOf('.', path)]),
    ]);
  return (comparison.old.repository?.runs ?? [])
    .filter(buildsNothing)
    .filter((run) => sourcesOf(run) !== sourcesOf(comparison.runAfterMerge(run) ?? run))
    .map(({ deployer }) => nameOf(deployer));
}
