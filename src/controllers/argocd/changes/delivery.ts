import { proof } from '../../../model/evidence.js';
import { buildOfFile, joinBuilds, unfollowed, type Build, type Delivery } from '../../../manifests/delivery.js';
import { below, pathOf, type FileTree } from '../../../manifests/file-tree.js';
import {
  getField,
  getBoolean,
  getRecord,
  getString,
  getStrings,
  type JsonObject,
  type Path,
} from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { buildKustomization } from '../../../manifests/kustomize/build.js';
import { readKustomization, withSettings } from '../../../manifests/kustomize/kustomization.js';
import { APPLICATION, isLocal, sourcePaths, reconcilePolicyOf } from '../application.js';
import { matchesGlob } from './glob.js';

export function deliveryOf(application: KubeObject, tree: FileTree): Delivery | undefined {
  if (application.type !== APPLICATION) return undefined;
  const { body } = application;
  const feeds = sourcePaths(application).flatMap((place) => {
    const path = getString(body, ...place, 'path');
    if (path === undefined) return [];
    return {
      path,
      proof: proof(application, [...place, 'path'], `is ${path}, which leads to its file`),
      url: getString(body, ...place, 'repoURL'),
      build: (folder: string) => build(application, place, folder, tree),
    };
  });
  const destination = getRecord(body, 'spec', 'destination');
  return {
    feeds,
    remote: isLocal(application) ? undefined : (getString(destination, 'server') ?? getString(destination, 'name')),
    namespace: getString(destination, 'namespace'),
    reconcilePolicy: () => reconcilePolicyOf(application),
  };
}

function build(application: KubeObject, place: Path, folder: string, tree: FileTree): Build {
  const source = getRecord(application.body, ...place);
  const gap = (what: string, attached = false): Build =>
    unfollowed({ source: { file: application.source.file, line: application.locator.lineOf(place) }, what, attached });
  const directory = getRecord(source, 'directory');
  const plain = Object.values(directory).some(Boolean);
  if (getField(source, 'plugin') !== undefined) return gap('a plugin renders its source');
  if (!plain && tree.hasFile(pathOf(folder, 'Chart.yaml'))) return gap('its source is a Helm chart', true);
  const kustomization = plain ? undefined : readKustomization(folder, tree);
  if (kustomization) return buildKustomization(withSettings(kustomization, settingsOf(source)), tree);

  const [include, exclude] = [getString(directory, 'include'), getString(directory, 'exclude')];
  const wanted = (path: string): boolean =>
    /\.(ya?ml|json)$/.test(path) && matchesGlob(include ?? '*', path) && !matchesGlob(exclude ?? '', path);
  const files = filesBelow(folder, getBoolean(directory, 'recurse') === true, tree).filter((file) =>
    wanted(below(folder, file)),
  );
  return joinBuilds(files.map((file) => buildOfFile(file, tree.objectsIn(file))));
}

function filesBelow(folder: string, recurse: boolean, tree: FileTree): string[] {
  const inner = recurse ? tree.foldersIn(folder).flatMap((each) => filesBelow(each, true, tree)) : [];
  return [...tree.filesIn(folder), ...inner];
}

/** `source.kustomize` in the words of a kustomization. */
function settingsOf(source: JsonObject): JsonObject {
  const { namespace, namePrefix, nameSuffix, components, patches, replicas, commonLabels, commonAnnotations } =
    getRecord(source, 'kustomize');
  const images = getStrings(source, 'kustomize', 'images').map((image) => {
    const [, name, newName, newTag, digest] = /^(?:([^=]+)=)?([^@]*?)(?::([^/@:]+))?(?:@(.*))?$/.exec(image) ?? [];
    return { name: name ?? newName, newName, newTag, digest };
  });
  const labels = [
    { pairs: commonLabels, includeSelectors: getBoolean(source, 'kustomize', 'labelWithoutSelector') !== true },
  ];
  return { namespace, namePrefix, nameSuffix, components, patches, replicas, labels, commonAnnotations, images };
}
