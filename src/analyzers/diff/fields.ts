import type { Resource } from '../../graph/resource.js';
import { isRecord, type Json, type Path } from '../../model/json.js';
import { compareText } from '../../model/order.js';
import { isRedacted } from '../../model/redaction.js';
import { pairFields, pairItems, type FieldPair } from '../../schema/field-pairs.js';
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
    for (const pair of pairFields(old, now)) {
      const key = String(pair.from);
      if (parent.name === '' ? ignoredAtTop.includes(key) : parent.name === 'metadata' && IGNORED_METADATA.has(key))
        continue;
      compare(pair.old, pair.now, childOf(parent, pair));
    }
  }

  function compareLists(old: Json[], now: Json[], list: ChangedField): void {
    const listName = String(list.path.at(-1));
    const key = options.isConcealed(list.path) ? undefined : itemKeyOf(listName, [old, now]);
    if (key === undefined && old.length !== now.length) {
      add(list);
    } else if (key !== undefined || !(SETS.has(listName) && old.every((item) => now.includes(item)))) {
      const pairs = pairItems(old, now, key);
      for (const pair of pairs) compare(pair.old, pair.now, childOf(list, pair));
      const newOrder = pairs.flatMap(({ from, to }) => (from === undefined || to === undefined ? [] : Number(to)));
      if (SEQUENCES.has(listName) && newOrder.some((position, i) => position < (newOrder[i - 1] ?? 0))) add(list);
    }
  }

  if (before.body !== after.body)
    compareMaps(before.body, after.body, { name: '', path: [], oldPath: [], newPath: [] });
  return found.sort((a, b) => compareText(a.name, b.name));
}

function childOf({ name, path, oldPath = [] }: ChangedField, { suffix, from, to }: FieldPair): ChangedField {
  const newPath = to === undefined ? undefined : [...path, to];
  return {
    name: name === '' ? suffix.replace(/^\./, '') : name + suffix,
    path: newPath ?? path,
    oldPath: from === undefined ? undefined : [...oldPath, from],
    newPath,
  };
}
