// Sorts the documents of one file into objects, lists and the rest.
import { groupOf, isWithinDomain, typeOf } from '../model/id.js';
import { getField, isRecord, getString, isNestedDeeperThan, type Json } from '../model/json.js';
import { createObject, type KubeObject } from '../model/object.js';
import type { AuditTable } from './audit/table.js';
import type { Document } from './documents.js';
import { OverLimit, type Limits } from './limits.js';
import { Problems } from './problems.js';
import type { Parsed } from './syntax/parse.js';

export interface TypeMeta {
  readonly apiVersion: string;
  readonly kind: string;
}

/** The path, as the user gave it, that led to a file. */
export interface Origin {
  readonly path: string;
  /** Every file below it was read, so a missing file was never part of the capture. */
  intact: boolean;
}

export interface Listing {
  /** What a typed list, such as a `PodList`, says that it holds. */
  readonly type: string | undefined;
  /** The list's own fields. Null for a bare array. */
  readonly header: Json;
  readonly objects: KubeObject[];
  /** Every item is here: none was lost, and the server held none back for a next page. */
  whole: boolean;
}

/** A value that has only some of `apiVersion`, `kind` and `metadata.name`. A bundle's paths may supply the rest. */
export interface Fragment {
  readonly entry: Parsed;
  readonly listing: Listing | undefined;
}

// Files for kubectl, kustomize and other tools have a kind too, but no server would take them.
const TOOL_DOMAINS = [
  'config.k8s.io',
  'kubeadm.k8s.io',
  'audit.k8s.io',
  'kind.x-k8s.io',
  'kuttl.dev',
  'skaffold',
  'backstage.io',
];
const NAMELESS_TOOL_DOMAINS = ['troubleshoot.sh', 'troubleshoot.replicated.com', 'k3d.io', 'kudo.dev'];
const DISCOVERY_KINDS = /^API(?:Group|GroupList|Resource|ResourceList|Versions|GroupDiscovery|GroupDiscoveryList)$/;
export const MOST_OTHERS = 2000;

export class FileContents {
  readonly objects: KubeObject[] = [];
  readonly listings: Listing[] = [];
  fragments: Fragment[] = [];
  /** Values that are not objects: discovery documents, version files, a bundle's error lists. */
  readonly others: Json[] = [];
  readonly problems: Problems;
  readonly logMarkers: { line: number; marker: string }[] = [];
  /** Kept for a small file that may be an attachment or a bundle's time stamp. */
  text: string | undefined;
  /** Present if the file is an audit log. */
  audit: AuditTable | undefined;
  /** The text is not parsed yet. */
  isUnparsed = false;
  /** The file need not hold whole objects, so its problems are not reported. */
  hidesProblems = false;
  /** It is a discovery document. */
  describesKinds = false;
  /** Set once the file is known as part of a bundle. */
  format: string | undefined;
  /** Present if the file is an etcd snapshot. `namesEveryKind` is false if it has encrypted objects of unknown kinds. */
  etcd?: { readonly unreadableTypes: readonly string[]; readonly namesEveryKind: boolean };

  /** `named` says that the user gave this very file. */
  constructor(
    readonly file: string,
    readonly named: boolean,
    readonly origin: Origin,
    private readonly limits: Limits,
  ) {
    this.problems = new Problems(file);
  }

  add(document: Document): void {
    const { value, whole, renderedFrom } = document;
    const kind = getString(value, 'kind');
    const items = document.items ?? inlineItems(document);
    if (!items) {
      this.addEntry(document, undefined, undefined, renderedFrom);
      return;
    }
    const apiVersion = getString(value, 'apiVersion');
    if (kind !== undefined && DISCOVERY_KINDS.test(kind)) {
      this.others.push({ kind, items: items.map((item) => item.value) });
      return;
    }
    const isTyped = kind !== undefined && kind !== 'List' && kind.endsWith('List') && apiVersion !== undefined;
    const inherited = isTyped ? { apiVersion, kind: kind.slice(0, -'List'.length) } : undefined;
    const listing: Listing = {
      type: inherited && typeOf({ group: groupOf(apiVersion), kind: inherited.kind }),
      header: value,
      objects: [],
      whole: whole && getString(value, 'metadata', 'continue') === undefined,
    };
    const isList = kind?.endsWith('List') === true;
    if (isList) this.problems.isKubernetesInput = true;
    else if (getField(value, 'kind') !== undefined && apiVersion !== undefined) {
      listing.whole = false;
      const message = 'this has `items`, but its kind is not a List; the file may be truncated';
      this.problems.error(document.line, { code: 'truncated', message });
    }
    if (isList || this.listings.length < MOST_OTHERS) this.listings.push(listing);
    for (const item of items) this.addEntry(item, listing, inherited, renderedFrom);
  }

