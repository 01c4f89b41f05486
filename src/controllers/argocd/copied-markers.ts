// Objects that Argo CD deletes although it never applied them, because another controller copied its tracking label or
// annotation onto them. A StatefulSet copies its selector onto its volume claims, and many operators copy all labels.
import { caveat, keeps, type DeletionFact, type Reason } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Index } from '../../graph/object-index.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { getList } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { automates } from './application.js';
import { whyNotPermitted } from './projects.js';
import { protectionOf } from './sync-options.js';
import { markedInstance, markerProof, trackedObjectsOf, trackerOf, trackingOf } from './tracking.js';

/** The objects that Argo CD tracks for the Application, apart from those that it is known to have applied. */
export function objectsWithCopiedMarkers(
  application: Resource,
  applied: ReadonlySet<Resource>,
  index: Index,
): Resource[] {
  return trackedObjectsOf(application, index).filter((object) => !applied.has(object));
}

export function explainCopiedMarker(object: Resource, application: Resource, index: Index): Reason {
  const tracking = trackingOf(application, index);
  const marker = tracking.label === undefined ? 'tracking id' : 'tracking label';
  const doubt = tracking.isAssumed ? ' (label tracking is assumed, as the input does not show the method)' : '';
  return {
    because: `it has a copy of the ${marker} of ${nameOf(application)}, so Argo CD deletes it${doubt}`,
    proof: markerProof(object, tracking),
  };
}

/** Why Argo CD does not count an object that the Application lists as the Application's to delete. */
export function whyNotTracked(object: Resource, application: Resource, index: Index): Reason | undefined {
  if (!object.live || !isPresent(object) || !application.live || !isPresent(application)) return undefined;
  if (getList(object.body, 'metadata', 'ownerReferences').length > 0) {
    const because = 'Argo CD does not delete an object that has an ownerReference';
    return { because, proof: proof(object, ['metadata', 'ownerReferences'], 'names another owner') };
  }
  const tracker = trackerOf(object, index);
  const tracking = trackingOf(application, index);
  if (!tracker || tracker === application || markedInstance(object, tracking.label) === tracking.instance)
    return undefined;
  return {
    because: `Argo CD tracks it for ${nameOf(tracker)}`,
    proof: markerProof(object, trackingOf(tracker, index)),
  };
}

/** The StatefulSet whose template the volume claim was made from, if that still exists. */
export function statefulSetOf(object: Resource, graph: Graph): Resource | undefined {
  if (object.type !== 'PersistentVolumeClaim') return undefined;
  return graph.ownerCandidatesOf(object).find(({ owner }) => owner.type === 'StatefulSet.apps' && isPresent(owner))
    ?.owner;
}

/**
 * Once a StatefulSet is gone, Argo CD finds its volume claims tracked and not in Git, and prunes them. It does so even
 * in the sync that brings the StatefulSet back, because a sync prunes before it applies.
 */
export function pruningOfVolumeClaims(statefulSet: Resource, graph: Graph): DeletionFact[] {
  const { index } = graph;
  return graph.childrenOf(statefulSet).flatMap((object): DeletionFact | [] => {
    const application = object.type === 'PersistentVolumeClaim' ? trackerOf(object, index) : undefined;
    if (!application || whyNotPermitted(object, application, index)) return [];
    const option = protectionOf('Prune', object, application, index);
    if (option?.value === 'false') return keeps(object, 'it has the sync option Prune=false', option.proof);
    if (automates(application, 'prune') && option?.value !== 'confirm' && !graph.pauseOf(application))
      return { is: 'deleted-after', object, by: application, ...explainCopiedMarker(object, application, index) };
    return caveat(
      `Once ${nameOf(statefulSet)} is gone, ${nameOf(application)} lists ${nameOf(object)} for pruning, and a sync that prunes deletes it.`,
    );
  });
}
