// Runs the transformers of one kustomization over what it has gathered, in kustomize's fixed order.
import { getField, getList, getRecord, getString, isRecord, type Json, type JsonObject } from '../../model/json.js';
import { once } from '../../model/lazy.js';
import { joinBuilds, unfollowed, type Build, type Rendered } from '../delivery.js';
import type { FileTree } from '../file-tree.js';
import { fieldSpecsOf, readFieldSpecs, type FieldSpec, type Table } from './field-specs.js';
import { entriesOf, type Entry, type Kustomization } from './kustomization.js';
import { applyPatchEntry } from './patches.js';
import { readPluginSettings } from './plugins.js';
import { applyReplacementEntry } from './replacements.js';
import { runStep } from './step.js';
import { labelSpecsOf, withAffixes, withImages, withNamespace, withPairs, withReplicas } from './transformers.js';

/** kustomize accepts these, and they are not applied here. None of them decides which objects there are. */
const NOT_APPLIED = ['buildMetadata', 'crds', 'openapi', 'validators', 'vars'];

export function transform(start: Build, kustomization: Kustomization, tree: FileTree): Build {
  const { spec, folder } = kustomization;
  const readTables = once(() => fieldSpecsOf(start, tree));
  const tables = (table: Table): readonly FieldSpec[] => readTables()(table);
  let build = start;
  const apply = (
    specs: readonly FieldSpec[],
    change: (item: Rendered, specs: readonly FieldSpec[]) => Rendered,
  ): void => {
    build = mapItems(build, (item) => change(item, specs));
  };

  for (const entry of entriesOf(kustomization, 'patchesStrategicMerge', 'patches')) {
    build = applyPatchEntry(build, entry, folder, tree);
  }
  const [namespace, prefix, suffix] = ['namespace', 'namePrefix', 'nameSuffix'].map((key) => getString(spec, key));
  if (namespace) apply(tables('namespace'), (item, specs) => withNamespace(item, namespace, specs, tree.kinds));
  if (prefix) apply(tables('namePrefix'), (item, specs) => withAffixes(item, prefix, '', specs));
  if (suffix) apply(tables('nameSuffix'), (item, specs) => withAffixes(item, '', suffix, specs));
  for (const entry of [...getList(spec, 'labels'), { pairs: spec.commonLabels, includeSelectors: true }]) {
    const pairs = getField(entry, 'pairs');
    if (isRecord(pairs)) apply(labelSpecsOf(entry, tables), (item, specs) => withPairs(item, pairs, specs));
  }
  const { commonAnnotations } = spec;
  if (isRecord(commonAnnotations))
    apply(tables('commonAnnotations'), (item, specs) => withPairs(item, commonAnnotations, specs));
  for (const entry of entriesOf(kustomization, 'patchesJson6902')) build = applyPatchEntry(build, entry, folder, tree);
  for (const entry of entriesOf(kustomization, 'replicas')) {
    build = runStep(build, entry, tree, (items) => withReplicas(items, entry.value, tables('replicas')));
  }
  const images = [...getList(spec, 'images'), ...getList(spec, 'imageTags')];
  if (images.length > 0) apply(tables('images'), (item, specs) => withImages(item, images, specs));
  for (const entry of entriesOf(kustomization, 'replacements'))
    build = applyReplacementEntry(build, entry, folder, tree);
  for (const entry of entriesOf(kustomization, 'transformers')) {
    const { documents, reading } = readPluginSettings(entry, folder, tree);
    build = joinBuilds([build, reading]);
    for (const plugin of documents.length > 0 ? documents : [null])
      build = runPlugin(build, getRecord(plugin), entry, folder, tree);
  }
  return joinBuilds([
    build,
    ...entriesOf(kustomization, 'validators').map((entry) => readPluginSettings(entry, folder, tree).reading),
    ...NOT_APPLIED.filter((field) => Object.keys(spec[field] ?? {}).length > 0).map((field) =>
      unfollowed({
        source: kustomization.sourceOf([field]),
        what: `its field ${field} is not applied`,
        fieldsOnly: true,
      }),
    ),
  ]);
}

function mapItems(build: Build, change: (item: Rendered) => Rendered): Build {
  return { ...build, items: build.items.map(change) };
}

/** A built-in transformer writes only the fields that its own `fieldSpecs` name. Any other plugin is a gap. */
function runPlugin(build: Build, plugin: JsonObject, entry: Entry, folder: string, tree: FileTree): Build {
  const specs = readFieldSpecs(getList(plugin, 'fieldSpecs'));
  const asEntry = (value: Json): Entry => ({ value, source: entry.source });
  const [namespace = '', prefix = '', suffix = ''] = [['metadata', 'namespace'], ['prefix'], ['suffix']].map((path) =>
    getString(plugin, ...path),
  );
  switch (plugin.apiVersion === 'builtin' ? plugin.kind : undefined) {
    case 'PatchTransformer':
      return applyPatchEntry(build, asEntry(plugin), folder, tree);
    case 'PatchJson6902Transformer':
      return applyPatchEntry(build, asEntry({ ...plugin, patch: plugin.jsonOp }), folder, tree);
    case 'ReplacementTransformer':
      return getList(plugin, 'replacements').reduce<Build>(
        (before, each) => applyReplacementEntry(before, asEntry(each), folder, tree),
        build,
      );
    case 'NamespaceTransformer':
      return namespace ? mapItems(build, (item) => withNamespace(item, namespace, specs, tree.kinds, plugin)) : build;
    case 'PrefixSuffixTransformer':
    case 'PrefixTransformer':
    case 'SuffixTransformer':
      return mapItems(build, (item) => withAffixes(item, prefix, suffix, specs));
    case 'LabelTransformer':
    case 'AnnotationsTransformer':
      return mapItems(build, (item) => withPairs(item, getRecord(plugin.labels ?? plugin.annotations), specs));
    case 'ImageTagTransformer':
      return mapItems(build, (item) => withImages(item, [plugin.imageTag ?? null], specs));
    case 'ReplicaCountTransformer':
      return runStep(build, entry, tree, (items) => withReplicas(items, plugin.replica ?? null, specs));
    default:
      return joinBuilds([
        build,
        unfollowed({ source: entry.source, what: 'it uses a transformer plugin', rewrites: true }),
      ]);
  }
}
