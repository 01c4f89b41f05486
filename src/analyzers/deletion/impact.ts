import type { Cascade } from '../../graph/deletion-facts.js';
import { toEvidence, type Proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { deletionModelOf } from './graph-model.js';
import { simulate, type Outcome } from './simulate.js';
import type { SimulationOptions } from './model.js';

export interface DeletionRequest {
  readonly node: Resource;
  readonly cascade?: Cascade;
  readonly because?: string;
  readonly via?: Resource;
  readonly proof?: Proof;
  /** No owner makes it again, as when a merge removes it. */
  readonly final?: boolean;
}

export interface Impact extends Outcome {
  targets: string[];
}

/** What deleting these objects would do, by each controller's own rules. */
export function impactOf(graph: Graph, requests: readonly DeletionRequest[], options: SimulationOptions = {}): Impact {
  const world = deletionModelOf(graph);
  const plain = requests.map(({ node, via, proof, ...rest }) => ({
    ...rest,
    id: world.idOf(node),
    via: via?.id,
    evidence: proof && toEvidence(proof),
  }));
  const { effects, deferred, caveats } = simulate(world, plain, options);
  const doubts =
    requests.length > 0
      ? doubtsAbout(
          graph,
          requests.every(({ node }) => node.live),
        )
      : [];
  return {
    targets: [...new Set(plain.map(({ id }) => id))].sort(),
    effects,
    deferred,
    caveats: [...doubts, ...caveats],
  };
}

/** What the input as a whole leaves open, for deleting live objects or manifests. */
export function doubtsAbout({ snapshot }: Graph, live: boolean): string[] {
  if (!live)
    return [
      'These are manifests: what controllers made from them is not in the input. A capture of the cluster shows it.',
    ];
  return snapshot.coverage.everyKind
    ? []
    : ['The input is not a dump of every kind, so objects that were not captured may go too.'];
}
