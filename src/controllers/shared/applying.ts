import { isDeepStrictEqual } from 'node:util';
import type { UpdateError, Update } from '../../graph/change-facts.js';
import { getField, formatPath, isRecord, getRecord, type Json, type JsonObject, type Path } from '../../model/json.js';
import { holdsRedacted, isRedacted } from '../../model/redaction.js';

/** A map in the object after the new manifest is applied. Fields that others wrote stay, and removed fields go. */
export function onceApplied({ before, after, live }: Update, ...path: Path): JsonObject {
  return overlaid(getRecord(live?.body, ...path), getRecord(before?.body, ...path), getRecord(after.body, ...path));
}

export function overlaid(stored: JsonObject, dropped: JsonObject, wanted: JsonObject): JsonObject {
  const fields = new Map(Object.entries(stored));
  for (const key of Object.keys(dropped)) fields.delete(key);
  for (const [key, value] of Object.entries(wanted)) {
    fields.set(key, isRecord(value) ? overlaid(getRecord(stored, key), getRecord(dropped, key), value) : value);
  }
  return Object.fromEntries(fields);
}

/** Whether the new manifest sets a value that differs from both the old manifest's and the live object's. */
export function changesField({ before, after, live }: Update, path: Path, defaultValue?: Json): boolean {
  const wanted = getField(after.body, ...path) ?? defaultValue;
  const written = before && (getField(before.body, ...path) ?? defaultValue);
  const stored = live && (getField(live.body, ...path) ?? defaultValue);
  if (before && isDeepStrictEqual(written, wanted)) return false;
  // The server fills in defaults, so leaving out a stored field, or writing out a default, is no change.
  // A value that was redacted is most likely the old manifest's, which the new one changes.
  if (live && !(written !== undefined && holdsRedacted(stored)))
    return wanted === undefined ? written !== undefined : !includes(stored, wanted) || removesFields(written, wanted);
  return written !== undefined;
}

function includes(stored: Json | undefined, wanted: Json | undefined): boolean {
  // A redacted value is unknown, so it does not show a change.
  if (isRedacted(stored)) return true;
  if (Array.isArray(wanted))
    return (
      Array.isArray(stored) && stored.length === wanted.length && wanted.every((item, i) => includes(stored[i], item))
    );
  // Not with `getField`, which would make `redact` keep every value that is only compared.
  const fields = new Map(Object.entries(getRecord(stored)));
  if (isRecord(wanted)) return Object.entries(wanted).every(([key, value]) => includes(fields.get(key), value));
  return wanted === null || stored === wanted;
}

function removesFields(written: Json | undefined, wanted: Json): boolean {
  return written !== undefined && includes(written, wanted) && !includes(wanted, written);
}

/** Each field is a dotted path, with `=value` after it if it has a default. */
export function immutableFields(edit: Update, fields: readonly string[], remedy?: string): UpdateError[] {
  return fields.flatMap((field) => {
    const [name = '', defaultValue] = field.split('=');
    const path = name.split('.');
    if (!changesField(edit, path, defaultValue)) return [];
    return { is: 'immutable', path, message: `${formatPath(path)} cannot be changed`, remedy };
  });
}
