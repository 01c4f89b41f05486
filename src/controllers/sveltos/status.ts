import type { Pause } from '../../graph/facts.js';
import { health, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, proof, type Proof } from '../../model/evidence.js';
import { getBoolean, getList, getString } from '../../model/json.js';
import { activePause } from '../shared/pause-switch.js';
import { CLUSTER_SUMMARY, GROUP, system } from './names.js';

export function pausesOf(object: Resource): Pause[] {
  const paused = (says: Proof): Pause[] => [activePause(says, system, 'is paused', 'Sveltos deploys nothing for it.')];
  // The annotation pauses whatever its value is.
  const key = object.type === CLUSTER_SUMMARY ? 'cluster.x-k8s.io/paused' : 'profile.projectsveltos.io/paused';
  if (object.group === GROUP && object.annotations[key] !== undefined) return paused(annotationProof(object, key));
  if (object.kind !== 'SveltosCluster' || getBoolean(object.body, 'spec', 'paused') !== true) return [];
  return paused(proof(object, ['spec', 'paused'], 'is true'));
}

/** A summary is as healthy as the worst of its features. */
export function healthOfSummary(summary: Resource): Health | undefined {
  const features = getList(summary.body, 'status', 'featureSummaries').map((feature, position) => ({
    feature,
    position,
    status: getString(feature, 'status') ?? '',
  }));
  const failed = features.find(({ status }) => status.startsWith('Failed'));
  const unfinished = features.find(({ status }) => status !== 'Provisioned' && status !== 'Removed');
  const worst = failed ?? unfinished ?? features[0];
  if (!worst) return undefined;
  return health(
    failed ? 'degraded' : unfinished ? 'progressing' : 'healthy',
    `${getString(worst.feature, 'featureID') ?? 'a feature'} is ${worst.status}`,
    summary,
    ['status', 'featureSummaries', worst.position],
    { message: getString(worst.feature, 'failureMessage') },
  );
}
