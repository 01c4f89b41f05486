// Finds where a live object differs from what was applied. Fields that the API server only added do not count.
import { formatPath, getField, isRecord, type Json, type JsonObject, type Path } from '../../model/json.js';
import { isRedacted } from '../../model/redaction.js';
import { itemKeyOf } from '../../schema/list-keys.js';

export interface Difference {
  /** With list items named as in `blame`. */
  readonly name: string;
  /** The two paths differ when the items of a list are in another order. */
  readonly appliedPath: Path;
  /** For a list item that the live object does not have, the position is -1. */
  readonly livePath: Path;
}

/** Compares two values that are at the same path in their objects. */
export function findDifferences(applied: Json | undefined, live: Json | undefined, path: Path): Difference[] {
  return compare(applied, live, { name: formatPath(path), appliedPath: path, livePath: path });
}

function compare(applied: Json | undefined, live: Json | undefined, at: Difference): Difference[] {
  if (applied === undefined || applied === null) return [];
  if (isRecord(applied) && (isRecord(live) || live === undefined)) return compareRecords(applied, live, at);
  if (Array.isArray(applied) && Array.isArray(live)) return compareLists(applied, live, at);
  // Go writes an unset port as 0, and the API server then fills it in.
  if (applied === 0 && at.name.endsWith('Port')) return [];
  return isSame(applied, live) ? [] : [at];
}

function compareRecords(applied: JsonObject, live: JsonObject | undefined, at: Difference): Difference[] {
  return Object.entries(applied).flatMap(([key, value]) => {
    const step = formatPath([key]);
    return compare(value, getField(live, key), below(at, step.startsWith('[') ? step : `.${step}`, key, key));
  });
}

function compareLists(applied: readonly Json[], live: readonly Json[], at: Difference): Difference[] {
  if (applied.length === 0) return [];
  const key = itemKeyOf(String(at.appliedPath.at(-1)), [applied]);
  if (key === undefined || applied.some((item) => isRedacted(getField(item, key)))) {
    if (applied.length !== live.length) return [at];
    return applied.flatMap((item, index) => compare(item, live[index], below(at, `[${index}]`, index, index)));
  }
  const positions = new Map(live.map((item, position) => [getField(item, key), position] as const).reverse());
  return applied.flatMap((item, index) => {
    const id = getField(item, key);
    const position = positions.get(id) ?? -1;
    const itemAt = below(at, `[${key}=${typeof id === 'string' ? id : JSON.stringify(id)}]`, index, position);
    return position < 0 ? itemAt : compare(item, live[position], itemAt);
  });
}

function below(at: Difference, suffix: string, appliedStep: string | number, liveStep: string | number): Difference {
  return {
    name: at.name + suffix,
    appliedPath: [...at.appliedPath, appliedStep],
    livePath: [...at.livePath, liveStep],
  };
}

function isSame(applied: Json, live: Json | undefined): boolean {
  if (isRedacted(applied) || isRedacted(live)) return true;
  // The API server replaces an empty string with the default, and leaves zero values out.
  if (applied === '') return true;
  if (live === undefined) return !applied || (Array.isArray(applied) && applied.length === 0);
  if (typeof applied === 'object' || typeof live === 'object') return false;
  if (String(applied) === String(live)) return true;
  const amount = normalizeAmount(String(applied));
  return amount !== undefined && amount === normalizeAmount(String(live));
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

/** The API server rewrites quantities and durations: 0.5 as 500m, and 5m as 5m0s. */
function normalizeAmount(written: string): string | undefined {
  const source = written.replace(/(?<=[hm])(0m)?0s$/, '');
  const [, digits, unit = ''] = /^(\d*\.?\d+)([a-zA-Z]*)$/.exec(source) ?? [];
  if (digits === undefined) return undefined;
  return unit === '' || Object.hasOwn(SCALES, unit) ? (Number(digits) * (SCALES[unit] ?? 1)).toPrecision(12) : source;
}
