// Bodies are shared between builds, so every edit copies the way down to what it changes.
import type { Rendered } from './delivery.js';
import { getField, isRecord, getRecord, type Json, type JsonObject, type Path } from '../model/json.js';
import { createObject } from '../model/object.js';

/** An undefined value removes the field or list item. */
export function withValue(target: Json | undefined, path: Path, value: Json | undefined): Json | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  const inner = withValue(getField(target, step), rest, value);
  if (inner === getField(target, step)) return target;
  if (Array.isArray(target) && typeof step === 'number') {
    return inner === undefined ? target.toSpliced(step, 1) : target.toSpliced(step, 1, inner);
  }
  return Object.fromEntries(
    Object.entries({ ...getRecord(target), [step]: inner }).filter(([, each]) => each !== undefined),
  );
}

export function withEntries(target: Json | undefined, path: Path, entries: JsonObject): Json | undefined {
  return Object.entries(entries).reduce((result, [key, value]) => withValue(result, [...path, key], value), target);
}

/** The item with another body. Its lines stay those of its own file. */
export function withBody(item: Rendered, body: Json | undefined): Rendered {
  const { object: old, original, formerNames = [] } = item;
  if (body === old.body || !isRecord(body)) return item;
  const { apiVersion, kind, source, locator, renderedFrom } = old;
  const object = createObject({ body, apiVersion, kind, source, locator, renderedFrom, live: false });
  if (!object) return item;
  return { object, original, formerNames: object.name === old.name ? formerNames : [...formerNames, old.name] };
}
