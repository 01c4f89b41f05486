// The volume claims that a StatefulSet, a custom resource or a chart asks for, and that are in no input.
import type { Graph } from '../../graph/graph.js';
import { inferObject, type Inference, type Inferred } from '../../graph/inference.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { formatPath, getField, getString, type Path } from '../../model/json.js';
import { annotationsOf, claimsInValues, type StorageRequest } from '../../model/storage-requests.js';
import { nameOf } from '../../model/words.js';

export function inferClaim(label: string, namespace: string, request: StorageRequest, inference: Inference): Inferred {
  // A volume that was created in advance is retained by default, and nothing here shows its policy.
  const unseen = request.isPreBound
    ? { because: 'it is bound to a volume whose reclaim policy is not known', remedy: 'Add a capture of the cluster.' }
    : undefined;
  const manifest = {
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: { annotations: annotationsOf(request.settings) },
    spec: { storageClassName: request.storageClass },
  };
  return inferObject(label, namespace, { ...inference, request, unseen }, manifest);
}

/** The general rule: a resource that asks for storage holds data. */
export function claimsOfSpec(object: Resource, graph: Graph): Inferred[] {
  return inferClaims(object, graph, ({ onUninstall, explicit }) => {
    if (onUninstall === 'kept' || (onUninstall === 'template' && isStatefulSet(object))) return 'nobody';
    return onUninstall === 'deleted' && explicit ? 'garbage-collector' : 'unknown';
  });
}

/** For a controller whose `deletion` hook reports the loss of the claims in every case in which it deletes them. */
export function claimsLeftBehind(object: Resource, graph: Graph): Inferred[] {
  return inferClaims(object, graph, () => 'nobody');
}

function inferClaims(
  object: Resource,
  graph: Graph,
  findDeleter: (request: StorageRequest) => Inference['deletedBy'],
): Inferred[] {
  if (graph.index.kinds.isNamespaced(object.type) === false) return [];
  const requests = claimsInValues(getField(object.body, 'spec')).filter(
    ({ path }) => isStatefulSet(object) || !isInEmbeddedManifest(object, path),
  );
  if (requests.length === 0 || statesItsLoss(object, graph)) return [];
  const namespace = getString(object.body, 'spec', 'targetNamespace') ?? object.namespace;
  return requests.map((request) => {
    const path = ['spec', ...request.path];
    return inferClaim(`${object.kind} ${object.name}: ${formatPath(path)}`, namespace, request, {
      creator: object,
      description: `the volume that ${nameOf(object)} asks for at ${formatPath(path)}`,
      proof: proof(object, path, 'asks for storage'),
      deletedBy: findDeleter(request),
    });
  });
}

/** The controller's own word on the loss is enough, and counting the claims as well would repeat it. */
function statesItsLoss(object: Resource, graph: Graph): boolean {
  const facts = graph.ask(object, 'deletion', (hook) => hook(object, graph));
  return facts.some((fact) => fact.is === 'destroys' || (fact.is === 'finalizer' && fact.loss));
}

function isStatefulSet({ type }: Resource): boolean {
  return type === 'StatefulSet.apps';
}

/** A policy or a definition may hold a whole manifest as a template, and does not own what is made from it. */
function isInEmbeddedManifest({ body }: Resource, path: Path): boolean {
  return path.some((_, depth) => getField(body, 'spec', ...path.slice(0, depth + 1), 'apiVersion') !== undefined);
}
