// Where the manifests and charts of a profile come from.
// https://github.com/projectsveltos/addon-controller/blob/60c6358/api/v1beta1/spec.go
import type { Origin } from '../../graph/description.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, proof } from '../../model/evidence.js';
import { UNKNOWN } from '../../model/id.js';
import { getBoolean, getList, getString } from '../../model/json.js';

export function dependenciesOfProfile(object: Resource, index: Index): Dependency[] {
  return ['policyRefs', 'kustomizationRefs'].flatMap((field) =>
    getList(object.body, 'spec', field).flatMap((entry, position) => {
      const [kind, name] = [getString(entry, 'kind'), getString(entry, 'name')];
      // A Profile reads only from its own namespace. A ClusterProfile that gives none reads from that of each cluster.
      const namespace = object.namespace || getString(entry, 'namespace');
      if (kind === undefined || name === undefined || namespace === undefined) return [];
      // A template is filled in for each cluster, so it names no one object.
      if (name.includes('{{') || namespace.includes('{{')) return [];
      const group = kind === 'ConfigMap' || kind === 'Secret' ? '' : 'source.toolkit.fluxcd.io';
      return dependency({
        object,
        target: index.resolve({ group, kind, namespace, name }, object),
        role: 'source',
        weight: getBoolean(entry, 'optional') === true ? 'optional' : 'used',
        proof: proof(object, ['spec', field, position], `names ${name}`),
      });
    }),
  );
}

export function chartsOfProfile(profile: Resource): Origin[] {
  return getList(profile.body, 'spec', 'helmCharts').map((chart, position) => ({
    type: 'chart',
    url: getString(chart, 'repositoryURL'),
    chart: getString(chart, 'chartName'),
    ref: getString(chart, 'chartVersion'),
    proof: proof(profile, ['spec', 'helmCharts', position], 'names the chart'),
  }));
}

/** A deployed object names the ConfigMap, Secret or source that holds its YAML. Older releases used labels for that. */
export function originsOfDeployed(object: Resource): Origin[] {
  const part = (name: string): string | undefined =>
    object.annotations[`projectsveltos.io/reference-${name}`] ?? object.labels[`projectsveltos.io/reference-${name}`];
  const name = part('name');
  if (name === undefined) return [];
  const path = `${part('kind') ?? UNKNOWN} ${part('namespace') ?? UNKNOWN}/${name}`;
  return [{ type: 'other', path, proof: annotationProof(object, 'projectsveltos.io/reference-name') }];
}
