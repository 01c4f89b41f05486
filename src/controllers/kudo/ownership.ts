import { labelProof } from '../../graph/evidence.js';
import { claim, type Claim, type Upkeep } from '../../graph/facts.js';
import { weighMarker } from '../../graph/markers.js';
import type { Node } from '../../graph/node.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { hasController, referenceClaims, refersTo } from '../../graph/references.js';
import { UNKNOWN } from '../../model/id.js';
import { list, record, text, type Json } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy, unique } from '../../model/order.js';
import { isKudo, isKudoGroup, system } from './names.js';

/** Nothing is repaired between plans. */
const UPKEEP: Upkeep = { restores: 'with-owner', reverts: 'next-run', when: 'when a plan next applies it' };
const WHILE_RUNNING: Upkeep = {
  restores: 'always',
  reverts: 'own-fields',
  when: 'at once, as its step is still running',
  duringDeletion: true,
};
const OPERATOR = 'kudo.dev/operator';

/** The plan, phase and step that last applied the object. Before 0.4 the keys were bare, and at first labels. */
export function stepMarkedOn({ annotations, labels }: Node): string[] {
  return ['plan', 'phase', 'step'].flatMap(
    (key) =>
      annotations[`kudo.dev/${key}`] ?? (labels.heritage === 'kudo' ? (annotations[key] ?? labels[key] ?? []) : []),
  );
}

function applied(child: Node, instance: Node): Pick<Claim, 'system' | 'as' | 'upkeep'> {
  const names = stepMarkedOn(child);
  const [plan = '', phase, step] = names;
  const named = (parts: readonly Json[], name: string | undefined): Json | undefined =>
    parts.find((part) => text(part, 'name') === name);
  const state = named(list(named(list(instance.body, 'status', 'planStatus', plan, 'phases'), phase), 'steps'), step);
  const running = /^(IN_PROGRESS|ERROR)$/.test(text(state, 'status') ?? '');
  const upkeep = child.kind === 'PlanExecution' ? undefined : running ? WHILE_RUNNING : UPKEEP;
  return { system, as: names.length > 0 ? `step ${names.join('/')}` : undefined, upkeep };
}

export function claimsOn(object: Node, index: Index): Claim[] {
  if (refersTo(object, (group, kind) => kind === 'Instance' && isKudoGroup(group))) {
    const referenced = referenceClaims(object, index, (owner) =>
      isKudo(owner, 'Instance') ? applied(object, owner) : undefined,
    );
    // Up to 0.10 a cluster-scoped child got a reference that cannot be followed; its labels still can.
    if (referenced.length > 0) return referenced;
  } else if (object.labels.heritage !== 'kudo' || hasController(object)) {
    return [];
  }
  const key = instanceLabelOn(object);
  if (key === undefined) return [];
  const weighed = weighMarker(object, labelProof(object, key), ['manager']);
  const owner = instanceNamed(object.labels[key] ?? '', object, index);
  return [
    claim({ child: object, owner, ...weighed, ...(weighed.strength === 'hint' ? { system } : applied(object, owner)) }),
  ];
}

function instanceLabelOn({ labels }: Node): string | undefined {
  return labels.heritage === 'kudo' ? ['kudo.dev/instance', 'instance'].find((key) => labels[key]) : undefined;
}

const namespacedChildren = memoized((index: Index) =>
  groupBy(
    index.objects.filter((object) => object.namespace !== '' && instanceLabelOn(object)),
    (object) => `${object.labels[instanceLabelOn(object) ?? ''] ?? ''} ${object.labels[OPERATOR] ?? ''}`,
  ),
);

function instanceNamed(name: string, child: Node, index: Index): Node {
  const type = child.labels['kudo.dev/instance'] ? 'Instance.kudo.dev' : 'Instance.kudo.k8s.io';
  if (child.namespace !== '') return index.resolve(refTo(type, child.namespace, name), child);
  // The label has no namespace, so a cluster-scoped child may belong to any Instance of that name.
  const operator = child.labels[OPERATOR];
  const named = index
    .named(name)
    .filter((each) => isKudo(each, 'Instance') && (each.labels[OPERATOR] ?? operator) === operator);
  const run = child.annotations['kudo.dev/last-plan-execution-uid'];
  const ran = named.filter(({ body }) =>
    Object.values(record(body, 'status', 'planStatus')).some((plan) => run !== undefined && text(plan, 'uid') === run),
  );
  const [only, other] = ran.length > 0 ? ran : named;
  if (only && !other) return only;
  if (other)
    return index.resolve(refTo(type, UNKNOWN, name), child, {
      unprovable: 'Instances in several namespaces have that name',
    });
  const places = unique(
    namespacedChildren(index)
      .get(`${name} ${operator ?? ''}`)
      ?.map(({ namespace }) => namespace) ?? [],
  );
  const anywhere = index.resolve(refTo(type, UNKNOWN, name), child);
  // What it left behind elsewhere gives the namespace, once it is known to be in none.
  return places.length === 1 && anywhere.absence?.state === 'gone'
    ? index.resolve(refTo(type, places[0] ?? '', name), child)
    : anywhere;
}
