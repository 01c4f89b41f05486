import type { Controller, Role } from '../../graph/controller.js';
import { proof } from '../../graph/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { neverReconciled } from '../../graph/health.js';
import { runnerOf } from '../../graph/installations.js';
import type { Node } from '../../graph/node.js';
import type { Index } from '../../graph/object-index.js';
import { describeKinds } from '../../model/kinds.js';
import { isAtLeast } from '../../model/version.js';
import { changes } from './changes.js';
import { instanceProof, isDefinition, isInstance, kindDefinedBy } from './definitions.js';
import { definitionDeletion, IMAGES, instanceDeletion } from './deletion.js';
import { FINALIZER, REVISION, system } from './names.js';
import { needsOf } from './needs.js';
import { claimsOn } from './ownership.js';
import { kroCollectionIncomplete } from './rules/kro-collection-incomplete.js';
import { STATIC_RULES } from './rules/static.js';
import { outlineOf, sectionsOf } from './sections.js';
import { graphHealth, instanceHealth, pausesOf, versionOn } from './status.js';

const KINDS = describeKinds(
  { 'kro.run': 'ResourceGraphDefinition rgd', 'internal.kro.run': 'GraphRevision gr' },
  false,
);

export const kro: Controller = {
  system,
  title: 'kro',
  ...changes,
  managers: [
    'kro.run/applyset',
    'kro.run/applyset-parent',
    'kro.run/applyset-parent-labeller',
    'kro.run/labeller',
    'kro',
  ],
  finalizers: [FINALIZER],
  images: IMAGES,
  rules: [...STATIC_RULES, kroCollectionIncomplete],
  kinds: (objects) => [
    ...KINDS,
    ...objects.filter(isDefinition).flatMap((definition) => kindDefinedBy(definition) ?? []),
  ],
  version: newestVersion,
  facts: (object, index) => [
    ...claimsOn(object, index),
    ...pausesOf(object, index),
    ...(isInstance(object, index) ? needsOf(object, index) : []),
  ],
  role: roleOf,
  health(object, { index }) {
    if (isDefinition(object) || object.type === REVISION) return graphHealth(object);
    if (!isInstance(object, index)) return undefined;
    const found = instanceHealth(object) ?? neverReconciled(object);
    return found?.status === 'degraded' ? { ...found, own: true } : found;
  },
  runners: (object, { index }) =>
    isDefinition(object) || isInstance(object, index) ? runnerOf(IMAGES, index) : undefined,
  deletion(object, graph) {
    if (isDefinition(object)) return definitionDeletion(object, graph);
    return isInstance(object, graph.index) ? instanceDeletion(object, graph) : [];
  },
  sections: sectionsOf,
  outline: (object, graph) => (isDefinition(object) ? outlineOf(object, graph) : []),
};

function roleOf(object: Node, { index }: Graph): Role | undefined {
  const name = isDefinition(object) ? 'definition' : object.type === REVISION ? 'graph revision' : 'instance';
  const says = name === 'instance' ? instanceProof(object, index) : proof(object, ['kind'], `is ${object.kind}`);
  return says && { name, confidence: 'high', proof: says };
}

/** The label lags on objects that kro has not written lately. */
function newestVersion(index: Index): string | undefined {
  const seen = new Set(index.objects.flatMap((object) => (object.labels['kro.run/owned'] && versionOn(object)) ?? []));
  return [...seen]
    .filter(Boolean)
    .reduce<string | undefined>((best, next) => (best && isAtLeast(best, next) ? best : next), undefined);
}
