import { caveat, finalizer, spared, type DeletionFact, type Reason, type Removal } from '../../graph/deletion-facts.js';
import { labelProof, proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { findControllerWorkload } from '../../graph/installations.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { refTo } from '../../graph/object-index.js';
import { getString } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { RELEASE } from '../shared/helm-releases.js';
import { DEPLOYERS, HELM_CHART, HELM_RELEASE, isRemote, KUSTOMIZATION, prunes, system } from './names.js';
import { labelledDeployer } from './ownership.js';
import { protectedBecause } from './switches.js';

export function deletionOf(deployer: Resource, graph: Graph): DeletionFact[] {
  const manager = DEPLOYERS.get(deployer.type)?.manager;
  // Without the object, its policies are unknown.
  if (manager === undefined || deployer.absence) return [];
  const policy = getString(deployer.body, 'spec', 'deletionPolicy');
  const skipped = leavesEverything(deployer, policy, graph);
  const facts: DeletionFact[] = [];
  const removals: Removal[] = [];
  for (const {
    child: node,
    system: claimant,
    droppedFromInventory: lapsed,
    standing,
    reconcilePolicy,
    proofs,
  } of graph.claimsBy(deployer)) {
    if (claimant !== system || node === deployer) continue;
    if (deployer.type === HELM_RELEASE) {
      // Chart objects go through the release; CRDs from crds/ are in the inventory but never uninstalled.
      if (node.type !== RELEASE && node.type !== HELM_CHART) continue;
      if (skipped) facts.push(spared(node, skipped.because, skipped.proof));
      else
        removals.push({
          node,
          because: node.type === RELEASE ? 'Flux uninstalls it' : 'its HelmRelease goes',
          proof: proofs[0],
        });
    } else if (lapsed) {
      if (standing === 'owner') facts.push(spared(node, lapsed, proofs[0]));
    } else if (reconcilePolicy && standing !== 'copied') {
      const kept = skipped ?? sparedByFlux(node, deployer, graph);
      if (kept) facts.push(spared(node, kept.because, kept.proof));
      else removals.push({ node, because: 'Flux prunes it', proof: proofs[0] });
    }
  }
  if (isRemote(deployer) && !skipped)
    facts.push(caveat(`${nameOf(deployer)} deletes what it applied in another cluster, which is not in the capture.`));
  const name =
    deployer.group === 'fluxcd.controlplane.io' ? 'fluxcd.controlplane.io/finalizer' : 'finalizers.fluxcd.io';
  const waits = policy === 'WaitForTermination';
  if (waits) facts.push(caveat(`${nameOf(deployer)} waits for its objects only until its timeout, and then goes.`));
  return [finalizer(name, { steps: [removals], needs: findControllerWorkload([manager], graph.index) }), ...facts];
}

/** Why this one object outlives its place in an inventory, whether it is pruned or its deployer is deleted. */
export function sparedByFlux(object: Resource, deployer: Resource, { index }: Graph): Reason | undefined {
  if (object.absence) return undefined;
  const labelled = labelledDeployer(object, deployer.type, index);
  if (labelled?.id === deployer.id || !object.live) return protectedBecause(object);
  const key = `${DEPLOYERS.get(deployer.type)?.prefix ?? ''}/name`;
  return { because: `its labels name ${labelled ? nameOf(labelled) : 'no deployer'}`, proof: labelProof(object, key) };
}

function leavesEverything(deployer: Resource, policy: string | undefined, graph: Graph): Reason | undefined {
  const paused = graph.pauseOf(deployer);
  if (paused) return { because: `a suspended ${deployer.kind} deletes nothing`, proof: paused.proof };
  const account = getString(deployer.body, 'spec', 'serviceAccountName');
  if (
    account !== undefined &&
    isGone(graph.index.resolve(refTo('ServiceAccount', deployer.namespace, account), deployer))
  ) {
    return {
      because: 'the ServiceAccount that Flux acts as is gone',
      proof: proof(deployer, ['spec', 'serviceAccountName'], `is ${account}`),
    };
  }
  if (deployer.type !== KUSTOMIZATION || policy === 'Delete' || policy === 'WaitForTermination') return undefined;
  if (policy === 'Orphan')
    return { because: 'deletionPolicy is Orphan', proof: proof(deployer, ['spec', 'deletionPolicy'], 'is Orphan') };
  return prunes(deployer)
    ? undefined
    : { because: 'pruning is off', proof: proof(deployer, ['spec', 'prune'], 'is not true') };
}
