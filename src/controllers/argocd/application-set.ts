// What an ApplicationSet does with the Applications that it generates.
// https://github.com/argoproj/argo-cd/blob/v3.5.1/applicationset/controllers/applicationset_controller.go
import { finalizer, keeps, type DeletionFact, type Reason } from '../../graph/deletion-facts.js';
import type { OwnerCandidate } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Index } from '../../graph/object-index.js';
import { referenceClaims } from '../../graph/owner-references.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { getBoolean, getString, getStrings } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { nameOf } from '../../model/words.js';
import { APPLICATION, APPLICATION_SET, RESOURCES_FINALIZER, system } from './application.js';
import { applicationSetControllerIn, applicationSetOption } from './settings.js';

const POLICY = ['spec', 'syncPolicy', 'applicationsSync'];

const controllerPolicyIn = memoized((index: Index) => {
  const policy = applicationSetOption('policy', index);
  const { flag, variable } = applicationSetOption('enable-policy-override', index);
  const override = flag ?? variable;
  // A set may choose its own policy by default, unless the controller's comes from its environment.
  const allowsOverride = override === undefined ? policy.variable === undefined : override.toLowerCase() === 'true';
  return { policy: policy.flag ?? policy.variable ?? 'sync', allowsOverride };
});

/** `sync`, `create-only`, `create-update` or `create-delete`. */
function policyOf(applicationSet: Resource, index: Index): string {
  const { policy, allowsOverride } = controllerPolicyIn(index);
  return (allowsOverride ? getString(applicationSet.body, ...POLICY) : undefined) ?? policy;
}

/** Why the set never deletes an Application, if its policy says so. */
export function whyApplicationsStay(applicationSet: Resource, index: Index): Reason | undefined {
  const policy = policyOf(applicationSet, index);
  if (policy !== 'create-only' && policy !== 'create-update') return undefined;
  const isOwn = getString(applicationSet.body, ...POLICY) === policy;
  return {
    because: `the policy of ${isOwn ? nameOf(applicationSet) : 'the ApplicationSet controller'} is ${policy}`,
    proof: isOwn ? proof(applicationSet, POLICY, `is ${policy}`) : undefined,
  };
}

export function claimByApplicationSet(application: Resource, index: Index): readonly OwnerCandidate[] {
  return referenceClaims(application, index, (owner) => {
    if (owner.type !== APPLICATION_SET) return undefined;
    const reverts = /^create-(only|delete)$/.test(policyOf(owner, index)) ? 'never' : 'own-fields';
    return { system, reconcilePolicy: { restores: 'always', reverts, when: 'at once' } };
  });
}

/**
 * The garbage collector deletes the Applications whatever the policy is. Only if the set has the resources finalizer
 * does its controller get the chance to remove their ownerReferences first.
 */
export function deletionOfApplicationSet(applicationSet: Resource, graph: Graph): DeletionFact[] {
  const hasFinalizer = applicationSet.finalizers.includes(RESOURCES_FINALIZER);
  const kept = hasFinalizer ? whyApplicationsStay(applicationSet, graph.index) : undefined;
  const needs = applicationSetControllerIn(graph.index);
  const facts = hasFinalizer ? [finalizer(RESOURCES_FINALIZER, { needs, releasesDependents: kept !== undefined })] : [];
  const applications = graph.childrenOf(applicationSet).filter(({ type }) => type === APPLICATION);
  if (kept) return [...facts, ...applications.map((object) => keeps(object, kept.because, kept.proof))];
  // Generated manifests have no ownerReference for the simulation to follow.
  const unexpanded = cascades(applicationSet) ? graph.childrenOf(applicationSet).filter((each) => each.inferred) : [];
  const followers = [...applications.filter(({ live }) => !live), ...unexpanded].map((object): DeletionFact => ({
    is: 'deleted-after',
    object,
    because: 'garbage collection',
  }));
  return [...facts, ...followers];
}

/** Whether its Applications get the resources finalizer. It is added only to a template that has no finalizers at all. */
function cascades({ body }: Resource): boolean {
  const own = getStrings(body, 'spec', 'template', 'metadata', 'finalizers');
  if (own.length > 0) return own.some((name) => name.startsWith(RESOURCES_FINALIZER));
  return getBoolean(body, 'spec', 'syncPolicy', 'preserveResourcesOnDeletion') !== true;
}
