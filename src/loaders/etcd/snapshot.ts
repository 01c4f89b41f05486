// Reads the objects that a cluster held when an etcd snapshot was taken.
import { refuseFullHeap } from '../../model/heap.js';
import { typeOf } from '../../model/id.js';
import { getRecord, getString, type JsonObject } from '../../model/json.js';
import { kindsOfCrds } from '../../model/kind-table.js';
import { BUILT_IN_KINDS, type KindInfo } from '../../model/kinds.js';
import { createObject } from '../../model/object.js';
import { UNREADABLE } from '../../model/redaction.js';
import { counted, listed } from '../../model/words.js';
import type { ByteStream } from '../bytes/stream.js';
import type { FileContents } from '../contents.js';
import { Unreadable, type Limits } from '../limits.js';
import { Database, type Row } from './database.js';
import { ProtobufReader } from './protobuf.js';
import { decodeValue } from './stored-object.js';

const OBJECTS_PER_HEAP_CHECK = 512;
/** A row's key is a revision of 17 bytes, and one more marks a deletion. */
const TOMBSTONE_KEY_BYTES = 18;
/** Its objects are named after the tokens that they stand for. */
const TOKEN_KEY = /^\/openshift\.io\/oauth\/(access|authorize)tokens\//;
/** The few kinds whose keys do not use their plural. */
const PLURALS = new Map([
  ['minions', 'nodes'],
  ['controllers', 'replicationcontrollers'],
  ['ingress', 'ingresses'],
  ['specs', 'services'],
]);
const ROUTE: KindInfo = {
  group: 'route.openshift.io',
  kind: 'Route',
  plural: 'routes',
  namespaced: true,
  shortNames: [],
};

interface Entry {
  readonly key: string;
  readonly revision: number;
  readonly value: Buffer;
}

/** A snapshot has no lines, so the revision at which an object was last written stands for its line. */
export async function readSnapshot(bytes: ByteStream, contents: FileContents, limits: Limits): Promise<void> {
  const database = await Database.read(bytes, limits);
  const rows = database.bucket('key');
  const { problems } = contents;
  if (!rows && database.faults.length === 0) {
    if (contents.named) throw new Unreadable('unsupported-format', 'this is a bbolt database, but not that of etcd');
    return;
  }
  problems.isKubernetesInput = true;
  const entries = findCurrentEntries(rows ?? [], database.faults);
  for (const { code, message } of database.faults.slice(0, 1))
    problems.stop(1, { code, message: `${message}, so objects may be missing or out of date` });
  const encrypted: Entry[] = [];
  const unreadable = new Set<string>();
  for (const [position, entry] of entries.entries()) {
    if (position % OBJECTS_PER_HEAP_CHECK === 0) refuseFullHeap();
    try {
      const stored = decodeValue(entry.value, limits);
      if (stored.is === 'encrypted') encrypted.push(entry);
      if (stored.is !== 'object') continue;
      const type = addObject(
        contents,
        entry,
        stored.body,
        stored.isWhole ? undefined : 'only its metadata was decoded',
      );
      if (type !== undefined && !stored.isWhole) unreadable.add(type);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      problems.error(entry.revision, { code: error.code, message: `an object was left out: ${error.message}` });
    }
  }
  if (unreadable.size > 0) {
    const message = `only the metadata was read of ${listed([...unreadable].sort())}, whose types are not known`;
    problems.note(1, { code: 'unsupported-format', message });
  }
  const { types, isComplete } = addEncrypted(contents, encrypted);
  contents.etcd = { unreadableTypes: [...unreadable, ...types].sort(), namesEveryKind: isComplete };
}

/**
 * etcd keeps a row for each write since its last compaction, in order. The last row of a key is what the key holds.
 * https://github.com/etcd-io/etcd/blob/v3.6.0/api/mvccpb/kv.proto
 */
function findCurrentEntries(rows: Iterable<Row>, faults: Unreadable[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const row of rows) {
    try {
      const [, name, , revision, , value] = new ProtobufReader(row.value, () => null).readPlainFields();
      const key = name?.toString() ?? '';
      if (row.key.length === TOMBSTONE_KEY_BYTES || !Buffer.isBuffer(value)) entries.delete(key);
      else if (!TOKEN_KEY.test(key)) entries.set(key, { key, revision: Math.max(Number(revision) || 1, 1), value });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      if (faults.length === 0) faults.push(new Unreadable('damaged', 'a row of the etcd snapshot is damaged'));
    }
  }
  return [...entries.values()];
}

/** Returns the object's type. The API server's own records, such as the ranges of addresses in use, have no name. */
function addObject(
  contents: FileContents,
  { revision }: Entry,
  body: JsonObject,
  whyUnreadable?: string,
): string | undefined {
  if (getString(body, 'metadata', 'name') === undefined) return undefined;
  const metadata = getRecord(body, 'metadata');
  metadata.resourceVersion = String(revision);
  if (whyUnreadable !== undefined)
    metadata.annotations = { ...getRecord(metadata, 'annotations'), [UNREADABLE]: whyUnreadable };
  const object = createObject({ body, source: { file: contents.file, line: revision } });
  if (object) contents.objects.push(object);
  return object?.type;
}

/** An encrypted value shows nothing, but its key names the object: `/registry/[GROUP/]PLURAL/[NAMESPACE/]NAME`. */
function addEncrypted(contents: FileContents, entries: readonly Entry[]): { types: Set<string>; isComplete: boolean } {
  const types = new Set<string>();
  const builtIn = [...BUILT_IN_KINDS, ROUTE].toReversed().map((kind) => [kind.plural, kind] as const);
  const custom = [...BUILT_IN_KINDS, ...kindsOfCrds(contents.objects)].map(
    (kind) => [`${kind.group}/${kind.plural}`, kind] as const,
  );
  const kinds = new Map<string | undefined, KindInfo>([...builtIn, ...custom]);
  let named = 0;
  for (const entry of entries) {
    const [first = '', ...rest] = entry.key.replace(/^\/[^/]*\/(services\/)?/, '').split('/');
    const kind = kinds.get(first.includes('.') ? `${first}/${rest.shift()}` : (PLURALS.get(first) ?? first));
    if (!kind || rest.length !== (kind.namespaced ? 2 : 1)) continue;
    const metadata = { name: rest.at(-1), ...(kind.namespaced && { namespace: rest[0] }) };
    // The key does not hold the version, and no id does either.
    const apiVersion = kind.group === '' ? 'v1' : `${kind.group}/v1`;
    addObject(contents, entry, { apiVersion, kind: kind.kind, metadata }, 'it is encrypted in the etcd snapshot');
    types.add(typeOf(kind));
    named += 1;
  }
  if (entries.length > 0) {
    const kindsShown = types.size > 0 ? ` (${listed([...types].sort())})` : '';
    const message = `the etcd snapshot holds ${counted(entries.length, 'encrypted object')}${kindsShown}, of which only the names can be read`;
    contents.problems.note(1, { code: 'encrypted', message });
  }
  return { types, isComplete: named === entries.length };
}
