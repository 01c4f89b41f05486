// Pairs the fields of two versions of a map or a list. Drift and `diff` judge a pair differently, but pair alike.
import { formatPath, getField, getRecord, type Json } from '../model/json.js';
import { unique } from '../model/order.js';

export interface FieldPair {
  /** What to add to the name of the parent: `.spec`, `[name=web]` or `[0]`. */
  readonly suffix: string;
  /** The key or the position in each version. It is undefined for a list item that only the other version has. */
  readonly from: string | number | undefined;
  readonly to: string | number | undefined;
  readonly old: Json | undefined;
  readonly now: Json | undefined;
}

export function pairFields(old: Json | undefined, now: Json | undefined): FieldPair[] {
  const before = getRecord(old);
  const added = Object.keys(getRecord(now)).filter((key) => !Object.hasOwn(before, key));
  return Object.keys(before)
    .concat(added)
    .filter((key) => getField(old, key) !== getField(now, key))
    .map((key) => {
      const step = formatPath([key]);
      const suffix = step.startsWith('[') ? step : `.${step}`;
      return { suffix, from: key, to: key, old: getField(old, key), now: getField(now, key) };
    });
}

/** Items are paired by the value of `key`, or without one by their position. They come in the order of the old list. */
export function pairItems(old: readonly Json[], now: readonly Json[], key: string | undefined): FieldPair[] {
  const idsOf = (items: readonly Json[]): string[] =>
    items.map((item, position) => {
      if (key === undefined) return String(position);
      const value = getField(item, key);
      return `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`;
    });
  const positionsOf = (ids: readonly string[]): Map<string, number> =>
    new Map(ids.map((id, position) => [id, position] as const).reverse());
  const [oldIds, newIds] = [idsOf(old), idsOf(now)];
  const [was, is] = [positionsOf(oldIds), positionsOf(newIds)];
  return unique([...oldIds, ...newIds]).map((id) => {
    const [from, to] = [was.get(id), is.get(id)];
    return { suffix: `[${id}]`, from, to, old: old[from ?? -1], now: now[to ?? -1] };
  });
}
