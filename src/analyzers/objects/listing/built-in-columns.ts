// The columns that `kubectl get` shows between NAME and AGE for Kubernetes' own kinds, and those that `-o wide` adds.
// https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/printers/internalversion/printers.go
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { eventTime } from '../../../model/capture-time.js';
import { conditionOf, conditionsOf } from '../../../model/conditions.js';
import { getBoolean, getList, getNumber, getString } from '../../../model/json.js';
import { formatDuration, parseTime } from '../../../model/time.js';
import { ageAt, at, joined, orElse, pairsAt, sizeOf, type Cell } from './cells.js';
import { podReady, podRestarts, podStatus } from './pod-columns.js';

/** By title. A text is a JSONPath. */
type Cells = Readonly<Record<string, Cell | string>>;

const ADDRESSES = ['.status.loadBalancer.ingress[*].ip', '.status.loadBalancer.ingress[*].hostname'];
const READY = joined(orElse('.status.readyReplicas'), orElse('.spec.replicas', '1'));
const TEMPLATE: Cells = {
  CONTAINERS: '.spec.template.spec.containers[*].name',
  IMAGES: '.spec.template.spec.containers[*].image',
};
const SELECTED: Cells = { ...TEMPLATE, SELECTOR: pairsAt('spec', 'selector', 'matchLabels') };
const REPLICAS: Cells = {
  DESIRED: orElse('.spec.replicas', '1'),
  CURRENT: orElse('.status.replicas'),
  READY: orElse('.status.readyReplicas'),
};
const BINDING: Cells = { ROLE: joined(at('.roleRef.kind'), at('.roleRef.name')) };
const WEBHOOKS: Cells = { WEBHOOKS: sizeOf('.webhooks') };
const EVENT: Cells = {
  'LAST SEEN': ({ body }, graph) => ageAt(eventTime(body), graph),
  TYPE: '.type',
  REASON: '.reason',
  OBJECT: joined(
    (event, graph) => at('.involvedObject.kind', '.regarding.kind')(event, graph).toLowerCase(),
    at('.involvedObject.name', '.regarding.name'),
  ),
  MESSAGE: (event, graph) => graph.quote(at('.message', '.note')(event, graph), Infinity),
};

