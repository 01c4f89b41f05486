import type { Controller } from '../../graph/controller.js';
import { proof } from '../../graph/evidence.js';
import type { Fact } from '../../graph/facts.js';
import { neverReconciled } from '../../graph/health.js';
import { syncedAndReady, wedgedCreate } from '../crossplane/runtime.js';
import type { Node } from '../../graph/node.js';
import type { Index } from '../../graph/object-index.js';
import { credentialsIn } from '../../graph/secrets.js';
import { describeKinds, guessPlural } from '../../model/kinds.js';
import { RELEASE } from '../helm/releases.js';
import { changes } from './changes.js';
import { claimsByDefinition, definitionNeed, runnersOf, unselected } from './definitions.js';
import { deletionOf } from './deletion.js';
import { DEFINITION, FINALIZER, isComposition, isRuntimeKind, PROVIDER_FINALIZER, system } from './names.js';
import { claimsByComposition, claimsOnRelease, markerClaims } from './ownership.js';
import { pausesOf } from './pauses.js';
import { krateoPauseNotPropagated } from './rules/krateo-pause-not-propagated.js';
import { STATIC_RULES } from './rules/static.js';
import { originsOf, sectionsOf } from './sections.js';

export const krateo: Controller = {
  system,
  title: 'Krateo',
  ...changes,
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
  facts: (object, index) => [...markerClaims(object, index), ...ownFacts(object, index), ...pausesOf(object, index)],
  role(object) {
    const name = isComposition(object) ? 'composition' : object.type === DEFINITION ? 'definition' : undefined;
    return name && { name, confidence: 'high', proof: proof(object, ['apiVersion'], `is in ${object.group}`) };
  },
  runners: (object, graph) => (isComposition(object) ? runnersOf(object, graph) : undefined),
  health(object, graph) {
    const stray = isComposition(object) ? (unselected(object, graph) ?? neverReconciled(object)) : undefined;
    if (stray) return stray;
    const own = isRuntimeKind(object) ? syncedAndReady(object) : undefined;
    const wedged = own && wedgedCreate(object, 'krateo.io');
    return own && wedged
      ? { ...own, reason: 'halted by a create whose result was never recorded', proof: wedged.proof }
      : own;
  },
  deletion: (object, graph) => (isRuntimeKind(object) ? deletionOf(object, graph) : []),
  origins: originsOf,
  sections: sectionsOf,
  // A Composition's spec is its Helm values.
  conceals: (object, [first]) => isComposition(object) && first === 'spec',
  secrets: (object) => (isComposition(object) ? credentialsIn(object.body.spec) : []),
};

function ownFacts(object: Node, index: Index): Fact[] {
  if (isComposition(object)) return [...claimsByComposition(object, index), definitionNeed(object, index)];
  if (object.type === RELEASE) return claimsOnRelease(object, index);
  return object.type === DEFINITION ? claimsByDefinition(object, index) : [];
}
