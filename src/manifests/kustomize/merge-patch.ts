import { getField, isRecord, getList, getRecord, type Json } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { jsonFieldsOfType, typeOfKind, type TypeField } from '../../model/kubernetes-types.js';
import type { KubeObject } from '../../model/object.js';

type Field = Pick<TypeField, 'type' | 'mergeKeys'>;

/** A strategic merge patch. Only the lists of built-in kinds are merged item by item. */
export function patchObject({ body, group, apiVersion, kind }: KubeObject, patch: Json): Json | undefined {
  // The table has no versions that Kubernetes has dropped. Their lists have the same keys as those that replaced them.
  const type = isBuiltInGroup(group) ? (typeOfKind(apiVersion, kind) ?? typeOfKind(`${group}/v1`, kind)) : undefined;
  return mergePatch(body, patch, type === undefined ? undefined : { type, mergeKeys: undefined });
}

/** Without the type of the field, every list is replaced whole, as in a JSON merge patch. */
export function mergePatch(target: Json | undefined, patch: Json, field?: Field): Json | undefined {
  if (patch === null || getField(patch, '$patch') === 'delete') return undefined;
  if (Array.isArray(patch)) return mergeList(getList(target), patch, field);
  if (!isRecord(patch)) return patch;
  const fields = field && jsonFieldsOfType(field.type);
  const merged = new Map(Object.entries(patch.$patch === 'replace' ? {} : getRecord(target)));
  for (const [key, value] of Object.entries(patch)) {
    if (value === undefined || /^\$(patch$|retainKeys$|setElementOrder\/)/.test(key)) continue;
    const result = mergePatch(
      merged.get(key),
      value,
      fields?.find(({ name }) => name === key),
    );
    if (result === undefined) merged.delete(key);
    else merged.set(key, result);
  }
  return Object.fromEntries(merged);
}

function mergeList(target: readonly Json[], patch: Json[], field: Field | undefined): Json[] {
  const keys = field?.mergeKeys;
  if (!keys) return field ? patch.filter((item) => getField(item, '$patch') === undefined) : patch;
  const [first, ...others] = keys;
  if (first === undefined) return [...new Set([...patch, ...target])];
  // An item without the key is a directive for the whole list: `- $patch: replace`.
  if (patch.some((item) => getField(item, first) === undefined))
    return mergeList([], patch, { type: 'any', mergeKeys: undefined });
  // A later key, such as a port's protocol, tells two items apart only if both have it.
  const isSame = (a: Json, b: Json): boolean =>
    getField(a, first) === getField(b, first) &&
    others.every((key) => (getField(a, key) ?? getField(b, key)) === (getField(b, key) ?? getField(a, key)));
  const patched = patch.map((item) =>
    mergePatch(
      target.find((each) => isSame(each, item)),
      item,
      field,
    ),
  );
  return [
    ...patched.filter((item) => item !== undefined),
    ...target.filter((item) => !patch.some((each) => isSame(each, item))),
  ];
}
