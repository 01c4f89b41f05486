// What one word of a search means. It may be written as on the command line, or as the page shows it.
import { typeOf } from '../../../model/id.js';
import { memoized } from '../../../model/lazy.js';
import { marksOf, STATES } from './marks.js';
import type { Item, Store } from './store.js';

export interface Term {
  /** It is the whole name of the object. */
  isName(item: Item): boolean;
  /** It names the object or its state, or is a part of its id. */
  identifies(item: Item): boolean;
  /** It is one of the object's labels or finalizers, its file, the system that owns it, or a word of its errors. */
  describes(item: Item): boolean;
}

const SYNONYMS = new Map([
  ['failing', 'degraded'],
  ['unhealthy', 'degraded'],
  ['terminating', 'deleting'],
]);
const NO = (): boolean => false;

/** Every term must match. `-n shop` and `-l app=api,tier=web` mean what they do in kubectl. */
export function termsOf(query: string, store: Store): Term[] {
  const words = query.toLowerCase().match(/(?:-n|--namespace)[ =]+\S+|(?:status )?not (?:captured|read)|\S+/g) ?? [];
  return words.flatMap((word): Term | Term[] => {
    const namespace = /^(?:-n|--namespace)[ =]+(.*)/.exec(word)?.[1];
    if (namespace !== undefined)
      return { isName: NO, identifies: ({ ref }) => ref.namespace === namespace, describes: NO };
    if (/^(-l|--selector|--from|-a)$/.test(word)) return [];
    const bare = word.replace(/^["'(]+|["'),;:]+$/g, '') || word;
    const state = STATES.find((each) => each === (SYNONYMS.get(bare) ?? bare));
    if (state !== undefined) return stateTerm(state, bare);
    return /^[\w./-]+!?=/.test(bare) ? bare.split(',').map((pair) => labelTerm(pair, store)) : wordTerm(bare, store);
  });
}

/** Errors are not searched, since "not healthy" in a message must not make a Pod match "healthy". */
function stateTerm(state: string, word: string): Term {
  const isName = ({ ref }: Item): boolean => ref.name === word;
  return { isName, identifies: (item) => marksOf(item.row).includes(state) || isName(item), describes: NO };
}

/** `app=api` matches that value alone, and `app=` any. A message may hold the same form, as in `Ready=False`. */
function labelTerm(pair: string, store: Store): Term {
  const [, key = '', not = '', value = ''] = /^(.*?)(!?)==?(.*)$/.exec(pair) ?? ['', pair];
  const has = hasLabel(store, (label) => (value === '' ? label.startsWith(`${key}=`) : label === `${key}=${value}`));
  const describes = (item: Item): boolean => (not ? !has(item) : has(item) || mentions(item, `${pair} `, store));
  return { isName: NO, identifies: NO, describes };
}

function hasLabel(store: Store, test: (label: string) => boolean): (item: Item) => boolean {
  const matches = store.block('catalog').labels.map((label) => test(label.toLowerCase()));
  return ({ row }) => row.labels?.some((label) => matches[label]) ?? false;
}

function wordTerm(word: string, store: Store): Term {
  const [first = '', ...parts] = word.split('/');
  const rest = parts.join('/');
  const isKind = kindTest(first, store);
  const inLabels = hasLabel(store, (label) => label.split('=').includes(word));
  const finalizer = store.block('catalog').finalizers.findIndex((name) => name.toLowerCase() === word);
  const inFile = fileTest(word, store);
  return {
    isName: ({ ref }) => `/${word}`.endsWith(`/${ref.name.toLowerCase()}`),
    identifies(item) {
      const name = item.ref.name.toLowerCase();
      if (item.row.id.toLowerCase().includes(word)) return true;
      return isKind(item) && (name.startsWith(rest) || `${item.ref.namespace}/${name}`.startsWith(rest));
    },
    describes: (item) =>
      inLabels(item) ||
      item.row.finalizers?.includes(finalizer) === true ||
      inFile(item) ||
      mentions(item, word, store),
  };
}

/** A kind, plural or short name, with or without a version and a group, as kubectl takes it. */
function kindTest(word: string, store: Store): (item: Item) => boolean {
  const [, kind = '', group] = /^([^.]*)(?:\.v\d[^.]*)?(?:\.(.*))?$/.exec(word) ?? [];
  const { kindNames } = store.block('catalog');
  return ({ ref }) =>
    (ref.kind.toLowerCase() === kind || (kindNames[typeOf(ref)]?.includes(kind) ?? false)) &&
    (!group || `${ref.group}.`.startsWith(`${group}.`));
}

/** The end of a file's path, the same with a line, or some of its folders. */
function fileTest(word: string, store: Store): (item: Item) => boolean {
  const [, path = '', line] = /^(?:\.\/|…\/)?(.*?)(?::(\d+))?$/.exec(word) ?? [];
  const files = store.block('catalog').files.map((file) => `/${file.toLowerCase()}`);
  const isFile = files.map((file) => file.endsWith(`/${path}`));
  if (line !== undefined) {
    const starts = new Map<number | undefined, number>();
    for (const { row } of store.items) {
      if (isFile[row.file ?? -1] && row.line !== undefined && row.line <= Number(line))
        starts.set(row.file, Math.max(row.line, starts.get(row.file) ?? 0));
    }
    return ({ row }) => row.line !== undefined && starts.get(row.file) === row.line;
  }
  // The folders of a capture say nothing about its objects, and neither does one that holds every manifest.
  const isOnPath = files.map((file) => file.includes(`/${path}`));
  const manifests = store.items.filter(({ row }) => row.manifest && row.file !== undefined);
  const isTelling = manifests.some(({ row }) => !isOnPath[row.file ?? -1]);
  return ({ row: { file = -1, manifest } }) =>
    Boolean(isFile[file]) || Boolean(isTelling && manifest && isOnPath[file]);
}

/** Whether a word starts with this text. */
function mentions(item: Item, text: string, store: Store): boolean {
  const { note = '', system } = item.row;
  const title = system === undefined ? '' : `${system} ${store.titleOf(system)}`;
  const said = `${messagesOf(store).get(item) ?? ''} ${title} ${note} `.toLowerCase();
  for (let at = said.indexOf(text); at >= 0; at = said.indexOf(text, at + 1))
    if (!/[a-z\d]/.test(said.charAt(at - 1))) return true;
  return false;
}

/** What the findings say about each object. */
const messagesOf = memoized((store: Store) => {
  const found = new Map<Item, string>();
  const { diagnosis, notes } = store.block('summary');
  for (const finding of [...diagnosis.causes, ...notes]) {
    for (const { object, rule, message } of [finding, ...finding.symptoms]) {
      for (const item of store.meantBy(finding, object ?? ''))
        found.set(item, `${found.get(item) ?? ''} ${finding.severity} ${rule} ${message}`);
    }
  }
  return found;
});
