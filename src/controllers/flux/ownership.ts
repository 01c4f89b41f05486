import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { labelProof, proof } from '../../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { weighMarker } from '../shared/markers.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { sha256 } from '../../model/hash.js';
import type { Ref } from '../../model/id.js';
import { getField, getList, getString } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { releaseMarkedOn, releaseNamed } from '../shared/helm-releases.js';
import { DEPLOYERS, HELM_CHART, HELM_RELEASE, intervalOf, isRemote, KUSTOMIZATION, system } from './names.js';
import { ignoredBecause, switchOn } from './switches.js';

const ENTRIES = ['status', 'inventory', 'entries'];

/** `<namespace>_<name>_<group>_<Kind>`, with `__` for each colon in the name of a role or binding. */
function parseEntry(id: string): Ref | undefined {
  const [, namespace = '', name, group = '', kind] = /^([^_]*)_(.+)_([^_]*)_([^_]+)$/.exec(id) ?? [];
  if (name === undefined || kind === undefined) return undefined;
  return { namespace, group, kind, name: group === 'rbac.authorization.k8s.io' ? name.replaceAll('__', ':') : name };
}

const inventories = new WeakMap<Resource, Map<Resource, number> | undefined>();

/** Each listed object with its position. Undefined when the deployer keeps no list of this cluster. */
export function inventoryOf(deployer: Resource, index: Index): ReadonlyMap<Resource, number> | undefined {
  if (inventories.has(deployer)) return inventories.get(deployer);
  const kept = getField(deployer.body, 'status', 'inventory') !== undefined && !isRemote(deployer);
  const found = kept ? new Map<Resource, number>() : undefined;
  getList(deployer.body, ...ENTRIES).forEach((entry, position) => {
    const ref = found && parseEntry(getString(entry, 'id') ?? '');
    if (ref) found.set(index.resolve(ref, deployer), position);
  });
  inventories.set(deployer, found);
  return found;
}

function reconcilePolicyOf(child: Resource, deployer: Resource): ReconcilePolicy {
  const when = intervalOf(deployer);
  if (deployer.type === HELM_RELEASE) {
    const corrects = getString(deployer.body, 'spec', 'driftDetection', 'mode') === 'enabled';
    if (corrects && !switchOn(child, 'driftDetection', 'disabled', 'helm.toolkit.fluxcd.io'))
      return { restores: 'always', reverts: 'own-fields', when };
    return { restores: 'with-owner', reverts: 'next-run', when: 'at the next upgrade, as drift detection is off' };
  }
  if (ignoredBecause(child)) return { restores: 'never', reverts: 'never', when };
  if (switchOn(child, 'ssa', 'ifnotpresent')) return { restores: 'always', reverts: 'never', when };
  return { restores: 'always', reverts: switchOn(child, 'ssa', 'merge') ? 'own-fields' : 'kubectl-fields', when };
}

export function claimsByDeployer(deployer: Resource, index: Index): OwnerCandidate[] {
  const listed = [...(inventoryOf(deployer, index) ?? [])].map(([child, position]) => {
    const proofs = [proof(deployer, [...ENTRIES, position], 'lists it')];
    return ownerCandidate({
      child,
      owner: deployer,
      system,
      strength: 'inventory',
      proofs,
      reconcilePolicy: reconcilePolicyOf(child, deployer),
    });
  });
  return deployer.type === HELM_RELEASE ? [...listed, ...helmReleaseClaims(deployer, index)] : listed;
}

function releaseNameOf({ body, name }: Resource): string {
  const target = getString(body, 'spec', 'targetNamespace');
  const full = getString(body, 'spec', 'releaseName') ?? (target === undefined ? name : `${target}-${name}`);
  return full.length <= 53 ? full : `${full.slice(0, 40)}-${sha256(full).slice(0, 12)}`;
}

function helmReleaseClaims(owner: Resource, index: Index): OwnerCandidate[] {
  const { body } = owner;
  const reconcilePolicy: ReconcilePolicy = { restores: 'always', reverts: 'own-fields', when: intervalOf(owner) };
  const claims: OwnerCandidate[] = [];
  const recorded = getString(body, 'status', 'history', 0, 'name');
  const namespace =
    getString(body, 'status', 'history', 0, 'namespace') ??
    getString(body, 'spec', 'targetNamespace') ??
    owner.namespace;
  const release = releaseNamed(namespace, recorded ?? releaseNameOf(owner), owner, index);
  if (!isRemote(owner) && (recorded !== undefined || !release.absence)) {
    const path = recorded === undefined ? ['spec'] : ['status', 'history', 0, 'name'];
    const proofs = [proof(owner, path, `gives the release name ${release.name}`)];
    claims.push(ownerCandidate({ child: release, owner, system, strength: 'inventory', proofs, reconcilePolicy }));
  }
  const [chartNamespace = '', chartName] = getString(body, 'status', 'helmChart')?.split('/') ?? [];
  if (chartName !== undefined && getField(body, 'spec', 'chart') !== undefined) {
    const child = index.resolve(refTo(HELM_CHART, chartNamespace, chartName), owner);
    const proofs = [proof(owner, ['status', 'helmChart'], 'names it')];
    claims.push(ownerCandidate({ child, owner, system, strength: 'inventory', proofs, reconcilePolicy }));
  }
  return claims;
}

/** The deployer of this type that the object's labels name. */
export function labelledDeployer(object: Resource, type: string, index: Index): Resource | undefined {
  const prefix = DEPLOYERS.get(type)?.prefix ?? '';
  const name = object.labels[`${prefix}/name`];
  if (!name) return undefined;
  // A management cluster can apply to this one through a kubeconfig, leaving labels and no Flux.
  const here =
    index.ofType(type).length > 0 || index.named(`${type.split('.')[0]?.toLowerCase() ?? ''}s.${prefix}`).length > 0;
  const doubt = here ? {} : index.doubtAbout('Flux');
  return index.resolve(refTo(type, object.labels[`${prefix}/namespace`] ?? object.namespace, name), object, doubt);
}

const LABELS = [...DEPLOYERS].map(([type, { prefix, manager }]) => ({ type, key: `${prefix}/name`, manager }));

export function markerClaims(object: Resource, index: Index): OwnerCandidate[] {
  const claims: OwnerCandidate[] = [];
  for (const { type, key, manager } of LABELS) {
    const owner = object.labels[key] ? labelledDeployer(object, type, index) : undefined;
    if (!owner) continue;
    const weighed = weighMarker(object, labelProof(object, key), [manager]);
    const unlisted = type !== HELM_RELEASE && inventoryOf(owner, index)?.has(object) === false;
    const why = type === KUSTOMIZATION && getField(owner.body, 'spec', 'prune') !== true ? ', and pruning is off' : '';
    const lapsed = unlisted ? `the inventory of ${nameOf(owner)} no longer lists it${why}` : undefined;
    const reconcilePolicy = unlisted || weighed.strength === 'hint' ? undefined : reconcilePolicyOf(object, owner);
    claims.push(
      ownerCandidate({ child: object, owner, system, ...weighed, droppedFromInventory: lapsed, reconcilePolicy }),
    );
    // Both sets of markers on one object join the release to its HelmRelease, even if neither was captured.
    const release = type === HELM_RELEASE && weighed.strength !== 'hint' ? releaseMarkedOn(object, index) : undefined;
    if (release && (owner.absence || !isGone(release)))
      claims.push(
        ownerCandidate({ child: release, owner, system, strength: 'marker', proofs: weighed.proofs.slice(0, 1) }),
      );
  }
  return claims;
}
