import type { Deployer, Pruning } from '../../../graph/change-facts.js';
import type { Reason } from '../../../graph/deletion-facts.js';
import { proof } from '../../../model/evidence.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { getBoolean, getString } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { sparedByFlux } from '../deletion.js';
import { DEPLOYERS, HELM_RELEASE, KUSTOMIZATION, prunes } from '../names.js';
import { inventoryOf } from '../ownership.js';
import { switchOn } from '../switches.js';

const PRUNE = ['spec', 'prune'];

export function pruningOf(object: Resource, { now, before, after }: Deployer, graph: Graph): Pruning | undefined {
  if (!DEPLOYERS.has(now.type)) return undefined;
  const kept = sparedByFlux(object, now, graph);
  if (kept) return { fate: 'kept', ...kept };
  if (inventoryOf(now, graph.index)?.has(object) === false) {
    const because = `the inventory of ${nameOf(now)} does not list it`;
    return { fate: 'kept', because, proof: proof(now, ['status', 'inventory'], 'does not list it') };
  }
  const running = now.absence ? before : now;
  const next = after ?? running;
  if (!next) return { fate: 'maybe', because: `${nameOf(now)} was not captured, and may prune it` };
  if (prunes(next)) return { fate: 'deleted', because: 'Flux prunes it', proof: proof(next, PRUNE, 'is true') };
  const off = proof(next, PRUNE, 'is not true');
  // The new commit reaches a Kustomization from its source and from its parent at once.
  return running && prunes(running)
    ? { fate: 'maybe', because: 'pruning is turned off in the same merge, which Flux may see too late', proof: off }
    : { fate: 'kept', because: `pruning is off in ${nameOf(next)}`, proof: off };
}

export function dataAtRiskOf(deployer: Resource, graph: Graph): string | undefined {
  if (!DEPLOYERS.has(deployer.type) || graph.pauseOf(deployer)) return undefined;
  if (deployer.type === HELM_RELEASE) return 'what its chart installed';
  const policy = getString(deployer.body, 'spec', 'deletionPolicy') ?? 'MirrorPrune';
  return (policy === 'MirrorPrune' ? prunes(deployer) : policy !== 'Orphan') ? 'everything that it applied' : undefined;
}

export function forcingOf(object: Resource, deployer: Resource): Reason | undefined {
  if (deployer.type !== KUSTOMIZATION) return undefined;
  const because = 'Flux recreates it to change an immutable field';
  if (getBoolean(deployer.body, 'spec', 'force'))
    return { because, proof: proof(deployer, ['spec', 'force'], 'is true') };
  const own = switchOn(object, 'force', 'enabled');
  return own && { because, proof: own.proof };
}
