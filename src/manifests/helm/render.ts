// Finds a chart and its dependencies without a network, has Helm render it, and reads the objects back.
import { posix, resolve } from 'node:path';
import { parseDocuments } from '../../loaders/embedded.js';
import { sha256 } from '../../model/hash.js';
import { getField, getList, getString, isRecord, type Json } from '../../model/json.js';
import { CRD } from '../../model/kind-table.js';
import { createObject, type KubeObject } from '../../model/object.js';
import type { Snapshot } from '../../model/snapshot.js';
import {
  buildOfObjects,
  failed,
  joinBuilds,
  unfollowed,
  type Build,
  type ChartRenderer,
  type ChartRequest,
} from '../delivery.js';
import { scalarText } from '../edit.js';
import { below, pathOf, type FileTree } from '../file-tree.js';
import { apiVersionsFor, servedVersionsOf } from './api-versions.js';
import { findStoredChart, listStoredCharts, type StoredChart } from './chart-folder.js';
import { isChartFolder, notRendered, readChartFile } from './chart.js';
import { runHelmTemplate, type ChartFiles } from './template.js';

/** A chart to give to Helm, or a clause that says why there is none. */
type Found<Chart> = { readonly chart: Chart } | { readonly reason: string };

const DEEPEST_DEPENDENCY = 8;

export function createChartRenderer(
  tree: FileTree,
  chartsFolder: string | undefined,
  { serverVersion, objects }: Pick<Snapshot, 'serverVersion' | 'objects'>,
): ChartRenderer {
  const stored = chartsFolder === undefined ? [] : listStoredCharts(resolve(chartsFolder));
  const isCaptured = objects.some(({ live, type }) => live && type === CRD);
  const served = servedVersionsOf([...objects, ...tree.files.flatMap((file) => tree.objectsIn(file))]);
  const collected = new Map<string, Found<ChartFiles>>();
  const findChart = (request: ChartRequest): Found<ChartFiles | string> => {
    const { name, version, repository, folder } = request;
    if (folder === undefined) return findRemote(name, version, repository, stored);
    const found = collected.get(folder) ?? collectFiles(folder, tree, stored, 0);
    collected.set(folder, found);
    return found;
  };
  const render: ChartRenderer = (request) => {
    const { folder, releaseName, namespace = 'default', includeCrds, values, source } = request;
    const found = findChart(request);
    if ('reason' in found) return notRendered(source, found.reason);
    const { chart } = found;
    const kubeVersion = /\d+\.\d+(\.\d+)?/.exec(request.kubeVersion ?? serverVersion ?? '')?.[0];
    const apiVersions = request.apiVersions?.length ? request.apiVersions : apiVersionsFor(chart, served, isCaptured);
    const result = runHelmTemplate({
      chart,
      releaseName,
      namespace,
      values: values.merged,
      includeCrds,
      kubeVersion,
      apiVersions,
    });
    if ('output' in result) {
      const objects = buildOfObjects(readOutput(result.output, request));
      if (values.known) return objects;
      return joinBuilds([objects, unfollowed({ source, what: 'its chart was rendered without some of its values' })]);
    }
    const what = `helm template fails: ${result.error}`;
    if (!result.refused || folder === undefined || mayWorkInCluster(request, folder, tree))
      return notRendered(source, what);
    return failed({ source, what, key: `${tree.relative(folder)} helm-template ${releaseName}` });
  };
  // A deployer is built once to see what it reaches, and again for each cluster.
  const builds = new Map<string, Build>();
  return (request) => {
    const key = sha256(JSON.stringify({ ...request, values: [request.values.merged, request.values.known] }));
    const build = builds.get(key) ?? render(request);
    builds.set(key, build);
    return build;
  };
}

