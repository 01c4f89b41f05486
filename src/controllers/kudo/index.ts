import { EVERY_KIND } from '../../graph/dispatch.js';
import type { Controller } from '../../graph/controller.js';
import { proof } from '../../model/evidence.js';
import { findControllerWorkload } from '../../graph/installations.js';
import { describeKinds } from '../../model/kinds.js';
import { predictInstanceUpdate } from './changes/instance.js';
import { predictVersionUpdate } from './changes/operator-version.js';
import { describeInstanceDeletion, inferChildren } from './deletion.js';
import { IMAGES, INSTANCE, isKudoGroup, system } from './names.js';
import { findInstanceDependencies, findVersionDependencies } from './dependencies.js';
import { findOwners } from './ownership.js';
import { isReadByRules } from './packages.js';
import { kudoChildGone } from './rules/kudo-child-gone.js';
import { STATIC_RULES } from './rules/static.js';
import { listHistory, findLastApplied, buildOutline, buildSections } from './sections.js';
import { readExecutionHealth, readInstanceHealth, findPauses } from './status.js';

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
  upstream: [{ url: 'https://github.com/kudobuilder/kudo', version: 'v0.19.0' }],
  genericManagers: ['manager'],
  tools: ['kubectl-kudo'],
  images: IMAGES,
  rules: [...STATIC_RULES, kudoChildGone],
  kinds: () => describeKinds({ 'kudo.dev': KINDS, 'kudo.k8s.io': `${KINDS}, Framework, FrameworkVersion` }, true),
  owners: findOwners,
  resources: [
    {
      match: inEitherGroup('Instance'),
      facts: findInstanceDependencies,
      health: readInstanceHealth,
      controllerWorkloads: (_, { index }) => findControllerWorkload(IMAGES, index),
      creates: inferChildren,
      deletion: describeInstanceDeletion,
      describe: { history: listHistory },
    },
    {
      match: INSTANCE,
      onUpdate: predictInstanceUpdate,
      fields: { noise: (_, [, second]) => second === 'planExecution' },
    },
    {
      match: inEitherGroup('OperatorVersion', 'FrameworkVersion'),
      facts: findVersionDependencies,
      fields: { concealed: (_, [, field]) => field === 'parameters' || field === 'templates', read: isReadByRules },
    },
    { match: 'OperatorVersion.kudo.dev', onUpdate: predictVersionUpdate },
    { match: inEitherGroup('PlanExecution'), facts: findPauses, health: readExecutionHealth },
    {
      match: ({ group }) => isKudoGroup(group),
      role(object) {
        const name = ROLES.get(object.kind);
        return name === undefined
          ? undefined
          : { name, confidence: 'high', proof: proof(object, ['kind'], `is ${object.kind}`) };
      },
      describe: { sections: buildSections, outline: buildOutline },
    },
    {
      match: EVERY_KIND,
      applied: findLastApplied,
      fields: {
        noise: (_, [, , key]) => typeof key === 'string' && /^kudo\.dev\/last-(applied-|plan-execution-uid)/.test(key),
      },
    },
  ],
};
