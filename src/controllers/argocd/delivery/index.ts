// What Argo CD would apply from a repository.
import { inlineSource, type Delivery, type SourcePath } from '../../../manifests/delivery.js';
import { proof } from '../../../model/evidence.js';
import { getRecord, getString, type Path } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { applicationSetDelivery, ASSUMED_CLUSTER } from '../application-set/delivery.js';
import { APPLICATION, APPLICATION_SET, isLocal, reconcilePolicyOf, sourcePaths } from '../application.js';
import { installHelmSource, valueFilePathsOf } from './helm.js';
import { repositoryPathOf } from './repository-path.js';
import { buildSource } from './source.js';

export function deliveryOf(object: KubeObject): Delivery | undefined {
  if (object.type === APPLICATION_SET) return applicationSetDelivery(object);
  if (object.type !== APPLICATION) return undefined;
  const destination = getRecord(object.body, 'spec', 'destination');
  const sources = sourcePaths(object);
  return {
    sourcePaths: sources.flatMap((place) => deliveredSourceOf(object, place) ?? []),
    otherPaths: sources.flatMap((place) => valueFilePathsOf(object, place)),
    remote: isLocal(object) ? undefined : (getString(destination, 'server') ?? getString(destination, 'name')),
    namespace: getString(destination, 'namespace'),
    reconcilePolicy: () => reconcilePolicyOf(object),
  };
}

/** A source with neither a chart nor a path only lends its files to the others. */
function deliveredSourceOf(application: KubeObject, place: Path): SourcePath | undefined {
  const source = getRecord(application.body, ...place);
  const path = getString(source, 'path');
  const isOciChart = getString(source, 'repoURL')?.startsWith('oci://') && source.helm !== undefined;
  if (getString(source, 'chart') !== undefined || isOciChart) {
    const evidence = proof(
      application,
      [...place, isOciChart ? 'repoURL' : 'chart'],
      'names the chart that renders it',
    );
    return inlineSource(evidence, (context) => installHelmSource(application, place, undefined, context));
  }
  if (path === undefined) return undefined;
  const evidence = proof(application, [...place, 'path'], `is ${path}, which leads to its file`);
  return {
    ...repositoryPathOf(source, path, evidence),
    tentative: application.annotations[ASSUMED_CLUSTER] !== undefined,
    build: (folder, context) => buildSource(application, place, folder, context),
  };
}
