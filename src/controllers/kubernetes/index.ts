import { KUBERNETES, type Controller } from '../../graph/controller.js';
import type { Branch } from '../../graph/description.js';
import { EVERY_KIND } from '../../graph/dispatch.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { valuesOfSecret } from '../../graph/secrets.js';
import { API_BACKENDS } from './api-backends/index.js';
import { lastApplied } from './applied.js';
import { changes } from './changes.js';
import { deletionSupport } from './deletion.js';
import { DEPENDENCIES } from './dependencies.js';
import { HEALTH } from './health/index.js';
import { IMPLIED_OWNERS, ownersOf } from './ownership.js';
import { PAUSES } from './pauses.js';
import { containerRestarts } from './rules/container-restarts.js';
import { nodeRestart } from './rules/node-restart.js';
import { releasedVolume } from './rules/released-volume.js';
import { STATIC_RULES } from './rules/static.js';
import { SYSTEM_GENERATED } from './system-generated.js';
import { waitForKubelet } from './unreachable-node.js';

export const kubernetes: Controller = {
  system: KUBERNETES,
  title: 'Kubernetes',
  upstream: [
    {
      url: 'https://github.com/kubernetes/kubernetes/tree/master/pkg/controller/namespace/deletion',
      version: 'fde22c3f9aac',
    },
  ],
  managers: [
    'kube-controller-manager',
    'kube-apiserver',
    'kubelet',
    'kube-scheduler',
    'clusterrole-aggregation-controller',
    'ResourceClaimController',
    'cloud-controller-manager',
    'k3s',
    'kubectl-last-applied',
    'kubectl-applyset',
    /^api-priority-and-fairness-config-/,
  ],
  tools: [
    /^kubectl(?!-last-applied$|-applyset$)($|[-.])/,
    'oc',
    'k9s',
    'node-fetch',
    'Mozilla',
    'curl',
    'dashboard',
    'headlamp',
  ],
  finalizers: [
    'foregroundDeletion',
    'orphan',
    'batch.kubernetes.io/job-tracking',
    'kubernetes.io/pv-controller',
    'kubernetes.io/vac-protection',
    'networking.k8s.io/service-cidr-finalizer',
    'resource.kubernetes.io/delete-protection',
    /^external-(provisioner\.volume\.kubernetes\.io|attacher)\//,
  ],
  rules: [nodeRestart, containerRestarts, releasedVolume, ...STATIC_RULES],
  owners: ownersOf,
  isRoutine: ({ manager }, field) =>
    manager === 'kubectl-create' || /kubectl\.kubernetes\.io\/(restartedAt|last-applied-configuration)"/.test(field),
  resources: [
    ...IMPLIED_OWNERS,
    ...DEPENDENCIES,
    ...PAUSES,
    ...deletionSupport,
    // Before HEALTH, because a CRD whose conversion webhook is down still says that it is Established.
    ...API_BACKENDS,
    ...HEALTH,
    ...SYSTEM_GENERATED,
    { match: EVERY_KIND, applied: lastApplied },
    { match: 'Pod', deletion: waitForKubelet },
    { match: 'Namespace', describe: { outline: contentsOf } },
    {
      match: 'Secret',
      fields: {
        concealed: (_, [first]) => first !== 'metadata' && first !== 'type',
        secretValues: (object) => valuesOfSecret(object.body),
      },
    },
    changes,
  ],
};

function contentsOf(namespace: Resource, graph: Graph): Branch[] {
  const objects = graph.index
    .inNamespace(namespace.name)
    .filter((each) => graph.ownerOf(each)?.owner.namespace !== namespace.name || graph.ownerOf(each)?.owner.absence);
  return [{ label: 'Contents', note: 'contained, not owned', objects, whenAsked: true }];
}
