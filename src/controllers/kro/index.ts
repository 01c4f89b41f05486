import type { Controller, Role } from '../../graph/controller.js';
import { EVERY_KIND, isCustomKind } from '../../graph/dispatch.js';
import { NO_FACTS } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import { findControllerWorkload } from '../../graph/installations.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { describeKinds } from '../../model/kinds.js';
import { predictDefinitionUpdate } from './changes/definition.js';
import { predictInstanceUpdate } from './changes/instance.js';
import { instanceProof, isDefinition, isInstance, kindDefinedBy } from './definitions.js';
import { describeDefinitionDeletion, describeInstanceDeletion, inferChildren } from './deletion.js';
import { findDependencies } from './dependencies.js';
import { DEFINITION, DEFINITIONS, FINALIZER, IMAGES, REVISION, system } from './names.js';
import { isReadInDefinition, isReadInInstance } from './read-fields.js';
import { findOwners } from './ownership.js';
import { kroChildGone } from './rules/kro-child-gone.js';
import { kroCollectionIncomplete } from './rules/kro-collection-incomplete.js';
import { kroPrunesCopiedLabel } from './rules/kro-prunes-copied-label.js';
import { STATIC_RULES } from './rules/static.js';
import { buildOutline, buildSections } from './sections.js';
import { findPauses, readDefinitionHealth, readInstanceHealth } from './status.js';
import { findNewestVersion } from './versions.js';

const SOURCE = 'https://github.com/kubernetes-sigs/kro';
const KINDS = describeKinds(
  { 'kro.run': 'ResourceGraphDefinition rgd', 'internal.kro.run': 'GraphRevision gr' },
  false,
);

export const kro: Controller = {
  system,
  title: 'kro',
  upstream: ['v0.4.1', 'v0.9.3', '0302e659'].map((version) => ({ url: SOURCE, version })),
  managers: [
    'kro.run/applyset',
    'kro.run/applyset-parent',
    'kro.run/applyset-parent-labeller',
    'kro.run/labeller',
    'kro',
  ],
  images: IMAGES,
  rules: [...STATIC_RULES, kroCollectionIncomplete, kroChildGone, kroPrunesCopiedLabel],
  kinds: (objects) => [
    ...KINDS,
    ...objects.filter(isDefinition).flatMap((definition) => kindDefinedBy(definition) ?? []),
  ],
  version: findNewestVersion,
  owners: (object, index) => [...findOwners(object, index), ...findPauses(object, index)],
  resources: [
    {
      match: DEFINITIONS,
      role: (object) => roleByKind('definition', object),
      health: readDefinitionHealth,
      controllerWorkloads: findKro,
      deletion: describeDefinitionDeletion,
      describe: { outline: buildOutline },
    },
    { match: DEFINITION, fields: { read: isReadInDefinition }, onUpdate: predictDefinitionUpdate },
    {
      match: REVISION,
      role: (object) => roleByKind('graph revision', object),
      health: readDefinitionHealth,
      // The finalizer only drops the compiled graph from kro's memory.
      deletion: (object, graph) => [{ is: 'finalizer', name: FINALIZER, needs: findKro(object, graph) }],
    },
    {
      // A definition can put its instances in any API group.
      match: (kind) => isCustomKind(kind) && !DEFINITIONS.includes(kind.type) && kind.type !== REVISION,
      facts: (object, index) => (isInstance(object, index) ? findDependencies(object, index) : NO_FACTS),
      role(object, { index }) {
        const evidence = instanceProof(object, index);
        return evidence && { name: 'instance', confidence: 'high', proof: evidence };
      },
      health: (object, { index }) => (isInstance(object, index) ? readInstanceHealth(object) : undefined),
      controllerWorkloads: (object, graph) => (isInstance(object, graph.index) ? findKro(object, graph) : undefined),
      creates: (object, graph) => (isInstance(object, graph.index) ? inferChildren(object, graph) : undefined),
      deletion: (object, graph) => (isInstance(object, graph.index) ? describeInstanceDeletion(object, graph) : []),
      onUpdate: predictInstanceUpdate,
      fields: { read: isReadInInstance },
    },
    { match: EVERY_KIND, describe: { sections: buildSections } },
  ],
};

function findKro(_: Resource, { index }: Graph): Resource[] {
  return findControllerWorkload(IMAGES, index);
}

function roleByKind(name: string, object: Resource): Role {
  return { name, confidence: 'high', proof: proof(object, ['kind'], `is ${object.kind}`) };
}
