// A repository may hold several clusters. What clashes or is defined in one of them says nothing about another.
import { clusterOfManifest, inClusterOf, nearestCopy } from '../manifests/nearest-copy.js';
import { isSameCluster } from '../manifests/target-cluster.js';
import type { Index } from './object-index.js';
import type { Resource } from './resource.js';

/** Manifests are taken to be meant for the cluster that live objects came from. */
export function inOneCluster(a: Resource, b: Resource, index: Index): 'yes' | 'maybe' | 'no' {
  const here = clusterOfManifest(a, index.repository);
  const there = clusterOfManifest(b, index.repository);
  return here && there ? isSameCluster(here, there) : 'yes';
}

export interface Rival {
  readonly other: Resource;
  /** An error only if the two are surely applied to one cluster. */
  readonly severity: 'error' | 'warning';
}

/** Another object among these that may end up in the same cluster as this one. */
export function rivalOf(object: Resource, others: readonly Resource[], index: Index): Rival | undefined {
  const findWhere = (answer: string): Resource | undefined =>
    others.find((other) => other.id !== object.id && inOneCluster(object, other, index) === answer);
  const sure = findWhere('yes');
  const other = sure ?? findWhere('maybe');
  return other && { other, severity: sure ? 'error' : 'warning' };
}

/** The copy of a definition that applies to an object. Overlays may each patch their own. */
export function copyFor(id: string, near: Resource, index: Index): Resource | undefined {
  return nearestCopy(index.copiesOf(id), near, index.repository) ?? index.cluster?.get(id);
}

/**
 * Of all the definitions of an object's kind, those that it may be written for: the ones in its own cluster, or else
 * all that may be there. Pass the same list for every object of the kind, since it is indexed once.
 */
export function candidateDefinitions(
  object: Resource,
  definitions: readonly Resource[],
  index: Index,
): readonly Resource[] {
  if (definitions.length < 2) return definitions;
  const own = inClusterOf(object, definitions, index.repository);
  if (own.length > 0) return own;
  // A definition in a manifest replaces the live one when it is applied.
  const manifests = definitions.filter(({ live }) => !live);
  const possible = manifests.filter((definition) => inOneCluster(object, definition, index) !== 'no');
  return [possible, manifests].find(({ length }) => length > 0) ?? definitions;
}

/** An object is wrong only if it fits no candidate. Returns the problems under the candidate that fits best. */
export function problemsUnderBestFit<Candidate, Problem>(
  candidates: readonly Candidate[],
  problemsUnder: (candidate: Candidate) => readonly Problem[],
): readonly Problem[] {
  let best: readonly Problem[] | undefined;
  for (const candidate of candidates) {
    const problems = problemsUnder(candidate);
    if (problems.length === 0) return problems;
    if (!best || problems.length < best.length) best = problems;
  }
  return best ?? [];
}
