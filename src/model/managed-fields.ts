import { getField, isRecord, getList, parseJson, getString, type Json, type Path } from './json.js';
import type { KubeObject } from './object.js';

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

export type NamePattern = string | RegExp;

export function matchesName(patterns: readonly NamePattern[] | undefined, name: string): boolean {
  return patterns?.some((pattern) => (typeof pattern === 'string' ? pattern === name : pattern.test(name))) ?? false;
}

export function writersOf({ body }: KubeObject): Writer[] {
  return getList(body, 'metadata', 'managedFields').map((entry, position) => ({
    manager: getString(entry, 'manager') ?? '',
    operation: getString(entry, 'operation') ?? 'Update',
    time: getString(entry, 'time'),
    subresource: getString(entry, 'subresource'),
    path: ['metadata', 'managedFields', position],
  }));
}

export function writerAmong(object: KubeObject, managers: readonly NamePattern[]): Writer | undefined {
  return writersOf(object).find(({ manager }) => matchesName(managers, manager));
}

export function fieldsOf(object: KubeObject, writer: Writer): HeldField[] {
  const fields: HeldField[] = [];
  const visit = (set: Json | undefined, name: string, path: Path | undefined): void => {
    if (!isRecord(set)) return;
    const keys = Object.keys(set);
    if (name !== '' && (keys.length === 0 || '.' in set)) {
      fields.push({ name, path, container: keys.some((key) => key !== '.') });
    }
    for (const key of keys) {
      // A list item's name already shows its key field, so that field is listed only when it is the item's only one.
      const repeats =
        key.startsWith('f:') && new RegExp(`[[,]${key.slice(2).replace(/\W/g, '.')}=[^[]*\\]$`).test(name);
      if (repeats && keys.some((other) => other !== key && other !== '.')) continue;
      const here = path && getField(object.body, ...path);
      const step = readKey(key, here);
      if (step === undefined) continue;
      const found =
        path && step.to !== undefined && getField(here, step.to) !== undefined ? [...path, step.to] : undefined;
      visit(set[key], name === '' ? step.name.replace(/^\./, '') : name + step.name, found);
    }
  };
  visit(getField(object.body, ...writer.path, 'fieldsV1'), '', []);
  return fields;
}

function readKey(key: string, here: Json | undefined): { name: string; to: string | number | undefined } | undefined {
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
      return { name: `[${shown.join(',')}]`, to: exact ?? position(loose) };
    }
    default:
      return undefined;
  }
}
