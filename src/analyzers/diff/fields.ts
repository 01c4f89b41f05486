import type { Resource } from '../../graph/resource.js';
import { formatPath, getField, getRecord, isRecord, type Json, type Path } from '../../model/json.js';
import { compareText, unique } from '../../model/order.js';
import { isRedacted } from '../../model/redaction.js';
import { itemKeyOf } from '../../schema/list-keys.js';

export interface ChangedField {
  /** List items are named where they can be: `spec.containers[name=web].image`. */
  readonly name: string;
  /** The field in the newer object, or the list that it was removed from. */
  readonly path: Path;
  /** Where the field is in each object. Undefined if it is a list item that the object does not have. */
  readonly oldPath: Path | undefined;
  readonly newPath: Path | undefined;
}

/** The id covers the name and namespace, and the API server writes the rest. */
const IGNORED_METADATA = new Set([
  'name',
  'namespace',
  'managedFields',
  'resourceVersion',
  'generation',
  'creationTimestamp',
  'selfLink',
]);
/** Lists of named items whose order matters. */
const SEQUENCES = new Set(['initContainers', 'pipeline', 'phases', 'steps']);
/** Lists of plain values whose order does not matter. */
const SETS = new Set(['finalizers', 'accessModes', 'verbs', 'apiGroups', 'required', 'syncOptions']);

export interface FieldOptions {
  isNoise(path: Path): boolean;
  /** Whether even the names of the list items under a field must not be shown. */
  isConcealed(path: Path): boolean;
}

export function findChangedFields(before: Resource, after: Resource, options: FieldOptions): ChangedField[] {
  const found: ChangedField[] = [];
  // A capture shows an object in whichever API version was asked for.
  const ignoredAtTop = ['kind', 'status', ...(before.live || after.live ? ['apiVersion'] : [])];
  // A manifest has fewer fields than a live object, so only the fields that it sets are compared.
  const isUnset = (object: Resource, value: Json): boolean =>
    before.live !== after.live && !object.live && value === null;
  const add = (field: ChangedField): void => {
    if (!options.isNoise(field.path)) found.push(field);
  };

  function compare(old: Json = null, now: Json = null, field: ChangedField): void {
    if (old === now || isUnset(before, old) || isUnset(after, now)) return;
    if (old !== null && now !== null && isRedacted(old) !== isRedacted(now)) return;
    const isMetadataMap = field.path.length === 2 && field.path[0] === 'metadata' && (isRecord(old) || isRecord(now));
    if (isMetadataMap || (isRecord(old) && isRecord(now))) compareMaps(old, now, field);
    else if (Array.isArray(old) && Array.isArray(now)) compareLists(old, now, field);
    else add(field);
  }

  function compareMaps(old: Json, now: Json, parent: ChangedField): void {
    const { name } = parent;
    for (const key of unique([...Object.keys(getRecord(old)), ...Object.keys(getRecord(now))])) {
      if (name === '' ? ignoredAtTop.includes(key) : name === 'metadata' && IGNORED_METADATA.has(key)) continue;
      const [was, is] = [getField(old, key), getField(now, key)];
      if (was === is) continue;
      const step = formatPath([key]);
      compare(was, is, childOf(parent, name === '' || step.startsWith('[') ? step : `.${step}`, key, key));
    }
  }

  function compareLists(old: Json[], now: Json[], list: ChangedField): void {
    const listName = String(list.path.at(-1));
    const key = itemKeyOf(listName, [old, now]);
    if (key !== undefined && !options.isConcealed(list.path)) {
      const [was, is] = [positionsBy(old, key), positionsBy(now, key)];
      for (const id of unique([...was.keys(), ...is.keys()])) {
        const [from, to] = [was.get(id), is.get(id)];
        compare(old[from ?? -1], now[to ?? -1], childOf(list, `[${key}=${id}]`, from, to));
      }
      const sharedOrder = (items: Map<string, number>, others: Map<string, number>): string =>
        [...items.keys()].filter((id) => others.has(id)).join('\n');
      if (SEQUENCES.has(listName) && sharedOrder(was, is) !== sharedOrder(is, was)) add(list);
    } else if (old.length !== now.length) {
      add(list);
    } else if (!(SETS.has(listName) && old.every((item) => now.includes(item)))) {
      now.forEach((item, position) => {
        compare(old[position], item, childOf(list, `[${position}]`, position, position));
      });
    }
  }

  if (before.body !== after.body)
    compareMaps(before.body, after.body, { name: '', path: [], oldPath: [], newPath: [] });
  return found.sort((a, b) => compareText(a.name, b.name));
}

type Step = Path[number] | undefined;

function childOf({ name, path, oldPath = [] }: ChangedField, suffix: string, from: Step, to: Step): ChangedField {
  const newPath = to === undefined ? undefined : [...path, to];
  return {
    name: name + suffix,
    path: newPath ?? path,
    oldPath: from === undefined ? undefined : [...oldPath, from],
    newPath,
  };
}

function positionsBy(items: readonly Json[], key: string): Map<string, number> {
  return new Map(
    items.map((item, position) => {
      const value = getField(item, key);
      return [typeof value === 'string' ? value : JSON.stringify(value), position];
    }),
  );
}
