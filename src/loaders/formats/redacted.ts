// What `ownergraph redact` writes: a kubectl List whose metadata records what the original capture proved.
import type { CoveredScope } from '../../model/coverage.js';
import { getBoolean, getField, getList, getNumber, getString, getStrings } from '../../model/json.js';
import type { Json, JsonObject } from '../../model/json.js';
import type { KindInfo } from '../../model/kinds.js';
import type { Snapshot } from '../../model/snapshot.js';

export const REDACTED = 'redacted';
export const REDACTED_FORMAT_VERSION = 1;

export interface CaptureRecord {
  readonly formatVersion: number | undefined;
  readonly capturedAt: string | undefined;
  readonly serverVersion: string | undefined;
  readonly everyKind: boolean;
  readonly scopes: readonly CoveredScope[];
  readonly kinds: readonly KindInfo[];
}

/** The `metadata` of a redacted List. `capturedAt` is the capture time that the graph used, in RFC 3339. */
export function createListMetadata(snapshot: Snapshot, capturedAt: string | undefined): JsonObject {
  const { coverage, serverVersion, kinds } = snapshot;
  const record: CaptureRecord = {
    formatVersion: REDACTED_FORMAT_VERSION,
    capturedAt,
    serverVersion,
    everyKind: coverage.everyKind,
    scopes: coverage.scopes ?? [],
    kinds,
  };
  // The reasons name files that the reader of the copy does not have.
  const withoutReasons = JSON.stringify(record, (key, value: unknown) => (key === 'reason' ? undefined : value));
  return { resourceVersion: '', ownergraph: JSON.parse(withoutReasons) as Json };
}

/** Returns undefined for a List that `redact` did not write. */
export function readCaptureRecord(list: Json, file: string): CaptureRecord | undefined {
  const record = getField(list, 'metadata', 'ownergraph');
  if (record === undefined) return undefined;
  const reason = `${file} records that the original capture listed that kind in full`;
  return {
    formatVersion: getNumber(record, 'formatVersion'),
    capturedAt: getString(record, 'capturedAt'),
    serverVersion: getString(record, 'serverVersion'),
    everyKind: getBoolean(record, 'everyKind') ?? false,
    scopes: getList(record, 'scopes').map((scope) => readScope(scope, reason)),
    kinds: getList(record, 'kinds').map(readKind),
  };
}

function readScope(scope: Json, reason: string): CoveredScope {
  const readFilter = (key: string): string[] | undefined =>
    getField(scope, key) === undefined ? undefined : getStrings(scope, key);
  return {
    types: readFilter('types'),
    exceptTypes: readFilter('exceptTypes'),
    exceptGroups: readFilter('exceptGroups'),
    builtInOnly: getBoolean(scope, 'builtInOnly'),
    namespaces: readFilter('namespaces'),
    exceptNamespaces: readFilter('exceptNamespaces'),
    reason,
  };
}

function readKind(kind: Json): KindInfo {
  return {
    group: getString(kind, 'group') ?? '',
    kind: getString(kind, 'kind') ?? '',
    plural: getString(kind, 'plural') ?? '',
    namespaced: getBoolean(kind, 'namespaced') ?? false,
    shortNames: getStrings(kind, 'shortNames'),
  };
}