/** Helm may have failed only because it lacks values or answers that the real deployer has. */
function mayWorkInCluster({ values, releaseName }: ChartRequest, folder: string, tree: FileTree): boolean {
  const asksCluster = (file: string): boolean =>
    /\.Capabilities\b|\blookup\b|kubeVersion:|^dependencies:/m.test(tree.textOf(file) ?? '');
  const hasVariables = /\$\{|\$ARGOCD_/.test(JSON.stringify([releaseName, values.merged]));
  return !values.known || hasVariables || tree.filesBelow(folder).some(asksCluster);
}

function findRemote(
  name: string,
  version: string | undefined,
  repository: string | undefined,
  stored: readonly StoredChart[],
): Found<string> {
  const path = findStoredChart(stored, name, version, repository)?.path;
  const wanted = version === undefined ? name : `${name} ${version}`;
  return path === undefined ? { reason: `the chart ${wanted} is not in the input or in --charts` } : { chart: path };
}

/** The files of a chart in the input, with the dependencies that `helm dependency build` would add. */
function collectFiles(
  folder: string,
  tree: FileTree,
  stored: readonly StoredChart[],
  depth: number,
): Found<ChartFiles> {
  const files = new Map<string, Uint8Array | string>();
  // The input lists the files inside a packaged dependency too, and Helm needs only the package.
  for (const file of tree.filesBelow(folder).filter((each) => !below(folder, each).includes('.tgz/'))) {
    const bytes = tree.bytesOf(file);
    if (bytes) files.set(below(folder, file), bytes);
    else if (/\.(ya?ml|tpl|tgz)$/.test(file))
      return { reason: `${tree.relative(file)} of its chart could not be read` };
  }
  for (const link of depth < DEEPEST_DEPENDENCY ? tree.linkedFoldersIn(pathOf(folder, 'charts')) : []) {
    const found = collectFiles(tree.realPath(link), tree, stored, depth + 1);
    if ('reason' in found) return found;
    for (const [file, content] of found.chart) files.set(`${below(folder, link)}/${file}`, content);
  }
  const dependencies = ['Chart.yaml', 'requirements.yaml'].flatMap((name) =>
    getList(readChartFile(folder, name, tree), 'dependencies'),
  );
  for (const [position, dependency] of dependencies.entries()) {
    const name = getString(dependency, 'name') ?? '';
    if (isVendored(name, pathOf(folder, 'charts'), tree)) continue;
    // The name comes from the input, so it is not used as a path.
    const place = `charts/dependency-${position}`;
    const local = getString(dependency, 'repository')?.match(/^file:\/\/(.*)/)?.[1];
    const found =
      local !== undefined && depth < DEEPEST_DEPENDENCY && isChartFolder(pathOf(folder, local), tree)
        ? collectFiles(pathOf(folder, local), tree, stored, depth + 1)
        : findRemote(name, scalarText(getField(dependency, 'version')), getString(dependency, 'repository'), stored);
    if ('reason' in found) return found;
    if (typeof found.chart === 'string') files.set(found.chart.endsWith('.tgz') ? `${place}.tgz` : place, found.chart);
    else for (const [file, content] of found.chart) files.set(`${place}/${file}`, content);
  }
  return { chart: files };
}

function isVendored(name: string, charts: string, tree: FileTree): boolean {
  const isPackage = (file: string): boolean => posix.basename(file).replace(/-v?\d+\.\d+.*\.tgz$/, '') === name;
  const isUnpacked = (inner: string): boolean => readChartFile(tree.realPath(inner), 'Chart.yaml', tree).name === name;
  return (
    tree.filesIn(charts).some(isPackage) ||
    [...tree.foldersIn(charts), ...tree.linkedFoldersIn(charts)].some(isUnpacked)
  );
}

/** Helm starts each template's output with a comment that names the template. */
function readOutput(output: string, { folder, source }: ChartRequest): KubeObject[] {
  return output.split(/^---\n(?=# Source: )/m).flatMap((part) => {
    const renderedFrom = /^# Source: (.*)/.exec(part)?.[1];
    const template = renderedFrom?.slice(renderedFrom.indexOf('/') + 1);
    const isOwn = folder !== undefined && template !== undefined && !template.startsWith('charts/');
    const origin = isOwn ? { file: pathOf(folder, template), line: 1 } : source;
    return parseDocuments(part)
      .flatMap(({ value }) => withoutLists(value))
      .flatMap((body) => (isRecord(body) && createObject({ body, source: origin, renderedFrom, live: false })) || []);
  });
}

function withoutLists(value: Json): readonly Json[] {
  return getString(value, 'kind')?.endsWith('List') && getField(value, 'items') ? getList(value, 'items') : [value];
}