export const BUILT_IN_COLUMNS: Readonly<Record<string, readonly [usual: Cells, wide?: Cells] | undefined>> = {
  Pod: [
    { READY: podReady, STATUS: podStatus, RESTARTS: podRestarts },
    { IP: '.status.podIP', NODE: '.spec.nodeName' },
  ],
  'Deployment.apps': [
    { READY, 'UP-TO-DATE': orElse('.status.updatedReplicas'), AVAILABLE: orElse('.status.availableReplicas') },
    SELECTED,
  ],
  'StatefulSet.apps': [{ READY }, TEMPLATE],
  'ReplicaSet.apps': [REPLICAS, SELECTED],
  ReplicationController: [REPLICAS, { ...TEMPLATE, SELECTOR: pairsAt('spec', 'selector') }],
  'DaemonSet.apps': [
    {
      DESIRED: orElse('.status.desiredNumberScheduled'),
      CURRENT: orElse('.status.currentNumberScheduled'),
      READY: orElse('.status.numberReady'),
      'UP-TO-DATE': orElse('.status.updatedNumberScheduled'),
      AVAILABLE: orElse('.status.numberAvailable'),
      'NODE SELECTOR': pairsAt('spec', 'template', 'spec', 'nodeSelector'),
    },
    SELECTED,
  ],
  'Job.batch': [
    {
      STATUS: jobStatus,
      COMPLETIONS: joined(orElse('.status.succeeded'), orElse('.spec.completions', '1')),
      DURATION: jobDuration,
    },
    TEMPLATE,
  ],
  'CronJob.batch': [
    {
      SCHEDULE: '.spec.schedule',
      TIMEZONE: '.spec.timeZone',
      SUSPEND: ({ body }) => (getBoolean(body, 'spec', 'suspend') ? 'True' : 'False'),
      ACTIVE: sizeOf('.status.active'),
      'LAST SCHEDULE': ({ body }, graph) => ageAt(getString(body, 'status', 'lastScheduleTime'), graph),
    },
    { IMAGES: '.spec.jobTemplate.spec.template.spec.containers[*].image' },
  ],
  Service: [
    {
      TYPE: orElse('.spec.type', 'ClusterIP'),
      'CLUSTER-IP': '.spec.clusterIP',
      'EXTERNAL-IP': externalAddresses,
      'PORT(S)': servicePorts,
    },
    { SELECTOR: pairsAt('spec', 'selector') },
  ],
  Endpoints: [{ ENDPOINTS: '.subsets[*].addresses[*].ip' }],
  'EndpointSlice.discovery.k8s.io': [
    { ADDRESSTYPE: '.addressType', PORTS: '.ports[*].port', ENDPOINTS: '.endpoints[*].addresses[*]' },
  ],
  'Ingress.networking.k8s.io': [
    {
      CLASS: '.spec.ingressClassName',
      HOSTS: orElse('.spec.rules[*].host', '*'),
      ADDRESS: at(...ADDRESSES),
      PORTS: ({ body }) => (getList(body, 'spec', 'tls').length > 0 ? '80, 443' : '80'),
    },
  ],
  'NetworkPolicy.networking.k8s.io': [{ 'POD-SELECTOR': pairsAt('spec', 'podSelector', 'matchLabels') }],
  Node: [
    { STATUS: nodeStatus, ROLES: nodeRoles, VERSION: '.status.nodeInfo.kubeletVersion' },
    {
      'INTERNAL-IP': '.status.addresses[?(@.type=="InternalIP")].address',
      'EXTERNAL-IP': '.status.addresses[?(@.type=="ExternalIP")].address',
      'OS-IMAGE': '.status.nodeInfo.osImage',
      'KERNEL-VERSION': '.status.nodeInfo.kernelVersion',
      'CONTAINER-RUNTIME': '.status.nodeInfo.containerRuntimeVersion',
    },
  ],
  Namespace: [{ STATUS: '.status.phase' }],
  ConfigMap: [{ DATA: sizeOf('.data', '.binaryData') }],
  Secret: [{ TYPE: orElse('.type', 'Opaque'), DATA: sizeOf('.data', '.stringData') }],
  ServiceAccount: [{ SECRETS: sizeOf('.secrets') }],
  PersistentVolumeClaim: [
    {
      STATUS: volumeStatus,
      VOLUME: '.spec.volumeName',
      CAPACITY: '.status.capacity.storage',
      'ACCESS MODES': accessModesIn('.status'),
      STORAGECLASS: '.spec.storageClassName',
    },
    { VOLUMEMODE: '.spec.volumeMode' },
  ],
  PersistentVolume: [
    {
      CAPACITY: '.spec.capacity.storage',
      'ACCESS MODES': accessModesIn('.spec'),
      'RECLAIM POLICY': '.spec.persistentVolumeReclaimPolicy',
      STATUS: volumeStatus,
      CLAIM: joined(at('.spec.claimRef.namespace'), at('.spec.claimRef.name')),
      STORAGECLASS: '.spec.storageClassName',
    },
    { VOLUMEMODE: '.spec.volumeMode' },
  ],
  'StorageClass.storage.k8s.io': [
    {
      PROVISIONER: '.provisioner',
      RECLAIMPOLICY: orElse('.reclaimPolicy', 'Delete'),
      VOLUMEBINDINGMODE: orElse('.volumeBindingMode', 'Immediate'),
      ALLOWVOLUMEEXPANSION: orElse('.allowVolumeExpansion', 'false'),
    },
  ],
  'VolumeAttachment.storage.k8s.io': [
    {
      ATTACHER: '.spec.attacher',
      PV: '.spec.source.persistentVolumeName',
      NODE: '.spec.nodeName',
      ATTACHED: '.status.attached',
    },
  ],
  'HorizontalPodAutoscaler.autoscaling': [
    {
      REFERENCE: joined(at('.spec.scaleTargetRef.kind'), at('.spec.scaleTargetRef.name')),
      MINPODS: orElse('.spec.minReplicas', '1'),
      MAXPODS: '.spec.maxReplicas',
      REPLICAS: orElse('.status.currentReplicas'),
    },
  ],
  'PodDisruptionBudget.policy': [
    {
      'MIN AVAILABLE': orElse('.spec.minAvailable', 'N/A'),
      'MAX UNAVAILABLE': orElse('.spec.maxUnavailable', 'N/A'),
      'ALLOWED DISRUPTIONS': orElse('.status.disruptionsAllowed'),
    },
  ],
  'Lease.coordination.k8s.io': [{ HOLDER: '.spec.holderIdentity' }],
  'PriorityClass.scheduling.k8s.io': [{ VALUE: '.value', 'GLOBAL-DEFAULT': orElse('.globalDefault', 'false') }],
  'CertificateSigningRequest.certificates.k8s.io': [
    {
      SIGNERNAME: '.spec.signerName',
      REQUESTOR: '.spec.username',
      CONDITION: orElse('.status.conditions[*].type', 'Pending'),
    },
  ],
  'APIService.apiregistration.k8s.io': [
    {
      SERVICE: joined(at('.spec.service.namespace'), orElse('.spec.service.name', 'Local')),
      AVAILABLE: '.status.conditions[?(@.type=="Available")].status',
    },
  ],
  'RoleBinding.rbac.authorization.k8s.io': [BINDING],
  'ClusterRoleBinding.rbac.authorization.k8s.io': [BINDING],
  'MutatingWebhookConfiguration.admissionregistration.k8s.io': [WEBHOOKS],
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io': [WEBHOOKS],
  Event: [EVENT],
  'Event.events.k8s.io': [EVENT],
};

