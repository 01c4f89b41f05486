// The edits by hand that a merge undoes. Some owners, such as a Helm release, leave an edit alone until something
// makes them apply again, and then they set every object back, and not just the ones that changed.
import { isDeepStrictEqual } from 'node:util';
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { getField } from '../../model/json.js';
import { listed, nameOf } from '../../model/words.js';
import type { Raised } from '../check/raised.js';
import { appliedTo, overridingEditsOf } from '../history/drift.js';
import type { Comparison } from './comparison.js';
import { mergeOverwrites } from './rules.js';

/** These fields say when an owner works, and a change to them does not make it apply anything. */
const SCHEDULING = new Set<unknown>(['interval', 'retryInterval', 'timeout', 'dependsOn', 'suspend']);

export function reportUndoneEdits(comparison: Comparison): Raised[] {
  const { graph } = comparison.captured;
  if (!graph || comparison.next.live) return [];
  const reported = new Set<Resource>();
  return [...findStartedOwners(comparison, graph)].flatMap(([owner, origin]) =>
    graph.childCandidatesOf(owner).flatMap(({ child, reconcilePolicy, droppedFromInventory }): Raised[] => {
      if (reconcilePolicy?.reverts !== 'next-run' || droppedFromInventory || reported.has(child)) return [];
      const fields = findUndoneFields(child, comparison, graph);
      if (fields.length === 0) return [];
      reported.add(child);
      const report = {
        object: origin,
        message: `The merge makes ${nameOf(owner)} apply its objects again, which undoes an edit by hand to ${listed(fields)} of ${nameOf(child)}.`,
        related: [child],
        remedy: `If the edit is still needed, make it in the source of ${nameOf(child)} in the same merge.`,
        key: child.id,
      };
      return [{ rule: mergeOverwrites, graph: comparison.next.graph, report }];
    }),
  );
}

/** The live owners that the merge sets to work, each with the first manifest that does so. */
function findStartedOwners(comparison: Comparison, graph: Graph): Map<Resource, Resource> {
  const started = new Map<Resource, Resource>();
  for (const difference of comparison.differences) {
    const { before, after, live } = comparison.editOf(difference);
    const origin = after ?? before;
    if (!live || !origin || (after && difference.fields.length === 0)) continue;
    // A change to the spec of an owner starts it, and the release that it installs.
    const startsItself = after && difference.fields.some(({ path }) => path[0] === 'spec' && !SCHEDULING.has(path[1]));
    const owners = [
      ...graph.ownerCandidatesOf(live).flatMap(({ owner, reconcilePolicy }) => (reconcilePolicy ? owner : [])),
      ...(startsItself ? [live, ...graph.childrenOf(live).filter(({ derived }) => derived)] : []),
    ];
    for (const owner of owners)
      if (isPresent(owner) && !graph.pauseOf(owner) && !started.has(owner)) started.set(owner, origin);
  }
  return started;
}

/** The edited fields that the new manifest, or else the owner's record of what it applied, sets to another value. */
function findUndoneFields(object: Resource, comparison: Comparison, graph: Graph): string[] {
  const edits = overridingEditsOf(object, graph);
  const change = comparison.editOfLive(object);
  if (edits.length === 0 || (change && !change.after)) return [];
  const copy = comparison.copiesAfterMerge(object.id).find((each) => comparison.captured.liveOf(each) === object);
  const wanted = (change?.after ?? copy?.object ?? appliedTo(object, graph))?.body;
  return edits
    .flatMap(({ fields }) => fields)
    .filter(({ path }) => {
      const value = path && getField(wanted, ...path);
      // A field that the merge changes itself is overwritten on purpose.
      const isChanged = path && change?.before && !isDeepStrictEqual(value, getField(change.before.body, ...path));
      return path && value !== undefined && !isChanged && !isDeepStrictEqual(value, getField(object.body, ...path));
    })
    .map(({ name }) => name);
}
