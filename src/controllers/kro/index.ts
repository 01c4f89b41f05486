import { EVERY_KIND, isCustomKind } from '../../graph/dispatch.js';
import type { Controller, Role } from '../../graph/controller.js';
import { proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { neverReconciled } from '../../graph/health.js';
import { findControllerWorkload } from '../../graph/installations.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { describeKinds } from '../../model/kinds.js';
import { isAtLeast } from '../../model/version.js';
import { instanceConsequences } from './changes.js';
import { definitionConsequences } from './changes/definition.js';
import { definitionFor } from './resource-graph.js';
import { instanceProof, isDefinition, isInstance, kindDefinedBy } from './definitions.js';
import { definitionDeletion, IMAGES, instanceDeletion } from './deletion.js';
import { DEFINITION, DEFINITIONS, FINALIZER, REVISION, system } from './names.js';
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
  owners: (object, index) => [...claimsOn(object, index), ...pausesOf(object, index)],
  resources: [
    {
      match: DEFINITIONS,
      health: graphHealth,
      controllerWorkloads: (_, { index }) => findControllerWorkload(IMAGES, index),
      deletion: definitionDeletion,
      outline: outlineOf,
    },
    { match: DEFINITION, onUpdate: definitionConsequences },
    { match: REVISION, health: graphHealth },
    {
      // A definition can put its instances in any API group.
      match: isCustomKind,
      facts: (object, index) => (isInstance(object, index) ? needsOf(object, index) : []),
      role: roleOf,
      health(object, { index }) {
        if (!isInstance(object, index)) return undefined;
        const found = instanceHealth(object) ?? neverReconciled(object);
        return found?.status === 'degraded' ? { ...found, own: true } : found;
      },
      controllerWorkloads: (object, { index }) =>
        isInstance(object, index) ? findControllerWorkload(IMAGES, index) : undefined,
      deletion: (object, graph) => (isInstance(object, graph.index) ? instanceDeletion(object, graph) : []),
      onUpdate: (edit, merge) => (isDefinition(edit.after) ? [] : instanceConsequences(edit, merge)),
      dataAtRisk: (object, { index }) =>
        definitionFor(object.type, object, index) && 'the objects that kro made for it',
    },
    { match: EVERY_KIND, sections: sectionsOf },
  ],
};

function roleOf(object: Resource, { index }: Graph): Role | undefined {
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
