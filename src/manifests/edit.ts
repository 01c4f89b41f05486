// Bodies are shared between builds, so an edit never changes one in place. It copies the way down to what it changes.
import { getField, getRecord, isRecord, type Json, type JsonObject, type Path } from '../model/json.js';
import { mapStrings } from '../model/map-strings.js';
import { createObject } from '../model/object.js';
import type { Rendered } from './delivery.js';

/** An undefined value removes the field or list item. */
export function withValue(target: Json | undefined, path: Path, value: Json | undefined): Json | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  const old = getField(target, step);
  const inner = withValue(old, rest, value);
  if (inner === old) return target;
  if (Array.isArray(target) && typeof step === 'number') {
    return inner === undefined ? target.toSpliced(step, 1) : target.toSpliced(step, 1, inner);
  }
  if (inner !== undefined) return { ...getRecord(target), [step]: inner };
  return Object.fromEntries(Object.entries(getRecord(target)).filter(([key]) => key !== step));
}

export function withEntries(target: Json | undefined, path: Path, entries: JsonObject): Json | undefined {
  if (Object.keys(entries).length === 0) return target;
  return withValue(target, path, { ...getRecord(target, ...path), ...entries });
}

/** Merges maps key by key. For anything else, lists included, the override wins. */
export function mergeDeep(base: JsonObject, override: JsonObject): JsonObject {
  const merged = Object.entries(override).map(([key, value]): [string, Json | undefined] => {
    const old = getField(base, key);
    return [key, isRecord(old) && isRecord(value) ? mergeDeep(old, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

/** Rewrites every string, map keys included. Whatever does not change stays shared. */
export function rewriteText(value: Json, rewrite: (text: string) => Json): Json {
  return mapStrings(
    value,
    (text) => rewrite(text),
    (key) => scalarText(rewrite(key)) ?? key,
  );
}

/** A string, number or boolean as text. Returns undefined for anything else. */
export function scalarText(value: Json | undefined): string | undefined {
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

/** Text that YAML would read as a number or a boolean if it had no quotes, as that value. */
export function unquoted(text: string): Json {
  return /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(text) ? (JSON.parse(text) as Json) : text;
}

/** The item with another body. Its lines stay those of its own file. */
export function withBody(item: Rendered, body: Json | undefined): Rendered {
  const old = item.object;
  if (body === old.body || !isRecord(body)) return item;
  const { apiVersion, kind, source, locator, renderedFrom } = old;
  const object = createObject({ body, apiVersion, kind, source, locator, renderedFrom, live: false });
  if (!object) return item;
  return object.id === old.id ? { ...item, object } : { ...item, object, former: [...(item.former ?? []), old] };
}
