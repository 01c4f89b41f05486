// Turns a definition's `owner`, `owns` and `recreates` into owner candidates.
import { KUBERNETES } from '../../graph/controller.js';
import { matchesKind } from '../../graph/dispatch.js';
import type { ExternalResource } from '../../graph/external-resources.js';
import { NO_FACTS, ownerCandidate, type Fact, type OwnerCandidate } from '../../graph/facts.js';
import { refTo } from '../../graph/object-index.js';
import { referenceClaims, refersTo } from '../../graph/owner-references.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import { proof as proofOf, type Proof } from '../../model/evidence.js';
import { groupOf, typeOf, UNKNOWN } from '../../model/id.js';
import { memoized } from '../../model/lazy.js';
import type { NamePattern } from '../../model/managed-fields.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { weighMarker } from '../shared/markers.js';
import { applies, decide } from './checks.js';
import { toList, type OperatorDefinition, type RecreateRule, type ResourceRule } from './definition.js';
import { lookUp } from './matching.js';
import { fits, selectAll } from './selectors.js';
import { expand, type Context } from './values.js';

const managersOf = memoized(({ managers = [], genericManagers = [] }: OperatorDefinition): NamePattern[] => [
  ...managers,
  ...genericManagers,
]);

/** The owner that the object's own labels or annotations name. */
export function findNamedOwner(rule: ResourceRule, context: Context): OwnerCandidate | undefined {
  const { object: child, index, definition } = context;
  if (!rule.owner) return undefined;
  const { kind, name: nameTemplate, namespace: namespaceTemplate = '{namespace}', mayBeGone } = rule.owner;
  const proofs: Proof[] = [];
  const name = expand(nameTemplate, context, proofs);
  if (name === undefined) return undefined;
  const type = kind === undefined ? UNKNOWN : expand(kind, context);
  const namespace = expand(namespaceTemplate, context);
  const marker = proofs[0] ?? decide(rule, context).proof;
  if (type === undefined || namespace === undefined || !marker) return undefined;
  const elsewhere = kind === undefined ? 'the config names no kind for it' : undefined;
  const owner = index.resolve(refTo(fromGoKind(type), namespace, name), child, { elsewhere });
  const managers = managersOf(definition);
  const weighed = managers.length > 0 ? weighMarker(child, marker, managers) : undefined;
  return ownerCandidate({
    child,
    owner,
    system: definition.name,
    strength: mayBeGone && isGone(owner) ? 'hint' : (weighed?.strength ?? 'marker'),
    proofs: weighed?.proofs ?? [marker],
    reconcilePolicy: findPolicy(child, { ...context, object: owner }),
  });
}

/** Go prints a kind as `k3s.cattle.io/v1, Kind=Addon`, and some controllers write that into an annotation. */
function fromGoKind(type: string): string {
  const [apiVersion, kind] = type.split(', Kind=');
  return kind === undefined ? type : typeOf({ group: groupOf(apiVersion), kind });
}

export function findOwner(rule: ResourceRule, context: Context): readonly Fact[] {
  const candidate = findNamedOwner(rule, context);
  return candidate ? [adjustCandidate(candidate, context)] : NO_FACTS;
}

function adjustCandidate(candidate: OwnerCandidate, { index }: Context): OwnerCandidate {
  const { child, owner, system, strength } = candidate;
  // A link that an ownerReference already shows stays Kubernetes' own.
  const isReferenced = refersTo(child, (group, kind) => group === owner.group && kind === owner.kind);
  // In a cluster that does not have the operator's kind at all, something else probably uses the same labels.
  const isForeign = isGone(owner) && index.kinds.isNamespaced(owner.type) === undefined;
  // Operators often fill in an object that a chart declares, such as an empty Secret. A confirmed marker would make
  // the operator that chart's rival.
  const capped = strength === 'confirmed' ? 'marker' : strength;
  return ownerCandidate({
    ...candidate,
    system: isReferenced ? KUBERNETES : system,
    strength: isForeign ? 'hint' : capped,
  });
}

export function findOwned(rule: ResourceRule, context: Context): OwnerCandidate[] {
  const { object: owner, definition } = context;
  return selectAll(rule.owns, context)
    .filter(({ target }) => isPresent(target) && target.live === owner.live)
    .map(({ target: child, proof }) =>
      ownerCandidate({
        child,
        owner,
        system: definition.name,
        strength: 'marker',
        proofs: [proof],
        reconcilePolicy: findPolicy(child, context),
      }),
    )
    .map((candidate) => adjustCandidate(candidate, context));
}

export function findControlled(rule: ResourceRule, context: Context): ExternalResource[] {
  if (!rule.controls || !applies(rule, context) || !applies(rule.controls, context)) return [];
  const proofs: Proof[] = [];
  const what = expand(rule.controls.identity, context, proofs);
  const [proof = proofOf(context.object, ['metadata', 'name'], 'names it')] = proofs;
  return what === undefined ? [] : [{ identity: what, what, proof }];
}

/** Says of the objects that have an ownerReference to this one that they come back. */
export function findRecreated({ recreates }: ResourceRule, context: Context): OwnerCandidate[] {
  return toList(recreates).flatMap((rule) => findReferencing(rule, context));
}

function findReferencing(rule: RecreateRule, context: Context): OwnerCandidate[] {
  const { object, index } = context;
  if (object.uid === undefined || !applies(rule, context)) return [];
  // A cluster-scoped owner can have children in every namespace.
  const key = `${object.namespace || '*'}/${object.uid}`;
  const details = { system: KUBERNETES, reconcilePolicy: toPolicy(rule) };
  return toList(rule.kind)
    .flatMap((kind) => lookUp(index, kind, 'metadata.ownerReferences[*].uid').get(key) ?? [])
    .filter((child) => fits(child, rule, context))
    .flatMap((child) => referenceClaims(child, index, (owner) => (owner === object ? details : undefined)));
}

function findPolicy(child: Resource, ownerContext: Context): ReconcilePolicy | undefined {
  const found = (ownerContext.definition.resources ?? [])
    .filter((rule) => rule.recreates && matchesKind(rule.match, ownerContext.object) && applies(rule, ownerContext))
    .flatMap((rule) => toList(rule.recreates))
    .find((rule) => fits(child, rule, ownerContext) && applies(rule, ownerContext));
  return found && toPolicy(found);
}

function toPolicy({ renamed, timing = 'at once' }: RecreateRule): ReconcilePolicy {
  return { restores: renamed ? 'replacement' : 'always', reverts: renamed ? 'never' : 'own-fields', when: timing };
}
