// Which PersistentVolume the manifest of a claim will be bound to. Kubernetes takes an existing volume that fits
// before it provisions one: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#binding
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { getField, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { labelSelector } from '../../model/selector.js';

function classOf({ body }: Resource): string | undefined {
  return getString(body, 'spec', 'storageClassName');
}

function reservedFor({ body }: Resource): string | undefined {
  const [namespace = '', name] = ['namespace', 'name'].map((key) => getString(body, 'spec', 'claimRef', key));
  return name === undefined ? undefined : `${namespace}/${name}`;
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
  const fitting = (freeByClass.get(storageClass) ?? []).filter(({ labels }) => selects(labels));
  // No volume is provisioned for a claim with a selector. Any other gets one if the existing volumes run out.
  if (!selector && fitting.length < (unboundByClass.get(storageClass)?.length ?? 0)) return undefined;
  const isRetained = ({ body }: Resource): boolean =>
    (getString(body, 'spec', 'persistentVolumeReclaimPolicy') ?? 'Retain') === 'Retain';
  return fitting.find((volume) => !isRetained(volume)) ?? fitting[0];
}
