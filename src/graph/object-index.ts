import { nearestCopy } from '../manifests/nearest-copy.js';
import type { Repository } from '../manifests/repository.js';
import { formatId, groupOf, parseType, typeOf, UNKNOWN, type Ref } from '../model/id.js';
import { getString, type Json } from '../model/json.js';
import { isEvent } from '../model/kinds.js';
import { once } from '../model/lazy.js';
import { append, groupBy } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';
import type { KindTable } from '../model/kind-table.js';
import { emptyResource, type Resource } from './resource.js';

export interface IndexParts {
  readonly snapshot: Snapshot;
  readonly kinds: KindTable;
  /** How the manifests in the input reach their clusters. Absent when every object is live. */
  readonly repository?: Repository;
  /** When the capture was made, in milliseconds. */
  readonly time: () => number | undefined;
  readonly version: (system: string) => string | undefined;
  /** A capture that supplies the definitions which manifests refer to. */
  readonly cluster?: Index;
}

export interface ResolveOptions {
  /** The object must have this uid, if it has one at all. */
  readonly uid?: string;
  /** Why its absence does not show that it is gone, whatever was captured. */
  readonly whyNotGone?: string;
  /** The same, for an object that may not be in this cluster at all, so that capturing more would not help. */
  readonly elsewhere?: string;
  /** The type to ask coverage about, when that is not the object's own. */
  readonly storedAs?: string;
}

const NONE: readonly Resource[] = [];

/** Finds objects, and says of an absent one whether it is gone or just not captured. */
export class Index implements IndexParts {
  readonly snapshot: Snapshot;
  readonly kinds: KindTable;
  readonly time: IndexParts['time'];
  readonly version: IndexParts['version'];
  readonly cluster: Index | undefined;
  readonly repository: Repository | undefined;
  /** Everything but Events, derived objects included. */
  readonly objects: Resource[] = [];
  readonly events: Resource[] = [];

  private readonly byId = new Map<string, Resource[]>();
  private readonly repeatedIds = new Set<string>();
  private readonly byType = new Map<string, Resource[]>();
  private placeholders = new Map<string, Resource>();
  private readonly byUid = once(() => groupBy(this.objects, ({ uid }) => uid));
  private readonly byName = once(() => groupBy(this.objects, ({ name }) => name));
  private readonly byNamespace = once(() => groupBy(this.objects, ({ namespace }) => namespace));

  constructor(parts: IndexParts) {
    ({ snapshot: this.snapshot, kinds: this.kinds, time: this.time, version: this.version } = parts);
    this.cluster = parts.cluster;
    this.repository = parts.repository;
  }

  /** Call this only while the graph is being built, because the lookups by uid, name and namespace are made once. */
  add(objects: readonly Resource[]): void {
    for (const object of objects) {
      if (isEvent(object.type)) {
        this.events.push(object);
        continue;
      }
      this.objects.push(object);
      if (append(this.byId, object.id, object) > 1) this.repeatedIds.add(object.id);
      append(this.byType, object.type, object);
    }
  }

  /** An index of other objects, with the same coverage and the same placeholders. `input` holds their manifests. */
  withObjects(objects: readonly Resource[], input: Index): Index {
    const { snapshot, time } = this;
    const { kinds, repository, version } = input;
    const index = new Index({ snapshot, time, kinds, repository, version, cluster: input });
    index.placeholders = this.placeholders;
    index.add(objects);
    return index;
  }

  /** When several manifests declare the id, this returns the one that `near` most likely means. */
  get(id: string, near?: Resource): Resource | undefined {
    const copies = this.byId.get(id);
    if (!copies || copies.length === 1 || !near) return copies?.[0];
    return nearestCopy(copies, near, this.repository);
  }

  copiesOf(id: string): readonly Resource[] {
    return this.byId.get(id) ?? NONE;
  }

  /** Whether several manifests declare the id. */
  hasCopies(id: string): boolean {
    return this.repeatedIds.has(id);
  }

  /** The namespace in `ref` is dropped if the kind has none. */
  find(ref: Ref, near?: Resource): Resource | undefined {
    const namespaced = this.kinds.isNamespaced(typeOf(ref));
    const inNamespace = namespaced === false ? undefined : this.get(formatId(ref), near);
    return inNamespace ?? (namespaced ? undefined : this.get(formatId({ ...ref, namespace: '' }), near));
  }

  get types(): string[] {
    return [...this.byType.keys()];
  }

  ofType(type: string): readonly Resource[] {
    return this.byType.get(type) ?? NONE;
  }