function jobStatus(job: Resource): string {
  const state = conditionsOf(job).find(
    ({ type, status }) => status === 'True' && /^(Complete|Failed|Suspended)$/.test(type),
  );
  return state?.type ?? (job.live ? 'Running' : '');
}

function jobDuration({ body }: Resource, { index }: Graph): string {
  const start = parseTime(getString(body, 'status', 'startTime'));
  const end = parseTime(getString(body, 'status', 'completionTime')) ?? index.time();
  return start === undefined || end === undefined ? '' : formatDuration(end - start);
}

function externalAddresses(service: Resource, graph: Graph): string {
  const addresses = at(...ADDRESSES, '.spec.externalIPs[*]', '.spec.externalName')(service, graph);
  return addresses || (getString(service.body, 'spec', 'type') === 'LoadBalancer' ? '<pending>' : '');
}

function servicePorts({ body }: Resource): string {
  const ports = getList(body, 'spec', 'ports').map((port) => {
    const numbers = ['port', 'nodePort'].flatMap((key) => getNumber(port, key) ?? []);
    return `${numbers.join(':')}/${getString(port, 'protocol') ?? 'TCP'}`;
  });
  return ports.join(',');
}

function nodeStatus(node: Resource): string {
  const ready = conditionOf(node, 'Ready')?.status;
  const state = ready === undefined ? 'Unknown' : ready === 'True' ? 'Ready' : 'NotReady';
  return getBoolean(node.body, 'spec', 'unschedulable') ? `${state},SchedulingDisabled` : state;
}

function nodeRoles({ labels }: Resource): string {
  const roles = Object.keys(labels).flatMap((key) => /^node-role\.kubernetes\.io\/(.+)/.exec(key)?.[1] ?? []);
  return roles.sort().join(',');
}

function volumeStatus({ deletedAt, body }: Resource): string {
  return deletedAt === undefined ? (getString(body, 'status', 'phase') ?? '') : 'Terminating';
}

/** `ReadWriteOnce` becomes `RWO`, and `ReadOnlyMany` becomes `ROX`. */
function accessModesIn(holder: string): Cell {
  return (object, graph) => at(`${holder}.accessModes[*]`)(object, graph).replaceAll('Many', 'X').replace(/[a-z]/g, '');
}
