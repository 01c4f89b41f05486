// Finds out which values of a capture the answers depend on, by working the answers out while every read is watched.
// A new rule or operator definition therefore needs to tell `redact` nothing.
import type { Merge } from '../../graph/change-facts.js';
import type { Description } from '../../graph/description.js';
import type { Graph } from '../../graph/graph.js';
import { maskerOf } from '../../graph/masking.js';
import type { Resource } from '../../graph/resource.js';
import { watchingReads, type Json, type Path, type StringMap } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import type { Snapshot } from '../../model/snapshot.js';
import { raise, rulesOf } from '../check/index.js';
import { deletionFactsOf } from '../deletion/finalizers.js';
import { drift } from '../rules/drift.js';
import { manualEdit } from '../rules/manual-edit.js';
import type { Field } from '../masking/sensitive-fields.js';

/** These compare every field with what was applied, whatever it means, and take a replaced value as unknown. */
const COMPARING_RULES = [drift, manualEdit];
/** Most of a capture is of these kinds. Only their annotations can be at stake, so one of each sort speaks for all. */
const NUMEROUS = new Set([
  'Pod',
  'ReplicaSet.apps',
  'ControllerRevision.apps',
  'Endpoints',
  'EndpointSlice.discovery.k8s.io',
  'Event',
  'Event.events.k8s.io',
]);
const DESCRIBED: Record<keyof Description, true> = {
  origins: true,
  credentials: true,
  sections: true,
  outline: true,
  history: true,
};

export class Reads {
  /** The graph that was built under watch. */
  readonly graph: Graph;
  /** The strings that were read under each key. Objects are copied and parsed again, so their identity says nothing. */
  private readonly values = new Map<string, Set<string>>();
  /** An annotation that is looked for on one object counts as read on all, and in the manifests that they hold. */
  private readonly annotations = new Set<string>();

  constructor(snapshot: Snapshot, buildGraph: (snapshot: Snapshot) => Graph) {
    const objects = snapshot.objects.map((object) => ({ ...object, annotations: this.watched(object.annotations) }));
    this.graph = watchingReads(this.note, () => buildGraph({ ...snapshot, objects }));
    // The search for credentials reads settings that no answer needs, so it is done out of sight.
    maskerOf(this.graph);
    watchingReads(this.note, () => {
      askEverything(this.graph);
    });
  }

  includes({ path, value }: Field): boolean {
    const key = path.at(-1) ?? '';
    if (path.at(-2) === 'annotations' && this.annotations.has(String(key))) return true;
    return this.values.get(typeof key === 'number' ? LIST_ITEM : key)?.has(String(value)) ?? false;
  }

  private readonly note = (key: Path[number], value: Json | undefined): void => {
    if (typeof value === 'string') this.add(typeof key === 'number' ? LIST_ITEM : key, value);
    else if (Array.isArray(value)) for (const item of value) if (typeof item === 'string') this.add(LIST_ITEM, item);
  };

  private add(key: string, value: string): void {
    // A uid is kept anyway, and there is one for each object.
    if (key === 'uid') return;
    const values = this.values.get(key);
    if (values) values.add(value);
    else this.values.set(key, new Set([value]));
  }

  /** Listing a map asks for the descriptor of each key just before its value. That is no read by name. */
  private watched(annotations: StringMap): StringMap {
    if (Object.keys(annotations).length === 0) return annotations;
    let listed: PropertyKey | undefined;
    return new Proxy(annotations, {
      getOwnPropertyDescriptor: (target, key) => Reflect.getOwnPropertyDescriptor(target, (listed = key)),
      get: (target, key: string) => {
        if (key !== listed) this.annotations.add(key);
        listed = undefined;
        return target[key];
      },
    });
  }
}

const LIST_ITEM = '[]';

function askEverything(graph: Graph): void {
  raise(
    graph,
    rulesOf(graph.controllers).filter((rule) => !COMPARING_RULES.includes(rule)),
  );
  const { objects } = graph.index;
  const firsts = new Set(new Map(objects.toReversed().map((object) => [likenessOf(object, graph), object])).values());
  // Asking one question of many objects in a row is faster than asking each object every question.
  // A deletion also depends on other objects, such as an operator's settings, so likeness does not settle it.
  const deleted = objects.filter((object) => firsts.has(object) || !NUMEROUS.has(object.type));
  for (const object of deleted) {
    graph.healthOf(object);
    graph.roleOf(object);
    graph.whySystemGenerated(object);
  }
  for (const object of deleted) deletionFactsOf(object, graph);
  const described = objects.filter((object) => firsts.has(object) || !isBuiltInGroup(object.group));
  for (const part of Object.keys(DESCRIBED) as (keyof Description)[])
    for (const object of described) graph.describe(object, part);
  for (const object of firsts) askAboutMerges(object, graph);
}

/** The same for objects of which the same values would be read. Annotations count by key, wherever they are read. */
function likenessOf(object: Resource, graph: Graph): string {
  const spec = isBuiltInGroup(object.group) ? null : object.body.spec;
  const owners = graph
    .ownerCandidatesOf(object)
    .map(({ owner }) => (isBuiltInGroup(owner.group) ? owner.type : owner.id));
  return JSON.stringify([object.type, owners, Object.keys(object.annotations), spec]);
}

/** What a merge will do is not known yet, so ask what happens if the object is pruned, or applied again as it is. */
function askAboutMerges(object: Resource, graph: Graph): void {
  graph.isHook(object);
  for (const { owner } of graph.ownerCandidatesOf(object)) {
    const deployer = { now: owner, before: undefined, after: undefined, emptied: false };
    graph.askDeployers((support) => support.pruning?.(object, deployer, graph));
    graph.askDeployers((support) => support.forcing?.(object, owner));
  }
  if (isBuiltInGroup(object.group)) return;
  const merge: Merge = { before: graph, after: graph, cluster: graph, editOf: () => undefined };
  graph.ask(object, 'onUpdate', (hook) => hook({ before: undefined, after: object, live: object }, merge));
}
