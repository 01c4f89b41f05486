// What a profile deploys to the clusters that it selects. Sveltos withdraws whatever the profile no longer lists.
// https://github.com/projectsveltos/addon-controller/blob/60c6358/controllers/handlers_helm.go
import { posix } from 'node:path';
import type { DeployerChange, Pruning } from '../../graph/change-facts.js';
import type { Resource } from '../../graph/resource.js';
import { parseDocuments } from '../../loaders/embedded.js';
import { assumedName, labelChoicesOf } from '../../manifests/assumed-clusters.js';
import { buildOfObjects, inlineSource, sourceOfField, unfollowed } from '../../manifests/delivery.js';
import type { Build, BuildContext, Delivery } from '../../manifests/delivery.js';
import { installChart } from '../../manifests/helm/chart.js';
import { Values } from '../../manifests/helm/values.js';
import { proof } from '../../model/evidence.js';
import { getField, getList, getRecord, getString, type Json } from '../../model/json.js';
import { createObject, type KubeObject, type Source } from '../../model/object.js';
import { nameOf } from '../../model/words.js';
import { CLUSTER_PROFILE, PROFILE } from './names.js';

type EntryBuilder = (entry: Json, source: Source, profile: KubeObject, context: BuildContext) => Build;

const LISTS: Readonly<Record<string, EntryBuilder>> = {
  helmCharts: installEntry,
  policyRefs: readPolicies,
  kustomizationRefs: unread,
};

function isProfile({ type }: Pick<KubeObject, 'type'>): boolean {
  return type === CLUSTER_PROFILE || type === PROFILE;
}

export function deliveryOf(profile: KubeObject): Delivery | undefined {
  if (!isProfile(profile)) return undefined;
  const sourcePaths = Object.entries(LISTS).flatMap(([list, build]) =>
    getList(profile.body, 'spec', list).map((entry, position) => {
      const field = ['spec', list, position];
      const source = sourceOfField(profile, field);
      return inlineSource(proof(profile, field, 'deploys it'), (context) => build(entry, source, profile, context));
    }),
  );
  const labels = getRecord(profile.body, 'spec', 'clusterSelector', 'matchLabels');
  return {
    sourcePaths,
    remote: assumedName(labelChoicesOf({ matchLabels: labels })[0] ?? {}),
    readsCluster: true,
    reconcilePolicy: () => ({ restores: 'with-owner', reverts: 'next-run', when: 'when the profile next changes' }),
  };
}

export function pruningOf(_: Resource, { now }: DeployerChange): Pruning | undefined {
  if (!isProfile(now)) return undefined;
  const mode = getString(now.body, 'spec', 'syncMode');
  return mode === 'DryRun' || mode === 'OneTime'
    ? { outcome: 'kept', because: `the syncMode of ${nameOf(now)} is ${mode}` }
    : { outcome: 'deleted', because: 'Sveltos withdraws it' };
}

function installEntry(entry: Json, source: Source, _: KubeObject, context: BuildContext): Build {
  if (getString(entry, 'helmChartAction') === 'Uninstall') return buildOfObjects([]);
  const name = posix.basename(getString(entry, 'chartName') ?? '');
  const values = new Values(context.tree);
  values.addText(getString(entry, 'values') ?? '');
  if (getList(entry, 'valuesFrom').length > 0) values.markUnknown();
  const request = {
    name,
    version: getString(entry, 'chartVersion'),
    repository: getString(entry, 'repositoryURL'),
    folder: undefined,
    releaseName: getString(entry, 'releaseName') ?? name,
    namespace: getString(entry, 'releaseNamespace'),
    includeCrds: true,
    values,
    source,
  };
  return installChart(request, context);
}

/** Each value of a ConfigMap holds manifests. Those that are templates, or are in a Secret or a source, are not read. */
function readPolicies(entry: Json, source: Source, profile: KubeObject, context: BuildContext): Build {
  const namespace = getString(entry, 'namespace') ?? profile.namespace;
  const isConfigMap = getString(entry, 'kind') === 'ConfigMap' && getField(entry, 'deploymentType') !== 'Local';
  const holder = isConfigMap ? context.find('ConfigMap', namespace, getString(entry, 'name') ?? '') : undefined;
  const documents = Object.values(getRecord(holder?.body, 'data')).flatMap((text) =>
    parseDocuments(getString(text) ?? ''),
  );
  if (!holder || 'projectsveltos.io/template' in holder.annotations || documents.some(({ error }) => error))
    return unread(entry, source);
  return buildOfObjects(
    documents.flatMap(
      ({ value }) => createObject({ body: getRecord(value), source: holder.source, live: false }) ?? [],
    ),
  );
}

function unread(entry: Json, source: Source): Build {
  const named = ['kind', 'name', 'path'].flatMap((key) => getString(entry, key) ?? []).join(' ');
  return unfollowed({ source, what: `it deploys the contents of ${named}, which are not read` });
}
