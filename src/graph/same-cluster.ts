// A repository may hold several clusters, and what clashes or is defined in one says nothing of another.
import type { Resource } from './resource.js';
import type { Index } from './object-index.js';
import { isSameCluster } from '../manifests/target-cluster.js';
import { memoized } from '../model/lazy.js';

const sitesOf = memoized(
  (index: Index) => new Map(index.repository?.placements.map(({ object, site }) => [object, site])),
);

/** Manifests are taken to be meant for the cluster that live objects came from. */
export function inOneCluster(a: Resource, b: Resource, index: Index): 'yes' | 'maybe' | 'no' {
  const [here, there] = [sitesOf(index).get(a), sitesOf(index).get(b)];
  return here && there ? isSameCluster(here, there) : 'yes';
}

export interface Rival {
  readonly other: Resource;
  /** An error only if the two are surely applied to one cluster. */
  readonly severity: 'error' | 'warning';
}

/** Another object among these that may end up beside this one. */
export function rivalOf(object: Resource, others: readonly Resource[], index: Index): Rival | undefined {
  const meeting = (answer: string): Resource | undefined =>
    others.find((other) => other.id !== object.id && inOneCluster(object, other, index) === answer);
  const sure = meeting('yes');
  const other = sure ?? meeting('maybe');
  return other && { other, severity: sure ? 'error' : 'warning' };
}

/** The copy of a definition that applies to an object: overlays may each patch their own. */
export function copyFor(id: string, near: Resource, index: Index): Resource | undefined {
  const copies = index.copiesOf(id).filter(({ live }) => live === near.live);
  const together = copies.length > 1 ? copies.filter((copy) => inOneCluster(near, copy, index) === 'yes') : [];
  return (together.length === 1 ? together[0] : index.get(id, near)) ?? index.cluster?.get(id);
}
