// How each cloud operator finds a resource that exists already, so that a restored object does not make a second one.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { isWithinDomain } from '../../model/id.js';
import { getRecord, getString } from '../../model/json.js';

export interface Adoption {
  /** The name of the resource outside the cluster. */
  readonly externalName: string;
  /** What to set on the restored object. Undefined removes an annotation. */
  readonly annotations?: Readonly<Record<string, string | undefined>>;
}

const FINDERS: readonly ((object: Resource, graph: Graph) => Adoption | undefined)[] = [
  // https://docs.crossplane.io/latest/guides/import-existing-resources/
  (object, graph) => fromRuntime(object, 'crossplane.io', graph.roleOf(object)?.name === 'managed resource'),
  (object) => fromRuntime(object, 'krateo.io', object.annotations['krateo.io/external-name'] !== undefined),
  fromAck,
  // Config Connector and the Azure Service Operator write the name into the spec, and adopt whatever has that name.
  ({ group, name, body }) =>
    isWithinDomain(group, 'cnrm.cloud.google.com') && !isWithinDomain(group, 'core.cnrm.cloud.google.com')
      ? { externalName: getString(body, 'spec', 'resourceID') ?? name }
      : undefined,
  ({ group, name, body }) =>
    isWithinDomain(group, 'azure.com') && getString(body, 'status', 'id')?.startsWith('/subscriptions/')
      ? { externalName: getString(body, 'spec', 'azureName') ?? name }
      : undefined,
];

/** Returns undefined for an object that stands for nothing outside the cluster. */
export function adoptionOf(object: Resource, graph: Graph): Adoption | undefined {
  return FINDERS.map((find) => find(object, graph)).find(Boolean);
}

/** The provider refuses to go on if the record of an old creation looks unfinished. */
function fromRuntime({ name, annotations }: Resource, domain: string, isManaged: boolean): Adoption | undefined {
  if (!isManaged) return undefined;
  const records = ['pending', 'succeeded', 'failed'].map(
    (end) => [`${domain}/external-create-${end}`, undefined] as const,
  );
  return { externalName: annotations[`${domain}/external-name`] ?? name, annotations: Object.fromEntries(records) };
}

/** An id that AWS chose is only in the status: https://aws-controllers-k8s.github.io/docs/guides/adoption */
function fromAck({ group, name, body, annotations }: Resource): Adoption | undefined {
  const arn = getString(body, 'status', 'ackResourceMetadata', 'arn');
  if (!group.endsWith('.services.k8s.aws')) return undefined;
  const ids = Object.entries(getRecord(body, 'status')).filter(
    ([key, value]) => /(?:^id|ID|URL)$/.test(key) && typeof value === 'string',
  );
  const fields = { ...Object.fromEntries(ids), ...(arn !== undefined && { arn }) };
  return {
    externalName: arn ?? name,
    annotations: {
      'services.k8s.aws/adoption-policy': annotations['services.k8s.aws/adoption-policy'] ?? 'adopt-or-create',
      'services.k8s.aws/adoption-fields': annotations['services.k8s.aws/adoption-fields'] ?? JSON.stringify(fields),
    },
  };
}
