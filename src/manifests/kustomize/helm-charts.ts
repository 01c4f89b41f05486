// The `helmCharts` of a kustomization, which kustomize renders when it is run with `--enable-helm`.
import { getBoolean, getRecord, getString, getStrings } from '../../model/json.js';
import type { Build, BuildTools } from '../delivery.js';
import { pathOf } from '../file-tree.js';
import { installChart, isChartFolder } from '../helm/chart.js';
import { Values } from '../helm/values.js';
import type { Entry, Kustomization } from './kustomization.js';

export function inflateChart({ value, source }: Entry, { folder, spec }: Kustomization, tools: BuildTools): Build {
  const name = getString(value, 'name') ?? '';
  const version = getString(value, 'version');
  const home = pathOf(folder, getString(spec, 'helmGlobals', 'chartHome') ?? 'charts');
  const places = [pathOf(home, `${name}-${version ?? ''}`, name), pathOf(home, name)];

  const values = new Values(tools.tree);
  const addFile = (file: string): void => {
    if (file.includes('://')) values.markUnknown();
    else values.addFile(pathOf(folder, file), file, source);
  };
  const mode = getString(value, 'valuesMerge');
  const file = mode === 'replace' ? undefined : getString(value, 'valuesFile');
  // By default the inline values win over the file. With `merge`, the file wins.
  if (mode === 'merge') values.add(getRecord(value, 'valuesInline'));
  if (file !== undefined) addFile(file);
  if (mode !== 'merge') values.add(getRecord(value, 'valuesInline'));
  getStrings(value, 'additionalValuesFiles').forEach(addFile);

  return installChart(
    {
      name,
      version,
      repository: getString(value, 'repo'),
      apiVersions: getStrings(value, 'apiVersions'),
      kubeVersion: getString(value, 'kubeVersion'),
      folder: places.find((place) => isChartFolder(place, tools.tree)),
      releaseName: getString(value, 'releaseName') ?? 'release-name',
      namespace: getString(value, 'namespace') ?? getString(spec, 'namespace'),
      includeCrds: getBoolean(value, 'includeCRDs') === true,
      values,
      source,
    },
    tools,
  );
}
