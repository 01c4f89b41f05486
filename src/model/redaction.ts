// The format of a capture that `ownergraph redact` wrote: a kubectl List with one more top-level field.
import { isBuiltInGroup, type KindInfo } from './kinds.js';
import { parseType, UNKNOWN } from './id.js';
import type { Json } from './json.js';
import { groupBy } from './order.js';
import type { Coverage } from './snapshot.js';

/** The top-level field of the List. It comes before `items`. */
export const REDACTION_FIELD = 'ownergraphRedaction';
export const REDACTION_VERSION = 1;

/** Stands in for a value, or a part of one, that was taken out. */
export const REDACTED = '(redacted)';
export const REDACTED_BASE64 = 'KHJlZGFjdGVkKQ==';

/** Such a value is unknown: it is neither equal to another value nor different from it. */
export function isRedacted(value: Json | undefined): boolean {
  return typeof value === 'string' && (value === REDACTED_BASE64 || value.includes(REDACTED));
}

/** What the original capture showed apart from its objects. */
export interface RedactionRecord {
  formatVersion: typeof REDACTION_VERSION;
  /** In RFC 3339 and UTC. */
  capturedAt?: string;
  serverVersion?: string;
  /** How many parts of the original could not be read, and so are missing from this file. */
  unreadable: number;
  /** The kinds from the original's discovery documents. */
  kinds: KindInfo[];
  coverage: RecordedCoverage;
}

export interface RecordedCoverage {
  /** Whether the original was a dump of every kind. */
  everyKind: boolean;
  /** Each namespace is in at most one entry. */
  listed: Listing[];
}

/** The kinds that the original listed in full in some namespaces. */
export interface Listing {
  /** An empty name stands for cluster-scoped objects, and `*` for every namespace that no entry names. */
  namespaces: string[];
  /** Whether built-in kinds were listed, unless `except` has them. */
  builtInKinds: boolean;
  /** The same for custom kinds. */
  customKinds: boolean;
  /** The types (`Kind.group`) for which the opposite is true. */
  except: string[];
}

const OTHER_NAMESPACES = '*';

function isBuiltIn(type: string): boolean {
  return isBuiltInGroup(parseType(type).group);
}

/** Coverage is a function, so it is recorded by asking about each known type and namespace, and about unknown ones. */
export function recordCoverage(
  coverage: Coverage,
  types: readonly string[],
  namespaces: readonly string[],
): RecordedCoverage {
  const builtIn = new Set(types.filter(isBuiltIn));
  const listings = [...namespaces, OTHER_NAMESPACES].map((namespace) => {
    const isListed = (type: string): boolean => coverage.proof(type, namespace) !== undefined;
    const builtInKinds = isListed(UNKNOWN);
    const customKinds = isListed(`${UNKNOWN}.${UNKNOWN}`);
    const except = types.filter((type) => isListed(type) !== (builtIn.has(type) ? builtInKinds : customKinds));
    return { namespace, kinds: { builtInKinds, customKinds, except } };
  });
  const alike = groupBy(listings, ({ kinds }) => JSON.stringify(kinds));
  const listed = [...alike.values()].flatMap((group) =>
    group[0] ? { namespaces: group.map(({ namespace }) => namespace), ...group[0].kinds } : [],
  );
  return { everyKind: coverage.everyKind, listed };
}

export function restoreCoverage({ everyKind, listed }: RecordedCoverage, file: string): Coverage {
  const byNamespace = new Map(
    listed.flatMap((listing) => {
      const except = new Set(listing.except);
      return listing.namespaces.map((namespace) => [namespace, { ...listing, except }] as const);
    }),
  );
  return {
    everyKind,
    proof(type, namespace) {
      const listing = byNamespace.get(namespace) ?? byNamespace.get(OTHER_NAMESPACES);
      if (!listing) return undefined;
      const isListed = (isBuiltIn(type) ? listing.builtInKinds : listing.customKinds) !== listing.except.has(type);
      return isListed ? `the capture that ${file} was redacted from lists that kind in full` : undefined;
    },
  };
}
