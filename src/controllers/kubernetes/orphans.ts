// After --cascade=orphan the ownerReference is gone, but what the controller stamped on its child still names it.
import { proof } from '../../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { getList } from '../../model/json.js';

/** For each kind: where the stamp is, its key, the owner's type, and the ending that the child's name adds. */
const STAMPS = new Map<string, readonly (readonly ['labels' | 'annotations', string, string, RegExp])[]>([
  ['ReplicaSet.apps', [['annotations', 'deployment.kubernetes.io/revision', 'Deployment.apps', /-\w+$/]]],
  ['Job.batch', [['annotations', 'batch.kubernetes.io/cronjob-scheduled-timestamp', 'CronJob.batch', /-\d+$/]]],
  [
    'Pod',
    [
      ['labels', 'statefulset.kubernetes.io/pod-name', 'StatefulSet.apps', /-\d+$/],
      ['labels', 'pod-template-hash', 'ReplicaSet.apps', /-\w{5}$/],
    ],
  ],
]);

export function orphanClaims(child: Resource, index: Index): OwnerCandidate[] {
  const stamps = STAMPS.get(child.type);
  if (!stamps || getList(child.body, 'metadata', 'ownerReferences').length > 0) return [];
  return stamps.flatMap(([among, key, type, ending]) => {
    if (!child[among][key] || !ending.test(child.name)) return [];
    const owner = index.resolve(refTo(type, child.namespace, child.name.replace(ending, '')), child);
    const proofs = [proof(child, ['metadata', among, key], `is written by a ${owner.kind}`)];
    // An owner that is there would have adopted it, unless someone took it out on purpose.
    return isGone(owner) ? ownerCandidate({ child, owner, system: 'kubernetes', strength: 'confirmed', proofs }) : [];
  });
}
