// kro checks templates and expressions against the schemas that the cluster serves. These are the ones known offline.
import { CRD } from '../../model/kind-table.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { shape } from '../../schema/admission.js';
import { versionOf } from '../../model/id.js';
import { getField, isRecord, getList, getRecord, getString, type JsonObject } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { copyFor } from '../../graph/same-cluster.js';
import { definitionFor, resourceGraphOf, type GraphNode, type ResourceGraph } from './resource-graph.js';

function fields(type: string, names: string): JsonObject {
  return Object.fromEntries(names.split(' ').map((name) => [name, type]));
}

const STRINGS = { '*': 'string' };
const UNPLACED_METADATA = {
  ...fields('string', 'name generateName uid resourceVersion selfLink'),
  ...fields('any', 'creationTimestamp deletionTimestamp ownerReferences managedFields'),
  ...fields('integer', 'generation deletionGracePeriodSeconds'),
  labels: STRINGS,
  annotations: STRINGS,
  finalizers: ['string'],
};
const METADATA = { ...UNPLACED_METADATA, namespace: 'string' };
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

// The kinds that most graphs are made of. Whatever Kubernetes still adds fields to is left open.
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
  }).map(([type, brief]) => [type, framed(shape(brief))]),
);
const ANY_OBJECT = framed(shape({ '...': true }));

function framed(schema: JsonObject, metadata: JsonObject = METADATA): JsonObject {
  const frame = getRecord(shape({ apiVersion: 'string', kind: 'string', metadata }), 'properties');
  return { ...schema, type: 'object', properties: { ...getRecord(schema, 'properties'), ...frame } };
}

/** The type of the `schema` variable. It has no status, and no namespace if instances have none. */
export const schemaVariable = memoized(({ simpleSchema, clusterScoped }: ResourceGraph) =>
  framed({ properties: { spec: simpleSchema.schema } }, clusterScoped ? UNPLACED_METADATA : METADATA),
);

/** The schema of one object of the node, as far as the input shows it. */
export function schemaOfNode({ type, manifest }: GraphNode, near: Resource, index: Index): JsonObject {
  const definition = definitionFor(type, near, index);
  if (definition)
    return framed({ properties: { spec: resourceGraphOf(definition, index).simpleSchema.schema, status: {} } });
  const kind = type === undefined ? undefined : index.kinds.get(type);
  const id = `${CRD}/${kind?.plural ?? ''}.${kind?.group ?? ''}`;
  const crd = copyFor(id, near, index);
  // A CRD that is made from another definition may be about to change with it.
  const generated = getList(crd?.body, 'metadata', 'ownerReferences').length > 0;
  const wanted = versionOf(getString(manifest, 'apiVersion') ?? '');
  const version = getList(crd?.body, 'spec', 'versions').find((each) => getString(each, 'name') === wanted);
  const schema = getField(version, 'schema', 'openAPIV3Schema');
  return isRecord(schema) && !generated ? framed(schema) : (BUILT_IN.get(type) ?? ANY_OBJECT);
}
