// Which field identifies an item of a list.
import { getField, type Json } from '../model/json.js';

/** The lists of built-in kinds that another field than the usual ones identifies. */
const OWN_KEYS = new Map([
  ['hostAliases', 'ip'],
  ['topologySpreadConstraints', 'topologyKey'],
  ['volumeDevices', 'devicePath'],
  ['ownerReferences', 'uid'],
  ['conditions', 'type'],
]);

/** Fields that usually identify the items of other lists, such as those of custom resources. */
const USUAL_KEYS = ['name', 'id', 'step', 'mountPath', 'containerPort', 'port', 'key', 'type'];

/**
 * The key that tells items apart in each of several versions of a list, for comparing them. Its values are strings or
 * numbers. A name reads best, so it is tried first.
 */
export function itemKeyOf(field: string, lists: readonly (readonly Json[])[]): string | undefined {
  const keys = ['name', OWN_KEYS.get(field) ?? 'name', ...USUAL_KEYS];
  return keys.find((key) => lists.every((items) => isUniqueKey(key, items)));
}

function isUniqueKey(key: string, items: readonly Json[]): boolean {
  const values = items.map((item) => getField(item, key));
  const arePlain = values.every((value) => typeof value === 'number' || (typeof value === 'string' && value !== ''));
  return arePlain && new Set(values).size === items.length;
}
