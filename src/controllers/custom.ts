// Owners that the user declares in the config.
import type { Controller } from '../graph/controller.js';
import { annotationProof, labelProof } from '../model/evidence.js';
import { ownerCandidate, NO_FACTS } from '../graph/facts.js';
import { weighMarker } from './shared/markers.js';
import { refTo } from '../graph/object-index.js';
import { UNKNOWN } from '../model/id.js';

export interface Matcher {
  readonly key: string;
  /** Without it any value matches, and the first such value is the owner's name. */
  readonly value?: string;
}

export interface CustomOwner {
  /**
   * Becomes the `system` in answers.
   * @pattern ^[\w.-]+$
   */
  readonly name: string;
  /** All labels and annotations must match. */
  readonly labels?: readonly Matcher[];
  readonly annotations?: readonly Matcher[];
  /** `Kind.group`, when the owner is an object in the same namespace or a cluster-scoped one. */
  readonly kind?: string;
  /** The field managers that it writes as. */
  readonly managers?: readonly string[];
  /** Finalizers that it releases by itself. */
  readonly finalizers?: readonly string[];
}

export function customController({
  name: system,
  labels = [],
  annotations = [],
  kind,
  managers,
  finalizers,
}: CustomOwner): Controller {
  const matchers = [
    ...labels.map((matcher) => ({ ...matcher, among: 'labels' as const })),
    ...annotations.map((matcher) => ({ ...matcher, among: 'annotations' as const })),
  ];
  const naming = matchers.find(({ value }) => value === undefined);
  const shown = naming ?? matchers[0];
  return {
    system,
    title: system,
    managers,
    finalizers,
    owners(child, index) {
      const matches = matchers.every(
        ({ among, key, value }) =>
          Object.hasOwn(child[among], key) && (value ?? child[among][key]) === child[among][key],
      );
      if (!shown || !matches) return NO_FACTS;
      const named = naming && child[naming.among][naming.key];
      const ref = named ? refTo(kind ?? UNKNOWN, child.namespace, named) : refTo(UNKNOWN, '', system);
      const owner = index.resolve(ref, child, {
        elsewhere: kind !== undefined && named ? undefined : 'the config names no kind for it',
      });
      const says = shown.among === 'labels' ? labelProof(child, shown.key) : annotationProof(child, shown.key);
      const weighed = managers ? weighMarker(child, says, managers) : { strength: 'marker' as const, proofs: [says] };
      return [ownerCandidate({ child, owner, system, ...weighed })];
    },
  };
}
