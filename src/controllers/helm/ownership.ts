import { NO_FACTS, ownerCandidate, type Fact, type OwnerCandidate } from '../../graph/facts.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, proof, type Proof } from '../../model/evidence.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { nameOf } from '../../model/words.js';
import { liveHooksOf, membersOf } from '../shared/helm-contents.js';
import { manifestProof, RELEASE_NAME, releaseMarkedOn, revisionsOf } from '../shared/helm-releases.js';
import { weighMarker } from '../shared/markers.js';

export const system = 'helm';
const AT_NEXT_UPGRADE: ReconcilePolicy = { restores: 'with-owner', reverts: 'next-run', when: 'at the next upgrade' };
/** Programs that embed Helm write under their own names, so any manager counts except those known to copy annotations. */
const MAY_BE_HELM = /^(?!kube-controller-manager$|k3s$|crossplane$|apiextensions\.crossplane\.io\/|kro\.run\/)/;

/** A release owns its records, the objects in its manifest, and what its hooks left in the cluster. */
export function claimsByRelease(owner: Resource, index: Index): OwnerCandidate[] {
  const records = revisionsOf(owner).map(({ record }) => {
    const proofs = [proof(record, ['metadata', 'labels', 'name'], `makes it a record of ${nameOf(owner)}`)];
    return ownerCandidate({ child: record, owner, system, strength: 'controller', proofs });
  });
  const listing = (child: Resource, says: Proof, reconcilePolicy?: ReconcilePolicy): OwnerCandidate =>
    ownerCandidate({ child, owner, system, strength: 'inventory', proofs: [says], reconcilePolicy });
  const members = [...(membersOf(owner, index) ?? [])].map(([child, { revision }]) =>
    listing(child, manifestProof(revision, 'lists it in the manifest'), AT_NEXT_UPGRADE),
  );
  const hooks = liveHooksOf(owner, index).map(({ object, revision }) =>
    listing(object, manifestProof(revision, 'lists it as a hook')),
  );
  return [...records, ...members, ...hooks];
}

export function claimByAnnotation(object: Resource, index: Index): readonly Fact[] {
  const owner = releaseMarkedOn(object, index);
  if (!owner) return NO_FACTS;
  const isDropped = membersOf(owner, index)?.has(object) === false;
  const says = annotationProof(object, RELEASE_NAME);
  // No field manager can confirm the annotation, so the label that Helm always adds with it has to.
  const isStamped =
    object.labels['app.kubernetes.io/managed-by'] === 'Helm' &&
    weighMarker(object, says, [MAY_BE_HELM]).strength !== 'hint';
  return [
    ownerCandidate({
      child: object,
      owner,
      system,
      strength: isStamped ? 'marker' : 'hint',
      proofs: [says],
      droppedFromInventory: isDropped ? 'the release manifest no longer lists it' : undefined,
      reconcilePolicy: isDropped ? undefined : AT_NEXT_UPGRADE,
    }),
  ];
}
