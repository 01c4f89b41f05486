// Turns the records that EKS, GKE and AKS export back into the API server's own audit Event.
import { getField, getNumber, getString, isRecord, parseJson, type Json, type JsonObject } from '../../model/json.js';

/** CloudWatch, CloudWatch Logs Insights, Azure's Event Hub and storage accounts, AzureDiagnostics, and log shippers. */
const EVENT_FIELDS = [['message'], ['@message'], ['properties', 'log'], ['log_s'], ['log']];

/** Returns undefined for a record of some other log, and `damaged` for an Event that the provider shortened. */
export function findEvent(record: Json): JsonObject | 'damaged' | undefined {
  if (!isRecord(record)) return undefined;
  if (typeof record.auditID === 'string') return record;
  if (typeof record.AuditId === 'string') return fromAksTable(record);
  if (isRecord(record.protoPayload)) return fromGke(record, record.protoPayload);
  for (const path of EVENT_FIELDS) {
    const held = getField(record, ...path);
    if (typeof held === 'string' && !held.includes('"auditID"')) continue;
    const event = unquoted(held);
    if (isRecord(event) && typeof event.auditID === 'string') return event;
    if (typeof held === 'string') return 'damaged';
  }
  return undefined;
}

function unquoted(value: Json | undefined): Json | undefined {
  return typeof value === 'string' ? parseJson(value) : value;
}

/** A row of AKSAudit or AKSAuditAdmin. The Azure CLI writes the columns that hold objects as strings. */
function fromAksTable(row: JsonObject): JsonObject {
  return {
    auditID: row.AuditId,
    stage: row.Stage,
    verb: row.Verb,
    requestURI: row.RequestUri,
    userAgent: row.UserAgent,
    requestReceivedTimestamp: row.RequestReceivedTime ?? row.TimeGenerated,
    user: unquoted(row.User),
    sourceIPs: unquoted(row.SourceIps),
    objectRef: unquoted(row.ObjectRef),
    responseStatus: unquoted(row.ResponseStatus),
    requestObject: unquoted(row.RequestObject),
    responseObject: unquoted(row.ResponseObject),
  };
}

/** The HTTP status for each gRPC code: https://github.com/googleapis/googleapis/blob/master/google/rpc/code.proto */
const HTTP_STATUS = [200, 499, 500, 400, 504, 404, 409, 403, 429, 400, 409, 400, 501, 500, 503, 500, 401];
/** These follow a Namespace's name where the resource of an object inside it would. */
const NAMESPACE_SUBRESOURCES = new Set(['status', 'finalize']);

/** A LogEntry of Cloud Audit Logs, whose `resourceName` is like `apps/v1/namespaces/shop/statefulsets/db/scale`. */
function fromGke(entry: JsonObject, payload: JsonObject): JsonObject | undefined {
  if ((getString(payload, 'serviceName') ?? 'k8s.io') !== 'k8s.io') return undefined;
  const [group, , ...steps] = (getString(payload, 'resourceName') ?? '').split('/');
  const isInNamespace = steps[0] === 'namespaces' && steps.length > 2 && !NAMESPACE_SUBRESOURCES.has(steps[2] ?? '');
  const [resource, name, subresource] = isInNamespace ? steps.slice(2) : steps;
  const isUnfinished = getField(entry, 'operation', 'first') === true && getField(entry, 'operation', 'last') !== true;
  return {
    auditID: getString(entry, 'operation', 'id') ?? getString(entry, 'insertId') ?? '',
    stage: isUnfinished ? 'RequestReceived' : 'ResponseComplete',
    verb: getString(payload, 'methodName')?.split('.').at(-1),
    requestURI: getField(entry, 'labels', 'command.gke.io/dryRun') === undefined ? '' : '?dryRun=All',
    requestReceivedTimestamp: entry.timestamp,
    user: { username: getField(payload, 'authenticationInfo', 'principalEmail') },
    userAgent: getField(payload, 'requestMetadata', 'callerSuppliedUserAgent'),
    sourceIPs: [getField(payload, 'requestMetadata', 'callerIp') ?? null],
    objectRef: {
      apiGroup: group === 'core' ? '' : group,
      namespace: isInNamespace ? steps[1] : '',
      resource,
      name,
      subresource,
    },
    responseStatus: { code: HTTP_STATUS[getNumber(payload, 'status', 'code') ?? 0] ?? 500 },
    requestObject: payload.request,
    responseObject: payload.response,
  };
}
