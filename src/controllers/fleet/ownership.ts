// Fleet's chain is GitRepo or HelmOp, Bundle, BundleDeployment, Helm release. No link in it is an ownerReference.
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { installationsOf } from '../../graph/installations.js';
import { refTo, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { labelProof, proof } from '../../model/evidence.js';
import { UNKNOWN } from '../../model/id.js';
import { getBoolean, getString } from '../../model/json.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { deployedRevision, manifestProof, releaseNamed } from '../shared/helm-releases.js';
import { AGENT_IMAGE, BUNDLE, BUNDLE_DEPLOYMENT, GIT_REPO, HELM_OP, system } from './names.js';

const BUNDLE_NAME = 'fleet.cattle.io/bundle-name';
const BUNDLE_NAMESPACE = 'fleet.cattle.io/bundle-namespace';
const CLUSTER_NAMESPACE = 'fleet.cattle.io/cluster-namespace';
/** The workspace of the cluster that Fleet itself runs in. */
export const LOCAL_WORKSPACE = 'fleet-local';

export const AT_ONCE: ReconcilePolicy = { restores: 'always', reverts: 'own-fields', when: 'at once' };
export const AT_NEXT_COMMIT: ReconcilePolicy = {
  restores: 'with-owner',
  reverts: 'next-run',
  when: 'at the next commit or forced update',
};

const BUNDLE_SOURCES = [
  { label: 'fleet.cattle.io/repo-name', type: GIT_REPO, reconcilePolicy: AT_NEXT_COMMIT },
  { label: 'fleet.cattle.io/fleet-helm-name', type: HELM_OP, reconcilePolicy: AT_ONCE },
];

export function findBundleOwners(bundle: Resource, index: Index): OwnerCandidate[] {
  return BUNDLE_SOURCES.flatMap(({ label, type, reconcilePolicy }) => {
    const name = bundle.labels[label];
    if (!name) return [];
    const owner = index.resolve(refTo(type, bundle.namespace, name), bundle);
    const proofs = [labelProof(bundle, label)];
    return ownerCandidate({ child: bundle, owner, system, strength: 'confirmed', proofs, reconcilePolicy });
  });
}

export function findDeploymentLinks(deployment: Resource, index: Index): OwnerCandidate[] {
  return [...findBundle(deployment, index), ...findRelease(deployment, index)];
}

function findBundle(child: Resource, index: Index): OwnerCandidate[] {
  const { [BUNDLE_NAME]: name, [BUNDLE_NAMESPACE]: namespace } = child.labels;
  if (!name || !namespace) return [];
  const owner = index.resolve(refTo(BUNDLE, namespace, name), child);
  const proofs = [labelProof(child, BUNDLE_NAME)];
  return [ownerCandidate({ child, owner, system, strength: 'confirmed', proofs, reconcilePolicy: AT_ONCE })];
}

/** The management cluster holds the BundleDeployments of every cluster, but only its own Helm releases. */
export function isForAnotherCluster({ labels }: Resource): boolean {
  return (labels[CLUSTER_NAMESPACE] ?? labels[BUNDLE_NAMESPACE] ?? LOCAL_WORKSPACE) !== LOCAL_WORKSPACE;
}

function findRelease(owner: Resource, index: Index): OwnerCandidate[] {
  // The agent writes it as namespace/name:revision.
  const [written, namespace, name] =
    /^([^/]+)\/([^:]+):\d+$/.exec(getString(owner.body, 'status', 'release') ?? '') ?? [];
  if (!namespace || !name || isForAnotherCluster(owner)) return [];
  return [
    ownerCandidate({
      child: releaseNamed(namespace, name, owner, index),
      owner,
      system,
      strength: 'inventory',
      proofs: [proof(owner, ['status', 'release'], `is ${written ?? ''}`)],
      reconcilePolicy: policyOfDeployment(getBoolean(owner.body, 'spec', 'correctDrift', 'enabled')),
    }),
  ];
}

export function policyOfDeployment(correctsDrift: boolean | undefined): ReconcilePolicy {
  return { restores: 'always', reverts: correctsDrift ? 'own-fields' : 'next-run', when: 'at its next deployment' };
}

/** A downstream cluster has only the releases. The agent records in each which BundleDeployment it came from. */
export function findRemoteOwner(release: Resource, index: Index): OwnerCandidate[] {
  const isDownstream = installationsOf(AGENT_IMAGE, index).length > 0 && index.ofType(BUNDLE_DEPLOYMENT).length === 0;
  const revision = isDownstream ? deployedRevision(release) : undefined;
  const name = getString(revision?.payload(), 'chart', 'metadata', 'annotations', 'fleet.cattle.io/bundle-id');
  if (!revision || name === undefined) return [];
  const owner = index.resolve(refTo(BUNDLE_DEPLOYMENT, UNKNOWN, name), release, {
    elsewhere: "a BundleDeployment is kept in Fleet's management cluster",
  });
  const proofs = [manifestProof(revision, `names the bundle ${name}`)];
  return [ownerCandidate({ child: release, owner, system, strength: 'marker', proofs })];
}
