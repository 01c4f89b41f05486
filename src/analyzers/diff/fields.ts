import type { Resource } from '../../graph/resource.js';
import { getField, formatPath, isRecord, getRecord, getString, type Json, type Path } from '../../model/json.js';
import { compareText, unique } from '../../model/order.js';

export interface ChangedField {
  /** With list items named where they can be: `spec.containers[name=web].image`. Never a value. */
  readonly name: string;
  /** In the newer object. */
  readonly path: Path;
}

/** The id covers the first two, and a server writes the rest. */
const NOT_COMPARED = new Set([
  ...['name', 'namespace', 'managedFields', 'resourceVersion'],
  ...['generation', 'creationTimestamp', 'selfLink'],
]);
const ITEM_KEYS = ['name', 'id', 'step', 'mountPath'];
/** Lists of named items in which the order is the meaning. */
const SEQUENCES = new Set(['initContainers', 'pipeline', 'phases', 'steps']);
const SETS = new Set(['finalizers', 'accessModes', 'verbs', 'apiGroups', 'required', 'syncOptions']);

export interface FieldOptions {
  isNoise(path: Path): boolean;
  /** Whether even the names of list items under a field are not to be shown. */
  isConcealed(path: Path): boolean;
}

export function changedFields(before: Resource, after: Resource, options: FieldOptions): ChangedField[] {
  const found: ChangedField[] = [];
  // A capture shows an object in whichever version was asked for.
  const frame = ['kind', 'status', ...(before.live || after.live ? ['apiVersion'] : [])];
  // A manifest says less than a live object, so only what it says is compared.
  const isSilent = (node: Resource, value: Json): boolean => before.live !== after.live && !node.live && value === null;

  function compare(old: Json = null, now: Json = null, path: Path, name: string): void {
    if (old === now || isSilent(before, old) || isSilent(after, now)) return;
    const isMetadataMap = path.length === 2 && path[0] === 'metadata' && (isRecord(old) || isRecord(now));
    if (isMetadataMap || (isRecord(old) && isRecord(now))) compareMaps(old, now, path, name);
    else if (Array.isArray(old) && Array.isArray(now)) compareLists(old, now, path, name);
    else if (!options.isNoise(path)) found.push({ name, path });
  }

  function compareMaps(old: Json, now: Json, path: Path, name: string): void {
    for (const key of unique([...Object.keys(getRecord(old)), ...Object.keys(getRecord(now))])) {
      if (path.length === 0 ? frame.includes(key) : name === 'metadata' && NOT_COMPARED.has(key)) continue;
      const [was, is] = [getField(old, key), getField(now, key)];
      if (was === is) continue;
      const step = formatPath([key]);
      compare(was, is, [...path, key], name === '' || step.startsWith('[') ? name + step : `${name}.${step}`);
    }
  }

  function compareLists(old: Json[], now: Json[], path: Path, name: string): void {
    const field = String(path.at(-1));
    const key = ITEM_KEYS.find((each) => [old, now].every((items) => isKeyOf(items, each)));
    if (key !== undefined && !options.isConcealed(path)) {
      const [was, is] = [positionsBy(old, key), positionsBy(now, key)];
      for (const id of unique([...was.keys(), ...is.keys()])) {
        const [from = -1, to = -1] = [was.get(id), is.get(id)];
        compare(old[from], now[to], to < 0 ? path : [...path, to], `${name}[${key}=${id}]`);
      }
      const order = (items: Map<string, number>, others: Map<string, number>): string =>
        [...items.keys()].filter((id) => others.has(id)).join('\n');
      if (SEQUENCES.has(field) && order(was, is) !== order(is, was)) found.push({ name, path });
    } else if (old.length !== now.length) {
      if (!options.isNoise(path)) found.push({ name, path });
    } else if (!(SETS.has(field) && old.every((item) => now.includes(item)))) {
      now.forEach((item, position) => {
        compare(old[position], item, [...path, position], `${name}[${position}]`);
      });
    }
  }

  if (before.body !== after.body) compareMaps(before.body, after.body, [], '');
  return found.sort((a, b) => compareText(a.name, b.name));
}

function positionsBy(items: readonly Json[], key: string): Map<string, number> {
  return new Map(items.map((item, position) => [getString(item, key) ?? '', position]));
}

function isKeyOf(items: readonly Json[], key: string): boolean {
  return items.every((item) => getString(item, key) !== undefined) && positionsBy(items, key).size === items.length;
}
