// What `.Capabilities.APIVersions` has in a cluster beyond Kubernetes' own APIs. Deployers pass Helm the cluster's list.
import { getList, getString } from '../../model/json.js';
import { CRD } from '../../model/kind-table.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import type { KubeObject } from '../../model/object.js';
import { unique } from '../../model/order.js';
import type { ChartFiles } from './template.js';

const ASKS = /APIVersions\.Has\s+"([\w./-]+)"/g;

/** A cluster serves the kinds that the CRDs among these objects define, and the kinds of the objects themselves. */
export function servedVersionsOf(objects: readonly KubeObject[]): string[] {
  const kinds = objects.flatMap(({ type, group, apiVersion, kind, body }) => {
    if (type !== CRD) return isBuiltInGroup(group) ? [] : `${apiVersion}/${kind}`;
    const [own = '', defined = ''] = [getString(body, 'spec', 'group'), getString(body, 'spec', 'names', 'kind')];
    return getList(body, 'spec', 'versions').map((each) => `${own}/${getString(each, 'name') ?? ''}/${defined}`);
  });
  const wellFormed = unique(kinds).filter((kind) => /^[\w.-]+\/\w+\/\w+$/.test(kind));
  return unique(wellFormed.flatMap((kind) => [kind.slice(0, kind.lastIndexOf('/')), kind])).sort();
}

/**
 * The versions to give Helm for a chart. A chart in the repository was written for its clusters, so without a capture
 * an operator's API that it asks for is assumed to be there. Leaving it out would hide objects, and their removal.
 */
export function apiVersionsFor(chart: ChartFiles | string, served: readonly string[], isCaptured: boolean): string[] {
  const files = typeof chart === 'string' ? [chart] : [...chart.values()];
  const asked = files
    .flatMap((file) => (typeof file === 'string' ? [] : [...Buffer.from(file).toString().matchAll(ASKS)]))
    .map(([, version = '']) => version)
    .filter((version) => version.includes('/') && !isBuiltInGroup(version.split('/')[0] ?? ''))
    .filter((version) => !isCaptured || served.includes(version));
  // What a packaged chart asks for cannot be read, so it gets the whole list.
  return unique([...asked, ...(files.some((file) => typeof file === 'string') ? served : [])]);
}
