// An instance's children, by the node that made them.
import type { Graph } from '../../graph/graph.js';
import type { Node } from '../../graph/node.js';
import { list, text, texts } from '../../model/json.js';
import { groupBy, unique } from '../../model/order.js';
import { NODE_ID, system } from './names.js';

/** What kro itself applied for the instance: not what merely carries a copy of its labels. */
export function membersOf(instance: Node, graph: Graph): Node[] {
  return graph
    .claimsBy(instance)
    .filter((claim) => claim.system === system && claim.strength !== 'hint' && claim.standing !== 'copied')
    .map(({ child }) => child);
}

/** Node ids, dependencies first. */
export function nodeOrderOf(definition: Node): string[] {
  const declared = list(definition.body, 'spec', 'resources').flatMap((node) => text(node, 'id') ?? []);
  const recorded = texts(definition.body, 'status', 'topologicalOrder').filter((id) => declared.includes(id));
  return unique([...recorded, ...declared]);
}

export interface Collection {
  readonly node: string;
  readonly size: number;
  readonly members: readonly Node[];
  /** Whether the capture would hold every member. */
  readonly collected: boolean;
}

export function collectionsOf(instance: Node, graph: Graph): Collection[] {
  const sizeOn = ({ labels }: Node): number => Number(labels['kro.run/collection-size']) || 0;
  const groups = groupBy(membersOf(instance, graph).filter(sizeOn), ({ labels }) => labels[NODE_ID] ?? '?');
  const elsewhere =
    instance.annotations['applyset.kubernetes.io/additional-namespaces']?.split(',').filter(Boolean) ?? [];
  return [...groups].map(([node, members]) => ({
    node,
    members,
    // While a list shrinks, old members still show the old size.
    size: Math.min(...members.map(sizeOn)),
    collected: members.every(({ type, namespace }) =>
      (namespace === '' ? [''] : [namespace, ...elsewhere]).every((place) => graph.index.collected(type, place)),
    ),
  }));
}
