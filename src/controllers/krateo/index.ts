import type { Resource } from '../../graph/resource.js';
import { EVERY_KIND, isCustomKind } from '../../graph/dispatch.js';
import type { Controller, Role } from '../../graph/controller.js';
import { proof } from '../../model/evidence.js';
import { neverReconciled } from '../../graph/health.js';
import { syncedAndReady, wedgedCreate } from '../shared/crossplane-runtime.js';
import { credentialsIn } from '../../graph/secrets.js';
import { describeKinds, guessPlural } from '../../model/kinds.js';
import { RELEASE } from '../shared/helm-releases.js';
import { consequencesOf } from './changes.js';
import { claimsByDefinition, definitionNeed, controllerWorkloadsOf, unselected } from './definitions.js';
import { deletionOf } from './deletion.js';
import { DEFINITION, FINALIZER, GROUP, isComposition, isRuntimeKind, PROVIDER_FINALIZER, system } from './names.js';
import { claimsByComposition, claimsOnRelease, markerClaims } from './ownership.js';
import { pausesOf } from './pauses.js';
import { krateoPauseNotPropagated } from './rules/krateo-pause-not-propagated.js';
import { STATIC_RULES } from './rules/static.js';
import { originsOf, sectionsOf } from './sections.js';

export const krateo: Controller = {
  system,
  title: 'Krateo',
  managers: ['composition-dynamic-controller', 'core-provider'],
  genericManagers: ['controller', 'manager'],
  finalizers: [FINALIZER, PROVIDER_FINALIZER],
  images: ['composition-dynamic-controller'],
  rules: [...STATIC_RULES, krateoPauseNotPropagated],
  kinds: (objects) => [
    ...describeKinds({ 'core.krateo.io': 'CompositionDefinition' }, true),
    ...objects
      .filter(isComposition)
      .map(({ group, kind }) => ({ group, kind, plural: guessPlural(kind), namespaced: true, shortNames: [] })),
  ],
  owners: (object, index) => [...markerClaims(object, index), ...pausesOf(object, index)],
  resources: [
    {
      match: ({ group }) => group === GROUP,
      facts: (object, index) => [...claimsByComposition(object, index), definitionNeed(object, index)],
      role: (object) => roleByGroup('composition', object),
      controllerWorkloads: controllerWorkloadsOf,
      health: (object, graph) => unselected(object, graph) ?? neverReconciled(object),
      onUpdate: consequencesOf,
      dataAtRisk: () => 'what its chart installed',
      // A Composition's spec is its Helm values.
      conceals: (_, [first]) => first === 'spec',
      secrets: (object) => credentialsIn(object.body.spec),
    },
    {
      match: DEFINITION,
      facts: claimsByDefinition,
      role: (object) => roleByGroup('definition', object),
      onUpdate: consequencesOf,
      dataAtRisk: () => 'every Composition of its chart',
    },
    { match: RELEASE, facts: claimsOnRelease },
    {
      // Providers that are built on Krateo's runtime can use any API group.
      match: isCustomKind,
      health(object) {
        const own = isRuntimeKind(object) ? syncedAndReady(object) : undefined;
        const wedged = own && wedgedCreate(object, 'krateo.io');
        return own && wedged
          ? { ...own, reason: 'halted by a create whose result was never recorded', proof: wedged.proof }
          : own;
      },
      deletion: (object, graph) => (isRuntimeKind(object) ? deletionOf(object, graph) : []),
      origins: originsOf,
    },
    { match: EVERY_KIND, sections: sectionsOf },
  ],
};

function roleByGroup(name: string, object: Resource): Role {
  return { name, confidence: 'high', proof: proof(object, ['apiVersion'], `is in ${object.group}`) };
}
