/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export function sortedBy<T>(items: Iterable<T>, key: (item: T) => string): T[] {
  return [...items]
    .map((item) => ({ item, key: key(item) }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ item }) => item);
}

export function groupBy<T, K>(items: Iterable<T>, key: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) append(groups, key(item), item);
  return groups;
}

/** Returns the size of the item's group. */
export function append<K, T>(groups: Map<K, T[]>, key: K, item: T): number {
  const group = groups.get(key);
  if (group) return group.push(item);
  groups.set(key, [item]);
  return 1;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}
