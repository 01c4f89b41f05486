// The Bundles that a GitRepo makes from its folders, and the BundleDeployments that each makes for its clusters.
// https://github.com/rancher/fleet/blob/3b2c622ce/internal/cmd/cli/apply/apply.go
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import micromatch from 'micromatch';
import { buildOfFile, buildOfObjects, failed, joinBuilds } from '../../../manifests/delivery.js';
import type { Build, BuildContext } from '../../../manifests/delivery.js';
import { mergeDeep } from '../../../manifests/edit.js';
import { below, pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { getList, getRecord, getString, getStrings, type Json, type JsonObject } from '../../../model/json.js';
import { createObject, type KubeObject } from '../../../model/object.js';
import { FOLDER, REPOSITORY, TARGET } from '../names.js';
import { destinationsOf } from './targets.js';

export const OPTION_FILES = ['fleet.yaml', 'fleet.yml'];
const API_VERSION = 'fleet.cattle.io/v1alpha1';
const LONGEST_NAME = 53;

export function optionsFileIn(folder: string, tree: FileTree): string | undefined {
  return OPTION_FILES.map((name) => pathOf(tree.realPath(folder), name)).find((file) => tree.hasFile(file));
}

/** The folders of a path that may be a glob. `start` is the folder above its first part that varies. */
export function foldersMatching(pattern: string, start: string, root: string, tree: FileTree): string[] {
  if (!/[*?[]/.test(pattern)) return [pathOf(root, pattern)];
  const matches = micromatch.matcher(pattern, { noglobstar: true, nobrace: true, noext: true, dot: true });
  return tree
    .foldersFrom(start)
    .flatMap((folder) => [folder, ...tree.linkedFoldersIn(folder)])
    .filter((folder) => matches(below(root, folder)));
}

/** Each folder with a `fleet.yaml` is a bundle, and so is the top one if any YAML is left over. */
export function bundleFoldersIn(top: string, tree: FileTree): string[] {
  const hasLooseYaml = (folder: string): boolean =>
    optionsFileIn(folder, tree) === undefined &&
    (tree.filesIn(tree.realPath(folder)).some((file) => /\.ya?ml$/.test(file)) ||
      tree.foldersIn(folder).some(hasLooseYaml));
  return tree.foldersFrom(top).filter((each) => optionsFileIn(each, tree) ?? (each === top && hasLooseYaml(top)));
}

/** `file` holds the bundle's options, if it has any. */
export function buildBundle(
  repo: KubeObject,
  folder: string,
  file: string | undefined,
  root: string,
  tree: FileTree,
): Build {
  const [document] = (file === undefined ? undefined : tree.documentsOf(file)) ?? [];
  const reading = file === undefined ? [] : [buildOfFile(file)];
  if (file !== undefined && document?.error) {
    const what = `${tree.relative(file)} cannot be parsed: ${document.error.message}`;
    const source = { file, line: document.error.line };
    return joinBuilds([...reading, failed({ source, what, key: `${tree.relative(file)} syntax` })]);
  }
  const { name, labels, overrideTargets, ...options } = getRecord(document?.value);
  const spec = getRecord(repo.body, 'spec');
  const [targets = [{ clusterGroup: 'default' }]] = [overrideTargets, spec.targets].filter(
    (each) => getList(each).length > 0,
  );
  const forced = {
    namespace: spec.targetNamespace,
    keepResources: spec.keepResources,
    correctDrift: spec.correctDrift,
  };
  const path = below(root, folder);
  const body = {
    apiVersion: API_VERSION,
    kind: 'Bundle',
    metadata: {
      name: getString(name) ?? releaseNameFor(posix.join(repo.name, path)),
      namespace: repo.namespace,
      labels,
      annotations: { [FOLDER]: path, [REPOSITORY]: spec.repo },
    },
    spec: { ...options, ...withoutBlanks(forced), targets },
  };
  const source = file === undefined ? repo.source : { file, line: 1 };
  const locator = document && {
    lineOf: (field: readonly (string | number)[]) => document.locator.lineOf(field.slice(1)),
  };
  const bundle = createObject({ body, source, locator, live: false });
  return joinBuilds([...reading, buildOfObjects(bundle ? [bundle] : [])]);
}

export function deploymentsOf(bundle: KubeObject, context: BuildContext): KubeObject[] {
  const { targets, targetCustomizations, ...options } = getRecord(bundle.body, 'spec');
  const customizations = getList(targetCustomizations);
  return destinationsOf(getList(targets), customizations, bundle.namespace, context).flatMap(
    ({ cluster, customization }) => {
      const custom = getRecord(customization === undefined ? undefined : customizations[customization]);
      if (custom.doNotDeploy === true) return [];
      const metadata = {
        name: bundle.name,
        // The real namespace also ends in a hash.
        namespace: `cluster-${bundle.namespace}-${cluster.replaceAll('/', '-')}`,
        annotations: { ...bundle.annotations, [TARGET]: cluster },
      };
      const body = {
        apiVersion: API_VERSION,
        kind: 'BundleDeployment',
        metadata,
        spec: { options: customized(options, custom) },
      };
      const locator = { lineOf: (field: readonly (string | number)[]) => bundle.locator.lineOf(field.slice(1)) };
      return createObject({ body, source: bundle.source, locator, live: false }) ?? [];
    },
  );
}

/**
 * A customization overrides single values and adds to lists. Its values, inline and then from files, come after all of
 * the bundle's own, so they are kept apart as `customHelm`.
 */
function customized(options: JsonObject, custom: JsonObject): JsonObject {
  const { values, valuesFiles, ...helm } = getRecord(custom, 'helm');
  const { namespace, defaultNamespace, keepResources, kustomize } = custom;
  const overlays = [options, custom].flatMap((each) => getStrings(each, 'yaml', 'overlays'));
  const overrides = { namespace, defaultNamespace, keepResources, kustomize, helm, yaml: { overlays } };
  return mergeDeep(options, { ...withoutBlanks(overrides), customHelm: { values, valuesFiles } });
}

function withoutBlanks(fields: Record<string, Json | undefined>): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/** https://github.com/rancher/fleet/blob/3b2c622ce/internal/names/name.go */
export function releaseNameFor(path: string): string {
  const hashOf = (text: string, length: number): string =>
    createHash('md5').update(text).digest('hex').slice(0, length);
  const joined = path.replaceAll('/', '-');
  const distinct = /[^a-z0-9-]/.test(joined) ? `${joined}-${hashOf(joined, 8)}` : joined;
  const name = (distinct.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
  if (name.length <= LONGEST_NAME) return name;
  const start = name.slice(0, LONGEST_NAME - 6);
  return start.endsWith('-') ? `${start}${hashOf(name, 6)}` : `${start}-${hashOf(name, 5)}`;
}
