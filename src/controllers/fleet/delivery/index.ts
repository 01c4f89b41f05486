// What Fleet would apply from a repository. Each link of its chain is a deployer: GitRepo, Bundle, BundleDeployment.
import { posix } from 'node:path';
import { buildOfObjects, inlineSource, joinBuilds, unfollowed } from '../../../manifests/delivery.js';
import type { Delivery, ImpliedRoot, SourcePath } from '../../../manifests/delivery.js';
import { describeOpenTests } from '../../../manifests/assumed-clusters.js';
import { below, foldersAbove, pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { checkoutAt } from '../../../manifests/roots.js';
import { proof } from '../../../model/evidence.js';
import { getBoolean, getField, getList, getRecord, getString, getStrings, type Path } from '../../../model/json.js';
import { createObject, type KubeObject } from '../../../model/object.js';
import { BUNDLE, BUNDLE_DEPLOYMENT, FOLDER, GIT_REPO, REPOSITORY, TARGET } from '../names.js';
import { AT_NEXT_COMMIT, AT_ONCE, LOCAL_WORKSPACE, policyOfDeployment } from '../ownership.js';
import { buildBundle, bundleFoldersIn, deploymentsOf, foldersMatching, optionsFileIn } from './bundles.js';
import { buildContents, namespaceIn } from './contents.js';

/** A `fleet.yaml` with none of these may belong to some other program. */
const USUAL_OPTIONS = ['defaultNamespace', 'helm', 'kustomize', 'targetCustomizations'];

export function deliveryOf(object: KubeObject): Delivery | undefined {
  if (object.type === GIT_REPO) {
    const sourcePaths = pathsOf(object);
    return { sourcePaths, remote: undefined, generatesDeployers: true, reconcilePolicy: () => AT_NEXT_COMMIT };
  }
  // A Bundle that someone wrote by hand carries its files in its own spec, and is not followed.
  const path = object.annotations[FOLDER];
  if (path === undefined) return undefined;
  if (object.type === BUNDLE) return bundleDelivery(object);
  return object.type === BUNDLE_DEPLOYMENT ? deploymentDelivery(object, path) : undefined;
}

function pathsOf(repo: KubeObject): SourcePath[] {
  const spec = getRecord(repo.body, 'spec');
  const url = getString(spec, 'repo');
  const checkout =
    url === undefined ? undefined : checkoutAt(url, getString(spec, 'revision') ?? getString(spec, 'branch'));
  const sourceAt = (written: string, field: Path, options?: string): SourcePath => {
    const pattern = pathOf('.', written);
    const isPrefix = /[*?[]/.test(pattern) || pattern === '.';
    const path = isPrefix ? posix.dirname(`${/^[^*?[]*/.exec(pattern)?.[0] ?? ''}_`) : pattern;
    return {
      ...{ path, url, checkout, isPrefix, proof: proof(repo, field, `is ${written}, which leads to its folder`) },
      build(start, context) {
        const { tree } = context;
        const root = context.findRoot(this) ?? start;
        const tops = foldersMatching(pattern, start, root, tree);
        const folders = field[1] === 'bundles' ? tops : tops.flatMap((top) => bundleFoldersIn(top, tree));
        const fileOf = (folder: string): string | undefined =>
          options === undefined ? optionsFileIn(folder, tree) : pathOf(folder, options);
        return joinBuilds(folders.map((folder) => buildBundle(repo, folder, fileOf(folder), root, tree)));
      },
    };
  };
  const bundles = getList(spec, 'bundles').map((each, position) =>
    sourceAt(getString(each, 'base') ?? '.', ['spec', 'bundles', position], getString(each, 'options')),
  );
  const paths = getStrings(spec, 'paths').map((path, position) => sourceAt(path, ['spec', 'paths', position]));
  return [bundles, paths].find((each) => each.length > 0) ?? [sourceAt('.', ['spec', 'repo'])];
}

function bundleDelivery(bundle: KubeObject): Delivery {
  const gaps = getList(bundle.body, 'spec', 'targets')
    .flatMap((target) => describeOpenTests(getField(target, 'clusterSelector')))
    .map((what) => unfollowed({ source: bundle.source, what }));
  const source = inlineSource(proof(bundle, ['spec', 'targets'], 'selects its cluster'), (context) =>
    joinBuilds([buildOfObjects(deploymentsOf(bundle, context)), ...gaps]),
  );
  return { sourcePaths: [source], remote: undefined, generatesDeployers: true, reconcilePolicy: () => AT_ONCE };
}

function deploymentDelivery(deployment: KubeObject, path: string): Delivery {
  const options = getRecord(deployment.body, 'spec', 'options');
  const { [TARGET]: cluster, [REPOSITORY]: url } = deployment.annotations;
  // A customization that may apply to a cluster is followed as `CLUSTER/CUSTOMIZATION`.
  const isGuess = cluster?.replace(/^\$\{.*\}/, '').includes('/');
  const evidence = proof(deployment, ['metadata', 'name'], `is that of the bundle in ${path}`);
  return {
    sourcePaths: [
      {
        path,
        url,
        isPrefix: true,
        proof: evidence,
        build: (folder, context) => buildContents(deployment, folder, context),
      },
    ],
    remote: !isGuess && deployment.namespace.startsWith(`cluster-${LOCAL_WORKSPACE}-`) ? undefined : cluster,
    isGuess,
    namespace: namespaceIn(options),
    reconcilePolicy: () => policyOfDeployment(getBoolean(options, 'correctDrift', 'enabled')),
  };
}

/** GitRepos are often made in Rancher's pages and never committed. One is then assumed for all the bundles. */
export function assumedRoots(tree: FileTree): ImpliedRoot[] {
  if (tree.ofType(GIT_REPO).length > 0) return [];
  return [...tree.inputFolders].flatMap((root) => {
    const files = tree.foldersFrom(root).flatMap((folder) => optionsFileIn(folder, tree) ?? []);
    const [file] = files.filter((each) =>
      USUAL_OPTIONS.some((key) => getField(tree.documentsOf(each)?.[0]?.value, key)),
    );
    const folders = new Set(
      files.filter((each) => tree.objectsIn(each).length === 0).map((file) => posix.dirname(file)),
    );
    const tops = [...folders].filter((folder) => !foldersAbove(folder).some((each) => folders.has(each)));
    if (file === undefined) return [];
    const body = {
      apiVersion: 'fleet.cattle.io/v1alpha1',
      kind: 'GitRepo',
      metadata: { name: 'fleet', namespace: 'fleet-default' },
      spec: { paths: tops.map((folder) => below(root, folder)), targets: [{ clusterSelector: {} }] },
    };
    const object = createObject({ body, source: { file, line: 1 }, live: false });
    const says = 'is assumed, since the input has Fleet bundles and no GitRepo';
    return object ? { object, proof: proof(object, ['metadata', 'name'], says), assumed: true } : [];
  });
}
