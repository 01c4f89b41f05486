// Decodes Helm's release records. Helm writes one Secret or ConfigMap for each revision of a release.
// https://github.com/helm/helm/blob/v4.2.0/pkg/storage/driver/util.go
import { gunzipSync } from 'node:zlib';
import type { Resource } from '../../graph/resource.js';
import { parseDocuments } from '../../loaders/embedded.js';
import {
  getField,
  getList,
  getString,
  getStrings,
  isRecord,
  parseJson,
  type Json,
  type JsonObject,
} from '../../model/json.js';
import { once } from '../../model/lazy.js';

/** A Secret holds at most 1 MiB, and manifests compress about thirty-fold. */
const LARGEST_PAYLOAD = 128 * 2 ** 20;

export interface Revision {
  readonly record: Resource;
  readonly release: string;
  readonly number: number;
  readonly status: string;
  /**
   * The record's `namespace`, `info`, `config`, `chart.metadata` and `manifest`. It is undefined when the record was
   * redacted or is damaged. `config` and `manifest` can hold secrets, and `manifest` is decoded again on every read.
   */
  readonly payload: () => JsonObject | undefined;
  /** The objects that the revision deployed. Undefined when the payload is. */
  readonly contents: () => Contents | undefined;
}

export interface Contents {
  /** The documents of the manifest. A document can be a List of several objects. */
  readonly documents: readonly Json[];
  readonly hooks: readonly Hook[];
  /** The chart's default values. */
  readonly defaults: Json | undefined;
}

export interface Hook {
  readonly manifest: Json;
  /** When it runs, such as `pre-upgrade`. */
  readonly events: readonly string[];
  readonly deletePolicies: readonly string[];
}

export function isRecordOfRelease({ type, labels, name }: Resource): boolean {
  if (type !== 'Secret' && type !== 'ConfigMap') return false;
  return labels.owner === 'helm' && labels.name !== undefined && name.startsWith('sh.helm.release.v1.');
}

/** Decodes nothing until it is asked to. Most of a record is the chart's templates, which are never kept. */
export function readRevision(record: Resource): Revision {
  let summary: { value: JsonObject | undefined } | undefined;
  const decode = (): JsonObject | undefined => {
    const release = decodeRecord(record);
    summary ??= { value: release && summarize(release, record) };
    return release;
  };
  return {
    record,
    release: record.labels.name ?? '',
    number: Number(record.labels.version) || 0,
    status: record.labels.status ?? 'unknown',
    payload: () => {
      if (!summary) decode();
      return summary?.value;
    },
    contents: once(() => {
      const release = decode();
      return release && readContents(release);
    }),
  };
}

function summarize({ namespace, info, config, chart }: JsonObject, record: Resource): JsonObject {
  return {
    namespace,
    info: { description: getField(info, 'description'), last_deployed: getField(info, 'last_deployed') },
    config,
    chart: { metadata: getField(chart, 'metadata') },
    get manifest() {
      return decodeRecord(record)?.manifest;
    },
  };
}

function readContents(release: JsonObject): Contents {
  const documentsOf = (holder: Json): Json[] =>
    parseDocuments(getString(holder, 'manifest') ?? '').map(({ value }) => value);
  return {
    documents: documentsOf(release),
    defaults: getField(release, 'chart', 'values'),
    hooks: getList(release, 'hooks').flatMap((hook) =>
      documentsOf(hook).map((manifest) => ({
        manifest,
        events: getStrings(hook, 'events'),
        deletePolicies: getStrings(hook, 'delete_policies'),
      })),
    ),
  };
}

function decodeRecord({ type, body }: Resource): JsonObject | undefined {
  const stored = getString(body, 'data', 'release');
  if (stored === undefined) return undefined;
  // Helm encodes the release in base64, and a Secret encodes that again.
  const bytes = Buffer.from(type === 'Secret' ? Buffer.from(stored, 'base64').toString('latin1') : stored, 'base64');
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const release = parseJson((isGzip ? inflate(bytes) : bytes)?.toString());
  return isRecord(release) ? release : undefined;
}

/** Returns undefined if the data is damaged, or larger than a real record can be. */
function inflate(bytes: Buffer): Buffer | undefined {
  try {
    return gunzipSync(bytes, { maxOutputLength: LARGEST_PAYLOAD });
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code.startsWith('Z_') || code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw error;
  }
}