  /** Objects of the type here, then those of the `--cluster` capture that they do not replace. */
  definitions(type: string): readonly Resource[] {
    const elsewhere = this.cluster?.definitions(type).filter(({ id }) => !this.byId.has(id)) ?? NONE;
    return elsewhere.length === 0 ? this.ofType(type) : [...this.ofType(type), ...elsewhere];
  }

  /** Test data and restored backups can give one uid to several objects. */
  withUid(uid: string | undefined): readonly Resource[] {
    return uid === undefined ? NONE : (this.byUid().get(uid) ?? NONE);
  }

  named(name: string): readonly Resource[] {
    return this.byName().get(name) ?? NONE;
  }

  inNamespace(namespace: string): readonly Resource[] {
    return this.byNamespace().get(namespace) ?? NONE;
  }

  /** The object that `from` refers to, or a placeholder that says why it is absent. */
  resolve(ref: Ref, from: Resource, options: ResolveOptions = {}): Resource {
    const found = this.find(ref, from);
    if (found && (options.uid === undefined || found.uid === undefined || found.uid === options.uid)) return found;
    if (found) return this.placeholder(found, from, 'gone', 'another object now has its name, under a new uid');
    const type = typeOf(ref);
    const place = this.kinds.isNamespaced(type) === false ? { ...ref, namespace: '' } : ref;
    const { storedAs = type, elsewhere, whyNotGone = elsewhere } = options;
    const collected = from.live && !whyNotGone && this.collected(storedAs, place.namespace);
    if (collected) return this.placeholder(place, from, 'gone', collected);
    const doubt = from.live ? 'nothing shows that its kind was collected there' : 'manifests need not include it';
    return this.placeholder(
      place,
      from,
      'not-captured',
      whyNotGone ?? doubt,
      elsewhere === undefined ? storedAs : undefined,
    );
  }

  /** For a deployer that is absent. In a dump of every kind it must run elsewhere; in any other, capturing more may find it. */
  optionsForAbsentDeployer(deployer: string): ResolveOptions {
    const why = `${deployer} is not in the capture, and may run in another cluster`;
    return this.snapshot.coverage.everyKind ? { elsewhere: why } : { whyNotGone: why };
  }

  /** Why the input is known to hold every object of this type in this namespace. Returns undefined if it is not. */
  collected(type: string, namespace: string): string | undefined {
    const { coverage } = this.snapshot;
    if (type !== UNKNOWN && namespace !== UNKNOWN) return coverage.proof(type, namespace);
    // With part of the id unknown, only a capture of everything everywhere is proof.
    const places = namespace === UNKNOWN ? this.ofType('Namespace').map(({ name }) => name) : [namespace];
    const probe = type === UNKNOWN ? `${UNKNOWN}.${UNKNOWN}` : type;
    const everywhere = places.length > 0 && places.every((place) => coverage.proof(probe, place) !== undefined);
    return coverage.everyKind && everywhere ? coverage.proof(probe, places[0] ?? '') : undefined;
  }

  /** How long before the capture something happened. */
  ageOf(time: number | undefined): number | undefined {
    const now = time === undefined ? undefined : this.time();
    return now === undefined || time === undefined ? undefined : now - time;
  }

  private placeholder(
    ref: Ref,
    from: Resource,
    state: 'gone' | 'not-captured',
    why: string,
    storedAs?: string,
  ): Resource {
    const id = formatId(ref);
    const known = this.placeholders.get(`${state} ${id}`);
    if (known) return known;
    const object = emptyResource(ref, from, { absence: { state, why, storedAs } });
    this.placeholders.set(`${state} ${id}`, object);
    return object;
  }
}

export function refTo(type: string, namespace: string, name: string): Ref {
  const { group, kind } = parseType(type);
  return { group, kind, namespace, name };
}

/** Reads `{ apiVersion, kind, namespace, name }`. */
export function readRef(value: Json | undefined, namespace: string): Ref | undefined {
  const kind = getString(value, 'kind');
  const name = getString(value, 'name');
  if (kind === undefined || name === undefined) return undefined;
  return {
    group: groupOf(getString(value, 'apiVersion')),
    kind,
    namespace: getString(value, 'namespace') ?? namespace,
    name,
  };
}

/** The identity of a whole manifest that is held inside another object. */
export function readManifestRef(value: Json | undefined, namespace: string, defaultName?: string): Ref | undefined {
  const kind = getString(value, 'kind');
  const name = getString(value, 'metadata', 'name') ?? defaultName;
  if (kind === undefined || name === undefined) return undefined;
  const group = groupOf(getString(value, 'apiVersion'));
  return { group, kind, namespace: getString(value, 'metadata', 'namespace') ?? namespace, name };
}
