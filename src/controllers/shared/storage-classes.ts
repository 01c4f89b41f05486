// Which StorageClass a volume claim gets, from an object or from the values of the chart that installs its driver.
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { getField, getString, isRecord, type Json } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { claimsInValues, type StorageRequest } from '../../model/storage-requests.js';

interface StorageClass {
  readonly name: string;
  readonly isDefault: boolean;
  readonly retains: boolean;
}

const DEFAULT_CLASS = 'storageclass.kubernetes.io/is-default-class';
const CLASS_KEY = /^(extra|additional)?storageClass(es)?$/i;
const DEEPEST = 6;

const declaredClasses = memoized((index: Index): StorageClass[] =>
  index.definitions('StorageClass.storage.k8s.io').map(({ name, annotations, body }) => ({
    name,
    isDefault: annotations[DEFAULT_CLASS] === 'true',
    retains: getString(body, 'reclaimPolicy') === 'Retain',
  })),
);

const classesOfCharts = memoized(({ repository }: Index): StorageClass[] => {
  const paths = repository?.runs.flatMap(({ dormant, followedPaths }) => (dormant ? [] : followedPaths)) ?? [];
  const charts = paths.flatMap(({ build }) => build.charts).filter(({ rendered }) => !rendered);
  return charts.flatMap(({ values }) => findClasses(values, [], false));
});

/** The charts of storage drivers take one class, a list of them, or a map by name, with the fields of a StorageClass. */
function findClasses(value: Json | undefined, keys: readonly string[], isBelowClassKey: boolean): StorageClass[] {
  if (Array.isArray(value)) return value.flatMap((item) => findClasses(item, keys, isBelowClassKey));
  if (!isRecord(value) || keys.length > DEEPEST || value.enabled === false || value.create === false) return [];
  const key = keys.at(-1) ?? '';
  const name = getString(value, 'name') ?? (CLASS_KEY.test(key) || !('reclaimPolicy' in value) ? undefined : key);
  if (!isBelowClassKey || name === undefined) {
    return Object.entries(value).flatMap(([inner, child]) =>
      findClasses(child, [...keys, inner], CLASS_KEY.test(inner) || CLASS_KEY.test(key)),
    );
  }
  const marks = [
    value.defaultClass,
    value.isDefault,
    value.isDefaultClass,
    getField(value, 'annotations', DEFAULT_CLASS),
  ];
  const isDefault = marks.some((mark) => mark === true || mark === 'true');
  return [{ name, isDefault, retains: value.reclaimPolicy === 'Retain' }];
}

/** A claim that names no class gets the default one. One that names the empty class has none. */
export function hasRetainingClass({ body, live }: Pick<Resource, 'body' | 'live'>, index: Index): boolean {
  const named = getField(body, 'spec', 'storageClassName') ?? undefined;
  const fits = ({ name, isDefault }: StorageClass): boolean => (named === undefined ? isDefault : name === named);
  const declared = declaredClasses(index).find(fits);
  if (declared) return declared.retains;
  // A volume that was made in advance has a reclaim policy of its own, whatever class it names.
  if (!live && getField(body, 'spec', 'volumeName') !== undefined) return false;
  // The releases may be those of several clusters, so they all have to agree.
  const ofCharts = classesOfCharts(index).filter(fits);
  return ofCharts.length > 0 && ofCharts.every(({ retains }) => retains);
}

/** Whether a manifest asks for storage, and names for each of its volumes a class that retains them. */
export function asksOnlyForRetainedVolumes({ body, live }: Resource, index: Index): boolean {
  const requests = live ? [] : claimsInValues(getField(body, 'spec'));
  const isRetained = ({ storageClass, isPreBound }: StorageRequest): boolean =>
    storageClass !== undefined &&
    !isPreBound &&
    hasRetainingClass({ body: { spec: { storageClassName: storageClass } }, live }, index);
  return requests.length > 0 && requests.every(isRetained);
}
