// `transformers`, `generators` and `validators` name files that configure plugins. Only built-in transformers that
// have a field of the same meaning in a kustomization are followed.
import { parseDocuments } from '../../loaders/embedded.js';
import { getField, getList, getString, isRecord, type Json, type JsonObject } from '../../model/json.js';
import { EMPTY_BUILD } from '../delivery.js';
import { pathOf, type FileTree } from '../file-tree.js';
import type { Entry } from './kustomization.js';
import { readSettings, type Settings } from './step.js';

/** Gives no documents for a folder or a remote address. */
export function readPluginSettings(entry: Entry, folder: string, tree: FileTree): Settings {
  const name = getString(entry.value) ?? '';
  if (name.includes('\n')) return { documents: parseDocuments(name).map(({ value }) => value), reading: EMPTY_BUILD };
  if (isRemote(name) || tree.hasFolder(pathOf(folder, name))) return { documents: [], reading: EMPTY_BUILD };
  return readSettings(name, 'plugin configuration', folder, entry, tree);
}

export function isRemote(name: string): boolean {
  return /^([\w+]+:\/\/|git::|[\w-]+@[\w.-]+:|[\w-]+(\.[\w-]+)*\.(com|org|io|net|dev)[/:])/.test(name);
}

/** The kustomization that does what a built-in transformer does. Returns undefined for any other plugin. */
export function asKustomizationSpec(plugin: Json): JsonObject | undefined {
  if (!isRecord(plugin) || plugin.apiVersion !== 'builtin') return undefined;
  const { path, patch, target, options } = plugin;
  const writes = (field: string): boolean =>
    getList(plugin, 'fieldSpecs').some((each) => getString(each, 'path') === field && !getField(each, 'kind'));
  switch (plugin.kind) {
    case 'PatchTransformer':
      return { patches: [{ path, patch, target, options }] };
    case 'ReplacementTransformer':
      return { replacements: plugin.replacements };
    case 'ImageTagTransformer':
      return { images: [plugin.imageTag ?? null] };
    case 'LabelTransformer':
      return writes('metadata/labels') ? { labels: [{ pairs: plugin.labels }] } : undefined;
    case 'PrefixSuffixTransformer':
    case 'PrefixTransformer':
    case 'SuffixTransformer':
      return writes('metadata/name') ? { namePrefix: plugin.prefix, nameSuffix: plugin.suffix } : undefined;
    default:
      return undefined;
  }
}
