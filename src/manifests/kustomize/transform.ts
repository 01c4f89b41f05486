// Runs the transformers of one kustomization over what it has gathered, in kustomize's fixed order.
import { getBoolean, getList, getString, type Json } from '../../model/json.js';
import { joinBuilds, unfollowed, type Build, type Rendered } from '../delivery.js';
import type { FileTree } from '../file-tree.js';
import { entriesOf, type Entry, type Kustomization } from './kustomization.js';
import { applyPatchEntry } from './patches.js';
import { asKustomizationSpec, readPluginSettings } from './plugins.js';
import { applyReplacementEntry } from './replacements.js';
import { runStep } from './step.js';
import { withAffixes, withImages, withMetadata, withNamespace, withReplicas } from './transformers.js';

export function transform(start: Build, kustomization: Kustomization, tree: FileTree): Build {
  const { spec, folder } = kustomization;
  let build = start;
  for (const entry of entriesOf(kustomization, 'patchesStrategicMerge', 'patches')) {
    build = applyPatchEntry(build, entry, folder, tree);
  }
  build = mapItems(build, (item) => {
    const placed = withNamespace(item, getString(spec, 'namespace'), tree.kinds);
    return withMetadata(withAffixes(placed, getString(spec, 'namePrefix'), getString(spec, 'nameSuffix')), spec);
  });
  for (const entry of entriesOf(kustomization, 'patchesJson6902')) build = applyPatchEntry(build, entry, folder, tree);
  for (const entry of entriesOf(kustomization, 'replicas')) {
    build = runStep(build, entry, tree, (items) => withReplicas(items, entry.value));
  }
  const images = [...getList(spec, 'images'), ...getList(spec, 'imageTags')];
  build = mapItems(build, (item) => withImages(item, images));
  for (const entry of entriesOf(kustomization, 'replacements'))
    build = applyReplacementEntry(build, entry, folder, tree);
  for (const entry of entriesOf(kustomization, 'transformers')) {
    const { documents, reading } = readPluginSettings(entry, folder, tree);
    build = joinBuilds([build, reading]);
    for (const plugin of documents.length > 0 ? documents : [null])
      build = runPlugin(build, plugin, entry, folder, tree);
  }
  return joinBuilds([
    build,
    ...entriesOf(kustomization, 'validators').map((entry) => readPluginSettings(entry, folder, tree).reading),
  ]);
}

function mapItems(build: Build, change: (item: Rendered) => Rendered): Build {
  return { ...build, items: build.items.map(change) };
}

function runPlugin(build: Build, plugin: Json, entry: Entry, folder: string, tree: FileTree): Build {
  if (getString(plugin, 'apiVersion') === 'builtin' && getString(plugin, 'kind') === 'NamespaceTransformer') {
    const namespace = getString(plugin, 'metadata', 'namespace');
    const keeps = ({ object }: Rendered): boolean =>
      getBoolean(plugin, 'unsetOnly') === true && (object.namespace !== '' || object.type === 'Namespace');
    return mapItems(build, (item) => (keeps(item) ? item : withNamespace(item, namespace, tree.kinds)));
  }
  const spec = asKustomizationSpec(plugin);
  if (spec) return transform(build, { folder, file: undefined, spec, sourceOf: () => entry.source }, tree);
  return joinBuilds([
    build,
    unfollowed({ source: entry.source, what: 'it uses a transformer plugin', rewrites: true }),
  ]);
}
