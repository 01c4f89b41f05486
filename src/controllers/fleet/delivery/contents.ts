// The objects of one bundle in one cluster: a chart, a kustomization, both, or else plain manifests with overlays.
// https://fleet.rancher.io/gitrepo-content
import { posix } from 'node:path';
import ignore from 'ignore';
import { buildOfFile, EMPTY_BUILD, joinBuilds, type Build, type BuildContext } from '../../../manifests/delivery.js';
import { withBody } from '../../../manifests/edit.js';
import { below, foldersAbove, pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { installChart, isChartFolder } from '../../../manifests/helm/chart.js';
import { Values } from '../../../manifests/helm/values.js';
import { buildKustomization, kustomizeOnTop } from '../../../manifests/kustomize/build.js';
import { applyOperations } from '../../../manifests/kustomize/json-patch.js';
import { readKustomization } from '../../../manifests/kustomize/kustomization.js';
import { patchObject } from '../../../manifests/kustomize/merge-patch.js';
import { readManifestFile } from '../../../manifests/kustomize/resources.js';
import { runStep } from '../../../manifests/kustomize/step.js';
import { getList, getRecord, getString, getStrings, type JsonObject } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { optionsFileIn } from './bundles.js';

export function namespaceIn(options: JsonObject): string {
  return getString(options, 'namespace') ?? getString(options, 'defaultNamespace') ?? 'default';
}

export function buildContents(deployment: KubeObject, folder: string, context: BuildContext): Build {
  const options = getRecord(deployment.body, 'spec', 'options');
  const kustomization = readKustomization(pathOf(folder, getString(options, 'kustomize', 'dir') ?? ''), context.tree);
  const chart = installChartOf(deployment, options, folder, context);
  if (!kustomization) return chart ?? readPlainFiles(folder, getStrings(options, 'yaml', 'overlays'), context.tree);
  return chart ? kustomizeOnTop(chart, kustomization, context) : buildKustomization(kustomization, context);
}

/** Returns undefined if the bundle has no chart. */
function installChartOf(
  deployment: KubeObject,
  options: JsonObject,
  folder: string,
  context: BuildContext,
): Build | undefined {
  const { tree } = context;
  const helm = getRecord(options, 'helm');
  const [chart = '', repo] = [getString(helm, 'chart'), getString(helm, 'repo')];
  const isLocal = !repo && isChartFolder(pathOf(folder, chart), tree);
  if (!isLocal && !chart && !repo) return undefined;
  const { source } = deployment;
  const values = new Values(tree);
  for (const layer of [helm, getRecord(options, 'customHelm')]) {
    values.add(getRecord(layer, 'values'));
    for (const file of getStrings(layer, 'valuesFiles')) values.addFile(pathOf(folder, file), file, source);
  }
  // These are read in the cluster that gets the bundle.
  if (getList(helm, 'valuesFrom').length > 0 || helm.templateValues) values.markUnknown();
  // An OCI chart is given by one address, under either key.
  const address = [chart, repo].find((each) => each?.startsWith('oci://') && (each === chart || !chart));
  const request = {
    name: posix.basename(address ?? (chart || folder)),
    version: getString(helm, 'version'),
    repository: address === undefined ? repo : address.slice(0, address.lastIndexOf('/')),
    folder: isLocal ? pathOf(folder, chart) : undefined,
    releaseName: getString(helm, 'releaseName') ?? deployment.name,
    namespace: namespaceIn(options),
    includeCrds: true,
    values,
    source,
  };
  return installChart(request, context);
}

/** A file of an overlay replaces the one at the same place in the bundle. `NAME_patch.yaml` patches `NAME.yaml`. */
function readPlainFiles(folder: string, overlays: readonly string[], tree: FileTree): Build {
  const ignored = ignore({ allowRelativePaths: true }).add(tree.textOf(pathOf(folder, '.fleetignore')) ?? '');
  const isOwn = (file: string): boolean => {
    const above = foldersAbove(file);
    const isNested = above
      .slice(0, above.indexOf(folder))
      .some((each) => optionsFileIn(each, tree) ?? isChartFolder(each, tree));
    const path = below(folder, file);
    return /\.(ya?ml|json)$/.test(path) && !/(^|\/)\./.test(path) && !isNested && !ignored.ignores(path);
  };
  const builds = new Map<string, Build>();
  for (const top of [folder, ...overlays.map((name) => pathOf(folder, 'overlays', name))]) {
    for (const file of tree.filesBelow(top).filter(isOwn)) {
      const path = below(top, file);
      const target = top === folder ? path : path.replace(/_patch\.(?=[^/]*$)/, '.');
      if (target !== path) builds.set(target, withPatch(builds.get(target) ?? EMPTY_BUILD, file, tree));
      else if (!path.startsWith('overlays/') && file !== optionsFileIn(folder, tree)) {
        const build = readManifestFile(file, tree);
        builds.set(path, build.failures.length > 0 ? buildOfFile(file) : build);
      }
    }
  }
  return joinBuilds([...builds.values()]);
}

function withPatch(build: Build, file: string, tree: FileTree): Build {
  const patch = tree.documentsOf(file)?.[0]?.value ?? {};
  return runStep(joinBuilds([build, buildOfFile(file)]), { source: { file, line: 1 } }, tree, (items) =>
    items.map((item) => {
      const { object } = item;
      if (Array.isArray(patch)) return withBody(item, applyOperations(object, patch));
      return withBody(item, patchObject(object, patch));
    }),
  );
}
