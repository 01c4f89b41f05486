// Typed access to untrusted fields: a value of the wrong type reads as absent, so no analysis has to guard.
import { countOf } from './text-search.js';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

/** The route to a field: map keys and list positions. */
export type Path = readonly (string | number)[];
export type StringMap = Readonly<Record<string, string | undefined>>;

const NO_FIELDS: JsonObject = Object.freeze({});
// Empty lists are shared but not frozen, because V8 runs every loop that has met a frozen array more slowly.
const NO_ITEMS: readonly Json[] = [];

export function isRecord(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function getField(value: Json | undefined, ...path: Path): Json | undefined {
  return follow(value, path);
}

/** Told of a field that was asked for by its key or position. */
type ReadWatcher = (key: Path[number], value: Json | undefined) => void;
let watcher: ReadWatcher | undefined;

/** Runs `work`, and reports each field that it reads with the functions of this file. `redact` keeps those. */
export function watchingReads<T>(watch: ReadWatcher, work: () => T): T {
  watcher = watch;
  try {
    return work();
  } finally {
    watcher = undefined;
  }
}

function follow(value: Json | undefined, path: Path): Json | undefined {
  let here = value;
  for (let position = 0; position < path.length; position += 1) {
    const step = path[position] ?? '';
    if (typeof here !== 'object' || here === null || Array.isArray(here) !== (typeof step === 'number'))
      return undefined;
    const next = (here as JsonObject)[step];
    // All that an object inherits is functions and `__proto__`, and asking each time is slow.
    if (typeof next === 'function' || (step === '__proto__' && !Object.hasOwn(here, step))) return undefined;
    watcher?.(step, next);
    here = next;
  }
  return here;
}

/** A non-empty string. Kubernetes treats an empty one as unset nearly everywhere. */
export function getString(value: Json | undefined, ...path: Path): string | undefined {
  const found = follow(value, path);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

export function getNumber(value: Json | undefined, ...path: Path): number | undefined {
  const found = follow(value, path);
  return typeof found === 'number' ? found : undefined;
}

export function getBoolean(value: Json | undefined, ...path: Path): boolean | undefined {
  const found = follow(value, path);
  return typeof found === 'boolean' ? found : undefined;
}

export function getList(value: Json | undefined, ...path: Path): readonly Json[] {
  const found = follow(value, path);
  return Array.isArray(found) ? found : NO_ITEMS;
}

export function getStrings(value: Json | undefined, ...path: Path): string[] {
  return getList(follow(value, path)).filter((item) => typeof item === 'string');
}

export function getRecord(value: Json | undefined, ...path: Path): JsonObject {
  const found = follow(value, path);
  return isRecord(found) ? found : NO_FIELDS;
}

/** Code that walks a deeper value would overflow the stack. */
const DEEPEST_JSON = 1500;

/** Whether the brackets of this JSON text are nested more than `most` deep. */
export function isNestedDeeperThan(most: number, source: string): boolean {
  if (source.length <= most) return false;
  if (countOf('{', source) + countOf('[', source) <= most) return false;
  for (let position = 0, depth = 0, inString = false; position < source.length; position += 1) {
    const character = source[position];
    if (character === '\\') position += 1;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === '}' || character === ']') depth -= 1;
    else if ((character === '{' || character === '[') && (depth += 1) > most) return true;
  }
  return false;
}

export function parseJson(source: string | undefined): Json | undefined {
  if (source === undefined) return undefined;
  if (isNestedDeeperThan(DEEPEST_JSON, source)) return undefined;
  try {
    return JSON.parse(source) as Json;
  } catch {
    return undefined;
  }
}

/** Whether the path is that of the ancestor, or of a field inside it. */
export function isWithin(path: Path, ancestor: Path): boolean {
  return ancestor.every((step, depth) => step === path[depth]);
}

/** `spec.ports[0].name`, or `metadata.labels["kro.run/owned"]` where a key is not a plain word. */
export function formatPath(path: Path): string {
  let result = '';
  for (const step of path) {
    if (typeof step === 'number') result += `[${step}]`;
    else if (/^[\w-]+$/.test(step)) result += result === '' ? step : `.${step}`;
    else result += `[${JSON.stringify(step)}]`;
  }
  return result;
}
