// What the finalizers of Flux's deployers delete.
// https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go
// https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/controller/helmrelease_controller.go
import {
  caveat,
  finalizer,
  spared,
  type Cascade,
  type DeletionFact,
  type Finalizer,
  type Reason,
  type Removal,
} from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { findControllerWorkload } from '../../graph/installations.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { labelProof, proof } from '../../model/evidence.js';
import { parseType } from '../../model/id.js';
import { getString, type Path } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { hooksReplacedBy, planUninstall, whyHelmKeeps } from '../shared/helm-actions.js';
import { RELEASE } from '../shared/helm-releases.js';
import { remoteDeletion } from '../shared/remote-deletion.js';
import { readInventory } from './inventory.js';
import {
  DEPLOYERS,
  FINALIZER,
  FLUX_INSTANCE,
  HELM_CHART,
  HELM_RELEASE,
  isRemote,
  isToolkitGroup,
  KUSTOMIZATION,
  OPERATOR_FINALIZER,
  OPERATOR_GROUP,
  prunes,
  system,
} from './names.js';
import { labelledDeployer } from './ownership.js';
import { explainPruning, protectedBecause } from './switches.js';

const KUBECONFIG_SECRET = ['spec', 'kubeConfig', 'secretRef', 'name'];

export function controllerOf({ type }: Resource, { index }: Graph): Resource[] {
  return findControllerWorkload([DEPLOYERS.get(type)?.manager ?? ''], index);
}

export function deletionOfDeployer(deployer: Resource, graph: Graph): DeletionFact[] {
  // The policies of a deployer that is not in the input are unknown.
  if (deployer.absence) return [];
  const skipped = whyNothingIsDeleted(deployer, graph);
  const children = deployer.type === HELM_RELEASE ? planForHelmRelease(deployer, graph) : planPrune(deployer, graph);
  const removals = children.filter(isRemoval);
  const facts: DeletionFact[] = children.flatMap((child) => (isRemoval(child) ? [] : child));
  const name = deployer.group === OPERATOR_GROUP ? OPERATOR_FINALIZER : FINALIZER;
  const needs = controllerOf(deployer, graph);
  if (skipped) {
    const left = removals.map(({ node }) => spared(node, skipped.because, skipped.proof));
    return [finalizer(name, { needs }), ...left, ...facts];
  }
  if (getString(deployer.body, 'spec', 'deletionPolicy') === 'WaitForTermination')
    facts.push(caveat(`${nameOf(deployer)} waits for its objects only until its timeout, and is then removed.`));
  // kustomize-controller cannot reach the other cluster without the Secret, and keeps trying.
  if (deployer.type === KUSTOMIZATION && deployer.live) needs.push(...kubeconfigSecretOf(deployer, graph.index));
  const strips = deployer.type === FLUX_INSTANCE ? finalizersOfFluxObjects(graph.index) : undefined;
  return [finalizer(name, { steps: [removals], needs, strips }), ...facts, ...deletionElsewhere(deployer, name)];
}

function kubeconfigSecretOf(deployer: Resource, index: Index): Resource[] {
  const name = getString(deployer.body, ...KUBECONFIG_SECRET);
  return name === undefined ? [] : [index.resolve(refTo('Secret', deployer.namespace, name), deployer)];
}

function isRemoval(planned: Removal | DeletionFact): planned is Removal {
  return !('is' in planned);
}

function planPrune(deployer: Resource, graph: Graph): (Removal | DeletionFact)[] {
  return graph.claimsBy(deployer).flatMap((claim): Removal | DeletionFact | [] => {
    const { child, droppedFromInventory, standing, proofs } = claim;
    if (claim.system !== system || child === deployer) return [];
    if (droppedFromInventory) return standing === 'owner' ? spared(child, droppedFromInventory, proofs[0]) : [];
    if (!claim.reconcilePolicy || standing === 'copied') return [];
    const kept = whyNotPruned(child, deployer, graph.index);
    if (kept) return spared(child, kept.because, kept.proof);
    return { node: child, because: explainPruning(child, deployer, graph.index), proof: proofs[0] };
  });
}

/** Why the object survives, whether it leaves the deployer's manifests or the deployer itself is deleted. */
export function whyNotPruned(object: Resource, deployer: Resource, index: Index): Reason | undefined {
  if (object.absence) return undefined;
  const labelled = labelledDeployer(object, deployer.type, index);
  if (labelled?.id === deployer.id || !object.live) return protectedBecause(object, deployer, index);
  const key = `${DEPLOYERS.get(deployer.type)?.prefix ?? ''}/name`;
  return { because: `its labels name ${labelled ? nameOf(labelled) : 'no deployer'}`, proof: labelProof(object, key) };
}

