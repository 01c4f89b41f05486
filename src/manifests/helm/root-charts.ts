// A root chart is installed by something outside the repository, such as Terraform, a pipeline or a person. It is
// given a Helm release that is in no file, and that release is followed like any other deployer.
import { posix } from 'node:path';
import { proof, type Proof } from '../../model/evidence.js';
import { getRecord, getString, getStrings, type JsonObject } from '../../model/json.js';
import { createObject, type KubeObject } from '../../model/object.js';
import { targetClusterOf, type RootChart } from '../declared-clusters.js';
import { inlineSource, joinBuilds, type Build, type BuildTools, type Delivery } from '../delivery.js';
import { fileOf, pathOf, type FileTree } from '../file-tree.js';
import type { TargetCluster } from '../target-cluster.js';
import { installChart, isChartFolder, notRendered, readChartFile } from './chart.js';
import { Values } from './values.js';

export interface RootRelease {
  readonly object: KubeObject;
  readonly folder: string;
  readonly targetCluster: TargetCluster;
  readonly proof: Proof;
}

const DEPLOYER_KIND = /^\s*kind: *["']?(Application|ApplicationSet|HelmRelease|Kustomization|ResourceSet)\b/m;
/** `values-production.yaml`, `production.values.yaml` or `values/production.yaml`. */
const ENVIRONMENT_FILE = /^(?:values[-_./]([^/]+)|([^/]+)[-_.]values)\.ya?ml$/;

export function findDeclaredReleases({ tree, clusters }: BuildTools): RootRelease[] {
  return clusters.flatMap((cluster) =>
    (cluster.charts ?? []).flatMap((chart) =>
      [...tree.inputFolders].flatMap((root) => {
        const folder = pathOf(root, chart.path);
        const says = `is that of a chart which the config installs in ${cluster.name}`;
        return isChartFolder(folder, tree) ? releaseOf(folder, chart, targetClusterOf(cluster, root), says) : [];
      }),
    ),
  );
}

/**
 * The releases that an app-of-apps chart would have if it were a root: one for each values file of an environment, or
 * else one with its default values. Only rendering shows what these deploy, so there are none without it.
 */
export function findPossibleReleases({ tree, helm }: BuildTools): RootRelease[] {
  const folders = tree.files
    .filter((file) => helm && posix.basename(file) === 'Chart.yaml')
    .map((file) => posix.dirname(file));
  return folders.flatMap((folder) => {
    const isSubchart =
      /\/charts\/[^/]+\.tgz\//.test(`/${folder}`) ||
      (posix.basename(posix.dirname(folder)) === 'charts' && isChartFolder(pathOf(folder, '../..'), tree));
    const templates = isSubchart ? [] : tree.filesBelow(pathOf(folder, 'templates'));
    const [kind] = templates.flatMap((file) => DEPLOYER_KIND.exec(tree.textOf(file) ?? '')?.[1] ?? []);
    if (kind === undefined) return [];
    const namespace = kind.startsWith('Application') ? 'argocd' : 'flux-system';
    const says = 'is that of a chart which makes deployers and which none installs, so it is assumed to be a root';
    return environmentsOf(folder, tree).flatMap(({ name, valuesFiles }) => {
      const cluster = { clusterPath: pathOf(folder, ...valuesFiles), distinct: true, remote: '', name };
      return releaseOf(folder, { namespace, valuesFiles, assumed: true }, cluster, says);
    });
  });
}

function environmentsOf(folder: string, tree: FileTree): { name?: string; valuesFiles: string[] }[] {
  const files = [folder, pathOf(folder, 'values')].flatMap((each) => tree.filesIn(each));
  const environments = files.flatMap((file) => {
    const [path, suffix, prefix] = ENVIRONMENT_FILE.exec(posix.relative(folder, file)) ?? [];
    return path === undefined ? [] : { name: suffix ?? prefix, valuesFiles: [path] };
  });
  // A chart that leaves a value empty expects it from its installer, and renders nonsense without it.
  const needsValues = Object.values(readChartFile(folder, 'values.yaml', tree)).includes(null);
  return environments.length > 0 || needsValues ? environments : [{ valuesFiles: [] }];
}

function releaseOf(
  folder: string,
  chart: Omit<RootChart, 'path'> & { readonly assumed?: boolean },
  targetCluster: TargetCluster,
  says: string,
): RootRelease[] {
  const { releaseName = posix.basename(posix.resolve(folder)), namespace = 'default', valuesFiles = [] } = chart;
  const object = createObject({
    body: {
      apiVersion: 'helm.sh/v3',
      kind: 'Release',
      metadata: { name: releaseName, namespace },
      spec: { valuesFiles: [...valuesFiles], values: chart.values as JsonObject | undefined, assumed: chart.assumed },
    },
    source: { file: pathOf(folder, 'Chart.yaml'), line: 1 },
    live: false,
  });
  return object ? [{ object, folder, targetCluster, proof: proof(object, ['metadata', 'name'], says) }] : [];
}

/** What one of the releases above applies. */
export function rootReleaseDelivery(release: KubeObject): Delivery {
  const folder = posix.dirname(fileOf(release));
  const evidence = proof(release, ['metadata', 'name'], 'renders it');
  return {
    sourcePaths: [inlineSource(evidence, (context) => install(release, folder, context))],
    remote: undefined,
    namespace: release.namespace,
    generatesDeployers: true,
    reconcilePolicy: () => ({ restores: 'with-owner', reverts: 'next-run', when: 'at the next upgrade' }),
  };
}

function install({ name, namespace, body, source }: KubeObject, folder: string, tools: BuildTools): Build {
  const values = new Values(tools.tree);
  for (const file of getStrings(body, 'spec', 'valuesFiles')) values.addFile(pathOf(folder, file), file, source);
  values.add(getRecord(body, 'spec', 'values'));
  const version = getString(readChartFile(folder, 'Chart.yaml', tools.tree), 'version');
  const request = { name, version, folder, releaseName: name, namespace, includeCrds: true, values, source };
  const build = installChart(request, tools);
  if (getRecord(body, 'spec').assumed !== true || values.reading.failures.length > 0) return build;
  // The real installer may pass values that make the chart work.
  return joinBuilds([{ ...build, failures: [] }, ...build.failures.map(({ what }) => notRendered(source, what))]);
}
