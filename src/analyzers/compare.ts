// Where a live object differs from what was applied. What the server only added is no difference.
import { getField, isRecord, getList, getString, type Json, type Path } from '../model/json.js';

export interface Difference {
  /** In the live object, as far as that reaches. */
  readonly path: Path;
  /** With list items named as in `blame`. */
  readonly name: string;
  readonly applied: Json;
  readonly live: Json | undefined;
}

const ITEM_KEYS = ['name', 'mountPath', 'containerPort', 'port', 'key', 'type'];

export function differences(applied: Json | undefined, live: Json | undefined, path: Path, name: string): Difference[] {
  if (applied === undefined || applied === null) return [];
  if (isRecord(applied) && (isRecord(live) || live === undefined)) {
    const step = (key: string): string => (/^[\w-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`);
    return Object.entries(applied).flatMap(([key, value]) =>
      differences(value, getField(live, key), [...path, key], name + step(key)),
    );
  }
  if (Array.isArray(applied) && Array.isArray(live)) {
    const key = ITEM_KEYS.find(
      (each) => new Set(applied.map((item) => getField(item, each) ?? null)).add(null).size === applied.length + 1,
    );
    if (key !== undefined) return applied.flatMap((item) => itemDifferences(item, key, live, path, name));
    if (applied.length === live.length)
      return applied.flatMap((item, position) =>
        differences(item, live[position], [...path, position], `${name}[${position}]`),
      );
    if (applied.length === 0) return [];
  }
  // Go writes an unset port as 0, which the server then fills in.
  if (applied === 0 && name.endsWith('Port')) return [];
  return isSame(applied, live) ? [] : [{ path, name, applied, live }];
}

function itemDifferences(item: Json, key: string, live: Json, path: Path, name: string): Difference[] {
  const position = getList(live).findIndex((each) => getField(each, key) === getField(item, key));
  const label = `${name}[${key}=${getString(item, key) ?? JSON.stringify(getField(item, key))}]`;
  return position < 0
    ? [{ path, name: label, applied: item, live: undefined }]
    : differences(item, getField(live, position), [...path, position], label);
}

function isSame(applied: Json, live: Json | undefined): boolean {
  // Go leaves zero values out, and fills an empty string with the default.
  if (applied === '' || (live === undefined && (!applied || (Array.isArray(applied) && applied.length === 0))))
    return true;
  if (typeof applied === 'object' || typeof live === 'object' || live === undefined) return false;
  const [a, b] = [amountOf(String(applied)), amountOf(String(live))];
  return String(applied) === String(live) || (a !== undefined && a === b);
}

const SCALES: Record<string, number> = {
  m: 1e-3,
  k: 1e3,
  M: 1e6,
  G: 1e9,
  T: 1e12,
  Ki: 2 ** 10,
  Mi: 2 ** 20,
  Gi: 2 ** 30,
  Ti: 2 ** 40,
};

/** The server rewrites quantities and durations: 0.5 as 500m, and 5m as 5m0s. */
function amountOf(written: string): string | undefined {
  const source = written.replace(/(?<=[hm])(0m)?0s$/, '');
  const [, digits, unit = ''] = /^(\d*\.?\d+)([a-zA-Z]*)$/.exec(source) ?? [];
  if (digits === undefined) return undefined;
  return unit === '' || Object.hasOwn(SCALES, unit) ? (Number(digits) * (SCALES[unit] ?? 1)).toPrecision(12) : source;
}
