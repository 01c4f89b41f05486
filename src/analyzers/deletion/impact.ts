import { unique } from '../../model/order.js';
import type { Cascade } from '../../graph/deletion-facts.js';
import { toEvidence, type Proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { deletionModelOf, GraphDeletionModel } from './graph-model.js';
import { toImpact, type Impact } from './input-limits.js';
import { simulate } from './simulate.js';
import type { SimulationOptions } from './model.js';

export interface DeletionRequest {
  readonly node: Resource;
  readonly cascade?: Cascade;
  readonly because?: string;
  readonly via?: Resource;
  readonly proof?: Proof;
  /** No owner creates it again, as when a merge removes its manifest. */
  readonly final?: boolean;
}

export type { Impact };

/** What deleting these objects would do, by each controller's own rules. */
export function impactOf(graph: Graph, requests: readonly DeletionRequest[], options: SimulationOptions = {}): Impact {
  // A model holds one object for each id. When several manifests share the id of a target, the requested one must win.
  const ambiguous = requests.some(({ node: object }) => graph.index.copiesOf(object.id).length > 1);
  const model = ambiguous ? new GraphDeletionModel(graph) : deletionModelOf(graph);
  const byId = requests.map(({ node: object, via, proof, cascade, because, final }) => ({
    id: model.idOf(object),
    via: via?.id,
    proof: proof && toEvidence(proof),
    cascade,
    because,
    final,
  }));
  const live = requests.every(({ node: object }) => object.live);
  const targets = unique(byId.map(({ id }) => id)).sort();
  const doubts = requests.length > 0 ? doubtsAbout(graph, live) : [];
  return toImpact(targets, simulate(model, byId, options), doubts, live ? graph.snapshot.diagnostics : []);
}

/** What the input as a whole leaves open, for deleting live objects or manifests. */
export function doubtsAbout({ snapshot }: Graph, live: boolean): string[] {
  if (!live)
    return [
      'These are manifests: what controllers made from them is not in the input. A capture of the cluster shows it.',
    ];
  return snapshot.coverage.everyKind
    ? []
    : ['The input is not a dump of every kind, so objects that were not captured may be deleted too.'];
}
