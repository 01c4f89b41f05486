import type { DeployerChange, Pruning } from '../../../graph/change-facts.js';
import type { Reason } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { proof } from '../../../model/evidence.js';
import { getBoolean } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { pruningByUpgrade } from '../../shared/helm-actions.js';
import { whyNotPruned } from '../deletion.js';
import { inventoryOf } from '../inventory.js';
import { DEPLOYERS, HELM_RELEASE, KUSTOMIZATION, OPERATOR_GROUP, prunes, RESOURCE_SET } from '../names.js';
import { explainPruning, switchOn } from '../switches.js';
import { waitsFor } from './order.js';

const PRUNE = ['spec', 'prune'];

export function pruningOf(object: Resource, deployer: DeployerChange, graph: Graph): Pruning | undefined {
  const { now, before, after, refused = [] } = deployer;
  if (now.type === HELM_RELEASE) return pruningByUpgrade(object, refused);
  if (!DEPLOYERS.has(now.type)) return undefined;
  const kept = whyNotPruned(object, now, graph.index);
  if (kept) return { outcome: 'kept', ...kept };
  if (object.live && inventoryOf(now, graph.index)?.has(object) === false) {
    const because = `the inventory of ${nameOf(now)} does not list it`;
    return { outcome: 'kept', because, proof: proof(now, ['status', 'inventory'], 'does not list it') };
  }
  const running = now.absence ? before : now;
  const next = after ?? running;
  if (!next) return { outcome: 'maybe', because: `${nameOf(now)} was not captured, and may prune it` };
  if (!prunes(next)) {
    const off = proof(next, PRUNE, 'is not true');
    // A Kustomization gets the new commit from its source at the same time as its parent does.
    return running && prunes(running)
      ? {
          outcome: 'maybe',
          because: 'pruning is turned off in the same merge, which Flux may see too late',
          proof: off,
        }
      : { outcome: 'kept', because: `pruning is off in ${nameOf(next)}`, proof: off };
  }
  const [failing] = refused;
  if (failing) {
    const because = `${nameOf(now)} fails to apply ${nameOf(failing)}, and prunes nothing until that is fixed`;
    return { outcome: 'kept', because };
  }
  const because = explainPruning(object, now, graph.index);
  return orderedMove(deployer, graph) ?? { outcome: 'deleted', because, proof: proof(next, PRUNE, 'is true') };
}

/** What `dependsOn` decides for an object that moves to another Kustomization. Without an order, it is a race. */
function orderedMove({ now, after, successor }: DeployerChange, graph: Graph): Pruning | undefined {
  if (!after || !successor) return undefined;
  const dependsOn = ['spec', 'dependsOn'];
  if (waitsFor(successor.deployer, after, successor.graph)) {
    return {
      outcome: 'deleted',
      beforeSuccessor: true,
      because: `${nameOf(successor.deployer)} depends on ${nameOf(now)}, which therefore prunes it first`,
      proof: proof(successor.deployer, dependsOn, `makes it wait for ${nameOf(now)}`),
    };
  }
  // A dependsOn that this same merge adds may reach the old Kustomization only after it has pruned.
  if (!waitsFor(now, successor.deployer, graph) || !waitsFor(after, successor.deployer, successor.graph))
    return undefined;
  return {
    outcome: 'kept',
    because: `${nameOf(now)} depends on ${nameOf(successor.deployer)}, which therefore takes it over first`,
    proof: proof(after, dependsOn, `makes it wait for ${nameOf(successor.deployer)}`),
  };
}

export function forcingOf(object: Resource, deployer: Resource): Reason | undefined {
  const because = 'Flux recreates it to change an immutable field';
  if (deployer.type === KUSTOMIZATION && getBoolean(deployer.body, 'spec', 'force'))
    return { because, proof: proof(deployer, ['spec', 'force'], 'is true') };
  if (deployer.type !== KUSTOMIZATION && deployer.type !== RESOURCE_SET) return undefined;
  const forced = switchOn(object, 'force', 'enabled', deployer.type === RESOURCE_SET ? OPERATOR_GROUP : undefined);
  return forced && { because, proof: forced.proof };
}
