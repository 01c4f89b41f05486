import type { Deployer, Pruning } from '../../graph/change-hooks.js';
import type { Proof } from '../../graph/evidence.js';
import type { Pause } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Node } from '../../graph/node.js';
import { nameOf } from '../../model/words.js';

export const UNMANAGED: Pruning = { fate: 'kept', because: 'no deployer prunes it' };

export function pruningBy(object: Node, deployer: Deployer, graph: Graph): Pruning | undefined {
  return graph.first((controller) => controller.pruning?.(object, deployer, graph));
}

export function onceResumed({ object, proof }: Pause): Pruning {
  return { fate: 'maybe', because: `${nameOf(object)} prunes it once it is resumed`, proof };
}

/** The old deployer spares an object only if the new one has marked it first. */
export function race(old: Node, heir: Node, proof?: Proof): Pruning {
  const because = `${nameOf(old)} deletes it if it acts before ${nameOf(heir)} has taken it over`;
  return { fate: 'maybe', because, proof };
}
