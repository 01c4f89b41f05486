import { posix } from 'node:path';
import { getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { unique } from '../../model/order.js';
import type { BuildTools, Overlay } from '../delivery.js';
import { pathOf, type FileTree } from '../file-tree.js';
import { buildKustomization } from './build.js';
import { entriesOf, isKustomizationFile, readKustomization } from './kustomization.js';

const kustomizationsIn = memoized((tree: FileTree) => {
  const folders = unique(tree.files.filter(isKustomizationFile).map((file) => posix.dirname(file)));
  return folders.flatMap((folder) => readKustomization(folder, tree) ?? []);
});

/** The folders that some other folder's kustomization includes. */
export const includedFolders = memoized((tree: FileTree): ReadonlySet<string> => {
  const included = kustomizationsIn(tree).flatMap((each) =>
    entriesOf(each, 'resources', 'bases', 'components')
      .map(({ value }) => tree.realPath(pathOf(each.folder, getString(value) ?? '')))
      .filter((folder) => folder !== each.folder && tree.hasFolder(folder)),
  );
  return new Set(included);
});

/** Builds every kustomization in the input on its own. */
export function buildOverlays(tools: BuildTools): Overlay[] {
  const included = includedFolders(tools.tree);
  return kustomizationsIn(tools.tree).map((kustomization) => ({
    folder: kustomization.folder,
    file: kustomization.file ?? kustomization.folder,
    build: buildKustomization(kustomization, tools),
    partial: included.has(kustomization.folder) || kustomization.spec.kind === 'Component',
  }));
}
