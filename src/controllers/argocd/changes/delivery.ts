import { proof } from '../../../graph/evidence.js';
import { buildOfFile, joinBuilds, unfollowed, type Build, type Delivery } from '../../../graph/repository/delivery.js';
import { below, pathOf, type Tree } from '../../../graph/repository/tree.js';
import { at, flag, record, text, texts, type JsonObject, type Path } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { buildKustomization } from '../../kustomize/build.js';
import { readKustomization, withSettings } from '../../kustomize/kustomization.js';
import { APPLICATION, isLocal, sourcePaths, upkeepOf } from '../application.js';
import { matchesGlob } from './glob.js';

export function deliveryOf(application: KubeObject, tree: Tree): Delivery | undefined {
  if (application.type !== APPLICATION) return undefined;
  const { body } = application;
  const feeds = sourcePaths(application).flatMap((place) => {
    const path = text(body, ...place, 'path');
    if (path === undefined) return [];
    return {
      path,
      proof: proof(application, [...place, 'path'], `is ${path}, which leads to its file`),
      url: text(body, ...place, 'repoURL'),
      build: (folder: string) => build(application, place, folder, tree),
    };
  });
  const destination = record(body, 'spec', 'destination');
  return {
    feeds,
    remote: isLocal(application) ? undefined : (text(destination, 'server') ?? text(destination, 'name')),
    namespace: text(destination, 'namespace'),
    upkeep: () => upkeepOf(application),
  };
}

function build(application: KubeObject, place: Path, folder: string, tree: Tree): Build {
  const source = record(application.body, ...place);
  const gap = (what: string, attached = false): Build =>
    unfollowed({ source: { file: application.source.file, line: application.locator.lineOf(place) }, what, attached });
  const directory = record(source, 'directory');
  const plain = Object.values(directory).some(Boolean);
  if (at(source, 'plugin') !== undefined) return gap('a plugin renders its source');
  if (!plain && tree.hasFile(pathOf(folder, 'Chart.yaml'))) return gap('its source is a Helm chart', true);
  const kustomization = plain ? undefined : readKustomization(folder, tree);
  if (kustomization) return buildKustomization(withSettings(kustomization, settingsOf(source)), tree);

  const [include, exclude] = [text(directory, 'include'), text(directory, 'exclude')];
  const wanted = (path: string): boolean =>
    /\.(ya?ml|json)$/.test(path) && matchesGlob(include ?? '*', path) && !matchesGlob(exclude ?? '', path);
  const files = filesBelow(folder, flag(directory, 'recurse') === true, tree).filter((file) =>
    wanted(below(folder, file)),
  );
  return joinBuilds(files.map((file) => buildOfFile(file, tree.objectsIn(file))));
}

function filesBelow(folder: string, recurse: boolean, tree: Tree): string[] {
  const inner = recurse ? tree.foldersIn(folder).flatMap((each) => filesBelow(each, true, tree)) : [];
  return [...tree.filesIn(folder), ...inner];
}

/** `source.kustomize` in the words of a kustomization. */
function settingsOf(source: JsonObject): JsonObject {
  const { namespace, namePrefix, nameSuffix, components, patches, replicas, commonLabels, commonAnnotations } = record(
    source,
    'kustomize',
  );
  const images = texts(source, 'kustomize', 'images').map((image) => {
    const [, name, newName, newTag, digest] = /^(?:([^=]+)=)?([^@]*?)(?::([^/@:]+))?(?:@(.*))?$/.exec(image) ?? [];
    return { name: name ?? newName, newName, newTag, digest };
  });
  const labels = [
    { pairs: commonLabels, includeSelectors: flag(source, 'kustomize', 'labelWithoutSelector') !== true },
  ];
  return { namespace, namePrefix, nameSuffix, components, patches, replicas, labels, commonAnnotations, images };
}
