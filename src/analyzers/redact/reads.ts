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
  /** The keys that were read from each map. A list is here if it was read as a whole. */
  private readonly keys = new Map<object, Set<Path[number]>>();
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

  includes({ holder, path }: Field): boolean {
    const key = path.at(-1) ?? '';
    if (path.at(-2) === 'annotations' && this.annotations.has(String(key))) return true;
    const keys = holder && this.keys.get(holder);
    return keys !== undefined && (keys.has(key) || keys.has(EVERY_ITEM));
  }

  private readonly note = (holder: object, key: Path[number], value: Json | undefined): void => {
    if (typeof value === 'string') this.add(holder, key);
    else if (Array.isArray(value) && typeof value[0] === 'string') this.add(value, EVERY_ITEM);
  };

  private add(holder: object, key: Path[number]): void {
    const keys = this.keys.get(holder);
    if (keys) keys.add(key);
    else this.keys.set(holder, new Set([key]));
  }

  /** Listing a map asks for the descriptor of each key just before its value. That is no read by name. */
  private watched(annotations: StringMap): StringMap {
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

const EVERY_ITEM = -1;

function askEverything(graph: Graph): void {
  raise(
    graph,
    rulesOf(graph.controllers).filter((rule) => !COMPARING_RULES.includes(rule)),
  );
  for (const object of graph.index.objects) {
    graph.healthOf(object);
    graph.roleOf(object);
    graph.whySystemGenerated(object);
    deletionFactsOf(object, graph);
    for (const part of Object.keys(DESCRIBED) as (keyof Description)[]) graph.describe(object, part);
    askAboutMerges(object, graph);
  }
}

/** What a merge will do is not known yet, so ask what happens if the object is pruned, or applied again as it is. */
function askAboutMerges(object: Resource, graph: Graph): void {
  graph.isHook(object);
  for (const { owner } of graph.ownerCandidatesOf(object)) {
    const deployer = { now: owner, before: undefined, after: undefined, emptied: false };
    graph.askDeployers(
      (support) => void [support.pruning?.(object, deployer, graph), support.forcing?.(object, owner)],
    );
  }
  if (isBuiltInGroup(object.group)) return;
  const merge: Merge = { before: graph, after: graph, cluster: graph, editOf: () => undefined };
  graph.ask(object, (kind) => kind.onUpdate?.({ before: undefined, after: object, live: object }, merge));
}
