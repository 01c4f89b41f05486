import type { Controller } from '../../graph/controller.js';
import { proof } from '../../graph/evidence.js';
import { runnerOf } from '../../graph/installations.js';
import { credentialsIn } from '../../graph/secrets.js';
import { at, list, text } from '../../model/json.js';
import { describeKinds } from '../../model/kinds.js';
import { changes } from './changes.js';
import { instanceDeletion } from './deletion.js';
import { FINALIZER, IMAGES, isKudo, isKudoGroup, isOperatorVersion, system } from './names.js';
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

export const kudo: Controller = {
  system,
  title: 'KUDO',
  ...changes,
  genericManagers: ['manager'],
  tools: ['kubectl-kudo'],
  finalizers: [FINALIZER],
  images: IMAGES,
  rules: [...STATIC_RULES, kudoChildGone],
  kinds: () => describeKinds({ 'kudo.dev': KINDS, 'kudo.k8s.io': `${KINDS}, Framework, FrameworkVersion` }, true),
  facts(object, index) {
    const claims = claimsOn(object, index);
    if (!isKudoGroup(object.group)) return claims;
    if (isOperatorVersion(object)) return [...claims, ...versionNeeds(object, index)];
    return [...claims, ...(object.kind === 'Instance' ? instanceNeeds(object, index) : pausesOf(object, index))];
  },
  role(object) {
    const name = isKudoGroup(object.group) ? ROLES.get(object.kind) : undefined;
    return name === undefined
      ? undefined
      : { name, confidence: 'high', proof: proof(object, ['kind'], `is ${object.kind}`) };
  },
  health(object, graph) {
    if (isKudo(object, 'PlanExecution')) return executionHealth(object, graph);
    return isKudo(object, 'Instance') ? instanceHealth(object, graph) : undefined;
  },
  runners: (object, { index }) => (isKudo(object, 'Instance') ? runnerOf(IMAGES, index) : undefined),
  deletion: (object, graph) => (isKudo(object, 'Instance') ? instanceDeletion(object, graph) : []),
  sections: sectionsOf,
  outline: outlineOf,
  history: (object, graph) => (isKudo(object, 'Instance') ? historyOf(object, graph) : []),
  applied: lastApplied,
  conceals: (object, [, field]) => isOperatorVersion(object) && (field === 'parameters' || field === 'templates'),
  secrets(object) {
    if (isKudo(object, 'Instance')) return credentialsIn(at(object.body, 'spec', 'parameters'));
    return isOperatorVersion(object)
      ? list(object.body, 'spec', 'parameters').flatMap((entry) =>
          credentialsIn(at(entry, 'default'), text(entry, 'name')),
        )
      : [];
  },
};
