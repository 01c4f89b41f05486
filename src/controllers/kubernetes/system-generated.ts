import type { KindSupport } from '../../graph/controller.js';
import { EVERY_KIND } from '../../graph/dispatch.js';
import type { Resource } from '../../graph/resource.js';
import { getString } from '../../model/json.js';
import { isEvent } from '../../model/kinds.js';

const BOOKKEEPING = new Set([
  'ComponentStatus',
  'ControllerRevision.apps',
  'CSINode.storage.k8s.io',
  'Endpoints',
  'EndpointSlice.discovery.k8s.io',
  'IPAddress.networking.k8s.io',
  'Lease.coordination.k8s.io',
  'NodeMetrics.metrics.k8s.io',
  'PodMetrics.metrics.k8s.io',
  'VolumeAttachment.storage.k8s.io',
]);

const IN_EVERY_NAMESPACE = new Map([
  ['ConfigMap', 'kube-root-ca.crt'],
  ['ServiceAccount', 'default'],
]);
const IN_EVERY_OPENSHIFT_NAMESPACE =
  /^(ConfigMap\/openshift-service-ca\.crt|Secret\/.+-dockercfg-\w{5}|RoleBinding\/system:(image-pullers|image-builders|deployers))$/;

const CONTROL_PLANE =
  /^(Namespace\/(default|kube-(system|public|node-lease))|Service\/default\/kubernetes|ServiceCIDR[^/]*\/kubernetes|PriorityClass[^/]*\/system-.*|ServiceAccount\/kube-system\/.*-(controller|collector|publisher)|ConfigMap\/kube-system\/(extension-apiserver-authentication|kube-apiserver-legacy-service-account-token-tracking))$/;

export const SYSTEM_GENERATED: readonly KindSupport[] = [
  { match: EVERY_KIND, systemGenerated: whySystemGenerated },
  {
    match: ['ConfigMap', 'ServiceAccount'],
    deletion: (object) =>
      isInEveryNamespace(object)
        ? [{ is: 'recreated', because: 'the control plane makes one in every namespace' }]
        : [],
  },
];

function isInEveryNamespace({ type, name }: Resource): boolean {
  return IN_EVERY_NAMESPACE.get(type) === name;
}

function whySystemGenerated(object: Resource): string | undefined {
  const { type, kind, name, id, labels, annotations } = object;
  if (isEvent(type)) return 'a record of something that happened';
  if (!object.live) return undefined;
  if (BOOKKEEPING.has(type)) return "Kubernetes' own bookkeeping";
  if (isInEveryNamespace(object) || IN_EVERY_OPENSHIFT_NAMESPACE.test(`${kind}/${name}`))
    return 'made in every namespace';
  if (type === 'Secret' && getString(object.body, 'type') === 'kubernetes.io/service-account-token')
    return 'a generated token';
  const bootstrap =
    labels['kubernetes.io/bootstrapping'] === 'rbac-defaults' ||
    labels['kube-aggregator.kubernetes.io/automanaged'] !== undefined ||
    annotations['apf.kubernetes.io/autoupdate-spec'] !== undefined;
  return bootstrap || CONTROL_PLANE.test(id) ? 'made by the control plane' : undefined;
}
