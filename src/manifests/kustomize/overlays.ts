import { posix } from 'node:path';
import type { Overlay } from '../delivery.js';
import { pathOf, type FileTree } from '../file-tree.js';
import { getString } from '../../model/json.js';
import { unique } from '../../model/order.js';
import { buildKustomization, entriesOf } from './build.js';
import { readKustomization } from './kustomization.js';

export function overlaysOf(tree: FileTree): Overlay[] {
  const all = unique(tree.files.map((file) => posix.dirname(file))).flatMap(
    (folder) => readKustomization(folder, tree) ?? [],
  );
  const included = new Set(
    all.flatMap((each) =>
      entriesOf(each, 'resources', 'bases', 'components').map(({ entry }) =>
        pathOf(each.folder, getString(entry) ?? ''),
      ),
    ),
  );
  return all.map((kustomization) => ({
    folder: kustomization.folder,
    file: kustomization.file ?? kustomization.folder,
    build: buildKustomization(kustomization, tree),
    partial: included.has(kustomization.folder) || kustomization.spec.kind === 'Component',
  }));
}
