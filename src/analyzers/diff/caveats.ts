// What a comparison could not see.
import type { DeployerRun } from '../../manifests/follow.js';
import { below, pathOf } from '../../manifests/file-tree.js';
import { unique } from '../../model/order.js';
import { counted, listed, nameOf } from '../../model/words.js';
import { allGaps } from './builds.js';
import type { Comparison } from './comparison.js';
import type { PruneCandidate } from './prune-candidates.js';
import type { Side } from './side.js';

export function caveatsOf(comparison: Comparison, departures: readonly PruneCandidate[]): string[] {
  const { old, next, captured, uncompared, differences } = comparison;
  const repointed = repointedUnseen(comparison);
  const kinds = unique(uncompared.map(({ kind }) => kind)).sort();
  const unrendered = old.live || next.live ? [] : changedAttachments(old, next);
  const gaps = unique(
    allGaps(next).flatMap(({ missing, attached, source, what }) =>
      missing === undefined && !attached ? `${below(next.root, pathOf(source.file))}:${source.line} (${what})` : [],
    ),
  ).sort();
  const unseen = unique(departures.flatMap(({ node, fate }) => (node.live || fate === 'kept' ? [] : nameOf(node))));
  const removes = !old.live && differences.some(({ change }) => change === 'removed');
  return [
    uncompared.length > 0 &&
      `${counted(uncompared.length, 'object')} (${listed(kinds)}) could not be compared, as one side cannot show whether it has them.`,
    unrendered.length > 0 &&
      `Charts and packages are not rendered, so the changes to ${listed(unrendered)} were not followed.`,
    repointed.length > 0 &&
      `${listed(repointed)} will apply something else, from a source that is not in the input, and may prune.`,
    gaps.length > 0 && `Changes behind these parts of a build are not seen: ${listed(gaps)}.`,
    captured.others.size > 0 &&
      `The capture is of another cluster than ${listed([...captured.others].sort())}, so changes there were not followed.`,
    unseen.length > 0 &&
      captured.graph !== undefined &&
      `The capture does not hold ${listed(unseen)}, so what goes with ${unseen.length > 1 ? 'them' : 'it'} is not known.`,
    removes &&
      !captured.graph &&
      'No capture was given, so removals were not followed into live objects. Pass --cluster for that.',
  ].filter((caveat) => caveat !== false);
}

/** Files that are not manifests and that no build reads, such as a chart's templates. */
function changedAttachments(old: Side, next: Side): string[] {
  const textsOf = ({ graph, root, repository }: Side): Map<string, string> => {
    const read = new Set(repository?.overlays.flatMap(({ build }) => [...build.files]));
    const unread = graph.snapshot.attachments.filter(({ file }) => !read.has(pathOf(file)));
    return new Map(unread.map(({ file, text }) => [below(root, pathOf(file)), text]));
  };
  const [was, is] = [textsOf(old), textsOf(next)];
  return unique([...was.keys(), ...is.keys()])
    .filter((file) => was.get(file) !== is.get(file))
    .sort();
}

/** Deployers that are given another path or address, where what they applied was not read. */
function repointedUnseen(comparison: Comparison): string[] {
  const aimOf = ({ delivery }: DeployerRun): string =>
    JSON.stringify([delivery.namespace, ...delivery.feeds.map(({ url, path }) => [url, pathOf('.', path)])]);
  const unseen = comparison.old.repository?.runs.filter(({ feeds }) =>
    feeds.every(({ build }) => build.items.length === 0),
  );
  const repointed = unseen?.filter((run) => aimOf(run) !== aimOf(comparison.successorOf(run) ?? run)) ?? [];
  return unique(repointed.map(({ deployer }) => nameOf(deployer))).sort();
}
