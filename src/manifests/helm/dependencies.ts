// What a chart in the input is made of, by the dependencies that it declares.
import { getField, getList, getString } from '../../model/json.js';
import { scalarText } from '../edit.js';
import { pathOf, type FileTree } from '../file-tree.js';
import { readChartFile } from './chart.js';

export interface Dependencies {
  /** The chart's own folder, and those of the charts in the input that it includes. */
  readonly folders: string[];
  readonly remote: { readonly name: string; readonly version: string | undefined; readonly repository: string }[];
}

export function listDependencies(chart: string, tree: FileTree): Dependencies {
  const folders = new Set([chart]);
  const remote: Dependencies['remote'] = [];
  // The set grows while it is walked, and a folder that is reached twice is read once.
  for (const folder of folders) {
    const files = ['Chart.yaml', 'requirements.yaml'].map((name) => readChartFile(folder, name, tree));
    for (const dependency of files.flatMap((file) => getList(file, 'dependencies'))) {
      const name = getString(dependency, 'name') ?? '';
      const repository = getString(dependency, 'repository') ?? `file://charts/${name}`;
      if (repository.startsWith('file://'))
        folders.add(tree.realPath(pathOf(folder, repository.slice('file://'.length))));
      else remote.push({ name, version: scalarText(getField(dependency, 'version')), repository });
    }
  }
  return { folders: [...folders], remote };
}
