// Which objects a report holds: those that were read, and every absent one that some answer can name.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { compareText } from '../../model/order.js';
import { deletionModelOf } from '../deletion/graph-model.js';
import type { DeletionSpec } from '../deletion/model.js';
import { byId } from '../find.js';

export function nodesOf(graph: Graph): Resource[] {
  const model = deletionModelOf(graph);
  const found = new Set(graph.index.objects);
  for (const node of found) model.idOf(graph.index.get(node.id) ?? node);
  for (const node of found) {
    for (const { owner } of graph.claimsOn(node)) found.add(owner);
    for (const { child } of graph.claimsBy(node)) found.add(child);
    for (const { target } of graph.needsOf(node)) found.add(target);
    for (const id of idsIn(model.specOf(model.idOf(node)))) {
      const other = model.nodeOf(id);
      if (other) found.add(other);
    }
  }
  const absent = (node: Resource): number => Number(node.absence !== undefined);
  return byId(found).sort((a, b) => compareText(a.id, b.id) || absent(a) - absent(b));
}

/** The objects that a deletion can reach through finalizers and guards, which no claim or need may name. */
function idsIn({ finalizers = [], guards = [], deletedAfter = [], spared = [] }: DeletionSpec): string[] {
  const reached = finalizers.flatMap(({ steps = [], holds = [], blocked }) => [...steps.flat(), ...holds, blocked]);
  return [...reached, ...guards, ...deletedAfter, ...spared].flatMap((link) => link?.node ?? []);
}
