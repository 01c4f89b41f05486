import { getField, isRecord, getList, getRecord, type Json } from '../../model/json.js';

/** The lists of built-in kinds that are merged item by item, with the fields that may identify an item. */
const MERGE_KEYS = new Map<string, readonly string[]>([
  ...['containers', 'initContainers', 'env', 'volumes', 'imagePullSecrets', 'secrets', 'webhooks'].map(
    (field): [string, string[]] => [field, ['name']],
  ),
  ['ports', ['containerPort', 'port']],
  ['volumeMounts', ['mountPath']],
  ['hostAliases', ['ip']],
]);

/** A strategic merge patch. The lists of a custom kind are replaced whole. */
export function mergePatch(target: Json | undefined, patch: Json, builtIn: boolean, field = ''): Json | undefined {
  if (patch === null || getField(patch, '$patch') === 'delete') return undefined;
  if (Array.isArray(patch)) return builtIn ? mergeList(getList(target), patch, MERGE_KEYS.get(field) ?? []) : patch;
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

function mergeList(target: readonly Json[], patch: Json[], keys: readonly string[]): Json[] {
  const key = keys.find((each) => patch.every((item) => getField(item, each) !== undefined));
  if (key === undefined) return patch.filter((item) => getField(item, '$patch') === undefined);
  const counterpart = (items: readonly Json[], item: Json): Json | undefined =>
    items.find((each) => getField(each, key) === getField(item, key));
  const patched = patch.map((item) => mergePatch(counterpart(target, item), item, true));
  return [...patched.filter((item) => item !== undefined), ...target.filter((item) => !counterpart(patch, item))];
}
