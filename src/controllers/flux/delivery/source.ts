// What Flux's deployers have in common: their source, their cluster, what they wait for and the metadata that they add.
import type { Build, Prerequisite, RepositoryPath } from '../../../manifests/delivery.js';
import { withBody, withEntries } from '../../../manifests/edit.js';
import type { FileTree } from '../../../manifests/file-tree.js';
import { checkoutAt } from '../../../manifests/roots.js';
import { getList, getRecord, getString, type Json, type JsonObject } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { isRemote, SOURCE_GROUP } from '../names.js';

export function findSource(sourceRef: Json | undefined, deployer: KubeObject, tree: FileTree): KubeObject | undefined {
  const type = `${getString(sourceRef, 'kind') ?? ''}.${SOURCE_GROUP}`;
  return tree.nearest(type, getString(sourceRef, 'name') ?? '', deployer);
}

export function describeSource(
  sourceRef: Json | undefined,
  deployer: KubeObject,
  tree: FileTree,
): Pick<RepositoryPath, 'url' | 'checkout'> {
  const isGit = getString(sourceRef, 'kind') === 'GitRepository';
  const spec = isGit ? findSource(sourceRef, deployer, tree)?.body.spec : undefined;
  const url = getString(spec, 'url');
  // An OCI artifact, a bucket or a repository that includes others need not have the layout of the input.
  if (!isGit || getList(spec, 'include').length > 0) return { url };
  const namespace = getString(sourceRef, 'namespace') ?? deployer.namespace;
  if (url === undefined) return { url, checkout: `${namespace}/${getString(sourceRef, 'name') ?? ''}` };
  const [revision] = ['commit', 'name', 'semver', 'tag', 'branch'].flatMap((key) => getString(spec, 'ref', key) ?? []);
  return { url, checkout: checkoutAt(url, revision) };
}

/** Names the other cluster by the Secret or ConfigMap that leads to it. */
export function remoteOf(deployer: KubeObject): string | undefined {
  const names = ['secretRef', 'configMapRef'].map((key) => getString(deployer.body, 'spec', 'kubeConfig', key, 'name'));
  return isRemote(deployer) ? `${deployer.namespace}/${names.join('')}` : undefined;
}

export function prerequisitesOf(deployer: KubeObject): Prerequisite[] {
  return getList(deployer.body, 'spec', 'dependsOn').map((entry, position) => ({
    namespace: getString(entry, 'namespace') ?? deployer.namespace,
    name: getString(entry, 'name') ?? '',
    field: ['spec', 'dependsOn', position],
  }));
}

export function withCommonMetadata(build: Build, spec: JsonObject): Build {
  const { labels, annotations } = getRecord(spec, 'commonMetadata');
  const items = build.items.map((item) => {
    const labelled = withEntries(item.object.body, ['metadata', 'labels'], getRecord(labels));
    return withBody(item, withEntries(labelled, ['metadata', 'annotations'], getRecord(annotations)));
  });
  return { ...build, items };
}
