import type { Branch, Controller } from '../../graph/controller.js';
import type { DeletionFact } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Node } from '../../graph/node.js';
import { valuesOfSecret } from '../../graph/secrets.js';
import { changes } from './changes.js';
import { lastApplied } from './applied.js';
import { deletionOf } from './deletion.js';
import { healthOf } from './health.js';
import { needsOf } from './needs.js';
import { claimsOn } from './ownership.js';
import { pausesOf } from './pauses.js';
import { isInEveryNamespace, plumbingOf } from './plumbing.js';
import { STATIC_RULES } from './rules/static.js';

const RETURNS: DeletionFact = { is: 'returns', because: 'the control plane makes one in every namespace' };

export const kubernetes: Controller = {
  system: 'kubernetes',
  title: 'Kubernetes',
  ...changes,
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
  facts: (object, index) => [...claimsOn(object, index), ...needsOf(object, index), ...pausesOf(object)],
  isRoutine: ({ manager }, field) =>
    manager === 'kubectl-create' || /kubectl\.kubernetes\.io\/(restartedAt|last-applied-configuration)"/.test(field),
  health: healthOf,
  plumbing: plumbingOf,
  deletion: (object, graph) => [...deletionOf(object, graph), ...(isInEveryNamespace(object) ? [RETURNS] : [])],
  outline: contentsOf,
  applied: lastApplied,
  conceals: (object, [first]) => object.type === 'Secret' && first !== 'metadata' && first !== 'type',
  secrets: (object) => (object.type === 'Secret' ? valuesOfSecret(object.body) : []),
};

function contentsOf(namespace: Node, graph: Graph): Branch[] {
  if (namespace.type !== 'Namespace') return [];
  const objects = graph.index
    .inNamespace(namespace.name)
    .filter((each) => graph.ownerOf(each)?.owner.namespace !== namespace.name || graph.ownerOf(each)?.owner.absence);
  return [{ label: 'Contents', note: 'contained, not owned', objects, whenAsked: true }];
}
