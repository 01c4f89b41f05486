// Building the folder that one source of an Application names.
// https://argo-cd.readthedocs.io/en/stable/user-guide/tool_detection/
import {
  buildOfFile,
  EMPTY_BUILD,
  failed,
  joinBuilds,
  sourceOfField,
  unfollowed,
} from '../../../manifests/delivery.js';
import type { Build, BuildContext } from '../../../manifests/delivery.js';
import { below, pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { isChartFolder } from '../../../manifests/helm/chart.js';
import { buildKustomization } from '../../../manifests/kustomize/build.js';
import { readKustomization, withSettings } from '../../../manifests/kustomize/kustomization.js';
import { mergePatch } from '../../../manifests/kustomize/merge-patch.js';
import { readManifestFile } from '../../../manifests/kustomize/resources.js';
import {
  getBoolean,
  getRecord,
  getString,
  getStrings,
  isRecord,
  type JsonObject,
  type Path,
} from '../../../model/json.js';
import type { KubeObject, Source } from '../../../model/object.js';
import { matchesGlob } from './glob.js';
import { installHelmSource } from './helm.js';

const SKIP_MARKER = '+argocd:skip-file-rendering';

export function buildSource(application: KubeObject, place: Path, folder: string, context: BuildContext): Build {
  const { source, reading } = withOverrides(application, place, folder, context.tree);
  const build = joinBuilds([reading, buildWithoutPlugin(application, place, source, folder, context)]);
  if (source.plugin === undefined) return build;
  // Most plugins wrap kustomize or Helm to add a flag or fill in secrets, so the plain build is the best guess.
  const gap = { source: sourceOfField(application, place), what: 'a plugin renders its source', rewrites: true };
  // A file that cannot be parsed here may be one that the plugin decrypts or skips.
  const files = new Set([...build.files].filter((file) => !context.tree.isUnreadable(file)));
  return joinBuilds([{ ...build, files, failures: [] }, unfollowed(gap)]);
}

/**
 * Two files in the folder are merged into the source: one for every Application, and then one for this Application.
 * https://argo-cd.readthedocs.io/en/stable/user-guide/parameters/#store-overrides-in-git
 */
function withOverrides(
  application: KubeObject,
  place: Path,
  folder: string,
  tree: FileTree,
): { source: JsonObject; reading: Build } {
  const { name, namespace, body } = application;
  let source = getRecord(body, ...place);
  // Outside Argo CD's own namespace, an Application goes by NAMESPACE_NAME.
  const files = ['', `-${name}`, `-${namespace}_${name}`].map((end) => pathOf(folder, `.argocd-source${end}.yaml`));
  const readings = files.flatMap((file) => {
    const [document] = tree.documentsOf(file) ?? [];
    if (!document) return [];
    const { value, error } = document;
    if (!error) source = getRecord(mergePatch(source, getRecord(value)));
    const key = `${tree.relative(file)} syntax`;
    const failure = error && {
      source: { file, line: error.line },
      what: `${below(folder, file)} cannot be parsed`,
      key,
    };
    return [buildOfFile(file), ...(failure ? [failed(failure)] : [])];
  });
  return { source, reading: joinBuilds(readings) };
}

function buildWithoutPlugin(
  application: KubeObject,
  place: Path,
  source: JsonObject,
  folder: string,
  context: BuildContext,
): Build {
  const { tree } = context;
  const directory = getRecord(source, 'directory');
  const isPlain = Object.values(directory).some(Boolean);
  const kustomization = isPlain ? undefined : readKustomization(folder, tree);
  // In a folder that has both, the kustomization wins over the chart, unless the source has settings for Helm.
  if (!isPlain && (!kustomization || isRecord(source.helm)) && isChartFolder(folder, tree)) {
    return installHelmSource(application, place, folder, context, source);
  }
  const sourceOf = (path: Path): Source => sourceOfField(application, [...place, 'kustomize', ...path]);
  return kustomization
    ? buildKustomization(withSettings(kustomization, kustomizeSettingsOf(source), sourceOf), context)
    : readDirectory(folder, directory, tree);
}

function readDirectory(folder: string, directory: JsonObject, tree: FileTree): Build {
  const include = getString(directory, 'include') ?? '*';
  const exclude = getString(directory, 'exclude') ?? '';
  const files = (getBoolean(directory, 'recurse') ? tree.filesBelow(folder) : tree.filesIn(folder)).filter((file) => {
    const path = below(folder, file);
    return /\.(ya?ml|json|jsonnet)$/.test(path) && matchesGlob(include, path) && !matchesGlob(exclude, path);
  });
  return joinBuilds(
    files.map((file) => {
      if (tree.textOf(file)?.includes(SKIP_MARKER)) return EMPTY_BUILD;
      if (file.endsWith('.jsonnet')) return unfollowed({ source: { file, line: 1 }, what: 'it uses Jsonnet' });
      const build = readManifestFile(file, tree);
      // Unlike kustomize, Argo CD passes over a file that is not meant as a manifest.
      return build.failures.length > 0 ? buildOfFile(file) : build;
    }),
  );
}

/** `source.kustomize` in the words of a kustomization. */
function kustomizeSettingsOf(source: JsonObject): JsonObject {
  const settings = getRecord(source, 'kustomize');
  const { namespace, namePrefix, nameSuffix, components, patches, replicas, commonLabels, commonAnnotations } =
    settings;
  const images = getStrings(settings, 'images').map((image) => {
    const [, name, newName, newTag, digest] = /^(?:([^=]+)=)?([^@]*?)(?::([^/@:]+))?(?:@(.*))?$/.exec(image) ?? [];
    return { name: name ?? newName, newName, newTag, digest };
  });
  const includeSelectors = getBoolean(settings, 'labelWithoutSelector') !== true;
  const labels = commonLabels && [{ pairs: commonLabels, includeSelectors }];
  return { namespace, namePrefix, nameSuffix, components, patches, replicas, labels, commonAnnotations, images };
}
