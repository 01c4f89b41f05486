// The writes that an API server's audit log records.
import type { JsonObject } from './json.js';
import type { Source } from './object.js';
import { compareText, unique } from './order.js';

/** What a request was sent to. An audit event names the plural resource, and not the kind. */
export interface AuditTarget {
  readonly group: string;
  readonly resource: string;
  readonly namespace: string;
  /** Empty for a `deletecollection`, and for a `create` with `generateName`. */
  readonly name: string;
}

export interface AuditClient {
  /** Who signed in. */
  readonly user: string;
  /** Whom they acted as, with `kubectl --as`. */
  readonly impersonated?: string;
  /** The client's own word for itself. */
  readonly userAgent?: string;
  readonly sourceIP?: string;
}

/** A field that a patch names. Its value is kept only if it cannot be a secret: a count, a policy or a removal. */
export interface PatchedField {
  readonly path: readonly string[];
  readonly value?: string | number | null;
}

/** What is kept of a request's query and bodies. At the level Metadata, the log has no bodies. */
export interface AuditDetails {
  readonly dryRun?: boolean;
  readonly fieldManager?: string;
  readonly labelSelector?: string;
  readonly fieldSelector?: string;
  readonly propagationPolicy?: string;
  /** The uid in the answer to a delete. It is there only if no finalizer held the object. */
  readonly removedUid?: string;
  readonly fields?: readonly PatchedField[];
  /** The identity, owners and volume binding of a deleted object, if the answer held that object. */
  readonly deleted?: JsonObject;
}

/** One answered request to create, change or delete something. */
export interface AuditWrite extends AuditDetails {
  readonly auditID: string;
  /** When it was received, in milliseconds since 1970, with the microseconds as a fraction. */
  readonly time: number;
  readonly verb: string;
  /** Such as `scale` or `eviction`. Empty for the object itself. */
  readonly subresource: string;
  /** The HTTP status of the answer. */
  readonly code: number;
  readonly client: AuditClient;
  readonly target: AuditTarget;
  readonly source: Source;
}

/** One audit file, or several merged. A target is named by its `targetKey`. */
export interface AuditLog {
  readonly files: readonly string[];
  /** The times of the first and the last write. Without a write, the first is later than the last. */
  readonly first: number;
  readonly last: number;
  /** Everything that was written to. */
  targets(): string[];
  /** Refused requests and dry runs included. */
  writesTo(key: string): AuditWrite[];
}

export function targetKey({ group, resource, namespace, name }: AuditTarget): string {
  return [group, resource, namespace, name].join('/');
}

export function parseTargetKey(key: string): AuditTarget {
  const [group = '', resource = '', namespace = '', ...name] = key.split('/');
  return { group, resource, namespace, name: name.join('/') };
}

/**
 * Gives the targets in order, and the writes oldest first. Each API server writes its own file, and one export may
 * overlap another, so a request that is there twice counts once.
 */
export function mergeLogs(logs: readonly AuditLog[]): AuditLog | undefined {
  if (logs.length === 0) return undefined;
  return {
    files: unique(logs.flatMap(({ files }) => files)),
    first: logs.reduce((time, { first }) => Math.min(time, first), Infinity),
    last: logs.reduce((time, { last }) => Math.max(time, last), -Infinity),
    targets: () =>
      logs
        .flatMap((log) => log.targets())
        .sort()
        .filter((key, position, all) => key !== all[position - 1]),
    writesTo: (key) =>
      logs
        .flatMap((log) => log.writesTo(key))
        .sort((a, b) => a.time - b.time || compareText(a.auditID, b.auditID))
        // A client may choose its own audit id, so the same id at another time is another request.
        .filter(
          ({ auditID, time }, position, all) =>
            all[position - 1]?.auditID !== auditID || all[position - 1]?.time !== time,
        ),
  };
}

/** Whether the API server stored the write. At the level Metadata, a dry run of a delete passes for a real one. */
export function isAccepted({ code, dryRun }: AuditWrite): boolean {
  return code >= 200 && code < 300 && dryRun !== true;
}

/** An eviction is a `create` on a subresource of the Pod. */
export function isDeletion({ verb, subresource }: Pick<AuditWrite, 'verb' | 'subresource'>): boolean {
  return verb === 'delete' || verb === 'deletecollection' || subresource === 'eviction';
}

/** A server-side apply that creates its object is a `patch` that is answered with 201. */
export function isCreation({ verb, subresource, code }: AuditWrite): boolean {
  return subresource === '' && (verb === 'create' || code === 201);
}

/** With six decimals, as the log writes it, so that the time can be searched for there. */
export function formatAuditTime(time: number): string {
  const microseconds = Math.round(time * 1000);
  const seconds = new Date(Math.floor(microseconds / 1000)).toISOString().slice(0, 19);
  return `${seconds}.${String(microseconds % 1e6).padStart(6, '0')}Z`;
}
