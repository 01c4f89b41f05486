/**
 * A copy of plain data with each string replaced, and with `rename`, each key too. The parts in which nothing changes
 * are shared instead of copied.
 */
export function mapStrings<T>(
  value: T,
  replace: (text: string, key: string) => unknown,
  rename?: (key: string) => string,
  key = '',
): T {
  if (typeof value === 'string') return replace(value, key) as T;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    let items: unknown[] | undefined;
    for (let position = 0; position < value.length; position += 1) {
      const item: unknown = mapStrings(value[position], replace, rename, key);
      if (item !== value[position]) (items ??= value.slice())[position] = item;
    }
    return (items ?? value) as T;
  }
  let fields: T | undefined;
  for (const name in value) {
    const field = mapStrings(value[name], replace, rename, name);
    if (field !== value[name]) (fields ??= { ...value })[name] = field;
  }
  if (!rename) return fields ?? value;
  const names = Object.keys(value);
  const entries = Object.entries(fields ?? value).map(([name, field]): [string, unknown] => [rename(name), field]);
  return entries.every(([name], position) => name === names[position])
    ? (fields ?? value)
    : (Object.fromEntries(entries) as T);
}
