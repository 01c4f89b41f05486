// Which objects a route's words and filters select.
import { typeOf } from '../../../model/id.js';
import { memoized } from '../../../model/lazy.js';
import { marksOf } from './marks.js';
import type { Params } from './route.js';
import { chainOf, treeOf, type Item, type Store } from './store.js';

/** Parameter values for having no namespace, and no owner. Neither can be a real name. */
export const CLUSTER_WIDE = '(cluster)';
export const UNOWNED = '(none)';

/** What `map` lists unless it is asked for all. */
export function isNotable({ row }: Item): boolean {
  return !row.systemGenerated && !row.absent;
}

/** Every system in the chain, as `map --owner` counts. */
export function systemsOf(item: Item): string[] {
  // Nothing is known about the owner of an absent object, so it is not counted as having none.
  if (item.row.absent && !item.parent) return [];
  const links = chainOf(item).slice(0, -1);
  return links.length === 0 ? [UNOWNED] : [...new Set(links.flatMap(({ row }) => row.system ?? []))];
}

export function search(store: Store, params: Params): Item[] {
  const { q = '', system, namespace, kind, state, under, copy, all } = params;
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const [top] = under === undefined ? [] : store.copiesOf(under).slice(Number(copy ?? 0));
  const below = top && treeOf(top);
  // A search by words finds system-generated objects too.
  const everything = all !== undefined || words.length > 0 || state === 'gone' || state === 'not captured';
  const found = store.items.filter(
    (item) =>
      (everything || isNotable(item)) &&
      (under === undefined || (item !== top && below?.has(item))) &&
      (namespace === undefined || (item.ref.namespace || CLUSTER_WIDE) === namespace) &&
      (kind === undefined || item.ref.kind === kind) &&
      (state === undefined || marksOf(item.row).includes(state)) &&
      (system === undefined || systemsOf(item).includes(system)),
  );
  return words.length > 0 ? ranked(found, words, store) : found;
}

/** What the findings say about each object, in lower case. */
const messagesOf = memoized((store: Store) => {
  const found = new Map<string | null, string>();
  for (const cause of store.block('summary').diagnosis.causes)
    for (const { object, message } of [cause, ...cause.symptoms])
      found.set(object, `${found.get(object) ?? ''} ${message.toLowerCase()}`);
  return found;
});

/**
 * Each word must name the object as the command line would, or be in its labels, its file's path or its errors.
 * Whole names come first, then other matches of the name, then the rest.
 */
function ranked(items: readonly Item[], words: readonly string[], store: Store): Item[] {
  const { labels, files, kindNames } = store.block('catalog');
  const wanted = words.map((word) => {
    const isIn = (texts: readonly string[]): boolean[] => texts.map((text) => text.toLowerCase().includes(word));
    const [kind = '', ...rest] = word.split('/');
    return { word, kind, rest: rest.join('/'), inLabel: isIn(labels), inFile: isIn(files) };
  });
  const ranks: Item[][] = [[], [], [], [], [], []];
  for (const item of items) {
    const { row, ref } = item;
    const [id, name] = [row.id.toLowerCase(), ref.name.toLowerCase()];
    const isKind = (word: string): boolean =>
      word === ref.kind.toLowerCase() || (kindNames[typeOf(ref)]?.includes(word) ?? false);
    const others = wanted.filter(
      ({ word, kind, rest }) =>
        !id.includes(word) && !(isKind(kind) && (name.startsWith(rest) || `${ref.namespace}/${name}`.startsWith(rest))),
    );
    const isElsewhere = ({ word, inLabel, inFile }: (typeof wanted)[number]): boolean =>
      [
        row.labels?.some((label) => inLabel[label]),
        inFile[row.file ?? -1],
        row.note?.toLowerCase().includes(word),
        messagesOf(store).get(row.id)?.includes(word),
      ].includes(true);
    if (!others.every(isElsewhere)) continue;
    const whole = words.some((word) => word === name || word.endsWith(`/${name}`));
    ranks[(others.length > 0 ? 4 : whole ? 0 : 2) + (isNotable(item) ? 0 : 1)]?.push(item);
  }
  return ranks.flat();
}
