import type { Deployer, Pruning } from '../../graph/change-facts.js';
import type { Pause } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Proof } from '../../model/evidence.js';
import { nameOf } from '../../model/words.js';

export const NOT_PRUNED: Pruning = { outcome: 'kept', because: 'no deployer prunes it' };

/** What the deployer does with an object that is no longer among its manifests. */
export function askPruning(object: Resource, deployer: Deployer, graph: Graph): Pruning | undefined {
  return graph.askDeployers((system) => system.pruning?.(object, deployer, graph));
}

export function prunedOnceResumed({ object, proof }: Pause): Pruning {
  return { outcome: 'maybe', because: `${nameOf(object)} prunes it once it is resumed`, proof };
}

/** The old deployer leaves an object alone only if the new one has already put its own labels on it. */
export function prunedInRace(old: Resource, successor: Resource, proof?: Proof): Pruning {
  const because = `${nameOf(old)} deletes it if it acts before ${nameOf(successor)} has taken it over`;
  return { outcome: 'maybe', because, proof };
}
