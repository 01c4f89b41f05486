// kro checks templates and expressions against the schemas that the cluster serves. These are the ones known offline.
import { CRD } from '../../model/kind-table.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { shape } from '../../schema/admission.js';
import { versionOf } from '../../model/id.js';
import { getField, isRecord, getList, getRecord, getString, type JsonObject } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { typeDefinedBy } from '../../model/crd.js';
import { groupBy } from '../../model/order.js';
import { candidateDefinitions, inOneCluster } from '../../graph/same-cluster.js';
import { definitionsFor, resourceGraphOf, type GraphNode, type ResourceGraph } from './resource-graph.js';

function fields(type: string, names: string): JsonObject {
  return Object.fromEntries(names.split(' ').map((name) => [name, type]));
}

const STRINGS = { '*': 'string' };
const CLUSTER_SCOPED_METADATA = {
  ...fields('string', 'name generateName uid resourceVersion selfLink'),
  ...fields('any', 'creationTimestamp deletionTimestamp ownerReferences managedFields'),
  ...fields('integer', 'generation deletionGracePeriodSeconds'),
  labels: STRINGS,
  annotations: STRINGS,
  finalizers: ['string'],
};
const METADATA = { ...CLUSTER_SCOPED_METADATA, namespace: 'string' };
const CONDITIONS = [{ ...fields('string', 'type status reason message'), '...': true }];
const CONTAINER = {
  ...fields('string', 'name image imagePullPolicy'),
  command: ['string'],
  args: ['string'],
  '...': true,
  env: [{ name: 'string', value: 'string', valueFrom: 'any' }],
  ports: [{ containerPort: 'integer', name: 'string', '...': true }],
};
const POD_SPEC = { containers: [CONTAINER], initContainers: [CONTAINER], nodeSelector: STRINGS, '...': true };
const POD_TEMPLATE = { metadata: METADATA, spec: POD_SPEC };
const WORKLOAD = {
  replicas: 'integer',
  selector: { matchLabels: STRINGS, matchExpressions: 'any' },
  template: POD_TEMPLATE,
};
const COUNTS = fields(
  'integer',
  'observedGeneration replicas readyReplicas availableReplicas updatedReplicas collisionCount',
);

// The kinds that most definitions use. `...` allows unknown fields wherever Kubernetes is still adding new ones.
const BUILT_IN = new Map<string | undefined, JsonObject>(
  Object.entries({
    ConfigMap: { data: STRINGS, binaryData: { '*': 'any' }, immutable: 'boolean' },
    Secret: {
      data: { '*': { $: { type: 'string', format: 'byte' } } },
      stringData: STRINGS,
      type: 'string',
      immutable: 'boolean',
    },
    Namespace: { spec: 'any', status: { phase: 'string', conditions: CONDITIONS } },
    ServiceAccount: { automountServiceAccountToken: 'boolean', imagePullSecrets: ['any'], secrets: ['any'] },
    Pod: { spec: POD_SPEC, status: { phase: 'string', '...': true } },
    Service: {
      spec: { selector: STRINGS, ports: [{ port: 'integer', '...': true }], clusterIP: 'string', '...': true },
      status: { loadBalancer: 'any', conditions: CONDITIONS },
    },
    'Deployment.apps': {
      spec: {
        ...WORKLOAD,
        strategy: 'any',
        paused: 'boolean',
        podReplacementPolicy: 'any',
        ...fields('integer', 'minReadySeconds revisionHistoryLimit progressDeadlineSeconds'),
      },
      status: { ...COUNTS, ...fields('integer', 'unavailableReplicas terminatingReplicas'), conditions: CONDITIONS },
    },
    'StatefulSet.apps': { spec: { ...WORKLOAD, '...': true }, status: { ...COUNTS, '...': true } },
    'Job.batch': {
      spec: { template: POD_TEMPLATE, backoffLimit: 'integer', '...': true },
      status: { ...fields('integer', 'active succeeded failed'), '...': true },
    },
  }).map(([type, fieldTypes]) => [type, withObjectFields(shape(fieldTypes))]),
);
const ANY_OBJECT = withObjectFields(shape({ '...': true }));

function withObjectFields(schema: JsonObject, metadata: JsonObject = METADATA): JsonObject {
  const common = getRecord(shape({ apiVersion: 'string', kind: 'string', metadata }), 'properties');
  return { ...schema, type: 'object', properties: { ...getRecord(schema, 'properties'), ...common } };
}

/** The type of the `schema` variable. It has no status, and no namespace if instances have none. */
export const schemaVariable = memoized(({ simpleSchema, clusterScoped }: ResourceGraph) =>
  withObjectFields({ properties: { spec: simpleSchema.schema } }, clusterScoped ? CLUSTER_SCOPED_METADATA : METADATA),
);

/** The schemas that the node's kind may have, as far as the input shows. A repository can define one kind many times. */
export function listNodeSchemas({ type, manifest }: GraphNode, near: Resource, index: Index): JsonObject[] {
  const definitions = definitionsFor(type, near, index);
  if (definitions.length > 0) return definitions.map((each) => schemaOfInstances(resourceGraphOf(each, index)));
  const crds = type === undefined ? undefined : crdsByType(index).get(type);
  const wanted = versionOf(getString(manifest, 'apiVersion') ?? '');
  const schemas = (crds ? candidateDefinitions(near, crds, index) : []).flatMap((crd) => {
    // A CRD that is generated from another definition may be about to change with it.
    if (getList(crd.body, 'metadata', 'ownerReferences').length > 0 || !isAppliedWith(crd, near, index)) return [];
    const version = getList(crd.body, 'spec', 'versions').find((each) => getString(each, 'name') === wanted);
    const schema = getField(version, 'schema', 'openAPIV3Schema');
    return isRecord(schema) ? [withObjectFields(schema)] : [];
  });
  return schemas.length > 0 ? schemas : [BUILT_IN.get(type) ?? ANY_OBJECT];
}

/** For checking types, which needs one schema. If there are several, nothing is assumed about the node's fields. */
export function findNodeSchema(node: GraphNode, near: Resource, index: Index): JsonObject {
  const [only = ANY_OBJECT, other] = new Set(listNodeSchemas(node, near, index));
  return other ? ANY_OBJECT : only;
}

const crdsByType = memoized((index: Index) => groupBy(index.definitions(CRD), (crd) => typeDefinedBy(crd)));

const schemaOfInstances = memoized(({ simpleSchema }: ResourceGraph) =>
  withObjectFields({ properties: { spec: simpleSchema.schema, status: {} } }),
);

/** A copy of a CRD elsewhere in a repository, as among its test data, may be of any release of that operator. */
function isAppliedWith(crd: Resource, definition: Resource, index: Index): boolean {
  return crd.live || inOneCluster(crd, definition, index) === 'yes';
}
