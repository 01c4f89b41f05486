// Which objects a route's words and filters select.
import { marksOf } from './marks.js';
import type { Params } from './route.js';
import { termsOf, type Term } from './search-words.js';
import { chainOf, treeOf, type Item, type Store } from './store.js';

/** Parameter values for having no namespace, and no owner. Neither can be a real name. */
export const CLUSTER_WIDE = '(cluster)';
export const UNOWNED = '(none)';

/** A list of one of these states would be empty or incomplete without the objects that are usually left out. */
const HIDDEN_STATES = ['gone', 'not captured', 'status not read'];

/** What `map` lists unless it is asked for all. */
export function isNotable({ row }: Item): boolean {
  return !row.systemGenerated && !row.absent && !row.derived;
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
  const terms = termsOf(q, store);
  const [top] = under === undefined ? [] : store.copiesOf(under).slice(Number(copy ?? 0));
  const below = top && treeOf(top);
  // A search by words finds system-generated objects too.
  const everything = all !== undefined || terms.length > 0 || HIDDEN_STATES.includes(state ?? '');
  const found = store.items.filter(
    (item) =>
      (everything || isNotable(item)) &&
      (under === undefined || (item !== top && below?.has(item))) &&
      (namespace === undefined || (item.ref.namespace || CLUSTER_WIDE) === namespace) &&
      (kind === undefined || item.ref.kind === kind) &&
      (state === undefined || marksOf(item.row).includes(state)) &&
      (system === undefined || systemsOf(item).includes(system)),
  );
  return terms.length > 0 ? ranked(found, terms) : found;
}

/** Whole names come first, then other matches of the id or the state, then the rest. */
function ranked(items: readonly Item[], terms: readonly Term[]): Item[] {
  const ranks: Item[][] = [[], [], [], [], [], []];
  for (const item of items) {
    const others = terms.filter((term) => !term.identifies(item));
    if (!others.every((term) => term.describes(item))) continue;
    const rank = others.length > 0 ? 4 : terms.some((term) => term.isName(item)) ? 0 : 2;
    ranks[rank + (isNotable(item) ? 0 : 1)]?.push(item);
  }
  return ranks.flat();
}
