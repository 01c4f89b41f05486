import { EVERY_KIND } from '../../graph/dispatch.js';
import type { Controller } from '../../graph/controller.js';
import { proof } from '../../model/evidence.js';
import { findControllerWorkload } from '../../graph/installations.js';
import { credentialsIn } from '../../graph/secrets.js';
import { getField, getList, getString } from '../../model/json.js';
import { describeKinds } from '../../model/kinds.js';
import { editedInPlace, INSTANCE } from './changes.js';
import { instanceConsequences } from './changes/instance.js';
import { instanceDeletion } from './deletion.js';
import { FINALIZER, IMAGES, isKudoGroup, system } from './names.js';
import { instanceNeeds, versionNeeds } from './needs.js';
import { claimsOn } from './ownership.js';
import { kudoChildGone } from './rules/kudo-child-gone.js';
import { STATIC_RULES } from './rules/static.js';
import { historyOf, lastApplied, outlineOf, sectionsOf } from './sections.js';
import { executionHealth, instanceHealth, pausesOf } from './status.js';

const KINDS = 'Operator, OperatorVersion, Instance, PlanExecution';
const ROLES = new Map([
  ['Instance', 'instance'],
  ['OperatorVersion', 'definition'],
  ['FrameworkVersion', 'definition'],
  ['Operator', 'operator'],
  ['Framework', 'operator'],
  ['PlanExecution', 'plan run'],
]);

/** KUDO's API group was kudo.k8s.io in its first releases. */
function inEitherGroup(...kinds: string[]): string[] {
  return kinds.flatMap((kind) => [`${kind}.kudo.dev`, `${kind}.kudo.k8s.io`]);
}

export const kudo: Controller = {
  system,
  title: 'KUDO',
  genericManagers: ['manager'],
  tools: ['kubectl-kudo'],
  finalizers: [FINALIZER],
  images: IMAGES,
  rules: [...STATIC_RULES, kudoChildGone],
  kinds: () => describeKinds({ 'kudo.dev': KINDS, 'kudo.k8s.io': `${KINDS}, Framework, FrameworkVersion` }, true),
  owners: claimsOn,
  resources: [
    {
      match: inEitherGroup('Instance'),
      facts: instanceNeeds,
      health: instanceHealth,
      controllerWorkloads: (_, { index }) => findControllerWorkload(IMAGES, index),
      deletion: instanceDeletion,
      history: historyOf,
      secrets: ({ body }) => credentialsIn(getField(body, 'spec', 'parameters')),
    },
    {
      match: INSTANCE,
      onUpdate: instanceConsequences,
      dataAtRisk: () => 'everything that its plans made',
      isNoise: (_, [, second]) => second === 'planExecution',
    },
    {
      match: inEitherGroup('OperatorVersion', 'FrameworkVersion'),
      facts: versionNeeds,
      conceals: (_, [, field]) => field === 'parameters' || field === 'templates',
      secrets: ({ body }) =>
        getList(body, 'spec', 'parameters').flatMap((entry) =>
          credentialsIn(getField(entry, 'default'), getString(entry, 'name')),
        ),
    },
    { match: 'OperatorVersion.kudo.dev', onUpdate: editedInPlace },
    { match: inEitherGroup('PlanExecution'), facts: pausesOf, health: executionHealth },
    {
      match: ({ group }) => isKudoGroup(group),
      role(object) {
        const name = ROLES.get(object.kind);
        return name === undefined
          ? undefined
          : { name, confidence: 'high', proof: proof(object, ['kind'], `is ${object.kind}`) };
      },
      sections: sectionsOf,
      outline: outlineOf,
    },
    {
      match: EVERY_KIND,
      applied: lastApplied,
      isNoise: (_, [, , key]) => typeof key === 'string' && /^kudo\.dev\/last-(applied-|plan-execution-uid)/.test(key),
    },
  ],
};
