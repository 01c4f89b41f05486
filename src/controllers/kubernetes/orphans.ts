// After --cascade=orphan the ownerReference is gone, but a label or annotation still shows which controller made the
// object, and that controller builds the object's name from its owner's.
import { KUBERNETES, type KindSupport } from '../../graph/controller.js';
import { ownerCandidate } from '../../graph/facts.js';
import { refTo } from '../../graph/object-index.js';
import { isGone } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { getList } from '../../model/json.js';

interface Marker {
  readonly child: string;
  readonly owner: string;
  readonly in: 'labels' | 'annotations';
  readonly key: string;
  /** What the controller adds to the owner's name. */
  readonly suffix: RegExp;
}

const MARKERS: readonly Marker[] = [
  {
    child: 'ReplicaSet.apps',
    owner: 'Deployment.apps',
    in: 'annotations',
    key: 'deployment.kubernetes.io/revision',
    suffix: /-\w+$/,
  },
  {
    child: 'Job.batch',
    owner: 'CronJob.batch',
    in: 'annotations',
    key: 'batch.kubernetes.io/cronjob-scheduled-timestamp',
    suffix: /-\d+$/,
  },
  { child: 'Pod', owner: 'StatefulSet.apps', in: 'labels', key: 'statefulset.kubernetes.io/pod-name', suffix: /-\d+$/ },
  { child: 'Pod', owner: 'ReplicaSet.apps', in: 'labels', key: 'pod-template-hash', suffix: /-\w{5}$/ },
];

export const FORMER_OWNERS = MARKERS.map((marker): KindSupport => ({
  match: marker.child,
  facts(child, index) {
    if (getList(child.body, 'metadata', 'ownerReferences').length > 0) return [];
    if (!child[marker.in][marker.key] || !marker.suffix.test(child.name)) return [];
    const owner = index.resolve(refTo(marker.owner, child.namespace, child.name.replace(marker.suffix, '')), child);
    // An owner that still exists would have adopted the object, unless someone took it out on purpose.
    if (!isGone(owner)) return [];
    const proofs = [proof(child, ['metadata', marker.in, marker.key], `is written by a ${owner.kind}`)];
    return [ownerCandidate({ child, owner, system: KUBERNETES, strength: 'confirmed', proofs })];
  },
}));
