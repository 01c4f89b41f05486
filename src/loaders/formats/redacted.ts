// What `ownergraph redact` writes: a kubectl List whose metadata records what the original capture proved.
import type { CoveredScope } from '../../model/coverage.js';
import { getBoolean, getField, getList, getNumber, getString, getStrings } from '../../model/json.js';
import type { Json, JsonObject } from '../../model/json.js';
import type { KindInfo } from '../../model/kinds.js';
import type { Snapshot } from '../../model/snapshot.js';
import { parseTime } from '../../model/time.js';
import type { FileContents } from '../contents.js';
import type { CoverageBuilder } from '../coverage.js';
import { wholeListing, type Stamps } from './format.js';

export const REDACTED = 'redacted';
export const REDACTED_FORMAT_VERSION = 1;

/** The `metadata` of a redacted List. `capturedAt` is the capture time that the graph used, in RFC 3339. */
export function createListMetadata(snapshot: Snapshot, capturedAt: string | undefined): JsonObject {
  const { coverage, serverVersion, kinds } = snapshot;
  const record = {
    formatVersion: REDACTED_FORMAT_VERSION,
    capturedAt,
    serverVersion,
    everyKind: coverage.everyKind,
    scopes: coverage.scopes ?? [],
    kinds,
    damaged: snapshot.diagnostics.some(({ severity }) => severity === 'error') || undefined,
  };
  // The reasons name files that the reader of the copy does not have.
  const withoutReasons = JSON.stringify(record, (key, value: unknown) => (key === 'reason' ? undefined : value));
  return { resourceVersion: '', ownergraph: JSON.parse(withoutReasons) as Json };
}

/** Takes over what the file records about the original capture. Returns undefined unless `redact` wrote it. */
export function readRedacted(file: FileContents, coverage: CoverageBuilder): Stamps | undefined {
  const listing = file.listings.find(({ header }) => getField(header, 'metadata', 'ownergraph') !== undefined);
  if (!listing) return undefined;
  const record = getField(listing.header, 'metadata', 'ownergraph');
  if (getNumber(record, 'formatVersion') !== REDACTED_FORMAT_VERSION) {
    const message = 'this redacted capture has a format version that is not known; upgrade ownergraph to read it fully';
    file.problems.error(1, { code: 'unsupported-format', message });
    return {};
  }
  const isWhole = wholeListing(file);
  if (getBoolean(record, 'damaged')) {
    const message = 'part of the capture that this copy was made from could not be read';
    file.problems.error(1, { code: 'damaged', message });
  }
  if (isWhole) {
    const reason = `${file.file} records that the original capture listed that kind in full`;
    for (const scope of getList(record, 'scopes')) coverage.add(readScope(scope, reason));
    coverage.everyKind ||= getBoolean(record, 'everyKind') ?? false;
  }
  return {
    capturedAt: parseTime(getString(record, 'capturedAt')),
    serverVersion: getString(record, 'serverVersion'),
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
