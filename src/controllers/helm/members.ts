import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { annotationProof, proof } from '../../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { weighMarker } from '../shared/markers.js';
import type { Resource } from '../../graph/resource.js';
import { readManifestRef, type Index } from '../../graph/object-index.js';
import type { Json } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import type { Revision } from '../shared/helm-records.js';
import {
  deployedRevision,
  manifestProof,
  RELEASE_NAME,
  releaseMarkedOn,
  revisionsOf,
} from '../shared/helm-releases.js';

const system = 'helm';
const RECONCILE_POLICY: ReconcilePolicy = { restores: 'with-owner', reverts: 'next-run', when: 'at the next upgrade' };
/** Programs that embed Helm write under their own names, so anything but a known copier counts. */
const NOT_A_COPIER = /^(?!kube-controller-manager$|k3s$|crossplane$|apiextensions\.crossplane\.io\/|kro\.run\/)/;

export interface Member {
  readonly revision: Revision;
  readonly body: Json;
}

const members = new WeakMap<Resource, Map<Resource, Member> | undefined>();

/** The objects in the newest manifest and in the deployed one. Undefined when no record can be read. */
export function membersOf(release: Resource, index: Index): ReadonlyMap<Resource, Member> | undefined {
  if (members.has(release)) return members.get(release);
  // The deployed revision comes last, so that its manifest is the one kept for an object that is in both.
  const readable = [revisionsOf(release)[0], deployedRevision(release)].filter((revision) => revision?.members());
  const found = readable.length === 0 ? undefined : new Map<Resource, Member>();
  for (const revision of readable) {
    if (!revision || revision.status === 'uninstalled') continue;
    for (const body of revision.members() ?? []) {
      const ref = readManifestRef(body, release.namespace);
      if (ref) found?.set(index.resolve(ref, revision.record), { revision, body });
    }
  }
  members.set(release, found);
  return found;
}

export function claimsByRelease(release: Resource, index: Index): OwnerCandidate[] {
  const records = revisionsOf(release).map(({ record }) => {
    const proofs = [proof(record, ['metadata', 'labels', 'name'], `makes it a record of ${nameOf(release)}`)];
    return ownerCandidate({ child: record, owner: release, system, strength: 'controller', proofs });
  });
  const listed = [...(membersOf(release, index) ?? [])].map(([child, { revision }]) => {
    const proofs = [manifestProof(revision, 'lists it in the manifest')];
    return ownerCandidate({
      child,
      owner: release,
      system,
      strength: 'inventory',
      proofs,
      reconcilePolicy: RECONCILE_POLICY,
    });
  });
  return [...records, ...listed];
}

export function markerClaim(object: Resource, index: Index): OwnerCandidate[] {
  const owner = releaseMarkedOn(object, index);
  if (!owner) return [];
  const listed = membersOf(owner, index)?.has(object);
  const weighed = weighMarker(object, annotationProof(object, RELEASE_NAME), [NOT_A_COPIER]);
  // Any writer may be an embedded Helm, so none confirms the marker; the label that Helm stamps with it must do.
  const stamped = weighed.strength !== 'hint' && object.labels['app.kubernetes.io/managed-by'] === 'Helm';
  const proofs = weighed.proofs.slice(0, 1);
  const lapsed = listed === false ? 'the release manifest no longer lists it' : undefined;
  return [
    ownerCandidate({
      child: object,
      owner,
      system,
      strength: stamped ? 'marker' : 'hint',
      proofs,
      droppedFromInventory: lapsed,
      reconcilePolicy: listed === false ? undefined : RECONCILE_POLICY,
    }),
  ];
}
