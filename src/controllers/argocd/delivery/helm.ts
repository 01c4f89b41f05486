// The chart of an Application's source, and the values that it is given.
// https://argo-cd.readthedocs.io/en/stable/user-guide/helm/#helm-value-precedence
import { posix } from 'node:path';
import { sourceOfField, type Build, type BuildContext, type RepositoryPath } from '../../../manifests/delivery.js';
import { scalarText, unquoted } from '../../../manifests/edit.js';
import { pathOf } from '../../../manifests/file-tree.js';
import { installChart } from '../../../manifests/helm/chart.js';
import { Values } from '../../../manifests/helm/values.js';
import { proof } from '../../../model/evidence.js';
import { getBoolean, getField, getList, getRecord, getString, getStrings, isRecord } from '../../../model/json.js';
import type { JsonObject, Path } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { repositoryPathOf } from './repository-path.js';

/** `folder` is given for a chart in the input, and `source` if files there override the Application's own. */
export function installHelmSource(
  application: KubeObject,
  place: Path,
  folder: string | undefined,
  context: BuildContext,
  source = getRecord(application.body, ...place),
): Build {
  const helm = getRecord(source, 'helm');
  const values = new Values(context.tree);
  for (const [position, name] of getStrings(helm, 'valueFiles').entries()) {
    const field = [...place, 'helm', 'valueFiles', position];
    const file = findValueFile(name, application, field, folder, context);
    const optional = getBoolean(helm, 'ignoreMissingValueFiles');
    if (file === undefined) values.markUnknown();
    else values.addFile(file, name, sourceOfField(application, field), { optional });
  }
  // Argo CD reads `values` only if there is no `valuesObject`.
  if (isRecord(helm.valuesObject)) values.add(helm.valuesObject);
  else values.addText(getString(helm, 'values') ?? '');
  for (const parameter of getList(helm, 'parameters')) {
    const text = scalarText(getField(parameter, 'value')) ?? '';
    // `--set` reads booleans and integers, and leaves a number such as 1.10 as text.
    const keepsText = getBoolean(parameter, 'forceString') === true || text.includes('.');
    values.set(getString(parameter, 'name') ?? '', keepsText ? text : unquoted(text));
  }
  if (getList(helm, 'fileParameters').length > 0) values.markUnknown();

  return installChart(
    {
      name: posix.basename(getString(source, 'chart') ?? folder ?? getString(source, 'repoURL') ?? ''),
      version: folder === undefined ? scalarText(source.targetRevision) : undefined,
      repository: folder === undefined ? chartRepositoryOf(source) : undefined,
      apiVersions: getStrings(helm, 'apiVersions'),
      kubeVersion: getString(helm, 'kubeVersion'),
      folder,
      releaseName: getString(helm, 'releaseName') ?? application.name,
      namespace: getString(helm, 'namespace') ?? getString(application.body, 'spec', 'destination', 'namespace'),
      includeCrds: getBoolean(helm, 'skipCrds') !== true,
      values,
      source: sourceOfField(application, place),
    },
    context,
  );
}

/** Argo CD writes an OCI registry without a scheme when the chart is named apart. */
function chartRepositoryOf(source: JsonObject): string | undefined {
  const url = getString(source, 'repoURL');
  if (source.chart === undefined) return url?.replace(/\/[^/]+\/?$/, '');
  return url === undefined || url.includes('://') ? url : `oci://${url}`;
}

/** Returns undefined for a file in a packaged chart or another repository, a URL, a glob, or a name with a variable. */
function findValueFile(
  name: string,
  application: KubeObject,
  field: Path,
  folder: string | undefined,
  context: BuildContext,
): string | undefined {
  const borrowed = borrowedPathOf(name, application, field);
  if (/:\/\/|[*?{$]/.test(borrowed ? name.slice(1) : name)) return undefined;
  if (borrowed) {
    const root = context.findRoot(borrowed);
    return root === undefined ? undefined : pathOf(root, borrowed.path, posix.basename(name));
  }
  if (folder === undefined) return undefined;
  if (!name.startsWith('/')) return pathOf(folder, name);
  const source = getField(application.body, ...field.slice(0, -3));
  const root = context.findRoot(
    repositoryPathOf(source, getString(source, 'path') ?? '.', proof(application, field, '')),
  );
  return root === undefined ? undefined : pathOf(root, name);
}

/** The folder of a file such as `$values/apps/web/values.yaml`, which is in the source whose `ref` is `values`. */
function borrowedPathOf(name: string, application: KubeObject, field: Path): RepositoryPath | undefined {
  const [, ref, path] = /^\$([^/]+)\/(.+)/.exec(name) ?? [];
  const source = getList(application.body, 'spec', 'sources').find((each) => getString(each, 'ref') === ref);
  if (path === undefined || source === undefined) return undefined;
  return repositoryPathOf(source, posix.dirname(path), proof(application, field, `is ${name}`));
}

export function valueFilePathsOf(application: KubeObject, place: Path): RepositoryPath[] {
  const field = [...place, 'helm', 'valueFiles'];
  return getStrings(application.body, ...field).flatMap(
    (name, position) => borrowedPathOf(name, application, [...field, position]) ?? [],
  );
}
