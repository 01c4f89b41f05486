import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { labelProof, proof, type Proof } from '../../model/evidence.js';
import { sha256 } from '../../model/hash.js';
import { getField, getString } from '../../model/json.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { nameOf } from '../../model/words.js';
import { releaseMarkedOn, releaseNamed } from '../shared/helm-releases.js';
import { weighMarker } from '../shared/markers.js';
import { INVENTORY_ENTRIES, inventoryOf } from './inventory.js';
import { DEPLOYERS, HELM_CHART, HELM_RELEASE, intervalOf, isRemote, KUSTOMIZATION, prunes, system } from './names.js';
import { ignoredBecause, switchOn } from './switches.js';

const LONGEST_RELEASE_NAME = 53;

function reconcilePolicyOf(child: Resource, deployer: Resource): ReconcilePolicy {
  const when = intervalOf(deployer);
  if (deployer.type === HELM_RELEASE) {
    const correctsDrift = getString(deployer.body, 'spec', 'driftDetection', 'mode') === 'enabled';
    if (correctsDrift && !switchOn(child, 'driftDetection', 'disabled', 'helm.toolkit.fluxcd.io'))
      return { restores: 'always', reverts: 'own-fields', when };
    return { restores: 'with-owner', reverts: 'next-run', when: 'at the next upgrade, as drift detection is off' };
  }
  // The Flux Operator does not read kustomize-controller's switches.
  if (deployer.type !== KUSTOMIZATION) return { restores: 'always', reverts: 'kubectl-fields', when };
  if (ignoredBecause(child)) return { restores: 'never', reverts: 'never', when };
  if (switchOn(child, 'ssa', 'ifnotpresent')) return { restores: 'always', reverts: 'never', when };
  return { restores: 'always', reverts: switchOn(child, 'ssa', 'merge') ? 'own-fields' : 'kubectl-fields', when };
}

export function claimsByInventory(deployer: Resource, index: Index): OwnerCandidate[] {
  return [...(inventoryOf(deployer, index) ?? [])].map(([child, position]) =>
    ownerCandidate({
      child,
      owner: deployer,
      system,
      strength: 'inventory',
      proofs: [proof(deployer, [...INVENTORY_ENTRIES, position], 'lists it')],
      reconcilePolicy: reconcilePolicyOf(child, deployer),
    }),
  );
}

/** https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/release/name.go */
export function releaseNameOf({ body, name }: Resource): string {
  const target = getString(body, 'spec', 'targetNamespace');
  const full = getString(body, 'spec', 'releaseName') ?? (target === undefined ? name : `${target}-${name}`);
  return full.length <= LONGEST_RELEASE_NAME ? full : `${full.slice(0, 40)}-${sha256(full).slice(0, 12)}`;
}

/** A HelmRelease owns its Helm release, and the HelmChart that is generated from its `spec.chart`. */
export function claimsByHelmRelease(owner: Resource, index: Index): OwnerCandidate[] {
  const { body } = owner;
  const reconcilePolicy: ReconcilePolicy = { restores: 'always', reverts: 'own-fields', when: intervalOf(owner) };
  const claim = (child: Resource, says: Proof): OwnerCandidate =>
    ownerCandidate({ child, owner, system, strength: 'inventory', proofs: [says], reconcilePolicy });
  const candidates: OwnerCandidate[] = [];
  const recordedName = getString(body, 'status', 'history', 0, 'name');
  const namespace =
    getString(body, 'status', 'history', 0, 'namespace') ??
    getString(body, 'spec', 'targetNamespace') ??
    owner.namespace;
  const release = releaseNamed(namespace, recordedName ?? releaseNameOf(owner), owner, index);
  if (!isRemote(owner) && (recordedName !== undefined || !release.absence)) {
    const path = recordedName === undefined ? ['spec'] : ['status', 'history', 0, 'name'];
    candidates.push(claim(release, proof(owner, path, `gives the release name ${release.name}`)));
  }
  const [chartNamespace = '', chartName] = getString(body, 'status', 'helmChart')?.split('/') ?? [];
  if (chartName !== undefined && getField(body, 'spec', 'chart') !== undefined) {
    const chart = index.resolve(refTo(HELM_CHART, chartNamespace, chartName), owner);
    candidates.push(claim(chart, proof(owner, ['status', 'helmChart'], 'names it')));
  }
  return candidates;
}

/** The deployer of this type that the object's labels name. */
export function labelledDeployer(object: Resource, type: string, index: Index): Resource | undefined {
  const prefix = DEPLOYERS.get(type)?.prefix ?? '';
  const name = object.labels[`${prefix}/name`];
  if (!name) return undefined;
  // A management cluster can apply to this one through a kubeconfig, which leaves the labels here without Flux itself.
  const crdName = `${type.split('.')[0]?.toLowerCase() ?? ''}s.${prefix}`;
  const isInstalled = index.ofType(type).length > 0 || index.named(crdName).length > 0;
  const doubt = isInstalled ? {} : index.optionsForAbsentDeployer('Flux');
  return index.resolve(refTo(type, object.labels[`${prefix}/namespace`] ?? object.namespace, name), object, doubt);
}

const NAME_LABELS = [...DEPLOYERS].map(([type, { prefix, manager }]) => ({ type, key: `${prefix}/name`, manager }));

export function claimsByLabels(object: Resource, index: Index): OwnerCandidate[] {
  const candidates: OwnerCandidate[] = [];
  for (const { type, key, manager } of NAME_LABELS) {
    const owner = object.labels[key] ? labelledDeployer(object, type, index) : undefined;
    if (!owner) continue;
    const { strength, proofs } = weighMarker(object, labelProof(object, key), [manager]);
    const droppedFromInventory = type === HELM_RELEASE ? undefined : whyDropped(object, owner, index);
    const reconcilePolicy = droppedFromInventory || strength === 'hint' ? undefined : reconcilePolicyOf(object, owner);
    candidates.push(
      ownerCandidate({ child: object, owner, system, strength, proofs, droppedFromInventory, reconcilePolicy }),
    );
    // An object with both Flux's labels and Helm's annotations joins a release to its HelmRelease, even if neither of
    // those was captured.
    const release = type === HELM_RELEASE && strength !== 'hint' ? releaseMarkedOn(object, index) : undefined;
    if (release && (owner.absence || !isGone(release)))
      candidates.push(
        ownerCandidate({ child: release, owner, system, strength: 'marker', proofs: proofs.slice(0, 1) }),
      );
  }
  return candidates;
}

function whyDropped(object: Resource, deployer: Resource, index: Index): string | undefined {
  if (inventoryOf(deployer, index)?.has(object) !== false) return undefined;
  return `the inventory of ${nameOf(deployer)} no longer lists it${prunes(deployer) ? '' : ', and pruning is off'}`;
}
