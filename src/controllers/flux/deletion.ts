// What the finalizers of Flux's deployers delete.
// https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go
// https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/controller/helmrelease_controller.go
import {
  caveat,
  finalizer,
  keeps,
  type DeletionFact,
  type Finalizer,
  type Reason,
  type Removal,
} from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { findControllerWorkload, isDown } from '../../graph/installations.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { labelProof, proof } from '../../model/evidence.js';
import { parseType } from '../../model/id.js';
import { getString, type Path } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { isForbiddenToDelete } from '../shared/permissions.js';
import { remoteDeletion } from '../shared/remote-deletion.js';
import { planForHelmRelease, type DeletionPlan } from './helm-actions.js';
import { readInventory } from './inventory.js';
import {
  DEPLOYERS,
  FINALIZER,
  FLUX_INSTANCE,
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

const SERVICE_ACCOUNT = ['spec', 'serviceAccountName'];
const KUBECONFIG_SECRET = ['spec', 'kubeConfig', 'secretRef', 'name'];

export function controllerOf({ type }: Resource, { index }: Graph): Resource[] {
  return findControllerWorkload([DEPLOYERS.get(type)?.manager ?? ''], index);
}

export function deletionOfDeployer(deployer: Resource, graph: Graph): DeletionFact[] {
  // The policies of a deployer that is not in the input are unknown.
  if (deployer.absence) return [];
  const { removals, facts, strips } =
    deployer.type === HELM_RELEASE ? planForHelmRelease(deployer, graph) : planPrune(deployer, graph);
  const name = deployer.group === OPERATOR_GROUP ? OPERATOR_FINALIZER : FINALIZER;
  const controller = controllerOf(deployer, graph);
  const skipped = whyNothingIsDeleted(deployer, graph);
  if (skipped) {
    const left = removals.map(({ object }) => keeps(object, skipped.because, skipped.proof));
    return [finalizer(name, { needs: controller }), ...left, ...facts];
  }
  if (getString(deployer.body, 'spec', 'deletionPolicy') === 'WaitForTermination')
    facts.push(caveat(`${nameOf(deployer)} waits for its objects only until its timeout, and is then removed.`));
  // kustomize-controller cannot reach another cluster without the Secret, and keeps trying.
  const kubeconfig = deployer.type === KUSTOMIZATION && deployer.live ? kubeconfigSecretOf(deployer, graph.index) : [];
  const needs = [...controller, ...kubeconfig];
  const forbidden = new Map(removals.map((removal) => [removal, whyForbidden(removal.object, deployer, graph.index)]));
  const allowed = removals.filter((removal) => !forbidden.get(removal));
  for (const [removal, reason] of forbidden) if (reason) facts.push(...describeForbidden(removal, reason, deployer));
  return [finalizer(name, { steps: [allowed], needs, strips }), ...facts, ...deletionElsewhere(deployer, name)];
}

/** Why the ServiceAccount that the deployer acts as cannot delete the object. */
export function whyForbidden(object: Resource, deployer: Resource, index: Index): Reason | undefined {
  const name = getString(deployer.body, ...SERVICE_ACCOUNT);
  if (name === undefined || !deployer.live || isRemote(deployer) || object.derived) return undefined;
  // Helm deletes the objects of a release, and the HelmChart is deleted with helm-controller's own permissions.
  if (deployer.type === HELM_RELEASE) return undefined;
  const account = index.resolve(refTo('ServiceAccount', deployer.namespace, name), deployer);
  if (!isForbiddenToDelete(account, object, index)) return undefined;
  return {
    because: `${nameOf(account)} may not delete ${nameOf(object)}`,
    proof: proof(deployer, SERVICE_ACCOUNT, `is ${name}`),
  };
}

/** The Flux Operator logs the error and lets its object go. kustomize-controller keeps trying. */
function describeForbidden(removal: Removal, reason: Reason, deployer: Resource): DeletionFact[] {
  if (deployer.type !== KUSTOMIZATION) return [keeps(removal.object, reason.because, reason.proof)];
  const remedy = 'Let the ServiceAccount delete it, or set spec.deletionPolicy to Orphan to leave it in place.';
  return [finalizer(FINALIZER, { steps: [[removal]], blocked: { ...reason, remedy } })];
}

/** The operator writes its report again as soon as it finds it gone. */
export function deletionOfReport(_: Resource, { index }: Graph): DeletionFact[] {
  return findControllerWorkload(['flux-operator'], index)
    .filter((by) => !isDown(by))
    .map((by) => ({ is: 'recreated', by, because: 'at once' }));
}

function kubeconfigSecretOf(deployer: Resource, index: Index): Resource[] {
  const name = getString(deployer.body, ...KUBECONFIG_SECRET);
  return name === undefined ? [] : [index.resolve(refTo('Secret', deployer.namespace, name), deployer)];
}

export function planPrune(deployer: Resource, graph: Graph): DeletionPlan {
  const removals: Removal[] = [];
  const facts: DeletionFact[] = [];
  for (const candidate of graph.childCandidatesOf(deployer)) {
    const { child, droppedFromInventory, standing, proofs } = candidate;
    if (candidate.system !== system || child === deployer || standing === 'copied') continue;
    if (droppedFromInventory && standing === 'owner') facts.push(keeps(child, droppedFromInventory, proofs[0]));
    if (droppedFromInventory || !candidate.reconcilePolicy) continue;
    const kept = whyNotPruned(child, deployer, graph.index);
    if (kept) facts.push(keeps(child, kept.because, kept.proof));
    else removals.push({ object: child, because: explainPruning(child, deployer, graph.index), proof: proofs[0] });
  }
  return {
    removals,
    facts,
    strips: deployer.type === FLUX_INSTANCE ? finalizersOfFluxObjects(graph.index) : undefined,
  };
}

/** Why the object survives, whether it leaves the deployer's manifests or the deployer itself is deleted. */
export function whyNotPruned(object: Resource, deployer: Resource, index: Index): Reason | undefined {
  if (object.absence) return undefined;
  const labelled = labelledDeployer(object, deployer.type, index);
  // A capture that lacks the deployer is too old for its labels to tell.
  if (labelled?.id === deployer.id || !object.live || !deployer.live) return protectedBecause(object, deployer, index);
  const key = `${DEPLOYERS.get(deployer.type)?.prefix ?? ''}/name`;
  return { because: `its labels name ${labelled ? nameOf(labelled) : 'no deployer'}`, proof: labelProof(object, key) };
}

/**
 * A FluxInstance removes every finalizer from every Flux object before it deletes their CRDs, so nothing is pruned.
 * https://github.com/controlplaneio-fluxcd/flux-operator/blob/17c6aea/internal/controller/fluxinstance_uninstaller.go
 */
function finalizersOfFluxObjects(index: Index): Finalizer['strips'] {
  return index.types
    .filter((type) => isToolkitGroup(parseType(type).group))
    .flatMap((type) => index.ofType(type))
    .flatMap((object) => (object.live ? object.finalizers : [FINALIZER]).map((name) => ({ object, finalizer: name })));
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
      : whyGone('ServiceAccount', SERVICE_ACCOUNT, 'the ServiceAccount that Flux acts as is gone');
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
