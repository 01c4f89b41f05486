// Profiles are in a management cluster and what they deploy is in others, so it is normal for a profile to be absent.
import { NO_FACTS, ownerCandidate, type Fact, type OwnerCandidate } from '../../graph/facts.js';
import type { Index } from '../../graph/object-index.js';
import { referenceClaims, referencesOf, refersTo } from '../../graph/owner-references.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, proof } from '../../model/evidence.js';
import { UNKNOWN } from '../../model/id.js';
import { getList, getString } from '../../model/json.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { nameOf } from '../../model/words.js';
import { releaseNamed } from '../shared/helm-releases.js';
import { weighMarker } from '../shared/markers.js';
import { GROUP, MANAGER, system } from './names.js';

const OWNER_NAME = 'projectsveltos.io/owner-name';
const OWNER_KIND = 'projectsveltos.io/owner-kind';

function reconcilePolicyOf({ body }: Resource): ReconcilePolicy {
  return getString(body, 'spec', 'syncMode') === 'ContinuousWithDriftDetection'
    ? { restores: 'always', reverts: 'own-fields', when: 'as soon as it detects drift' }
    : { restores: 'with-owner', reverts: 'next-run', when: 'when the profile next changes, unless it detects drift' };
}

/** `written` is a name, or `<namespace>/<name>`. */
function findProfile(kind: string, written: string, from: Resource, index: Index): Resource {
  const [name = '', namespace] = written.split('/').reverse();
  const [only, other] = index
    .named(name)
    .filter((each) => each.group === GROUP && each.kind === kind && (namespace ?? each.namespace) === each.namespace);
  if (only && !other) return only;
  const elsewhere = 'profiles are in the management cluster';
  return index.resolve({ group: GROUP, kind, namespace: namespace ?? UNKNOWN, name }, from, { elsewhere });
}

export function claimsByMarker(child: Resource, index: Index): readonly Fact[] {
  const name = child.annotations[OWNER_NAME];
  if (name) {
    const owner = findProfile(child.annotations[OWNER_KIND] ?? 'ClusterProfile', name, child, index);
    const { strength, proofs } = weighMarker(child, annotationProof(child, OWNER_NAME), [MANAGER]);
    return [ownerCandidate({ child, owner, system, strength, proofs, reconcilePolicy: reconcilePolicyOf(owner) })];
  }
  if (child.group === GROUP || !refersTo(child, (group) => group === GROUP)) return NO_FACTS;
  // Older releases wrote an ownerReference to the profile, even though it was in another cluster.
  return referencesOf(child)
    .filter(({ ref }) => ref.group === GROUP)
    .map(({ ref, path }) => {
      const owner = findProfile(ref.kind, ref.name, child, index);
      const proofs = [proof(child, path, `names ${nameOf(owner)}`)];
      const reconcilePolicy = reconcilePolicyOf(owner);
      return ownerCandidate({ child, owner, system, strength: 'controller', proofs, reconcilePolicy });
    });
}

export function claimsByReference(object: Resource, index: Index): readonly OwnerCandidate[] {
  return referenceClaims(object, index, ({ group }) => (group === GROUP ? { system } : undefined));
}

/** Sveltos registers the cluster that it runs in under the name `mgmt`. */
export function isForManagementCluster({ body }: Resource): boolean {
  return getString(body, 'spec', 'clusterName') === 'mgmt';
}

/** A summary for another cluster says nothing about a release with the same name in this one. */
export function claimsOnReleases(summary: Resource, index: Index): OwnerCandidate[] {
  if (!isForManagementCluster(summary)) return [];
  return getList(summary.body, 'status', 'helmReleaseSummaries').flatMap((entry, position) => {
    if (getString(entry, 'status') !== 'Managing') return [];
    const namespace = getString(entry, 'releaseNamespace') ?? '';
    const child = releaseNamed(namespace, getString(entry, 'releaseName') ?? '', summary, index);
    const proofs = [proof(summary, ['status', 'helmReleaseSummaries', position], `lists ${nameOf(child)}`)];
    return ownerCandidate({ child, owner: summary, system, strength: 'inventory', proofs });
  });
}
