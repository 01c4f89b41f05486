// The health of the built-in kinds that run Pods.
import { recentWarningOf } from '../../../graph/events.js';
import type { Graph } from '../../../graph/graph.js';
import { gradeFailedRun, health, healthFrom, type Health } from '../../../graph/health.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionOf } from '../../../model/conditions.js';
import { getBoolean, getList, getNumber, getString } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { formatTime, parseTime } from '../../../model/time.js';

function replicaHealth(object: Resource, wanted: number, ready: number, rollingOut: boolean): Health {
  const reason = `${ready} of ${wanted} ready${rollingOut ? ', rollout unfinished' : ''}`;
  return health(ready < wanted || rollingOut ? 'progressing' : 'healthy', reason, object, ['status']);
}

function wantedReplicas({ body }: Resource): number {
  return getNumber(body, 'spec', 'replicas') ?? 1;
}

/** The API server leaves out a count that is zero. */
function statusCount({ body }: Resource, field: string): number {
  return getNumber(body, 'status', field) ?? 0;
}

function updatesByItself({ body }: Resource): boolean {
  return getString(body, 'spec', 'updateStrategy', 'type') !== 'OnDelete';
}

export function deploymentHealth(deployment: Resource): Health {
  const progress = conditionOf(deployment, 'Progressing');
  const failure =
    progress?.reason === 'ProgressDeadlineExceeded' ? progress : conditionOf(deployment, 'ReplicaFailure', 'True');
  if (failure) return healthFrom('degraded', deployment, failure);
  const wanted = wantedReplicas(deployment);
  const rollingOut =
    statusCount(deployment, 'updatedReplicas') < wanted || statusCount(deployment, 'replicas') > wanted;
  const ready = Math.min(statusCount(deployment, 'readyReplicas'), statusCount(deployment, 'availableReplicas'));
  const found = replicaHealth(deployment, wanted, ready, rollingOut);
  if (found.status === 'healthy') return found;
  const rolloutStart =
    rollingOut && progress ? getString(deployment.body, ...progress.path, 'lastUpdateTime') : undefined;
  return { ...found, since: conditionOf(deployment, 'Available', 'False')?.since ?? rolloutStart };
}

export function statefulSetHealth(set: Resource): Health {
  const wanted = wantedReplicas(set);
  const partition = getNumber(set.body, 'spec', 'updateStrategy', 'rollingUpdate', 'partition') ?? 0;
  const behind = getString(set.body, 'status', 'currentRevision') !== getString(set.body, 'status', 'updateRevision');
  const rollingOut = updatesByItself(set) && behind && statusCount(set, 'updatedReplicas') < wanted - partition;
  return replicaHealth(set, wanted, statusCount(set, 'readyReplicas'), rollingOut);
}

export function daemonSetHealth(set: Resource): Health {
  const wanted = statusCount(set, 'desiredNumberScheduled');
  const rollingOut = updatesByItself(set) && statusCount(set, 'updatedNumberScheduled') < wanted;
  return replicaHealth(set, wanted, statusCount(set, 'numberReady'), rollingOut);
}

export function replicaSetHealth(set: Resource): Health {
  const failure = conditionOf(set, 'ReplicaFailure', 'True');
  if (failure) return healthFrom('degraded', set, failure);
  return replicaHealth(set, wantedReplicas(set), statusCount(set, 'readyReplicas'), false);
}

export function jobHealth(job: Resource, graph: Graph): Health {
  const failed = conditionOf(job, 'Failed', 'True') ?? conditionOf(job, 'FailureTarget', 'True');
  if (failed) {
    // A CronJob keeps its last failed Job, however many runs have worked since.
    const owner = graph.ownerOf(job)?.owner;
    const past = owner?.type === 'CronJob.batch' && lastSuccesses(graph)(owner) > (failed.since ?? '');
    const operator = owner ? undefined : job.labels['app.kubernetes.io/managed-by'];
    const sharedCause = operator && `jobs ${job.namespace} ${operator} ${failed.reason ?? ''}`;
    return gradeFailedRun({ ...healthFrom('degraded', job, failed), past, sharedCause }, failed.since, graph.index);
  }
  const complete = conditionOf(job, 'Complete', 'True');
  if (complete) return healthFrom('healthy', job, complete);
  const suspended = getBoolean(job.body, 'spec', 'suspend') === true;
  // The Job controller reports a Pod that it cannot create only in an Event.
  if (!suspended && statusCount(job, 'active') === 0 && recentWarningOf(job, graph.index)) {
    return health('progressing', 'no Pod is running', job, ['status']);
  }
  return health('progressing', suspended ? 'suspended' : 'running', job, ['status'], { longRunning: true });
}

/** When a run of a CronJob last ended well. Before Kubernetes 1.21, only its Jobs show that. */
const lastSuccesses = memoized((graph: Graph) =>
  memoized((cronJob: Resource): string => {
    const completions = graph.childrenOf(cronJob).map((job) => conditionOf(job, 'Complete', 'True')?.since ?? '');
    return getString(cronJob.body, 'status', 'lastSuccessfulTime') ?? completions.sort().at(-1) ?? '';
  }),
);

const CANNOT_START_JOB = new Set(['FailedCreate', 'FailedNeedsStart', 'UnparseableSchedule', 'UnknownTimeZone']);

/** A CronJob has no conditions. A run that fails shows in its Job, for as long as that is kept. */
export function cronJobHealth(cronJob: Resource, graph: Graph): Health | undefined {
  const scheduled = getString(cronJob.body, 'status', 'lastScheduleTime');
  const warning = recentWarningOf(cronJob, graph.index);
  if (warning && CANNOT_START_JOB.has(warning.reason) && warning.last > (parseTime(scheduled) ?? 0)) {
    const { reason, message, first, proof } = warning;
    return { status: 'degraded', reason: `it starts no Job (${reason})`, message, since: formatTime(first), proof };
  }
  const succeeded = getString(cronJob.body, 'status', 'lastSuccessfulTime');
  const hasJobs = getList(cronJob.body, 'status', 'active').length > 0 || graph.childrenOf(cronJob).length > 0;
  if (hasJobs || scheduled === undefined || succeeded === undefined || succeeded >= scheduled) return undefined;
  return health('degraded', 'its last run recorded no success', cronJob, ['status', 'lastSuccessfulTime'], {
    since: scheduled,
    past: true,
  });
}
