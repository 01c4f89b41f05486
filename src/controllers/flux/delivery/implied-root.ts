// The root Kustomization of a cluster, when it is not among the manifests.
import type { BuildContext, ImpliedRoot } from '../../../manifests/delivery.js';
import { below, fileOf, foldersAbove, pathOf } from '../../../manifests/file-tree.js';
import { Values } from '../../../manifests/helm/values.js';
import { proof } from '../../../model/evidence.js';
import { getField, getString, type Json, type Path } from '../../../model/json.js';
import { createObject, type KubeObject } from '../../../model/object.js';
import { HELM_RELEASE, KUSTOMIZATION } from '../names.js';
import { addValues, chartOf } from './helm-release.js';

export function impliedRoot(object: KubeObject, context: BuildContext): ImpliedRoot | undefined {
  if (object.type === KUSTOMIZATION) return fromClusterFolder(object, context);
  if (object.type === 'FluxInstance.fluxcd.controlplane.io') {
    return fromSync(object, getField(object.body, 'spec', 'sync'), ['spec', 'sync', 'path']);
  }
  if (object.type !== HELM_RELEASE || chartOf(object, context).name !== 'flux-instance') return undefined;
  // Flux Operator's `flux-instance` chart makes a FluxInstance whose spec is the value `instance`.
  const values = new Values(context.tree);
  addValues(values, object, context);
  return fromSync(object, getField(values.merged, 'instance', 'sync'), ['spec', 'values', 'instance', 'sync', 'path']);
}

/**
 * For `spec.sync`, Flux Operator makes a source and a Kustomization that prunes, both named after its namespace.
 * https://github.com/controlplaneio-fluxcd/flux-operator/blob/17c6aeaddd8dacd5fbd4dd9e1bfe23a0a59df1fb/internal/builder/templates.go
 */
function fromSync(instance: KubeObject, sync: Json | undefined, field: Path): ImpliedRoot | undefined {
  const path = getString(sync, 'path');
  if (path === undefined) return undefined;
  const written =
    getString(instance.body, 'spec', 'targetNamespace') ?? getString(instance.body, 'metadata', 'namespace');
  const namespace = written ?? 'flux-system';
  const name = getString(sync, 'name') ?? namespace;
  const sourceRef = { kind: getString(sync, 'kind') ?? 'GitRepository', name };
  const object = createRoot(instance, namespace, name, path, sourceRef, field);
  return object && { object, proof: proof(instance, field, `is ${path}, which leads to its file`), assumed: false };
}

/** `flux bootstrap` and Terraform apply `clusters/NAME` with pruning, and the files that say so need not be committed. */
function fromClusterFolder(kustomization: KubeObject, { tree }: BuildContext): ImpliedRoot | undefined {
  const file = fileOf(kustomization);
  const named = /^(.*?\/)??(?=clusters\/[^/]+\/)/.exec(tree.relative(file));
  if (!named) return undefined;
  const root = pathOf(tree.inputFolderOf(file), named[1] ?? '');
  // Clusters may be grouped, as in `clusters/europe/prod`. A cluster's folder is the first that holds a YAML file.
  const folders = foldersAbove(file);
  const inside = folders.slice(0, folders.indexOf(pathOf(root, 'clusters')));
  const folder = inside.findLast((each) => tree.filesIn(each).some((name) => /\.ya?ml$/.test(name)));
  if (folder === undefined) return undefined;
  const path = `./${below(root, folder)}`;
  const sourceRef = { kind: 'GitRepository', name: 'flux-system' };
  const object = createRoot(kustomization, 'flux-system', 'flux-system', path, sourceRef, []);
  const says = `is in ${path}, which no deployer here applies, so Flux is taken to be bootstrapped from that folder`;
  return object && { object, proof: proof(kustomization, ['metadata', 'name'], says), assumed: true };
}

function createRoot(
  shownBy: KubeObject,
  namespace: string,
  name: string,
  path: string,
  sourceRef: Json,
  field: Path,
): KubeObject | undefined {
  const body = {
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: { name, namespace },
    spec: { interval: '10m', path, prune: true, sourceRef },
  };
  return createObject({
    body,
    source: { file: shownBy.source.file, line: shownBy.locator.lineOf(field) },
    live: false,
  });
}