  /** Forgets all that was read, for a file that turns out to be something else. */
  discard(): void {
    this.objects.length = this.listings.length = 0;
    this.fragments = [];
    this.hidesProblems = true;
  }

  /** Gives a type to the entries that have a name but no kind. */
  assumeType(type: TypeMeta | undefined): void {
    if (type) this.fragments = this.fragments.filter(({ entry, listing }) => !this.addObject(entry, listing, type));
  }

  private addEntry(entry: Parsed, listing?: Listing, inherited?: TypeMeta, renderedFrom?: string): void {
    const { value } = entry;
    const inner = listing && getString(value, 'kind')?.endsWith('List') ? inlineItems(entry) : undefined;
    if (inner) this.add({ ...entry, items: inner, whole: true, renderedFrom });
    else if (this.addObject(entry, listing, inherited, renderedFrom)) return;
    else if (isFragment(value) || getString(listing?.header, 'kind')?.endsWith('List')) {
      this.fragments.push({ entry, listing });
    } else if (this.others.length < MOST_OTHERS) this.others.push(value);
  }

  private addObject(entry: Parsed, listing?: Listing, type?: TypeMeta, renderedFrom?: string): boolean {
    const { value: body, line, locator } = entry;
    if (!isRecord(body) || isForTool(getString(body, 'apiVersion'))) return false;
    const object = createObject({
      body,
      source: { file: this.file, line },
      locator,
      apiVersion: type?.apiVersion,
      kind: type?.kind,
      renderedFrom: renderedFrom ?? originOf(body),
    });
    if (!object) return false;
    // Many annotations hold JSON, which is parsed and walked like the object itself.
    const isTooDeep = (text = ''): boolean => /^\s*[{[]/.test(text) && isNestedDeeperThan(this.limits.depth, text);
    if (Object.values(object.annotations).some(isTooDeep)) {
      this.problems.isKubernetesInput = true;
      this.problems.error(
        line,
        new OverLimit(`values in an annotation are nested more than ${this.limits.depth} deep`),
      );
      if (listing) listing.whole = false;
      return true;
    }
    this.objects.push(object);
    listing?.objects.push(object);
    return true;
  }
}

/** The items of a list that was parsed in one piece: an empty one, or one written in brackets on an indented line. */
function inlineItems({ value, locator }: Parsed): Parsed[] | undefined {
  const items = getField(value, 'items');
  if (items === undefined || getString(value, 'metadata', 'name') !== undefined) return undefined;
  if (items === null) return getString(value, 'kind')?.endsWith('List') ? [] : undefined;
  if (!Array.isArray(items)) return undefined;
  return items.map((item, position) => ({
    value: item,
    line: locator.lineOf(['items', position]),
    locator: { lineOf: (path) => locator.lineOf(['items', position, ...path]) },
  }));
}

function isForTool(apiVersion: string | undefined): boolean {
  const group = groupOf(apiVersion);
  return (
    apiVersion === 'builtin' || TOOL_DOMAINS.some((domain) => group.endsWith(domain) && isWithinDomain(group, domain))
  );
}

function isFragment(value: Json): boolean {
  const apiVersion = getString(value, 'apiVersion');
  const kind = getString(value, 'kind');
  const hasMetadata = getField(value, 'metadata') !== undefined;
  if (kind !== undefined && DISCOVERY_KINDS.test(kind)) return false;
  if (apiVersion === undefined) return hasMetadata && (kind ?? getString(value, 'metadata', 'name')) !== undefined;
  const group = groupOf(apiVersion);
  if (isForTool(apiVersion)) return false;
  if (kind === undefined) return hasMetadata || getField(value, 'items') !== undefined;
  return hasMetadata || !(NAMELESS_TOOL_DOMAINS.includes(group) || (kind === 'Config' && group === ''));
}

/** kustomize writes a small YAML document into this annotation. */
function originOf(body: Json): string | undefined {
  const origin = getString(body, 'metadata', 'annotations', 'config.kubernetes.io/origin');
  if (origin === undefined) return undefined;
  const field = (key: string): string | undefined => new RegExp(`^${key}: ["']?(.+?)["']?$`, 'm').exec(origin)?.[1];
  const path = field('path') ?? field('configuredIn');
  const repository = field('repo');
  return path === undefined || repository === undefined ? path : `${repository}//${path}`;
}
