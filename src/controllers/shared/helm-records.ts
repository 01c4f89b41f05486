// Helm's release records: one Secret or ConfigMap per revision.
import { gunzipSync } from 'node:zlib';
import { parseDocuments } from '../../loaders/embedded.js';
import type { Resource } from '../../graph/resource.js';
import { isRecord, parseJson, getString, type Json, type JsonObject } from '../../model/json.js';
import { once } from '../../model/lazy.js';

/** A Secret holds at most 1 MiB, and manifests shrink about thirty-fold. */
const LARGEST_PAYLOAD = 128 * 2 ** 20;

export interface Revision {
  readonly record: Resource;
  readonly release: string;
  readonly number: number;
  readonly status: string;
  /** Undefined when the record was redacted or is damaged. `config`, `manifest` and `notes` can hold secrets. */
  readonly payload: () => JsonObject | undefined;
  /** The objects of its manifest. Undefined when the payload is. */
  readonly members: () => readonly Json[] | undefined;
}

export function isRecordOfRelease({ type, labels, name }: Resource): boolean {
  if (type !== 'Secret' && type !== 'ConfigMap') return false;
  return labels.owner === 'helm' && labels.name !== undefined && name.startsWith('sh.helm.release.v1.');
}

export function readRevision(record: Resource): Revision {
  const payload = once(() => decode(record));
  return {
    record,
    release: record.labels.name ?? '',
    number: Number(record.labels.version) || 0,
    status: record.labels.status ?? 'unknown',
    payload,
    members: once(() => payload() && parseDocuments(getString(payload(), 'manifest') ?? '').map(({ value }) => value)),
  };
}

function decode({ type, body }: Resource): JsonObject | undefined {
  const stored = getString(body, 'data', 'release');
  if (stored === undefined) return undefined;
  const bytes = Buffer.from(type === 'Secret' ? Buffer.from(stored, 'base64').toString('latin1') : stored, 'base64');
  try {
    const zipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
    const payload = parseJson((zipped ? gunzipSync(bytes, { maxOutputLength: LARGEST_PAYLOAD }) : bytes).toString());
    return isRecord(payload) ? payload : undefined;
  } catch {
    return undefined;
  }
}
