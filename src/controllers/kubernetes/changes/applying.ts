import { isDeepStrictEqual } from 'node:util';
import type { Objection, Update } from '../../../graph/change-hooks.js';
import { at, formatPath, isRecord, record, type Json, type JsonObject, type Path } from '../../../model/json.js';

/** A field of the object once the new manifest is applied: what only others wrote stays, and what it drops goes. */
export function onceApplied({ before, after, live }: Update, ...path: Path): JsonObject {
  return overlaid(record(live?.body, ...path), record(before?.body, ...path), record(after.body, ...path));
}

export function overlaid(stored: JsonObject, dropped: JsonObject, wanted: JsonObject): JsonObject {
  const fields = new Map(Object.entries(stored));
  for (const key of Object.keys(dropped)) fields.delete(key);
  for (const [key, value] of Object.entries(wanted)) {
    fields.set(key, isRecord(value) ? overlaid(record(stored, key), record(dropped, key), value) : value);
  }
  return Object.fromEntries(fields);
}

/** Whether the new manifest writes another value than the old one did, and than the cluster has. */
export function changesField({ before, after, live }: Update, path: Path, preset?: Json): boolean {
  const wanted = at(after.body, ...path) ?? preset;
  const written = before && (at(before.body, ...path) ?? preset);
  const stored = live && (at(live.body, ...path) ?? preset);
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
  if (isRecord(wanted)) return Object.entries(wanted).every(([key, value]) => holds(at(stored, key), value));
  return wanted === null || stored === wanted;
}

function dropsPart(written: Json | undefined, wanted: Json): boolean {
  return written !== undefined && holds(written, wanted) && !holds(wanted, written);
}

/** Each field is a dotted path, with `=value` after it if it has a default. */
export function immutableFields(edit: Update, fields: readonly string[], remedy?: string): Objection[] {
  return fields.flatMap((field) => {
    const [name = '', preset] = field.split('=');
    const path = name.split('.');
    if (!changesField(edit, path, preset)) return [];
    return { is: 'immutable', path, message: `${formatPath(path)} cannot be changed`, remedy };
  });
}
