import { API_SERVICE } from '../../../graph/api-errors.js';
import type { KindSupport } from '../../../graph/controller.js';
import type { Graph } from '../../../graph/graph.js';
import { health, type Health } from '../../../graph/health.js';
import type { Resource } from '../../../graph/resource.js';
import { typeOf } from '../../../model/id.js';
import { getNumber, getRecord, isRecord, type Json } from '../../../model/json.js';
import { CRD } from '../../../model/kind-table.js';
import { BUILT_IN_KINDS } from '../../../model/kinds.js';
import { conventionalHealth } from './conventions.js';
import { nodeHealth } from './node.js';
import * as other from './other-kinds.js';
import { containerHistory, podHealth } from './pod.js';
import { serviceHealth } from './service.js';
import { volumeAttachmentHealth, volumeClaimHealth, volumeHealth } from './storage.js';
import * as workloads from './workloads.js';

type ReadHealth = (object: Resource, graph: Graph) => Health | undefined;

const EXISTS: Health = { status: 'healthy', reason: 'exists' };
const UNREAD: Health = { status: 'unknown', reason: 'its status could not be read', unread: true };

type Types = string | readonly string[];

/** For a kind that says nothing until its controller has written a status. */
function fromStatus(match: Types, read: ReadHealth): KindSupport {
  return {
    match,
    health: (object, graph) => (hasStatus(object) ? unlessStale(object, read(object, graph) ?? EXISTS) : undefined),
  };
}

/** For a kind whose status may be empty in a cluster. */
function whenLive(match: Types, read: ReadHealth): KindSupport {
  return {
    match,
    health: (object, graph) =>
      object.live || hasStatus(object) ? unlessStale(object, read(object, graph) ?? EXISTS) : undefined,
  };
}

const BY_KIND: readonly KindSupport[] = [
  { ...fromStatus('Pod', podHealth), describe: { history: containerHistory } },
  fromStatus('Deployment.apps', workloads.deploymentHealth),
  fromStatus('StatefulSet.apps', workloads.statefulSetHealth),
  fromStatus('DaemonSet.apps', workloads.daemonSetHealth),
  fromStatus(['ReplicaSet.apps', 'ReplicationController'], workloads.replicaSetHealth),
  fromStatus('Job.batch', workloads.jobHealth),
  whenLive('CronJob.batch', workloads.cronJobHealth),
  fromStatus('Node', nodeHealth),
  fromStatus('PersistentVolume', volumeHealth),
  fromStatus('PersistentVolumeClaim', volumeClaimHealth),
  fromStatus('VolumeAttachment.storage.k8s.io', volumeAttachmentHealth),
  whenLive('Service', serviceHealth),
  fromStatus(CRD, other.crdHealth),
  whenLive('Ingress.networking.k8s.io', other.ingressHealth),
  whenLive('HorizontalPodAutoscaler.autoscaling', other.autoscalerHealth),
  whenLive('PodDisruptionBudget.policy', other.disruptionBudgetHealth),
  whenLive('CertificateSigningRequest.certificates.k8s.io', other.signingRequestHealth),
  whenLive('FlowSchema.flowcontrol.apiserver.k8s.io', other.flowSchemaHealth),
  whenLive('Namespace', other.namespaceHealth),
];

const BUILT_IN_TYPES = new Set(BUILT_IN_KINDS.map(typeOf));
/** An APIService's health is in api-backends/. */
const COVERED = new Set([API_SERVICE, ...BY_KIND.flatMap(({ match }) => match)]);

export const HEALTH: readonly KindSupport[] = [
  ...BY_KIND,
  whenLive(
    [...BUILT_IN_TYPES].filter((type) => !COVERED.has(type)),
    (object, { index }) => (hasStatus(object) ? conventionalHealth(object, index) : undefined),
  ),
  { match: ({ type }) => !BUILT_IN_TYPES.has(type), health: customResourceHealth },
];

function customResourceHealth(object: Resource, { index }: Graph): Health | undefined {
  const status = Object.entries(getRecord(object.body, 'status'));
  if (status.length === 0) return undefined;
  const hasSomethingToRead = status.some(([key, value]) => key !== 'observedGeneration' && hasContent(value));
  return unlessStale(object, conventionalHealth(object, index) ?? (hasSomethingToRead ? UNREAD : undefined));
}

function hasStatus({ body }: Resource): boolean {
  return Object.keys(getRecord(body, 'status')).length > 0;
}

/** Go writes `{}`, `null` and `""` for the fields that a controller has not filled in. */
function hasContent(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.length > 0;
  return isRecord(value)
    ? Object.values(value).some(hasContent)
    : value !== null && value !== '' && value !== undefined;
}

/** A status that was written for an older generation does not show that the present one works. */
function unlessStale(object: Resource, found: Health | undefined): Health | undefined {
  const observed = getNumber(object.body, 'status', 'observedGeneration');
  const generation = getNumber(object.body, 'metadata', 'generation');
  if (found?.status === 'degraded' || observed === undefined || observed >= (generation ?? observed)) return found;
  const reason = `stale status: it describes generation ${observed} of ${generation ?? observed}`;
  return health('progressing', reason, object, ['status', 'observedGeneration']);
}
