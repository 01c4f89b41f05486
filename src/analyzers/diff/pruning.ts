import type { Deployer, Pruning } from '../../graph/change-facts.js';
import type { Proof } from '../../model/evidence.js';
import type { Pause } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { nameOf } from '../../model/words.js';

export const UNMANAGED: Pruning = { fate: 'kept', because: 'no deployer prunes it' };

export function pruningBy(object: Resource, deployer: Deployer, graph: Graph): Pruning | undefined {
  return graph.askDeployers((system) => system.pruning?.(object, deployer, graph));
}

export function onceResumed({ object, proof }: Pause): Pruning {
  return { fate: 'maybe', because: `${nameOf(object)} prunes it once it is resumed`, proof };
}

/** The old deployer spares an object only if the new one has marked it first. */
export function race(old: Resource, newOwner: Resource, proof?: Proof): Pruning {
  const because = `${nameOf(old)} deletes it if it acts before ${nameOf(newOwner)} has taken it over`;
  return { fate: 'maybe', because, proof };
}
