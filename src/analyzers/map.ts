import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import type { Selector } from '../model/selector.js';
import { entryOf, type Entry } from './entry.js';
import { byId, kindMatcher } from './find.js';

export interface MapOptions {
  readonly namespace?: string;
  /** As kubectl takes them. Helm releases are listed only when they are named here. */
  readonly kinds?: readonly string[];
  readonly selector?: Selector;
  /** A system that is some link of the chain. */
  readonly owner?: string;
  readonly unowned?: boolean;
  /** Leaves out Events and what Kubernetes makes for itself. */
  readonly hidePlumbing?: boolean;
  /** Leaves `evidence` empty, which saves looking up lines. */
  readonly brief?: boolean;
}

export interface OwnershipMap {
  objects: Entry[];
  /** How many objects `hidePlumbing` left out. */
  hidden: number;
}

export function mapOf(graph: Graph, options: MapOptions = {}): OwnershipMap {
  const { namespace, selector, owner, unowned, hidePlumbing, brief } = options;
  const kinds = options.kinds?.map((word) => kindMatcher(graph, word));
  const wanted = (node: Resource): boolean =>
    (kinds ? kinds.some((matches) => matches(node)) : !node.derived) &&
    (namespace === undefined || node.namespace === namespace) &&
    (selector?.(node.labels) ?? true) &&
    (!unowned || !graph.ownerOf(node)) &&
    (owner === undefined || graph.chainOf(node).some(({ system }) => system === owner));
  const matching = [...graph.index.objects, ...graph.index.events].filter(wanted);
  const shown = hidePlumbing ? matching.filter((node) => graph.whySystemGenerated(node) === undefined) : matching;
  return { objects: byId(shown).map((node) => entryOf(node, graph, !brief)), hidden: matching.length - shown.length };
}
