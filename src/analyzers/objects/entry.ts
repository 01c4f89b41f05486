import type { RankedCandidate } from '../../graph/choose-owner.js';
import { toEvidence, type Evidence } from '../../model/evidence.js';
import type { Strength } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { HealthStatus } from '../../graph/health.js';
import { stateOf, type Resource, type State } from '../../graph/resource.js';
import type { Source } from '../../model/object.js';

export interface Owner {
  id: string;
  system: string;
  state: State;
  /** Why an absent owner counts as gone, or only as not captured. */
  why?: string;
  strength: Strength;
  /** The object's place in its owner: `node web`. */
  as?: string;
  /** Why the owner no longer looks after it. */
  lapsed?: string;
  evidence: Evidence[];
}

export interface Entry {
  id: string;
  source: Source;
  owner: Owner | null;
  /** The owner, its owner, and so on. */
  chain: string[];
  health: HealthStatus;
  /** Its own reconciliation is stopped. */
  paused: boolean;
}

export function toOwner(
  { owner, system, strength, as, droppedFromInventory: lapsed, proofs }: RankedCandidate,
  withEvidence = true,
): Owner {
  const evidence = withEvidence ? proofs.map(toEvidence) : [];
  return { id: owner.id, system, state: stateOf(owner), why: owner.absence?.why, strength, as, lapsed, evidence };
}

export function entryOf(object: Resource, graph: Graph, withEvidence = true): Entry {
  const candidate = graph.ownerOf(object);
  return {
    id: object.id,
    source: { file: object.source.file, line: object.source.line },
    owner: candidate ? toOwner(candidate, withEvidence) : null,
    chain: graph.chainOf(object).map(({ owner }) => owner.id),
    health: graph.healthOf(object).status,
    paused: graph.pauseOf(object) !== undefined,
  };
}
