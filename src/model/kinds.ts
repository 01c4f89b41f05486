export interface KindInfo {
  readonly group: string;
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
  readonly shortNames: readonly string[];
}

// Each entry is `Kind` and its short names. A plural that the usual rule would get wrong follows a colon.
const NAMESPACED: Record<string, string> = {
  '': 'ConfigMap cm, Endpoints:endpoints ep, Event ev, LimitRange limits, PersistentVolumeClaim pvc, Pod po, PodTemplate, ReplicationController rc, ResourceQuota quota, Secret, Service svc, ServiceAccount sa',
  apps: 'ControllerRevision, DaemonSet ds, Deployment deploy, ReplicaSet rs, StatefulSet sts',
  autoscaling: 'HorizontalPodAutoscaler hpa',
  batch: 'CronJob cj, Job',
  'coordination.k8s.io': 'Lease',
  'discovery.k8s.io': 'EndpointSlice',
  'events.k8s.io': 'Event',
  'networking.k8s.io': 'Ingress ing, NetworkPolicy netpol',
  policy: 'PodDisruptionBudget pdb',
  'rbac.authorization.k8s.io': 'Role, RoleBinding',
  'resource.k8s.io': 'ResourceClaim, ResourceClaimTemplate',
  'storage.k8s.io': 'CSIStorageCapacity',
};

const CLUSTER_SCOPED: Record<string, string> = {
  '': 'ComponentStatus cs, Namespace ns, Node no, PersistentVolume pv',
  'admissionregistration.k8s.io':
    'MutatingWebhookConfiguration, ValidatingWebhookConfiguration, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding, MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding',
  'apiextensions.k8s.io': 'CustomResourceDefinition crd crds',
  'apiregistration.k8s.io': 'APIService',
  'certificates.k8s.io': 'CertificateSigningRequest csr',
  'flowcontrol.apiserver.k8s.io': 'FlowSchema, PriorityLevelConfiguration',
  'networking.k8s.io': 'IngressClass, IPAddress ip, ServiceCIDR',
  'node.k8s.io': 'RuntimeClass',
  policy: 'PodSecurityPolicy psp',
  'rbac.authorization.k8s.io': 'ClusterRole, ClusterRoleBinding',
  'resource.k8s.io': 'DeviceClass, ResourceSlice',
  'scheduling.k8s.io': 'PriorityClass pc',
  'storage.k8s.io': 'CSIDriver, CSINode, StorageClass sc, VolumeAttachment, VolumeAttributesClass vac',
};

/** The usual English plural. A definition may choose another, so prefer what a definition says. */
export function guessPlural(kind: string): string {
  const word = kind.toLowerCase();
  if (/(s|x|ch|sh)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

/** Reads a table of the form above. */
export function describeKinds(table: Record<string, string>, namespaced: boolean): KindInfo[] {
  return Object.entries(table).flatMap(([group, entries]) =>
    entries.split(', ').map((entry) => {
      const [names = '', ...shortNames] = entry.split(' ');
      const [kind = '', plural = guessPlural(kind)] = names.split(':');
      return { group, kind, plural, namespaced, shortNames };
    }),
  );
}

export const BUILT_IN_KINDS: readonly KindInfo[] = [
  ...describeKinds(NAMESPACED, true),
  ...describeKinds(CLUSTER_SCOPED, false),
];

const BUILT_IN_GROUPS = new Set(BUILT_IN_KINDS.map(({ group }) => group));

export function isBuiltInGroup(group: string): boolean {
  return BUILT_IN_GROUPS.has(group);
}

export function isEvent(type: string): boolean {
  return type === 'Event' || type === 'Event.events.k8s.io';
}
