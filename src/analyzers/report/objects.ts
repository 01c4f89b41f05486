// Which objects a report holds, and what it needs in order to simulate the deletion of each.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { compareSources } from '../../model/object.js';
import { compareText, groupBy } from '../../model/order.js';
import { createSpecMaker } from '../deletion/input-model.js';
import type { DeletionModel, DeletionSpec, Id } from '../deletion/model.js';

export interface RowSpec extends DeletionSpec {
  /** When the spec names an id that several manifests declare, the row of the one that it means. */
  readonly copies?: readonly number[];
  /** The specs of the objects that it names and that have no rows, such as inferred ones. */
  readonly otherSpecs?: readonly (readonly [id: Id, spec: DeletionSpec])[];
}

/** The objects that were read, and the absent ones that they are linked to. In order of id, the present one first. */
export function listObjects(graph: Graph): Resource[] {
  const found = new Set(graph.index.objects);
  for (const object of found) {
    for (const { owner } of graph.ownerCandidatesOf(object)) found.add(owner);
    for (const { child } of graph.childCandidatesOf(object)) found.add(child);
    for (const { target } of graph.dependenciesOf(object)) found.add(target);
  }
  const isAbsent = (object: Resource): number => Number(object.absence !== undefined);
  return [...found].sort((a, b) => compareText(a.id, b.id) || isAbsent(a) - isAbsent(b) || compareSources(a, b));
}

/**
 * By namespace, and then by topmost owner. Much of the evidence about an object is in its owner, its children and its
 * users, and the loader keeps only the texts that were read last. The page then also finds a tree in few blocks.
 */
export function relativesTogether(objects: readonly Resource[], graph: Graph): Resource[] {
  const topOf = (object: Resource): Resource => graph.chainOf(object).at(-1)?.owner ?? object;
  const namespaces = groupBy(objects, ({ namespace }) => namespace);
  return [...namespaces.values()].flatMap((members) => [...groupBy(members, topOf).values()].flat());
}

export class RowSpecs {
  private readonly specs = new Map<Id, DeletionSpec>();
  private readonly named = new Set<Resource>();
  private readonly createSpec: (object: Resource) => DeletionSpec;
  private hasCopies = false;

  constructor(
    private readonly graph: Graph,
    private readonly positions: ReadonlyMap<Resource, number>,
  ) {
    this.createSpec = createSpecMaker(graph, (object) => {
      if (object.inferred || (object.absence ? !positions.has(object) : graph.index.hasCopies(object.id)))
        this.named.add(object);
    });
  }

  /** The specs that were made so far, unless several manifests have one id. Making them again would double the time that they take. */
  get model(): DeletionModel | undefined {
    return this.hasCopies ? undefined : { specOf: (id) => this.specs.get(id) ?? { notCaptured: true } };
  }

  specOf(object: Resource): RowSpec {
    this.hasCopies ||= !object.live && this.graph.index.hasCopies(object.id);
    const spec = this.make(object);
    if (this.named.size === 0) return spec;
    const copies: number[] = [];
    const otherSpecs: [Id, DeletionSpec][] = [];
    // The set grows while it is read, as one such object names others.
    for (const other of this.named) {
      const position = this.positions.get(other);
      if (other.inferred || other.absence) otherSpecs.push([other.id, this.make(other)]);
      else if (position !== undefined) copies.push(position);
    }
    this.named.clear();
    return { ...spec, copies, otherSpecs };
  }

  private make(object: Resource): DeletionSpec {
    const spec = this.createSpec(object);
    if (!this.specs.has(object.id) || this.graph.index.get(object.id) === object) this.specs.set(object.id, spec);
    return spec;
  }
}
