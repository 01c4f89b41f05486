// How claims and PersistentVolumes are bound to each other. Kubernetes takes an existing volume that fits before it
// provisions one: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#binding
import { refTo, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import type { Ref } from '../../model/id.js';
import { getField, getString, getStrings } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { labelSelector } from '../../model/selector.js';
import { parseQuantity } from '../../model/quantity.js';

function classOf({ body }: Resource): string | undefined {
  return getString(body, 'spec', 'storageClassName');
}

export function reclaimPolicyOf({ body }: Resource): string {
  return getString(body, 'spec', 'persistentVolumeReclaimPolicy') ?? 'Retain';
}

/** The claim that a volume is bound to or reserved for. Its name is empty if there is none. */
export function claimRefOf({ body }: Resource): Ref {
  const read = (key: string): string => getString(body, 'spec', 'claimRef', key) ?? '';
  return refTo('PersistentVolumeClaim', read('namespace'), read('name'));
}

function reservedFor(volume: Resource): string | undefined {
  const { namespace, name } = claimRefOf(volume);
  return name === '' ? undefined : `${namespace}/${name}`;
}

function satisfies(volume: Resource, claim: Resource): boolean {
  const modeOf = ({ body }: Resource): string => getString(body, 'spec', 'volumeMode') ?? 'Filesystem';
  const accessModes = getStrings(volume.body, 'spec', 'accessModes');
  const capacity = parseQuantity(getString(volume.body, 'spec', 'capacity', 'storage'));
  return (
    capacity >= parseQuantity(getString(claim.body, 'spec', 'resources', 'requests', 'storage')) &&
    getStrings(claim.body, 'spec', 'accessModes').every((mode) => accessModes.includes(mode)) &&
    modeOf(volume) === modeOf(claim)
  );
}

const surveyVolumes = memoized((index: Index) => {
  const volumes = index.ofType('PersistentVolume');
  const claims = groupBy(index.ofType('PersistentVolumeClaim'), ({ body }) => getString(body, 'spec', 'volumeName'));
  const reserved = groupBy(volumes, reservedFor);
  const free = (reserved.get(undefined) ?? []).filter(({ name }) => !claims.has(name));
  const unbound = (claims.get(undefined) ?? []).filter(({ namespace, name }) => !reserved.has(`${namespace}/${name}`));
  return { reserved, freeByClass: groupBy(free, classOf), unboundByClass: groupBy(unbound, classOf) };
});

/** For a claim that names no volume. Returns undefined unless it is sure to get one of the volumes in the input. */
export function predictBinding(claim: Resource, index: Index): Resource | undefined {
  const { reserved, freeByClass, unboundByClass } = surveyVolumes(index);
  const [own] = reserved.get(`${claim.namespace}/${claim.name}`) ?? [];
  const storageClass = classOf(claim);
  if (own || storageClass === undefined) return own;

  const selector = getField(claim.body, 'spec', 'selector');
  const selects = labelSelector(selector);
  const fitting = (freeByClass.get(storageClass) ?? []).filter(
    (volume) => selects(volume.labels) && satisfies(volume, claim),
  );
  // No volume is provisioned for a claim with a selector. Any other gets one if the existing volumes run out.
  if (!selector && fitting.length < (unboundByClass.get(storageClass)?.length ?? 0)) return undefined;
  return fitting.find((volume) => reclaimPolicyOf(volume) !== 'Retain') ?? fitting[0];
}
