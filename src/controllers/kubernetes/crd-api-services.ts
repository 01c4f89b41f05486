// The API server registers one APIService for each group and version that some CRD serves, and removes it with the last.
// This was recorded on Kubernetes 1.34.3.
import { API_SERVICE } from '../../graph/api-errors.js';
import type { DeletionFact } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { labelProof } from '../../model/evidence.js';
import { getBoolean, getList, getString } from '../../model/json.js';
import { CRD } from '../../model/kind-table.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';

const AUTOMANAGED = 'kube-aggregator.kubernetes.io/automanaged';

function registeredFor({ body }: Resource, index: Index): Resource[] {
  return getList(body, 'spec', 'versions')
    .filter((version) => getBoolean(version, 'served'))
    .flatMap(
      (version) =>
        index.get(`${API_SERVICE}/${getString(version, 'name') ?? ''}.${getString(body, 'spec', 'group') ?? ''}`) ?? [],
    )
    .filter(({ labels }) => labels[AUTOMANAGED] === 'true');
}

const crdsByApiService = memoized((index: Index) => {
  const found = new Map<Resource, Resource[]>();
  for (const crd of index.ofType(CRD)) for (const service of registeredFor(crd, index)) append(found, service, crd);
  return found;
});

export function apiServicesOf(crd: Resource, { index }: Graph): DeletionFact[] {
  return registeredFor(crd, index).map((object) => ({
    is: 'deleted-after',
    object,
    lastOf: crdsByApiService(index).get(object),
    because: 'the last CRD that serves its version is deleted',
    proof: labelProof(object, AUTOMANAGED),
  }));
}

export function recreatedByCrd(service: Resource, { index }: Graph): DeletionFact[] {
  return (crdsByApiService(index).get(service) ?? []).map((by) => ({
    is: 'recreated',
    by,
    because: 'through the API server, at once',
  }));
}
