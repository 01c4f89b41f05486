// Keeps what is needed of one audit Event. Bodies can hold Secrets, so no free text is ever taken from them.
// The format is in https://github.com/kubernetes/apiserver/blob/v0.34.3/pkg/apis/audit/v1/types.go
import { isDeletion, type AuditDetails, type AuditWrite, type PatchedField } from '../../model/audit.js';
import { getField, getList, getNumber, getString, isRecord, type Json, type JsonObject } from '../../model/json.js';
import { parseTime } from '../../model/time.js';

export type ReadWrite = Omit<AuditWrite, 'source' | keyof AuditDetails> & { readonly details: AuditDetails };

const WRITE_VERBS = new Set(['create', 'update', 'patch', 'delete', 'deletecollection']);
/** The others report status, issue a token or open a connection, and change nothing that an object asks for. */
const KEPT_SUBRESOURCES = new Set(['', 'scale', 'eviction', 'finalize', 'resize', 'ephemeralcontainers']);
/** Heartbeats, Events and access reviews are most of a log's writes. */
const IGNORED_GROUPS = /^(?:coordination|events|authentication|authorization)\.k8s\.io$/;
const MOST_FIELDS = 12;
const DEEPEST_FIELD = 8;

/** The start of a line as the API server writes it, for a request that only reads or is not yet answered. */
export const UNWANTED_LINE =
  /^\{"kind":"Event","apiVersion":"[^"]*","level":"\w+","auditID":"[^"]*","stage":"(?:RequestReceived"|\w+","requestURI":"[^"]*","verb":"(?:get|list|watch)")/;

/** Returns undefined unless the Event is the answer to a write, and `damaged` if it has no readable time or status. */
export function readWrite(event: JsonObject): ReadWrite | 'damaged' | undefined {
  const verb = getString(event, 'verb') ?? '';
  if (!WRITE_VERBS.has(verb) || (event.stage ?? 'ResponseComplete') !== 'ResponseComplete') return undefined;
  const read = (key: string): string => getString(event.objectRef, key) ?? '';
  const [group, resource, subresource] = [read('apiGroup'), read('resource'), read('subresource')];
  const isIgnored = group === '' ? resource === 'events' || resource === '' : IGNORED_GROUPS.test(group);
  const time = readTime(getString(event, 'requestReceivedTimestamp') ?? getString(event, 'stageTimestamp'));
  if (isIgnored || !KEPT_SUBRESOURCES.has(subresource)) return undefined;
  // Log stores that keep every field as text quote the status.
  const code = Number(getField(event.responseStatus, 'code') ?? NaN);
  if (time === undefined || !(code > 0)) return 'damaged';
  return {
    auditID: getString(event, 'auditID') ?? '',
    time,
    verb,
    subresource,
    code,
    client: {
      user: getString(event.user, 'username') ?? 'an unnamed user',
      impersonated: getString(event.impersonatedUser, 'username'),
      userAgent: getString(event, 'userAgent'),
      sourceIP: getString(event.sourceIPs, 0),
    },
    target: {
      group,
      resource,
      // A request to a Namespace repeats its name as its namespace.
      namespace: group === '' && resource === 'namespaces' ? '' : read('namespace'),
      name: read('name') || (getString(event.responseObject, 'metadata', 'name') ?? ''),
    },
    details: {
      ...readQuery(getString(event, 'requestURI') ?? ''),
      ...(isDeletion({ verb, subresource }) ? readDeletion(event) : readChange(event, verb, subresource)),
    },
  };
}

/** Requests that follow from each other can be less than a millisecond apart. */
function readTime(text: string | undefined): number | undefined {
  const time = parseTime(text?.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'));
  return time === undefined ? undefined : time + Number(`0.${/\.\d{3}(\d{1,3})/.exec(text ?? '')?.[1] ?? 0}`);
}

function readQuery(uri: string): AuditDetails {
  if (!uri.includes('?')) return {};
  const query = new URLSearchParams(uri.slice(uri.indexOf('?')));
  const read = (key: string): string | undefined => query.get(key) ?? undefined;
  return {
    dryRun: query.has('dryRun') || undefined,
    fieldManager: read('fieldManager'),
    labelSelector: read('labelSelector'),
    fieldSelector: read('fieldSelector'),
    propagationPolicy: read('propagationPolicy'),
  };
}

function readDeletion({ requestObject, responseObject, responseStatus }: JsonObject): AuditDetails {
  const options = getField(requestObject, 'deleteOptions') ?? requestObject;
  const propagationPolicy = getString(options, 'propagationPolicy');
  return {
    ...(getList(options, 'dryRun').length > 0 && { dryRun: true }),
    ...(propagationPolicy !== undefined && { propagationPolicy }),
    removedUid: getString(responseStatus, 'details', 'uid') ?? getString(responseObject, 'details', 'uid'),
    deleted: getString(responseObject, 'metadata', 'uid') === undefined ? undefined : outlineOf(responseObject),
  };
}

function outlineOf(object: Json | undefined): JsonObject {
  const pick = (from: Json | undefined, ...keys: string[]): JsonObject =>
    Object.fromEntries(keys.map((key) => [key, getString(from, key)]));
  const [metadata, spec] = [getField(object, 'metadata'), getField(object, 'spec')];
  return {
    ...pick(object, 'kind'),
    ...pick(metadata, 'uid'),
    ...pick(spec, 'volumeName', 'persistentVolumeReclaimPolicy'),
    claimRef: getField(spec, 'claimRef') && pick(getField(spec, 'claimRef'), 'namespace', 'name'),
    owners: getList(metadata, 'ownerReferences').map((owner) => pick(owner, 'apiVersion', 'kind', 'name')),
  };
}

/** An update or an apply sends the whole object, which does not show what changed. */
function readChange({ requestObject: body }: JsonObject, verb: string, subresource: string): AuditDetails {
  const replicas = subresource === 'scale' ? getNumber(body, 'spec', 'replicas') : undefined;
  if (replicas !== undefined) return { fields: [{ path: ['spec', 'replicas'], value: replicas }] };
  if (verb !== 'patch' || body === undefined || getField(body, 'kind') !== undefined) return {};
  const fields = Array.isArray(body) ? body.flatMap(readOperation) : listFields(body, []);
  // Labels and annotations come first in a patch, and matter least.
  const isMetadata = ({ path }: PatchedField): number => Number(path[0] === 'metadata' && path[1] !== 'finalizers');
  fields.sort((a, b) => isMetadata(a) - isMetadata(b));
  return fields.length === 0 ? {} : { fields: fields.slice(0, MOST_FIELDS) };
}

/** One operation of a JSON Patch. */
function readOperation(operation: Json): PatchedField[] {
  const steps = (getString(operation, 'path') ?? '').split('/').slice(1);
  const path = steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  return getString(operation, 'op') === 'test' ? [] : listFields(getField(operation, 'value') ?? null, path);
}

function listFields(value: Json | undefined, path: readonly string[]): PatchedField[] {
  if (!isRecord(value) || path.length >= DEEPEST_FIELD)
    return path.length === 0 ? [] : [{ path, value: harmlessValue(value, path.at(-1) ?? '') }];
  return Object.entries(value).flatMap(([key, inner]) => {
    // These are the directives of a strategic merge patch, and the type that GKE adds.
    const name = key.replace(/^\$deleteFromPrimitiveList\//, '');
    return /^[$@]/.test(name) ? [] : listFields(name === key ? inner : null, [...path, name]);
  });
}

function harmlessValue(value: Json | undefined, key: string): PatchedField['value'] {
  if (value === null || (Array.isArray(value) && value.length === 0)) return null;
  if (typeof value === 'number' && key === 'replicas') return value;
  return value === 'Delete' || value === 'Retain' || value === 'Orphan' ? value : undefined;
}
