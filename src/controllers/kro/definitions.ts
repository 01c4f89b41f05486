// Which objects are instances, and which definition each belongs to.
import { finalizerProof, labelProof, proof, type Proof } from '../../model/evidence.js';
import { typeDefinedBy as typeDefinedByCrd } from '../../model/crd.js';
import { CRD } from '../../model/kind-table.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { sha256 } from '../../model/hash.js';
import { isWithinDomain, typeOf, UNKNOWN } from '../../model/id.js';
import { getString, getStrings } from '../../model/json.js';
import { guessPlural, isBuiltInGroup, type KindInfo } from '../../model/kinds.js';
import { memoized } from '../../model/lazy.js';
import type { KubeObject } from '../../model/object.js';
import { DEFINITION, DEFINITIONS, findFinalizer, REVISION } from './names.js';

const NAME_LABELS = ['kro.run/resource-graph-definition-name', 'kro.run/resource-group-name'];

export function isDefinition({ type }: KubeObject): boolean {
  return DEFINITIONS.includes(type);
}

export function kindDefinedBy({ body }: KubeObject): KindInfo | undefined {
  const field = (name: string): string | undefined => getString(body, 'spec', 'schema', name);
  const kind = field('kind');
  if (kind === undefined) return undefined;
  const shortNames = getStrings(body, 'spec', 'schema', 'shortNames');
  return {
    group: field('group') ?? 'kro.run',
    kind,
    plural: guessPlural(kind),
    namespaced: field('scope') !== 'Cluster',
    shortNames,
  };
}

export function typeDefinedBy(definition: KubeObject): string | undefined {
  const kind = kindDefinedBy(definition);
  return kind && typeOf(kind);
}

/** The key of the label that names the definition. CRDs and instances have one, and so do children before 0.9. */
export function definitionLabelOn({ labels }: Resource): string | undefined {
  return NAME_LABELS.find((key) => labels[key]);
}

/** For each instance type, its definition, or else the CRD that kro made for it. */
const definers = memoized((index: Index) => {
  const found = new Map<string | undefined, Resource>();
  for (const crd of index.ofType(CRD).filter(definitionLabelOn)) {
    found.set(typeDefinedByCrd(crd), crd);
  }
  for (const definition of DEFINITIONS.flatMap((type) => index.ofType(type))) {
    const type = typeDefinedBy(definition);
    const known = found.get(type);
    // If two definitions have one kind, kro serves the first one that it accepted.
    if (!known || known.type === CRD || getString(known.body, 'status', 'state') === 'Inactive')
      found.set(type, definition);
  }
  return found;
});

export function isInstanceType(group: string, kind: string, index: Index): boolean {
  if (isBuiltInGroup(group)) return false;
  const type = typeOf({ group, kind });
  if (definers(index).has(type)) return true;
  return isWithinDomain(group, 'kro.run') && group !== 'internal.kro.run' && !DEFINITIONS.includes(type);
}

/** What shows that the object is an instance. */
export function instanceProof(object: Resource, index: Index): Proof | undefined {
  if (isBuiltInGroup(object.group) || isDefinition(object) || object.type === REVISION) return undefined;
  if (isInstanceType(object.group, object.kind, index)) return proof(object, ['kind'], 'is a kind that kro defines');
  const finalizer = findFinalizer(object);
  return finalizer === undefined ? undefined : finalizerProof(object, finalizer);
}

export function isInstance(object: Resource, index: Index): boolean {
  return instanceProof(object, index) !== undefined;
}

export const listInstances = memoized((index: Index) => index.objects.filter((object) => isInstance(object, index)));

export function definitionNamed(name: string, from: Resource, index: Index): Resource {
  const old = index.named(name).find(isDefinition);
  const type = from.labels['kro.run/resource-group-name'] ? 'ResourceGroup.kro.run' : DEFINITION;
  return old ?? index.resolve(refTo(type, '', name), from);
}

/** Goes by the kind first, because before 0.9 a nested instance's labels may name the outer definition. */
export function definitionOf(instance: Resource, index: Index): { definition: Resource; proof: Proof } {
  const definer = definers(index).get(instance.type);
  const byKind = proof(instance, ['kind'], `is ${instance.kind}`);
  if (definer && definer.type !== CRD) return { definition: definer, proof: byKind };
  const labelled = definer ?? instance;
  const key = definitionLabelOn(labelled);
  const named = key === undefined ? undefined : definitionNamed(labelled.labels[key] ?? '', instance, index);
  if (key !== undefined && named?.absence) return { definition: named, proof: labelProof(labelled, key) };
  return { definition: index.resolve(refTo(DEFINITION, '', UNKNOWN), instance), proof: byKind };
}

export function applySetIdOf({ name, namespace, kind, group }: Resource): string {
  return `applyset-${sha256(`${name}.${namespace}.${kind}.${group}`, 'base64url')}-v1`;
}
