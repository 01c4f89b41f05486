import { posix } from 'node:path';
import { getString } from '../../model/json.js';
import { unique } from '../../model/order.js';
import type { BuildTools, Overlay } from '../delivery.js';
import { pathOf } from '../file-tree.js';
import { buildKustomization } from './build.js';
import { entriesOf, isKustomizationFile, readKustomization } from './kustomization.js';

/** Builds every kustomization in the input on its own. */
export function buildOverlays(tools: BuildTools): Overlay[] {
  const { tree } = tools;
  const folders = unique(tree.files.filter(isKustomizationFile).map((file) => posix.dirname(file)));
  const all = folders.flatMap((folder) => readKustomization(folder, tree) ?? []);
  const included = new Set(
    all.flatMap((each) =>
      entriesOf(each, 'resources', 'bases', 'components')
        .map(({ value }) => pathOf(each.folder, getString(value) ?? ''))
        .filter((folder) => folder !== each.folder),
    ),
  );
  return all.map((kustomization) => ({
    folder: kustomization.folder,
    file: kustomization.file ?? kustomization.folder,
    build: buildKustomization(kustomization, tools),
    partial: included.has(kustomization.folder) || kustomization.spec.kind === 'Component',
  }));
}
