// kro writes no ownerReference on what it makes, so a child is matched to its instance by its labels.
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { annotationProof, labelProof, proof, type Proof } from '../../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { CRD } from '../../model/kind-table.js';
import { weighMarker } from '../shared/markers.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { ownerNamedBy, referenceClaims, referencesOf, refersTo } from '../../graph/owner-references.js';
import { isWithinDomain, typeOf, UNKNOWN } from '../../model/id.js';
import { getNumber, getString, type StringMap } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { findExcludingNode, hasNoNode } from './children.js';
import {
  applySetIdOf,
  definitionLabelOn,
  definitionNamed,
  isDefinition,
  isInstance,
  isInstanceType,
  listInstances,
  typeDefinedBy,
} from './definitions.js';
import { APPLYSET_ID, INSTANCE_ID, MEMBER_KINDS, NODE_ID, PART_OF, REVISION, system } from './names.js';
import { isOlderThan, SINCE } from './versions.js';

const WATCHED: ReconcilePolicy = { restores: 'always', reverts: 'own-fields', when: 'at its next reconcile' };
const UNWATCHED: ReconcilePolicy = {
  restores: 'with-owner',
  reverts: 'next-run',
  when: 'when its spec changes or kro restarts',
};
const NAME = 'kro.run/instance-name';
/** kro never wrote this key, but other tools document it. */
const ALIAS = 'kro.run/instance';
/** Keys that people or kro's CLI set, and that say nothing of an owner. */
const NOT_A_MARKER = /^kro\.run\/(reconcile|allow-breaking-changes|cli-version|version)$/;

export function findOwners(object: Resource, index: Index): OwnerCandidate[] {
  const referenced = refersTo(
    object,
    (group, kind) => isWithinDomain(group, 'kro.run') || isInstanceType(group, kind, index),
  )
    ? referenceClaims(object, index, (owner) =>
        isDefinition(owner) || isInstance(owner, index)
          ? {
              system,
              ...(isDefinition(owner)
                ? { ownerRole: 'definition' }
                : { ownerRole: 'instance', reconcilePolicy: childPolicy(owner, index) }),
            }
          : undefined,
      )
    : [];
  if (object.type === REVISION) return [...referenced, ...findRevisionOwner(object, index)];
  const generated = object.type === CRD && !object.labels[INSTANCE_ID] ? definitionLabelOn(object) : undefined;
  if (generated !== undefined) {
    const owner = definitionNamed(object.labels[generated] ?? '', object, index);
    return [
      ownerCandidate({
        child: object,
        owner,
        system,
        ...weighMarker(object, labelProof(object, generated), ['kro']),
        reconcilePolicy: isOlderThan(index, SINCE.recreatesCrd) ? UNWATCHED : WATCHED,
      }),
    ];
  }
  const marked = findOwnerByLabels(object, index, referenced.length > 0);
  return marked ? [...referenced, marked] : referenced;
}

function findRevisionOwner(revision: Resource, index: Index): OwnerCandidate[] {
  const name = getString(revision.body, 'spec', 'snapshot', 'name');
  if (name === undefined) return [];
  const owner = definitionNamed(name, revision, index);
  const latest = getNumber(revision.body, 'spec', 'revision') === getNumber(owner.body, 'status', 'lastIssuedRevision');
  const proofs = [proof(revision, ['spec', 'snapshot', 'name'], `is ${name}`)];
  const reconcilePolicy: ReconcilePolicy = {
    restores: latest ? 'replacement' : 'never',
    reverts: 'never',
    when: WATCHED.when,
  };
  return [ownerCandidate({ child: revision, owner, system, strength: 'confirmed', proofs, reconcilePolicy })];
}

function findOwnerByLabels(child: Resource, index: Index, referenced: boolean): OwnerCandidate | undefined {
  const found = instanceMarkedOn(child, index) ?? (referenced ? undefined : findAnyKroKey(child, index));
  if (!found) return undefined;
  const { owner, evidence } = found;
  const weighed = weighMarker(child, evidence, ['kro.run/applyset', 'kro']);
  const kinds = owner.annotations[MEMBER_KINDS];
  const isUnlistedKind = weighed.strength === 'marker' && Boolean(kinds) && !kinds?.split(',').includes(child.type);
  const strength = isUnlistedKind || owner.name === UNKNOWN ? 'hint' : weighed.strength;
  const node = child.labels[NODE_ID];
  const droppedFromInventory = strength === 'hint' ? undefined : explainLeftBehind(child, owner, index);
  const as = node === undefined ? undefined : `node ${node}`;
  return ownerCandidate({
    child,
    owner,
    system,
    strength,
    proofs: weighed.proofs,
    as,
    ownerRole: 'instance',
    droppedFromInventory,
    reconcilePolicy: strength === 'hint' ? undefined : childPolicy(owner, index),
  });
}

