// An instance's children, by the node that made them.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { memoized } from '../../model/lazy.js';
import { getField, getList, getString, getStrings } from '../../model/json.js';
import { groupBy, unique } from '../../model/order.js';
import { typeNamedBy } from '../shared/templates.js';
import { NODE_ID, system } from './names.js';
import { resourceGraphOf } from './resource-graph.js';

/** The objects that kro applied for the instance. Objects that only carry a copy of its labels are left out. */
export function membersOf(instance: Resource, graph: Graph): Resource[] {
  return graph
    .childCandidatesOf(instance)
    .filter(
      (candidate) => candidate.system === system && candidate.strength !== 'hint' && candidate.standing !== 'copied',
    )
    .map(({ child }) => child);
}

/** The kind of each node that makes objects. This reads no expression, so it is cheap. */
export const listTemplateKinds = memoized(({ body }: Resource) =>
  getList(body, 'spec', 'resources').flatMap((node) => {
    const type = typeNamedBy(getField(node, 'template'));
    if (type === undefined) return [];
    return { type, isOptional: ['includeWhen', 'forEach'].some((field) => getList(node, field).length > 0) };
  }),
);

/** The ids that each node refers to, from the definition's status if kro has written one, or else from its expressions. */
export function listNodeDependencies(definition: Resource, index: Index): Map<string, string[]> {
  const { body } = definition;
  const ids = getList(body, 'spec', 'resources').flatMap((node) => getString(node, 'id') ?? []);
  const recorded = (id: string): string[] =>
    getList(
      getList(body, 'status', 'resources').find((entry) => getString(entry, 'id') === id),
      'dependencies',
    ).flatMap((entry) => getString(entry, 'id') ?? []);
  const parsed = (id: string): string[] =>
    (resourceGraphOf(definition, index).byId.get(id)?.fields ?? [])
      .flatMap(({ variables }) => variables)
      .filter((name) => name !== id && ids.includes(name));
  const accepted = getList(body, 'status', 'topologicalOrder').length > 0;
  return new Map(ids.map((id) => [id, unique(accepted ? recorded(id) : parsed(id))]));
}

/** Node ids, dependencies first. */
export function nodeOrderOf(definition: Resource, index: Index): string[] {
  const dependencies = listNodeDependencies(definition, index);
  const order = new Set(getStrings(definition.body, 'status', 'topologicalOrder').filter((id) => dependencies.has(id)));
  const entered = new Set<string>();
  const visit = (id: string): void => {
    if (entered.has(id)) return;
    entered.add(id);
    dependencies.get(id)?.forEach(visit);
    order.add(id);
  };
  for (const id of dependencies.keys()) visit(id);
  return [...order];
}

export interface Collection {
  readonly node: string;
  readonly size: number;
  readonly members: readonly Resource[];
  /** Whether the capture would hold every member. */
  readonly collected: boolean;
}

export function collectionsOf(instance: Resource, graph: Graph): Collection[] {
  const sizeOn = ({ labels }: Resource): number => Number(labels['kro.run/collection-size']) || 0;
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
