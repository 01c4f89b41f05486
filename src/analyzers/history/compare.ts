// Finds where a live object differs from what was applied. Fields that the API server only added do not count.
import { formatPath, getField, isRecord, type Json, type Path } from '../../model/json.js';
import { parseQuantity } from '../../model/quantity.js';
import { isRedacted } from '../../model/redaction.js';
import { pairFields, pairItems, type FieldPair } from '../../schema/field-pairs.js';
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
  if (applied === undefined) return [];
  return compare(applied, live, { name: formatPath(path), appliedPath: path, livePath: path });
}

function compare(applied: Json | undefined, live: Json | undefined, at: Difference): Difference[] {
  if (applied === undefined || applied === null) return [];
  if (isRecord(applied) && (isRecord(live) || live === undefined)) return comparePairs(pairFields(applied, live), at);
  if (Array.isArray(applied) && Array.isArray(live)) return compareLists(applied, live, at);
  // Go writes an unset port as 0, and the API server then fills it in.
  if (applied === 0 && at.name.endsWith('Port')) return [];
  return isSame(applied, live) ? [] : [at];
}

function compareLists(applied: readonly Json[], live: readonly Json[], at: Difference): Difference[] {
  if (applied.length === 0) return [];
  const key = itemKeyOf(String(at.appliedPath.at(-1)), [applied]);
  if (key !== undefined && !applied.some((item) => isRedacted(getField(item, key))))
    return comparePairs(pairItems(applied, live, key), at);
  return applied.length === live.length ? comparePairs(pairItems(applied, live, undefined), at) : [at];
}

function comparePairs(pairs: readonly FieldPair[], parent: Difference): Difference[] {
  const differences: Difference[] = [];
  for (const { suffix, from, to, old, now } of pairs) {
    if (from === undefined || (to !== undefined && old === now)) continue;
    const at = {
      name: parent.name + suffix,
      appliedPath: [...parent.appliedPath, from],
      livePath: [...parent.livePath, to ?? -1],
    };
    for (const difference of to === undefined ? [at] : compare(old, now, at)) differences.push(difference);
  }
  return differences;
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

/** The API server rewrites quantities and durations: 0.5 as 500m, and 5m as 5m0s. */
function normalizeAmount(written: string): string | undefined {
  const source = written.replace(/(?<=[hm])(0m)?0s$/, '');
  const amount = parseQuantity(source);
  if (!Number.isNaN(amount)) return amount.toPrecision(12);
  return /^\d*\.?\d+[a-zA-Z]+$/.test(source) ? source : undefined;
}