function childPolicy(instance: Resource, index: Index): ReconcilePolicy {
  // Every version retries an instance that is waiting or failing, and that recreates its children too.
  const isRetrying = /^(IN_PROGRESS|ERROR)$/.test(getString(instance.body, 'status', 'state') ?? '');
  return isOlderThan(index, SINCE.watchesChildren) && !isRetrying ? UNWATCHED : WATCHED;
}

function explainLeftBehind(child: Resource, instance: Resource, index: Index): string | undefined {
  if (!isOlderThan(index, SINCE.prunesChildren)) return undefined;
  const consequence = `and kro prunes nothing before ${SINCE.prunesChildren}`;
  if (hasNoNode(child, instance, index)) return `its definition no longer has a node for it, ${consequence}`;
  const excluding = findExcludingNode(child, instance, index);
  return excluding && `includeWhen of node ${excluding.id} is now false, ${consequence}`;
}

const byApplySetId = memoized(
  (index: Index) =>
    new Map(listInstances(index).map((instance) => [instance.labels[APPLYSET_ID] ?? applySetIdOf(instance), instance])),
);

interface Marked {
  readonly owner: Resource;
  readonly evidence: Proof;
}

function instanceMarkedOn(child: Resource, index: Index): Marked | undefined {
  const { labels, annotations } = child;
  const [byUid] = labels[INSTANCE_ID] ? index.withUid(labels[INSTANCE_ID]) : [];
  if (byUid && byUid !== child) return { owner: byUid, evidence: labelProof(child, INSTANCE_ID) };
  // The ApplySet id outlives a uid, so kro adopts the child again when its instance is recreated.
  const bySet = labels[PART_OF] ? byApplySetId(index).get(labels[PART_OF]) : undefined;
  if (bySet) return { owner: bySet, evidence: labelProof(child, PART_OF) };
  const key = [NAME, ALIAS].find((each) => labels[each]) ?? [NAME, ALIAS].find((each) => annotations[each]);
  if (key === undefined) return undefined;
  const evidence = labels[key] ? labelProof(child, key) : annotationProof(child, key);
  return { owner: instanceNamed(labels[key] ?? annotations[key] ?? '', child, index), evidence };
}

function instanceNamed(name: string, child: Resource, index: Index): Resource {
  const { labels } = child;
  const kind = labels['kro.run/instance-kind'];
  const namespace = labels['kro.run/instance-namespace'] ?? (kind ? '' : child.namespace);
  if (kind)
    return index.resolve({ group: labels['kro.run/instance-group'] ?? 'kro.run', kind, namespace, name }, child);
  const reference = referencesOf(child).find(
    ({ ref }) => ref.name === name && isInstanceType(ref.group, ref.kind, index),
  );
  if (reference) return ownerNamedBy(child, reference, index);
  const key = definitionLabelOn(child);
  const defined = key === undefined ? undefined : typeDefinedBy(definitionNamed(labels[key] ?? '', child, index));
  if (defined !== undefined && defined !== typeOf(child)) return index.resolve(refTo(defined, namespace, name), child);
  const [only, other] = index
    .named(name)
    .filter((each) => each !== child && [namespace, ''].includes(each.namespace) && isInstance(each, index));
  if (only && !other) return only;
  const whyNotGone = other && 'several instances have that name';
  return index.resolve(refTo(UNKNOWN, namespace, name), child, { whyNotGone });
}

/** Any other `kro.run/` label or annotation shows that kro made the object, but not for which instance. */
function findAnyKroKey(child: Resource, index: Index): Marked | undefined {
  const label = findKroKey(child.labels);
  const key = label ?? findKroKey(child.annotations);
  if (key === undefined || isDefinition(child) || isInstance(child, index)) return undefined;
  const owner = index.resolve(refTo(UNKNOWN, child.namespace, UNKNOWN), child, { whyNotGone: 'no label names it' });
  return { owner, evidence: label === undefined ? annotationProof(child, key) : labelProof(child, key) };
}

function findKroKey(keys: StringMap): string | undefined {
  let first: string | undefined;
  for (const key in keys) {
    if (key.startsWith('kro.run/') && keys[key] && !NOT_A_MARKER.test(key) && (first === undefined || key < first))
      first = key;
  }
  return first;
}
