// The chart that a HelmRelease installs, and the values that it gives it.
import { posix } from 'node:path';
import { inlineSource, sourceOfField } from '../../../manifests/delivery.js';
import type { Build, BuildContext, ChartRequest, Delivery, RepositoryPath } from '../../../manifests/delivery.js';
import { unquoted } from '../../../manifests/edit.js';
import { pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { installChart } from '../../../manifests/helm/chart.js';
import { Values } from '../../../manifests/helm/values.js';
import { transform } from '../../../manifests/kustomize/transform.js';
import { proof } from '../../../model/evidence.js';
import {
  getBoolean,
  getField,
  getList,
  getRecord,
  getString,
  getStrings,
  type JsonObject,
} from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { intervalOf, SOURCE_GROUP } from '../names.js';
import { releaseNameOf } from '../ownership.js';
import { describeSource, prerequisitesOf, remoteOf } from './source.js';

const CHART = ['spec', 'chart', 'spec'];

export function helmReleaseDelivery(release: KubeObject, tree: FileTree): Delivery {
  const spec = getRecord(release.body, 'spec');
  const path = chartPathOf(release, CHART, tree);
  const evidence = proof(release, ['spec', spec.chartRef ? 'chartRef' : 'chart'], 'names the chart that renders it');
  const correctsDrift = getString(spec, 'driftDetection', 'mode') === 'enabled';
  return {
    sourcePaths: [inlineSource(evidence, (context) => withPostRenderers(install(release, context), release, tree))],
    otherPaths: path ? [path] : [],
    remote: remoteOf(release),
    dependsOn: prerequisitesOf(release),
    namespace: getString(spec, 'targetNamespace') ?? release.namespace,
    isRelease: true,
    readsCluster: true,
    reconcilePolicy: () =>
      correctsDrift
        ? { restores: 'always', reverts: 'own-fields', when: intervalOf(release) }
        : { restores: 'with-owner', reverts: 'next-run', when: 'at its next upgrade' },
  };
}

/** In a GitRepository, the name of a chart is its path. `at` leads to the spec of a HelmChart or of its template. */
function chartPathOf(holder: KubeObject, at: readonly string[], tree: FileTree): RepositoryPath | undefined {
  const { chart, sourceRef } = getRecord(holder.body, ...at);
  if (typeof chart !== 'string' || getString(sourceRef, 'kind') !== 'GitRepository') return undefined;
  const evidence = proof(holder, [...at, 'chart'], `is ${chart}`);
  return { path: chart, proof: evidence, ...describeSource(sourceRef, holder, tree) };
}

/** The name and version of the chart, and its place if it is in a Git repository. */
export function chartOf(
  release: KubeObject,
  context: BuildContext,
): Pick<ChartRequest, 'name' | 'version' | 'repository'> & { path?: RepositoryPath; valuesFiles?: readonly string[] } {
  const reference = getRecord(release.body, 'spec', 'chartRef');
  const kind = getString(reference, 'kind');
  const name = getString(reference, 'name') ?? '';
  const namespace = getString(reference, 'namespace') ?? release.namespace;
  const holder = kind === undefined ? release : context.find(`${kind}.${SOURCE_GROUP}`, namespace, name);
  if (!holder) return { name, version: undefined };
  const at = holder === release ? CHART : ['spec'];
  const spec = getRecord(holder.body, ...at);
  return {
    name: posix.basename(getString(spec, 'chart') ?? getString(spec, 'url') ?? name),
    version: getString(spec, 'version') ?? getString(spec, 'ref', 'semver') ?? getString(spec, 'ref', 'tag'),
    repository: repositoryOf(holder, spec, context),
    path: chartPathOf(holder, at, context.tree),
    valuesFiles: getStrings(spec, 'valuesFiles'),
  };
}

/** The address of an OCIRepository ends in the chart's name. A chart's spec names a HelmRepository instead. */
function repositoryOf(holder: KubeObject, spec: JsonObject, context: BuildContext): string | undefined {
  const { url, sourceRef } = spec;
  if (typeof url === 'string') return url.replace(/\/[^/]+\/?$/, '');
  if (getString(sourceRef, 'kind') !== 'HelmRepository') return undefined;
  const namespace = getString(sourceRef, 'namespace') ?? holder.namespace;
  const source = context.find(`HelmRepository.${SOURCE_GROUP}`, namespace, getString(sourceRef, 'name') ?? '');
  return getString(source?.body, 'spec', 'url');
}

function install(release: KubeObject, context: BuildContext): Build {
  const { name, version, repository, path, valuesFiles = [] } = chartOf(release, context);
  const spec = getRecord(release.body, 'spec');
  const installFrom = (folder: string | undefined): Build => {
    const values = new Values(context.tree);
    const root = path && folder !== undefined ? context.findRoot(path) : undefined;
    for (const file of valuesFiles) {
      const optional = getBoolean(release.body, ...CHART, 'ignoreMissingValuesFiles');
      // In a packaged chart these files are inside the package.
      if (root === undefined) values.markUnknown();
      else values.addFile(pathOf(root, file), file, sourceOfField(release, [...CHART, 'valuesFiles']), { optional });
    }
    addValues(values, release, context);
    const request: ChartRequest = {
      name,
      version,
      repository,
      folder,
      releaseName: releaseNameOf(release),
      namespace: getString(spec, 'targetNamespace') ?? release.namespace,
      includeCrds: getString(spec, 'install', 'crds') !== 'Skip' && !getBoolean(spec, 'install', 'skipCRDs'),
      values,
      source: release.source,
    };
    return installChart(request, context);
  };
  const local = path && context.buildAt(path, installFrom);
  return local && local.charts.length + local.failures.length > 0 ? local : installFrom(undefined);
}

/** Adds `valuesFrom` in order and then `values`. An entry with a `targetPath` overrides both. */
export function addValues(values: Values, release: KubeObject, context: BuildContext): void {
  const targeted: [path: string, value: string][] = [];
  for (const entry of getList(release.body, 'spec', 'valuesFrom')) {
    const kind = getString(entry, 'kind') ?? '';
    const found = context.find(kind, release.namespace, getString(entry, 'name') ?? '');
    // The content of a Secret is not used, so that it cannot reach a rendered object and be printed from there.
    const key = getString(entry, 'valuesKey') ?? 'values.yaml';
    const text = kind === 'ConfigMap' ? getString(found?.body, 'data', key) : undefined;
    const targetPath = getString(entry, 'targetPath');
    if (text === undefined) values.markUnknown();
    else if (targetPath === undefined) values.addText(text);
    else targeted.push([targetPath, text]);
  }
  values.add(getRecord(release.body, 'spec', 'values'));
  for (const [path, text] of targeted) values.set(path, unquoted(text));
}

function withPostRenderers(build: Build, release: KubeObject, tree: FileTree): Build {
  return getList(release.body, 'spec', 'postRenderers').reduce<Build>((before, renderer, position) => {
    const spec = {
      patches: getField(renderer, 'kustomize', 'patches'),
      images: getField(renderer, 'kustomize', 'images'),
    };
    const source = sourceOfField(release, ['spec', 'postRenderers', position]);
    return transform(before, { folder: '.', file: undefined, spec, sourceOf: () => source }, tree);
  }, build);
}
