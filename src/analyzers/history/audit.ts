// Joins the writes of an audit log to objects, and tells people's requests from controllers'.
import { KUBERNETES, type Controller } from '../../graph/controller.js';
import type { Graph } from '../../graph/graph.js';
import { isCreation, isDeletion, targetKey, type AuditTarget, type AuditWrite } from '../../model/audit.js';
import { typeOf, type Ref } from '../../model/id.js';
import { formatPath } from '../../model/json.js';
import type { KindTable } from '../../model/kind-table.js';
import { guessPlural } from '../../model/kinds.js';
import { memoized } from '../../model/lazy.js';
import { matchesName } from '../../model/managed-fields.js';
import { listed } from '../../model/words.js';

/** Controllers make and delete these all day. It decides only where no capture shows the object. */
export const SHORT_LIVED_TYPES = new Set([
  'Pod',
  'ReplicaSet.apps',
  'ControllerRevision.apps',
  'Endpoints',
  'EndpointSlice.discovery.k8s.io',
  'IPAddress.networking.k8s.io',
  'VolumeAttachment.storage.k8s.io',
  'CertificateSigningRequest.certificates.k8s.io',
]);

export function targetKeyOf(ref: Ref, kinds: KindTable): string {
  // A kind in lower case is a plural resource that `refOfTarget` found no kind for.
  const resource = kinds.get(typeOf(ref))?.plural ?? (/^[a-z]/.test(ref.kind) ? ref.kind : guessPlural(ref.kind));
  return targetKey({ group: ref.group, resource, namespace: ref.namespace, name: ref.name });
}

const kindsByResource = memoized(
  (kinds: KindTable) => new Map(kinds.all.map(({ group, plural, kind }) => [`${plural}.${group}`, kind])),
);

/** Where no capture defines the resource, its plural stands for the kind, as kubectl takes it too. */
export function refOfTarget({ group, resource, namespace, name }: AuditTarget, kinds: KindTable): Ref {
  return { group, kind: kindsByResource(kinds).get(`${resource}.${group}`) ?? resource, namespace, name };
}

/** The writes that the input's audit logs record for an object of this name, oldest first. */
export function auditedWritesTo(ref: Ref, { snapshot, index }: Graph): AuditWrite[] {
  return snapshot.audit?.writesTo(targetKeyOf(ref, index.kinds)) ?? [];
}

/** `kubectl` for `kubectl/v1.34.3 (linux/amd64)`. The API server uses it as the field manager when none is given. */
export function programOf({ client }: AuditWrite): string {
  return (client.userAgent ?? '').replace(/(?:\.exe)?(?:\/.*)?$/s, '');
}

const CONTROL_PLANE_USER = /^system:(?:apiserver$|kube-controller-manager$|kube-scheduler$|node:)/;
const CONTROL_PLANE_PROGRAM = /^(?:kube-(?:controller-manager|apiserver|scheduler)|kubelet)$/;
/** k3s runs the controllers inside its own program, and they end their user agent with their account. */
const CONTROLLER_AGENT = /\/system:serviceaccount:kube-system:[\w-]+$/;

/** Whether Kubernetes itself sent the request. Other programs run under ServiceAccounts of kube-system too. */
export function isFromControlPlane(write: AuditWrite): boolean {
  const { user, userAgent = '' } = write.client;
  if (CONTROL_PLANE_USER.test(user) || isFromGarbageCollector(write)) return true;
  return isSystemUser(user) && (CONTROL_PLANE_PROGRAM.test(programOf(write)) || CONTROLLER_AGENT.test(userAgent));
}

export function isFromGarbageCollector({ client: { user, userAgent = '' } }: AuditWrite): boolean {
  return isSystemUser(user) && [user, userAgent].some((name) => name.endsWith('generic-garbage-collector'));
}

/** Whether a program in the cluster sent the request, so that it may be a reaction to an earlier one. */
export function isFromController(write: AuditWrite, graph: Graph): boolean {
  const program = programOf(write);
  return (
    isSystemUser(write.client.user) ||
    graph.controllers.some(({ images, managers }) => images !== undefined && matchesName(managers, program))
  );
}

/** `system:admin` is the administrator's certificate on OpenShift and k3s, and `aksService` is AKS's control plane. */
function isSystemUser(user: string): boolean {
  return (user.startsWith('system:') && !/^system:(?:admin|anonymous|unsecured)$/.test(user)) || user === 'aksService';
}

/** Whether the request came from this system's own program or ServiceAccount. */
export function isFromSystem(write: AuditWrite, { system, managers, genericManagers }: Controller): boolean {
  if (system === KUBERNETES) return isFromControlPlane(write);
  const account = /^system:serviceaccount:.*:(.*)$/.exec(write.client.user)?.[1];
  return [programOf(write), account].some(
    (name) => name !== undefined && (name === system || matchesName(managers, name) || genericManagers?.includes(name)),
  );
}

/** `oncall-2 (as break-glass)`. */
export function senderOf({ user, impersonated }: { user: string; impersonated?: string }): string {
  return impersonated === undefined ? user : `${user} (as ${impersonated})`;
}

/** What the request did, in the past tense. */
export function actionOf(write: AuditWrite): string {
  if (write.subresource === 'eviction') return 'evicted';
  if (write.subresource === 'scale') return 'scaled';
  if (isDeletion(write)) return 'deleted';
  return isCreation(write) ? 'created' : 'changed';
}

/** `spec.replicas to 1 and spec.paused`. Returns undefined if the log does not show what was changed. */
export function describeFields({ fields }: AuditWrite): string | undefined {
  const describe = (value: unknown): string =>
    value === null ? ' (removed)' : typeof value === 'string' || typeof value === 'number' ? ` to ${value}` : '';
  return fields && listed(fields.map(({ path, value }) => `${formatPath(path)}${describe(value)}`));
}

/** Whether the log shows that only labels, annotations or other metadata changed. */
export function changesOnlyMetadata({ fields, fieldManager }: AuditWrite): boolean {
  return fields?.every(({ path }) => path[0] === 'metadata') ?? /^kubectl-(?:label|annotate)$/.test(fieldManager ?? '');
}
