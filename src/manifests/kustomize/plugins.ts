// `transformers`, `generators` and `validators` name files that configure plugins. Only built-in transformers are run.
import { parseDocuments } from '../../loaders/embedded.js';
import { getString } from '../../model/json.js';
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
