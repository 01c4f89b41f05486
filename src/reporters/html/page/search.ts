// Which objects a route's words and filters select.
import { marksOf } from './marks.js';
import type { Params } from './route.js';
import { chainOf, treeOf, type Item, type Store } from './store.js';

/** Parameter values for having no namespace, and no owner. Neither can be a real name. */
export const CLUSTER_WIDE = '(cluster)';
export const UNOWNED = '(none)';

/** What `map` lists unless it is asked for all. */
export function isNotable({ row }: Item): boolean {
  return !row.plumbing && !row.absent;
}

/** Every system in the chain, as `map --owner` counts. */
export function systemsOf(item: Item): string[] {
  const links = chainOf(item).slice(0, -1);
  return links.length === 0 ? [UNOWNED] : [...new Set(links.flatMap(({ row }) => row.system ?? []))];
}

export function search(store: Store, params: Params): Item[] {
  const { q = '', system, namespace, kind, state, under, copy, all } = params;
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const [top] = under === undefined ? [] : store.copiesOf(under).slice(Number(copy ?? 0));
  const below = top && treeOf(top);
  // Whoever names a thing wants it, however dull it is.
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
  return words.length > 0 ? ranked(found, words, store.block('catalog').labels) : found;
}

/** Each word must be in the id or in a label. Whole names come first, then ids, then labels. */
function ranked(items: readonly Item[], words: readonly string[], labels: readonly string[]): Item[] {
  const wanted = words.map((word) => ({ word, inLabel: labels.map((label) => label.toLowerCase().includes(word)) }));
  const slashed = words.some((word) => word.includes('/'));
  const ranks: Item[][] = [[], [], [], [], [], []];
  for (const item of items) {
    const { row, ref } = item;
    // The other forms are how the command line and kubectl name an object.
    const forms = slashed ? `${row.id} ${ref.kind}/${ref.namespace}/${ref.name} ${ref.kind}/${ref.name}` : row.id;
    const text = forms.toLowerCase();
    const others = wanted.filter(({ word }) => !text.includes(word));
    if (!others.every(({ inLabel }) => row.labels?.some((label) => inLabel[label]))) continue;
    const name = ref.name.toLowerCase();
    const whole = words.some((word) => word === name || word.endsWith(`/${name}`));
    ranks[(others.length > 0 ? 4 : whole ? 0 : 2) + (isNotable(item) ? 0 : 1)]?.push(item);
  }
  return ranks.flat();
}
