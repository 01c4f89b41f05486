import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { labelProof } from '../../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { weighMarker } from '../shared/markers.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { hasController, referenceClaims, refersTo } from '../../graph/owner-references.js';
import { UNKNOWN } from '../../model/id.js';
import { getList, getRecord, getString, type Json } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy, unique } from '../../model/order.js';
import { isKudo, isKudoGroup, system } from './names.js';

/** KUDO recreates and reverts nothing between plans. */
const RECONCILE_POLICY: ReconcilePolicy = {
  restores: 'with-owner',
  reverts: 'next-run',
  when: 'when a plan next applies it',
};
const WHILE_RUNNING: ReconcilePolicy = {
  restores: 'always',
  reverts: 'own-fields',
  when: 'at once, as its step is still running',
  duringDeletion: true,
};
const OPERATOR = 'kudo.dev/operator';

/** The plan, phase and step that last applied the object. Before 0.4 the keys had no prefix, and the first releases used labels. */
export function stepMarkedOn({ annotations, labels }: Resource): string[] {
  return ['plan', 'phase', 'step'].flatMap(
    (key) =>
      annotations[`kudo.dev/${key}`] ?? (labels.heritage === 'kudo' ? (annotations[key] ?? labels[key] ?? []) : []),
  );
}

function applied(child: Resource, instance: Resource): Pick<OwnerCandidate, 'system' | 'as' | 'reconcilePolicy'> {
  const names = stepMarkedOn(child);
  const [plan = '', phase, step] = names;
  const named = (parts: readonly Json[], name: string | undefined): Json | undefined =>
    parts.find((part) => getString(part, 'name') === name);
  const state = named(
    getList(named(getList(instance.body, 'status', 'planStatus', plan, 'phases'), phase), 'steps'),
    step,
  );
  const running = /^(IN_PROGRESS|ERROR)$/.test(getString(state, 'status') ?? '');
  const reconcilePolicy = child.kind === 'PlanExecution' ? undefined : running ? WHILE_RUNNING : RECONCILE_POLICY;
  return { system, as: names.length > 0 ? `step ${names.join('/')}` : undefined, reconcilePolicy };
}

export function findOwners(object: Resource, index: Index): OwnerCandidate[] {
  if (refersTo(object, (group, kind) => kind === 'Instance' && isKudoGroup(group))) {
    const referenced = referenceClaims(object, index, (owner) =>
      isKudo(owner, 'Instance') ? applied(object, owner) : undefined,
    );
    // Up to 0.10, a cluster-scoped child got an ownerReference that cannot be resolved. Its labels are used instead.
    if (referenced.length > 0) return referenced;
  } else if (object.labels.heritage !== 'kudo' || hasController(object)) {
    return [];
  }
  const key = instanceLabelOn(object);
  if (key === undefined) return [];
  const weighed = weighMarker(object, labelProof(object, key), ['manager']);
  const owner = instanceNamed(object.labels[key] ?? '', object, index);
  return [
    ownerCandidate({
      child: object,
      owner,
      ...weighed,
      ...(weighed.strength === 'hint' ? { system } : applied(object, owner)),
    }),
  ];
}

function instanceLabelOn({ labels }: Resource): string | undefined {
  return labels.heritage === 'kudo' ? ['kudo.dev/instance', 'instance'].find((key) => labels[key]) : undefined;
}

const namespacedChildren = memoized((index: Index) =>
  groupBy(
    index.objects.filter((object) => object.namespace !== '' && instanceLabelOn(object)),
    (object) => `${object.labels[instanceLabelOn(object) ?? ''] ?? ''} ${object.labels[OPERATOR] ?? ''}`,
  ),
);

function instanceNamed(name: string, child: Resource, index: Index): Resource {
  const type = child.labels['kudo.dev/instance'] ? 'Instance.kudo.dev' : 'Instance.kudo.k8s.io';
  if (child.namespace !== '') return index.resolve(refTo(type, child.namespace, name), child);
  // The label has no namespace, so a cluster-scoped child may belong to any Instance of that name.
  const operator = child.labels[OPERATOR];
  const named = index
    .named(name)
    .filter((each) => isKudo(each, 'Instance') && (each.labels[OPERATOR] ?? operator) === operator);
  const run = child.annotations['kudo.dev/last-plan-execution-uid'];
  const ran = named.filter(({ body }) =>
    Object.values(getRecord(body, 'status', 'planStatus')).some(
      (plan) => run !== undefined && getString(plan, 'uid') === run,
    ),
  );
  const [only, other] = ran.length > 0 ? ran : named;
  if (only && !other) return only;
  if (other)
    return index.resolve(refTo(type, UNKNOWN, name), child, {
      whyNotGone: 'Instances in several namespaces have that name',
    });
  const places = unique(
    namespacedChildren(index)
      .get(`${name} ${operator ?? ''}`)
      ?.map(({ namespace }) => namespace) ?? [],
  );
  const anywhere = index.resolve(refTo(type, UNKNOWN, name), child);
  // If the Instance is gone, the namespaced objects that it left behind show where it was.
  return places.length === 1 && anywhere.absence?.state === 'gone'
    ? index.resolve(refTo(type, places[0] ?? '', name), child)
    : anywhere;
}
