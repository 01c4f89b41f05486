import { memoized, rememberingLast } from './lazy.js';
import {
  getField,
  isRecord,
  getList,
  getRecord,
  parseJson,
  getString,
  type Json,
  type JsonObject,
  type Path,
} from './json.js';
import type { KubeObject } from './object.js';
import { matchesPattern } from './pattern.js';

/** One entry of `metadata.managedFields`. */
export interface Writer {
  readonly manager: string;
  readonly operation: string;
  readonly time: string | undefined;
  readonly subresource: string | undefined;
  readonly path: Path;
}

export interface HeldField {
  /** With list items named by their keys: `spec.containers[name=web].image`. */
  readonly name: string;
  /** Where it is in the object, if it is there. */
  readonly path: Path | undefined;
  /** The writer made this map or list item; its content is listed apart. */
  readonly container: boolean;
}

/** In a string, `*` stands for any text. */
export type NamePattern = string | RegExp;

export function matchesName(patterns: readonly NamePattern[] | undefined, name: string): boolean {
  return (
    patterns?.some((pattern) => (typeof pattern === 'string' ? matchesPattern(pattern, name) : pattern.test(name))) ??
    false
  );
}

export function hasWriters({ body }: KubeObject): boolean {
  return getList(body, 'metadata', 'managedFields').length > 0;
}

export const writersOf = rememberingLast(({ body }: KubeObject): readonly Writer[] =>
  getList(body, 'metadata', 'managedFields').map(readWriter),
);

function readWriter(entry: Json | undefined, position: number): Writer {
  return {
    manager: getString(entry, 'manager') ?? '',
    operation: getString(entry, 'operation') ?? 'Update',
    time: getString(entry, 'time'),
    subresource: getString(entry, 'subresource'),
    path: ['metadata', 'managedFields', position],
  };
}

export function writerAmong({ body }: KubeObject, managers: readonly NamePattern[]): Writer | undefined {
  const entries = getList(body, 'metadata', 'managedFields');
  const position = entries.findIndex((entry) => matchesName(managers, getString(entry, 'manager') ?? ''));
  return position < 0 ? undefined : readWriter(entries[position], position);
}

export function fieldsOf(object: KubeObject, writer: Writer): HeldField[] {
  return listFields(getField(object.body, ...writer.path, 'fieldsV1'), object.body);
}

const namesInFieldSet = memoized((set: JsonObject) =>
  listFields(set, undefined)
    .filter(({ container }) => !container)
    .map(({ name }) => name),
);

/** The names of the values that a writer holds. Writers whose `fieldsV1` is shared get the same list. */
export function fieldNamesOf(object: KubeObject, writer: Writer): readonly string[] {
  return namesInFieldSet(getRecord(object.body, ...writer.path, 'fieldsV1'));
}

function listFields(root: Json | undefined, body: Json | undefined): HeldField[] {
  const fields: HeldField[] = [];
  const visit = (
    set: Json | undefined,
    name: string,
    path: Path | undefined,
    here: Json | undefined,
    itemKeys: readonly string[] = [],
  ): void => {
    if (!isRecord(set)) return;
    const keys = Object.keys(set);
    if (name !== '' && (keys.length === 0 || '.' in set)) {
      fields.push({ name, path, container: keys.some((key) => key !== '.') });
    }
    for (const key of keys) {
      // A list item's name already shows its key field, so that field is listed only when it is the item's only one.
      if (itemKeys.includes(key) && keys.some((other) => other !== key && other !== '.')) continue;
      const step = readKey(key, here);
      if (step === undefined) continue;
      const value = step.to === undefined ? undefined : getField(here, step.to);
      const found = path && step.to !== undefined && value !== undefined ? [...path, step.to] : undefined;
      visit(set[key], name === '' ? step.name.replace(/^\./, '') : name + step.name, found, value, step.itemKeys);
    }
  };
  visit(root, '', [], body);
  return fields;
}

interface Step {
  readonly name: string;
  readonly to: string | number | undefined;
  /** For a list item, the entries of its own field set that repeat its key. */
  readonly itemKeys?: readonly string[];
}

function readKey(key: string, here: Json | undefined): Step | undefined {
  const rest = key.slice(2);
  const position = (matches: (item: Json) => boolean): number | undefined => {
    const found = getList(here).findIndex(matches);
    return found < 0 ? undefined : found;
  };
  switch (key.slice(0, 2)) {
    case 'f:':
      return { name: /^[\w-]+$/.test(rest) ? `.${rest}` : `[${JSON.stringify(rest)}]`, to: rest };
    case 'i:':
      return { name: `[${rest}]`, to: Number(rest) };
    case 'v:': {
      const value = JSON.stringify(parseJson(rest) ?? rest);
      return { name: `[=${value}]`, to: position((item) => JSON.stringify(item) === value) };
    }
    case 'k:': {
      const keys = parseJson(rest);
      if (!isRecord(keys)) return undefined;
      const pairs = Object.entries(keys);
      const shown = pairs.map(
        ([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
      );
      // A key may hold a default, such as a port's protocol, that the item leaves out.
      const exact = position((item) => pairs.every(([name, value]) => getField(item, name) === value));
      const loose = (item: Json): boolean =>
        pairs.some(([name, value]) => getField(item, name) === value) &&
        pairs.every(([name, value]) => (getField(item, name) ?? value) === value);
      return {
        name: `[${shown.join(',')}]`,
        to: exact ?? position(loose),
        itemKeys: pairs.map(([name]) => `f:${name}`),
      };
    }
    default:
      return undefined;
  }
}
