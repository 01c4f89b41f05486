import { getField, isRecord, getList, getRecord, type Json } from '../../model/json.js';
import { mergeKeyOf } from '../../schema/list-keys.js';

/** A strategic merge patch. The lists of a custom kind are replaced whole. */
export function mergePatch(target: Json | undefined, patch: Json, builtIn: boolean, field = ''): Json | undefined {
  if (patch === null || getField(patch, '$patch') === 'delete') return undefined;
  if (Array.isArray(patch)) return builtIn ? mergeList(getList(target), patch, field) : patch;
  if (!isRecord(patch)) return patch;
  const merged = new Map(Object.entries(patch.$patch === 'replace' ? {} : getRecord(target)));
  for (const [key, value] of Object.entries(patch)) {
    if (value === undefined || /^\$(patch$|retainKeys$|setElementOrder\/)/.test(key)) continue;
    const result = mergePatch(merged.get(key), value, builtIn, key);
    if (result === undefined) merged.delete(key);
    else merged.set(key, result);
  }
  return Object.fromEntries(merged);
}

function mergeList(target: readonly Json[], patch: Json[], field: string): Json[] {
  if (field === 'finalizers') return [...new Set([...patch, ...target])];
  const key = mergeKeyOf(field, patch);
  if (key === undefined) return patch.filter((item) => getField(item, '$patch') === undefined);
  const counterpart = (items: readonly Json[], item: Json): Json | undefined =>
    items.find((each) => getField(each, key) === getField(item, key));
  const patched = patch.map((item) => mergePatch(counterpart(target, item), item, true));
  return [...patched.filter((item) => item !== undefined), ...target.filter((item) => !counterpart(patch, item))];
}
