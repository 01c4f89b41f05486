import { parseId, typeOf } from '../../model/id.js';
import { CRD } from '../../model/kind-table.js';
import { unique } from '../../model/order.js';
import type { Cascade } from '../../graph/deletion-facts.js';
import { toEvidence, type Proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { deletionModelOf, GraphDeletionModel } from './graph-model.js';
import { simulate, type Effect, type Outcome, type PossibleLoss } from './simulate.js';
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

export interface Impact extends Outcome {
  targets: string[];
}

/** What deleting these objects would do, by each controller's own rules. */
export function impactOf(graph: Graph, requests: readonly DeletionRequest[], options: SimulationOptions = {}): Impact {
  // A model holds one object for each id. When several manifests share the id of a target, the requested one must win.
  const ambiguous = requests.some(({ node }) => graph.index.copiesOf(node.id).length > 1);
  const model = ambiguous ? new GraphDeletionModel(graph) : deletionModelOf(graph);
  const byId = requests.map(({ node, via, proof, cascade, because, final }) => ({
    id: model.idOf(node),
    via: via?.id,
    proof: proof && toEvidence(proof),
    cascade,
    because,
    final,
  }));
  const { effects, deferred, unknown, caveats } = simulate(model, byId, options);
  const live = requests.every(({ node }) => node.live);
  return {
    targets: unique(byId.map(({ id }) => id)).sort(),
    effects,
    deferred,
    unknown: [...unknown, ...(live ? unreadableContents(graph, effects) : [])],
    caveats: [...(requests.length > 0 ? doubtsAbout(graph, live) : []), ...caveats],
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
    : ['The input is not a dump of every kind, so objects that were not captured may be deleted too.'];
}

/** A Namespace or a CRD takes all its objects with it, including any in a part of the capture that could not be read. */
function unreadableContents({ snapshot }: Graph, effects: readonly Effect[]): PossibleLoss[] {
  const unreadable = snapshot.diagnostics.find(({ severity }) => severity === 'error');
  if (!unreadable) return [];
  return effects
    .filter(
      ({ id, effect }) => effect !== 'kept' && effect !== 'refused' && ['Namespace', CRD].includes(typeOf(parseId(id))),
    )
    .map(({ id }) => ({
      id,
      because: `part of the capture could not be read (${unreadable.file}:${unreadable.line}), and may hold more of its objects`,
      remedy: 'Repair that part, or capture the cluster again.',
    }));
}
