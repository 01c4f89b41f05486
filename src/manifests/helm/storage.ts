// The storage that a chart asks for, as far as that shows without rendering it.
import { claimsInValues, type StorageRequest } from '../../model/storage-requests.js';
import type { ChartRelease } from '../delivery.js';
import { pathOf, type FileTree } from '../file-tree.js';

/**
 * The chart app-template has no objects of its own, and makes only those that the values of a release describe. See
 * https://bjw-s-labs.github.io/helm-charts/docs/app-template/. Its `rawResources` may be of any kind.
 */
export function valuesShowAllStorage({ name, folder, values, valuesKnown }: ChartRelease): boolean {
  return name === 'app-template' && !folder && valuesKnown && 'controllers' in values && !('rawResources' in values);
}

/** The templates of a local chart show a little more than its values do, even without rendering them. */
export function findChartRequests(
  { values, folder }: Pick<ChartRelease, 'values' | 'folder'>,
  tree: FileTree,
): StorageRequest[] {
  const requests = claimsInValues(values);
  const templates = (folder === undefined ? [] : tree.filesIn(pathOf(folder, 'templates'))).flatMap((file) => {
    const text = tree.textOf(file) ?? '';
    return /^kind: *["']?PersistentVolumeClaim\b/m.test(text)
      ? { name: file.slice(file.lastIndexOf('/') + 1), text }
      : [];
  });
  const isConditional = (text: string): boolean => /\{\{-? *(if|with|range)\b/.test(text);
  const keeps = (text: string): boolean => /helm\.sh\/resource-policy["']?: *["']?keep/.test(text);
  if (requests.length > 0) {
    const alwaysKept =
      templates.length > 0 && templates.every(({ text }) => keeps(text) && !isConditional(text.replace(/^.*\n/, '')));
    return alwaysKept ? requests.map((request) => ({ ...request, onUninstall: 'kept' })) : requests;
  }
  return templates
    .filter(({ text }) => !isConditional(text.slice(0, text.search(/^kind:/m))))
    .map(({ name, text }) => ({
      path: ['templates', name],
      settings: {},
      onUninstall: keeps(text) ? 'kept' : 'deleted',
      storageClass: undefined,
      explicit: true,
    }));
}
