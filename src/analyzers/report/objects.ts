// Which objects a report holds, and what it needs in order to simulate the deletion of each.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { compareText } from '../../model/order.js';
import { createSpecMaker } from '../deletion/input-model.js';
import type { DeletionSpec } from '../deletion/model.js';
import { byId } from '../objects/find.js';

export interface RowSpec extends DeletionSpec {
  /** When the spec names an id that several manifests declare, the row of the one that it means. */
  readonly copies?: readonly number[];
  /** The specs of the inferred objects that it names, which have no rows of their own. */
  readonly inferredSpecs?: readonly (readonly [id: string, spec: DeletionSpec])[];
}

export interface ReportObjects {
  /** In order of id. An object that is present comes before an absent one with the same id. */
  readonly objects: readonly Resource[];
  readonly positions: ReadonlyMap<Resource, number>;
  readonly deletionSpecs: RowSpec[];
}

/** The objects that were read, and every absent one that some answer can name. */
export function collectObjects(graph: Graph): ReportObjects {
  const found = new Set(graph.index.objects);
  let ambiguous = new Set<Resource>();
  const inferred = new Set<Resource>();
  const createSpec = createSpecMaker(graph, (object) => {
    if (object.inferred) inferred.add(object);
    else if (object.absence) found.add(object);
    else if (graph.index.copiesOf(object.id).length > 1) ambiguous.add(object);
  });
  const specs = new Map<Resource, { spec: RowSpec; meant: Resource[] }>();
  for (const object of found) {
    for (const { owner } of graph.ownerCandidatesOf(object)) found.add(owner);
    for (const { child } of graph.childCandidatesOf(object)) found.add(child);
    for (const { target } of graph.dependenciesOf(object)) found.add(target);
    const spec = createSpec(object);
    // The set grows while it is read, as an inferred object names others.
    const inferredSpecs = Array.from(inferred, (each) => [each.id, createSpec(each)] as const);
    specs.set(object, { spec: inferred.size > 0 ? { ...spec, inferredSpecs } : spec, meant: [...ambiguous] });
    inferred.clear();
    if (ambiguous.size > 0) ambiguous = new Set();
  }
  const isAbsent = (object: Resource): number => Number(object.absence !== undefined);
  const objects = byId(found).sort((a, b) => compareText(a.id, b.id) || isAbsent(a) - isAbsent(b));
  const positions = new Map(objects.map((object, position) => [object, position]));
  const deletionSpecs = objects.map((object): RowSpec => {
    const { spec, meant = [] } = specs.get(object) ?? {};
    return meant.length === 0 ? (spec ?? {}) : { ...spec, copies: meant.flatMap((each) => positions.get(each) ?? []) };
  });
  return { objects, positions, deletionSpecs };
}
