import { unique } from '../../model/order.js';
import type { Cascade } from '../../graph/deletion-facts.js';
import { toEvidence, type Proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { GraphDeletionModel } from './graph-model.js';
import { toImpact, type Impact } from './input-limits.js';
import { deletionModelFor } from './input-model.js';
import { simulate } from './simulate.js';
import type { DeletionModel, SimulationOptions } from './model.js';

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

/** What deleting these objects of an input would do, by each controller's own rules. */
export function impactOf(input: Graph, requests: readonly DeletionRequest[]): Impact {
  const model = deletionModelFor(
    input,
    requests.map(({ node }) => node),
  );
  return run(
    model,
    input,
    requests,
    requests.every(({ node }) => node.live),
  );
}

/** The same in the model of one cluster. */
export function impactIn(graph: Graph, requests: readonly DeletionRequest[], options: SimulationOptions): Impact {
  const model = new GraphDeletionModel(graph);
  // A model holds one object for each id. When several manifests share the id of a target, the requested one must win.
  for (const { node } of requests) model.idOf(node);
  return run(
    model,
    graph,
    requests,
    graph.snapshot.objects.some(({ live }) => live),
    options,
  );
}

function run(
  model: DeletionModel,
  graph: Graph,
  requests: readonly DeletionRequest[],
  live: boolean,
  options?: SimulationOptions,
): Impact {
  const byId = requests.map(({ node, via, proof, cascade, because, final }) => ({
    id: node.id,
    via: via?.id,
    proof: proof && toEvidence(proof),
    cascade,
    because,
    final,
  }));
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
