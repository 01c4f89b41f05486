// Compares the children that a capture shows with those that the instance's definition asks for.
import type { Index } from '../../graph/object-index.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import { getRecord } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { definitionOf } from './definitions.js';
import { NODE_ID } from './names.js';
import { findRendered, isComplete, render, type Rendering } from './render.js';
import { isAccepted, type GraphNode } from './resource-graph.js';

const renderings = memoized((index: Index) =>
  memoized((instance: Resource): Rendering | undefined => {
    if (!instance.live || !isPresent(instance)) return undefined;
    const { definition } = definitionOf(instance, index);
    // If kro has refused the latest edit of a definition, the children still follow an earlier one.
    return isAccepted(definition) ? render(definition, instance, getRecord(instance.body, 'spec'), index) : undefined;
  }),
);

/** The id of the node that made the child. Older versions of kro put no label on it that says so. */
export function findNodeId(child: Resource, instance: Resource, index: Index): string | undefined {
  if (child.labels[NODE_ID]) return child.labels[NODE_ID];
  const rendering = renderings(index)(instance);
  if (!rendering) return undefined;
  const rendered =
    findRendered(child, rendering)?.rendered ??
    [...rendering.values()].find((each) => isTemplateFor(each.node, child) && !isComplete(each));
  return rendered?.node.id;
}

/** Whether the definition certainly has no node for the child any more, because its node was dropped or renamed. */
export function hasNoNode(child: Resource, instance: Resource, index: Index): boolean {
  return findNodeId(child, instance, index) === undefined && renderings(index)(instance) !== undefined;
}

/** The node whose `includeWhen` has turned false since the child was made. */
export function findExcludingNode(child: Resource, instance: Resource, index: Index): GraphNode | undefined {
  const rendering = renderings(index)(instance);
  if (!rendering || findRendered(child, rendering)) return undefined;
  const candidates = [...rendering.values()].filter((each) => isTemplateFor(each.node, child) && !isComplete(each));
  return candidates.every(({ excludedBy }) => excludedBy) ? candidates[0]?.excludedBy : undefined;
}

export interface GoneChild {
  readonly node: GraphNode;
  readonly child: Resource;
}

/** Whether there is a child for each of these kinds. This is much cheaper than evaluating the definition. */
export function hasChildOfEachKind(children: readonly Resource[], nodes: readonly { type: string }[]): boolean {
  const found = groupBy(children, ({ type }) => type);
  return [...groupBy(nodes, ({ type }) => type)].every(
    ([type, { length }]) => (found.get(type)?.length ?? 0) >= length,
  );
}

/** The objects that the definition certainly asks for, and that the capture shows not to exist. */
export function findGoneChildren(instance: Resource, index: Index): GoneChild[] {
  return [...(renderings(index)(instance)?.values() ?? [])].flatMap(({ node, included, objects = [] }) =>
    included && !node.external ? objects.flatMap(({ live }) => (isGone(live) ? { node, child: live } : [])) : [],
  );
}

function isTemplateFor({ external, type }: GraphNode, child: Resource): boolean {
  return !external && type === child.type;
}
