import { isDeepStrictEqual } from 'node:util';
import type { UpdateError, Update } from '../../graph/change-facts.js';
import { getField, formatPath, isRecord, getRecord, type Json, type JsonObject, type Path } from '../../model/json.js';

/** A field of the object once the new manifest is applied: what only others wrote stays, and what it drops goes. */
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

/** Whether the new manifest writes another value than the old one did, and than the cluster has. */
export function changesField({ before, after, live }: Update, path: Path, preset?: Json): boolean {
  const wanted = getField(after.body, ...path) ?? preset;
  const written = before && (getField(before.body, ...path) ?? preset);
  const stored = live && (getField(live.body, ...path) ?? preset);
  if (before && isDeepStrictEqual(written, wanted)) return false;
  // The server fills in defaults, so a manifest that says less than is stored, or spells one out, changes nothing.
  if (live) return wanted === undefined ? written !== undefined : !holds(stored, wanted) || dropsPart(written, wanted);
  return written !== undefined;
}

function holds(stored: Json | undefined, wanted: Json | undefined): boolean {
  if (Array.isArray(wanted))
    return (
      Array.isArray(stored) && stored.length === wanted.length && wanted.every((item, i) => holds(stored[i], item))
    );
  if (isRecord(wanted)) return Object.entries(wanted).every(([key, value]) => holds(getField(stored, key), value));
  return wanted === null || stored === wanted;
}

function dropsPart(written: Json | undefined, wanted: Json): boolean {
  return written !== undefined && holds(written, wanted) && !holds(wanted, written);
}

/** Each field is a dotted path, with `=value` after it if it has a default. */
export function immutableFields(edit: Update, fields: readonly string[], remedy?: string): UpdateError[] {
  return fields.flatMap((field) => {
    const [name = '', preset] = field.split('=');
    const path = name.split('.');
    if (!changesField(edit, path, preset)) return [];
    return { is: 'immutable', path, message: `${formatPath(path)} cannot be changed`, remedy };
  });
}
