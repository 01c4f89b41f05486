import { proof } from '../../../model/evidence.js';
import { buildOfFile, joinBuilds, type Build, type Delivery } from '../../../manifests/delivery.js';
import { fileOf, foldersAbove, type FileTree } from '../../../manifests/file-tree.js';
import { getField, getRecord, getString, type JsonObject } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import type { KubeObject } from '../../../model/object.js';
import { buildKustomization } from '../../../manifests/kustomize/build.js';
import { withBody, withEntries } from '../../../manifests/edit.js';
import { readKustomization, withSettings } from '../../../manifests/kustomize/kustomization.js';
import { intervalOf, isRemote, KUSTOMIZATION, SOURCE_GROUP } from '../names.js';
import { ignoredBecause } from '../switches.js';
import { substituted } from './substitute.js';

const PASSED_ON = ['namePrefix', 'nameSuffix', 'components', 'patches', 'images'];

export function deliveryOf(deployer: KubeObject, tree: FileTree): Delivery | undefined {
  if (deployer.type !== KUSTOMIZATION) return undefined;
  const spec = getRecord(deployer.body, 'spec');
  const path = getString(spec, 'path') ?? './';
  const [kind, name = ''] = [getString(spec, 'sourceRef', 'kind'), getString(spec, 'sourceRef', 'name')];
  const source = kind === 'GitRepository' ? tree.nearest(`${kind}.${SOURCE_GROUP}`, name, deployer) : undefined;
  const when = intervalOf(deployer);
  const feed = {
    path,
    proof: proof(deployer, ['spec', 'path'], `is ${path}, which leads to its file`),
    url: getString(source?.body, 'spec', 'url'),
    root: bootstrapRoot(deployer),
    build: (folder: string) => buildOnce(deployer, folder, tree),
  };
  const kubeConfig = ['secretRef', 'configMapRef'].map((key) => getString(spec, 'kubeConfig', key, 'name')).join('');
  return {
    feeds: [feed],
    remote: isRemote(deployer) ? `${deployer.namespace}/${kubeConfig}` : undefined,
    reconcilePolicy: (child) =>
      ignoredBecause(child)
        ? { restores: 'never', reverts: 'never', when }
        : { restores: 'always', reverts: 'kubectl-fields', when },
  };
}

/** `flux bootstrap` writes its own Kustomization to a fixed place below the path that it applies. */
function bootstrapRoot(deployer: KubeObject): string | undefined {
  const file = fileOf(deployer);
  return file.endsWith(`${deployer.name}/gotk-sync.yaml`) ? foldersAbove(file)[1] : undefined;
}

const finished = memoized<FileTree, Map<string, Build>>(() => new Map());

/** The clusters of a fleet mostly repeat one Kustomization word for word. */
function buildOnce(deployer: KubeObject, folder: string, tree: FileTree): Build {
  const key = JSON.stringify([folder, deployer.body.spec]);
  const built = finished(tree).get(key) ?? build(deployer, folder, tree);
  finished(tree).set(key, built);
  return built;
}

function build(deployer: KubeObject, folder: string, tree: FileTree): Build {
  const spec = getRecord(deployer.body, 'spec');
  const settings: JsonObject = {
    ...Object.fromEntries(PASSED_ON.map((key) => [key, getField(spec, key)])),
    namespace: getField(spec, 'targetNamespace'),
  };
  const written = readKustomization(folder, tree);
  const kustomization = written ?? { folder, file: undefined, spec: {}, sourceOf: () => deployer.source };
  const built = buildKustomization(
    withSettings(kustomization, settings),
    tree,
    written ? undefined : scan(folder, tree),
  );
  const items = substituted(built.items, deployer, tree).map((item) => {
    const labelled = withEntries(item.object.body, ['metadata', 'labels'], getRecord(spec, 'commonMetadata', 'labels'));
    const annotations = getRecord(spec, 'commonMetadata', 'annotations');
    return withBody(item, withEntries(labelled, ['metadata', 'annotations'], annotations));
  });
  return { ...built, items };
}

/** With no kustomization, Flux takes every YAML file below, and a folder that has one as a whole. */
function scan(folder: string, tree: FileTree): Build {
  const files = tree.filesIn(folder).filter((file) => /\.ya?ml$/.test(file));
  const folders = tree.foldersIn(folder).map((inner) => {
    const kustomization = readKustomization(inner, tree);
    return kustomization ? buildKustomization(kustomization, tree) : scan(inner, tree);
  });
  return joinBuilds([...files.map((file) => buildOfFile(file, tree.objectsIn(file))), ...folders]);
}
