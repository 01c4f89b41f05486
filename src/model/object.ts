import { formatId, groupOf, typeOf, type Ref } from './id.js';
import {
  getField,
  isRecord,
  getRecord,
  getString,
  getStrings,
  type Json,
  type JsonObject,
  type Path,
  type StringMap,
} from './json.js';
import { compareText } from './order.js';

export interface Source {
  readonly file: string;
  readonly line: number;
}

/** Finds fields in the bytes that an object was read from. */
export interface Locator {
  /** The line of the field's key or list item; for an absent field, that of its nearest ancestor. */
  lineOf(path: Path): number;
}

export interface KubeObject extends Ref {
  readonly id: string;
  /** `Kind.group`: the first part of the id. */
  readonly type: string;
  readonly apiVersion: string;
  readonly uid: string | undefined;
  readonly labels: StringMap;
  readonly annotations: StringMap;
  readonly finalizers: readonly string[];
  /** The `metadata.deletionTimestamp` of an object that is Terminating. */
  readonly deletedAt: string | undefined;
  /** Read back from a cluster, as opposed to a manifest that someone means to apply. */
  readonly live: boolean;
  /** The whole object. Bulky parts may be getters that parse on first use, so read only what is needed. */
  readonly body: JsonObject;
  readonly source: Source;
  /** The template or file that a rendering tool said this came from. */
  readonly renderedFrom: string | undefined;
  readonly locator: Locator;
}

export interface ObjectParts {
  body: JsonObject;
  source: Source;
  locator?: Locator;
  /** For list items that inherit their type. */
  apiVersion?: string;
  kind?: string;
  /** Defaults to whether the body has fields that only a server writes. */
  live?: boolean;
  renderedFrom?: string;
}

/** Returns undefined unless the body has an apiVersion, a kind and a name. */
export function createObject(parts: ObjectParts): KubeObject | undefined {
  const { body, source } = parts;
  const metadata = getRecord(body, 'metadata');
  const apiVersion = getString(body, 'apiVersion') ?? parts.apiVersion;
  const kind = getString(body, 'kind') ?? parts.kind;
  const name = getString(metadata, 'name');
  if (apiVersion === undefined || kind === undefined || name === undefined) return undefined;
  const ref = { group: groupOf(apiVersion), kind, namespace: getString(metadata, 'namespace') ?? '', name };
  return {
    group: ref.group,
    kind,
    namespace: ref.namespace,
    name,
    id: formatId(ref),
    type: typeOf(ref),
    apiVersion,
    uid: getString(metadata, 'uid'),
    labels: stringMap(metadata.labels),
    annotations: stringMap(metadata.annotations),
    finalizers: metadata.finalizers === undefined ? NO_FINALIZERS : getStrings(metadata, 'finalizers'),
    deletedAt: getString(metadata, 'deletionTimestamp'),
    live: parts.live ?? isFromServer(ref, metadata),
    body,
    source,
    renderedFrom: parts.renderedFrom,
    locator: parts.locator ?? { lineOf: () => source.line },
  };
}

/** The same object under the namespace or name that its deployer gives it. */
export function placeObject(object: KubeObject, place: Partial<Pick<Ref, 'namespace' | 'name'>>): KubeObject {
  const placed = { ...object, namespace: place.namespace ?? object.namespace, name: place.name ?? object.name };
  return { ...placed, id: formatId(placed) };
}

export function compareSources({ source: a }: { source: Source }, { source: b }: { source: Source }): number {
  return compareText(a.file, b.file) || a.line - b.line;
}

const SERVER_FIELDS = ['uid', 'resourceVersion', 'creationTimestamp', 'managedFields'];
const NO_FINALIZERS: readonly string[] = [];
const NO_STRINGS: StringMap = Object.freeze({});

function isFromServer({ group, kind }: Ref, metadata: JsonObject): boolean {
  // The API server computes these on each request, so they have no uid or creation time, and nobody can apply one.
  if ((group === '' && kind === 'ComponentStatus') || group === 'metrics.k8s.io') return true;
  return SERVER_FIELDS.some((key) => Boolean(getField(metadata, key)));
}

function stringMap(value: Json | undefined): StringMap {
  if (!isRecord(value)) return NO_STRINGS;
  for (const key in value) {
    if (typeof value[key] === 'string') continue;
    return Object.fromEntries(Object.entries(value).filter((entry) => typeof entry[1] === 'string')) as StringMap;
  }
  return value as StringMap;
}
