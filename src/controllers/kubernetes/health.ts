import type { Graph } from '../../graph/graph.js';
import { health, healthFrom, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { conditionOf, conditionsOf } from '../../model/conditions.js';
import { typeOf } from '../../model/id.js';
import { getField, getNumber, getBoolean, getList, getRecord, getString } from '../../model/json.js';
import { BUILT_IN_KINDS } from '../../model/kinds.js';
import { podHealth } from './pod-health.js';

const BUILT_IN = new Set(BUILT_IN_KINDS.map(typeOf));

const BY_TYPE = new Map<string, (object: Resource) => Health | undefined>([
  ['Pod', podHealth],
  ['Deployment.apps', deploymentHealth],
  ['StatefulSet.apps', statefulSetHealth],
  ['DaemonSet.apps', daemonSetHealth],
  ['ReplicaSet.apps', replicaSetHealth],
  ['ReplicationController', replicaSetHealth],
  ['Job.batch', jobHealth],
  ['PersistentVolumeClaim', volumeHealth],
  ['PersistentVolume', volumeHealth],
  ['Service', serviceHealth],
  ['Node', (node) => required(node, 'Ready')],
  ['APIService.apiregistration.k8s.io', (service) => required(service, 'Available')],
  ['CustomResourceDefinition.apiextensions.k8s.io', crdHealth],
]);

/** After kstatus, but a failed Pod, a failing pull and a load balancer with no address do not pass as fine. */
export function healthOf(object: Resource, graph: Graph): Health | undefined {
  const judge = BY_TYPE.get(object.type);
  if (Object.keys(getRecord(object.body, 'status')).length === 0) {
    return object.live && !judge && BUILT_IN.has(object.type) ? { status: 'healthy', reason: 'exists' } : undefined;
  }
  const own = judge ? judge(object) : conventionalHealth(object);
  if (own?.status === 'degraded' && object.type === 'Job.batch') {
    const succeeded = getString(graph.ownerOf(object)?.owner.body, 'status', 'lastSuccessfulTime');
    // A CronJob keeps its last failure, however many runs have worked since.
    return { ...own, past: succeeded !== undefined && succeeded > (own.since ?? '') };
  }
  const observed = getNumber(object.body, 'status', 'observedGeneration');
  const generation = getNumber(object.body, 'metadata', 'generation');
  if (own?.status !== 'degraded' && observed !== undefined && generation !== undefined && observed < generation) {
    const reason = `stale status: it describes generation ${observed} of ${generation}`;
    return health('progressing', reason, object, ['status', 'observedGeneration']);
  }
  return own ?? (BUILT_IN.has(object.type) ? { status: 'healthy', reason: 'exists' } : undefined);
}

function conventionalHealth(object: Resource): Health | undefined {
  const failed = conditionOf(object, 'Stalled', 'True') ?? conditionOf(object, 'Degraded', 'True');
  if (failed) return healthFrom('degraded', object, failed);
  const working = conditionOf(object, 'Reconciling', 'True');
  if (working) return healthFrom('progressing', object, working);
  const ready = conditionOf(object, 'Ready') ?? conditionOf(object, 'Available');
  return ready && healthFrom(ready.status === 'True' ? 'healthy' : 'progressing', object, ready);
}

function required(object: Resource, type: string): Health | undefined {
  const condition = conditionOf(object, type);
  return condition && healthFrom(condition.status === 'True' ? 'healthy' : 'degraded', object, condition);
}

function replicaHealth(object: Resource, wanted: number, ready: number, rollingOut: boolean): Health {
  const reason = `${ready} of ${wanted} ready${rollingOut ? ', rollout unfinished' : ''}`;
  return health(ready < wanted || rollingOut ? 'progressing' : 'healthy', reason, object, ['status']);
}

function numbersOf({ body }: Resource): { wanted: number; status: (field: string) => number } {
  return { wanted: getNumber(body, 'spec', 'replicas') ?? 1, status: (field) => getNumber(body, 'status', field) ?? 0 };
}

function deploymentHealth(deployment: Resource): Health {
  const progress = conditionOf(deployment, 'Progressing');
  const failure =
    progress?.reason === 'ProgressDeadlineExceeded' ? progress : conditionOf(deployment, 'ReplicaFailure', 'True');
  if (failure) return healthFrom('degraded', deployment, failure);
  const { wanted, status } = numbersOf(deployment);
  const rollingOut = status('updatedReplicas') < wanted || status('replicas') > wanted;
  return replicaHealth(deployment, wanted, Math.min(status('readyReplicas'), status('availableReplicas')), rollingOut);
}

function statefulSetHealth(set: Resource): Health {
  const { wanted, status } = numbersOf(set);
  const partition = getNumber(set.body, 'spec', 'updateStrategy', 'rollingUpdate', 'partition') ?? 0;
  const rolls = getString(set.body, 'spec', 'updateStrategy', 'type') !== 'OnDelete';
  const behind = getString(set.body, 'status', 'currentRevision') !== getString(set.body, 'status', 'updateRevision');
  return replicaHealth(
    set,
    wanted,
    status('readyReplicas'),
    rolls && behind && status('updatedReplicas') < wanted - partition,
  );
}

function daemonSetHealth(set: Resource): Health {
  const { status } = numbersOf(set);
  const wanted = status('desiredNumberScheduled');
  const rolls = getString(set.body, 'spec', 'updateStrategy', 'type') !== 'OnDelete';
  return replicaHealth(set, wanted, status('numberReady'), rolls && status('updatedNumberScheduled') < wanted);
}

function replicaSetHealth(set: Resource): Health {
  const failure = conditionOf(set, 'ReplicaFailure', 'True');
  const { wanted, status } = numbersOf(set);
  return failure ? healthFrom('degraded', set, failure) : replicaHealth(set, wanted, status('readyReplicas'), false);
}

function jobHealth(job: Resource): Health {
  const failed = conditionOf(job, 'Failed', 'True');
  if (failed) return healthFrom('degraded', job, failed);
  const complete = conditionOf(job, 'Complete', 'True');
  if (complete) return healthFrom('healthy', job, complete);
  return health('progressing', getBoolean(job.body, 'spec', 'suspend') ? 'suspended' : 'running', job, ['status'], {
    longRunning: true,
  });
}

function volumeHealth(volume: Resource): Health | undefined {
  const phase = getString(volume.body, 'status', 'phase');
  if (phase === undefined) return undefined;
  // A claim may be waiting for its first Pod; one that holds a Pod up shows there.
  const status = phase === 'Pending' ? 'progressing' : phase === 'Lost' || phase === 'Failed' ? 'degraded' : 'healthy';
  return health(status, phase, volume, ['status', 'phase'], {
    message: getString(volume.body, 'status', 'message'),
    longRunning: true,
  });
}

function serviceHealth(service: Resource): Health | undefined {
  const { body } = service;
  if (getString(body, 'spec', 'type') !== 'LoadBalancer' || getField(body, 'spec', 'externalIPs') !== undefined)
    return undefined;
  if (getList(body, 'status', 'loadBalancer', 'ingress').length > 0) return undefined;
  return health('progressing', 'no load balancer address yet', service, ['status']);
}

function crdHealth(crd: Resource): Health | undefined {
  const refused = conditionsOf(crd).find(
    ({ type, status, reason }) =>
      ['NamesAccepted', 'Established'].includes(type) && status === 'False' && reason !== 'Installing',
  );
  if (refused) return healthFrom('degraded', crd, refused);
  const established = conditionOf(crd, 'Established');
  return established && healthFrom(established.status === 'True' ? 'healthy' : 'progressing', crd, established);
}