function planForHelmRelease(helmRelease: Resource, graph: Graph): (Removal | DeletionFact)[] {
  return graph.claimsBy(helmRelease).flatMap(({ child, system: claimant, proofs }): (Removal | DeletionFact)[] => {
    if (claimant !== system || child === helmRelease) return [];
    const uninstall = { node: child, because: 'Flux uninstalls it', proof: proofs[0] };
    if (child.type === RELEASE) {
      const hooks = hooksReplacedBy('upgrade', child, graph.index);
      return [...removalsWithPropagation(helmRelease, child, graph), uninstall, ...hooks];
    }
    // A manifest has no release, so the objects that its chart renders are its direct children.
    if (!helmRelease.live) {
      const kept = whyHelmKeeps(child);
      return [kept ? spared(child, kept.because, kept.proof) : { ...uninstall, cascade: propagationOf(helmRelease) }];
    }
    return child.type === HELM_CHART ? [{ ...uninstall, because: 'its HelmRelease is deleted' }] : [];
  });
}

function propagationOf({ body }: Resource): Cascade | undefined {
  const propagation = getString(body, 'spec', 'uninstall', 'deletionPropagation');
  return propagation === 'orphan' || propagation === 'foreground' ? propagation : undefined;
}

/**
 * The release deletes its own objects in the background. If the HelmRelease asks for another propagation, these
 * removals have to come before that of the release, so that they take its place.
 */
export function removalsWithPropagation(helmRelease: Resource, release: Resource, graph: Graph): Removal[] {
  const cascade = propagationOf(helmRelease);
  if (!cascade) return [];
  const because = `Flux uninstalls it with deletionPropagation ${cascade}`;
  const says = proof(helmRelease, ['spec', 'uninstall', 'deletionPropagation'], `is ${cascade}`);
  return planUninstall(release, graph).removals.map(({ node }) => ({ node, cascade, because, proof: says }));
}

/**
 * A FluxInstance removes every finalizer from every Flux object before it deletes their CRDs, so nothing is pruned.
 * https://github.com/controlplaneio-fluxcd/flux-operator/blob/17c6aea/internal/controller/fluxinstance_uninstaller.go
 */
function finalizersOfFluxObjects(index: Index): Finalizer['strips'] {
  return index.types
    .filter((type) => isToolkitGroup(parseType(type).group))
    .flatMap((type) => index.ofType(type))
    .flatMap((node) => (node.live ? node.finalizers : [FINALIZER]).map((name) => ({ node, finalizer: name })));
}

function whyNothingIsDeleted(deployer: Resource, graph: Graph): Reason | undefined {
  const paused = graph.pauseOf(deployer);
  if (paused) return { because: `a suspended ${deployer.kind} deletes nothing`, proof: paused.proof };
  const whyGone = (type: string, path: Path, because: string): Reason | undefined => {
    const name = getString(deployer.body, ...path);
    if (name === undefined || !isGone(graph.index.resolve(refTo(type, deployer.namespace, name), deployer)))
      return undefined;
    return { because, proof: proof(deployer, path, `is ${name}`) };
  };
  // With a kubeconfig, helm-controller does not look for the ServiceAccount, which is in the other cluster.
  const noAccess =
    deployer.type === HELM_RELEASE && isRemote(deployer)
      ? whyGone('Secret', KUBECONFIG_SECRET, 'the Secret with its kubeconfig is gone')
      : whyGone('ServiceAccount', ['spec', 'serviceAccountName'], 'the ServiceAccount that Flux acts as is gone');
  if (noAccess || deployer.type !== KUSTOMIZATION) return noAccess;
  const policy = getString(deployer.body, 'spec', 'deletionPolicy');
  if (policy === 'Orphan')
    return { because: 'deletionPolicy is Orphan', proof: proof(deployer, ['spec', 'deletionPolicy'], 'is Orphan') };
  if (policy === 'Delete' || policy === 'WaitForTermination' || prunes(deployer)) return undefined;
  return { because: 'pruning is off', proof: proof(deployer, ['spec', 'prune'], 'is not true') };
}

/** A manifest needs none of this, because the other manifests show what it applies in any cluster. */
function deletionElsewhere(deployer: Resource, finalizerName: string): DeletionFact[] {
  if (!deployer.live || !isRemote(deployer)) return [];
  const secret = getString(deployer.body, ...KUBECONFIG_SECRET);
  return remoteDeletion(deployer, {
    cluster:
      secret === undefined ? 'the cluster of its kubeconfig' : `the cluster of the kubeconfig in Secret ${secret}`,
    finalizer: finalizerName,
    inventory: readInventory(deployer)?.map(({ ref }) => ref),
    proof: proof(deployer, ['spec', 'kubeConfig'], 'points at another cluster'),
  });
}
