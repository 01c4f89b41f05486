// Which field identifies an item of a list.
import { getField, type Json } from '../model/json.js';

/**
 * The lists of built-in kinds that Kubernetes merges item by item, with their `patchMergeKey`. A container's ports
 * and a Service's ports have the same field name and different keys.
 * https://kubernetes.io/docs/tasks/manage-kubernetes-objects/update-api-object-kubectl-patch/
 */
const MERGE_KEYS = new Map<string, readonly string[]>([
  ['conditions', ['type']],
  ['containers', ['name']],
  ['env', ['name']],
  ['ephemeralContainers', ['name']],
  ['hostAliases', ['ip']],
  ['imagePullSecrets', ['name']],
  ['initContainers', ['name']],
  ['ownerReferences', ['uid']],
  ['ports', ['containerPort', 'port']],
  ['resourceClaims', ['name']],
  ['schedulingGates', ['name']],
  ['secrets', ['name']],
  ['topologySpreadConstraints', ['topologyKey']],
  ['volumeDevices', ['devicePath']],
  ['volumeMounts', ['mountPath']],
  ['volumes', ['name']],
  ['webhooks', ['name']],
]);

/** Fields that usually identify the items of other lists, such as those of custom resources. */
const USUAL_KEYS = ['name', 'id', 'step', 'mountPath', 'containerPort', 'port', 'key', 'type'];

/** The key by which a strategic merge patch merges these items. Returns undefined if it replaces the whole list. */
export function mergeKeyOf(field: string, items: readonly Json[]): string | undefined {
  return MERGE_KEYS.get(field)?.find((key) => items.every((item) => getField(item, key) !== undefined));
}

/**
 * The key that tells items apart in each of several versions of a list, for comparing them. Its values are strings or
 * numbers. A name reads best, so it is tried before the merge key.
 */
export function itemKeyOf(field: string, lists: readonly (readonly Json[])[]): string | undefined {
  const keys = ['name', ...(MERGE_KEYS.get(field) ?? []), ...USUAL_KEYS];
  return keys.find((key) => lists.every((items) => isUniqueKey(key, items)));
}

function isUniqueKey(key: string, items: readonly Json[]): boolean {
  const values = items.map((item) => getField(item, key));
  const arePlain = values.every((value) => typeof value === 'number' || (typeof value === 'string' && value !== ''));
  return arePlain && new Set(values).size === items.length;
}
