import { EVERY_KIND } from '../../graph/dispatch.js';
import type { Branch, Controller } from '../../graph/controller.js';
import type { DeletionFact } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { valuesOfSecret } from '../../graph/secrets.js';
import { changes } from './changes.js';
import { lastApplied } from './applied.js';
import { deletionOf } from './deletion.js';
import { healthOf } from './health.js';
import { needsOf } from './needs.js';
import { claimsOn } from './ownership.js';
import { pausesOf } from './pauses.js';
import { isInEveryNamespace, whySystemGenerated } from './system-generated.js';
import { STATIC_RULES } from './rules/static.js';

const RETURNS: DeletionFact = { is: 'returns', because: 'the control plane makes one in every namespace' };

export const kubernetes: Controller = {
  system: 'kubernetes',
  title: 'Kubernetes',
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
    'service.kubernetes.io/load-balancer-cleanup',
    'networking.k8s.io/service-cidr-finalizer',
    'resource.kubernetes.io/delete-protection',
    /^external-(provisioner\.volume\.kubernetes\.io|attacher)\//,
    /^snapshot\.storage\.kubernetes\.io\//,
  ],
  rules: STATIC_RULES,
  owners: claimsOn,
  isRoutine: ({ manager }, field) =>
    manager === 'kubectl-create' || /kubectl\.kubernetes\.io\/(restartedAt|last-applied-configuration)"/.test(field),
  resources: [
    {
      match: EVERY_KIND,
      facts: (object, index) => [...needsOf(object, index), ...pausesOf(object)],
      health: healthOf,
      systemGenerated: whySystemGenerated,
      deletion: (object, graph) => [...deletionOf(object, graph), ...(isInEveryNamespace(object) ? [RETURNS] : [])],
      applied: lastApplied,
    },
    { match: 'Namespace', outline: contentsOf },
    {
      match: 'Secret',
      conceals: (_, [first]) => first !== 'metadata' && first !== 'type',
      secrets: (object) => valuesOfSecret(object.body),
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
