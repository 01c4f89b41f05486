// From 2.x, a definition can deploy its controller to another cluster. Its Compositions stay in this cluster, and
// core-provider copies them there and copies their status back. See internal/controllers/compositionmirror.
import type { DeletionFact } from '../../graph/deletion-facts.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import { refTo, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, proof, type Proof } from '../../model/evidence.js';
import { getField, getString } from '../../model/json.js';
import { remoteDeletion } from '../shared/remote-deletion.js';
import { findSecretDependency, listDefinitionsOf } from './definitions.js';
import { readInventory } from './inventory.js';
import { DEFINITION, TARGET } from './names.js';

const TARGET_REF = ['spec', 'deploy', 'targetRef', 'name'];
/** Sends one Composition to another target than its definition's. */
const TARGET_ANNOTATION = 'krateo.io/target';

export function isRemote(definition: Resource): boolean {
  return getString(definition.body, ...TARGET_REF) !== undefined;
}

/** core-provider copies only the Compositions that are in the definition's own namespace. */
export function findRemoteDefinition(composition: Resource, index: Index): Resource | undefined {
  return listDefinitionsOf(composition.kind, index).find(
    (definition) => definition.namespace === composition.namespace && isRemote(definition),
  );
}

function readTarget(object: Resource, definition: Resource): { name: string; proof: Proof } {
  const own = object.type === DEFINITION ? undefined : object.annotations[TARGET_ANNOTATION];
  if (own) return { name: own, proof: annotationProof(object, TARGET_ANNOTATION) };
  const name = getString(definition.body, ...TARGET_REF) ?? '';
  return { name, proof: proof(definition, TARGET_REF, `is ${name}`) };
}

/** `object` is a remote definition, or one of its Compositions. */
export function findTargetDependency(object: Resource, definition: Resource, index: Index): Dependency {
  const { name, proof: evidence } = readTarget(object, definition);
  return dependency({
    object,
    target: index.resolve(refTo(TARGET, definition.namespace, name), object),
    role: 'target cluster',
    weight: 'required',
    proof: evidence,
    without: 'core-provider cannot reach that cluster',
  });
}

export function findRemoteDependencies(composition: Resource, definition: Resource, index: Index): Dependency[] {
  return [
    dependency({
      object: composition,
      target: definition,
      role: 'definition',
      weight: 'required',
      proof: proof(composition, ['kind'], `is ${composition.kind}`),
      without: 'nothing copies it to its target cluster',
    }),
    findTargetDependency(composition, definition, index),
  ];
}

export function findKubeconfig(target: Resource, index: Index): Dependency[] {
  return findSecretDependency(target, ['spec', 'kubeconfigRef'], 'core-provider cannot reach that cluster', index);
}

/** The copy in the other cluster is deleted, and the controller there uninstalls its release. */
export function describeRemoteDeletion(object: Resource, definition: Resource, index: Index): DeletionFact[] {
  const { name, proof: evidence } = readTarget(object, definition);
  // A definition also deletes the Compositions that were created directly in the other cluster, which nothing lists.
  const hasInventory = object !== definition && Array.isArray(getField(object.body, 'status', 'managed'));
  const inventory = hasInventory ? readInventory(object, index).map(({ ref }) => ref) : undefined;
  return remoteDeletion(object, { cluster: `the target cluster ${name}`, inventory, proof: evidence });
}
