// kro checks templates and expressions against the schemas that the cluster serves. These are the ones known offline.
import { CRD } from '../../model/kind-table.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { FREE_FORM } from '../../schema/admission.js';
import { publishedSchemaOf, schemaOfType } from '../../schema/published-schemas.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { groupOf, versionOf } from '../../model/id.js';
import { getField, isRecord, getList, getRecord, getString, type JsonObject } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { typeDefinedBy } from '../../model/crd.js';
import { groupBy } from '../../model/order.js';
import { candidateDefinitions, inOneCluster } from '../../graph/same-cluster.js';
import { STRING } from './cel-kinds.js';
import { definitionsFor, resourceGraphOf, type GraphNode, type ResourceGraph } from './resource-graph.js';

const METADATA = schemaOfType('ObjectMeta');
const CLUSTER_SCOPED_METADATA = {
  ...METADATA,
  properties: { ...getRecord(METADATA, 'properties'), namespace: undefined },
};
const ANY_OBJECT = withObjectFields({ [FREE_FORM]: true });

function withObjectFields(schema: JsonObject, metadata: JsonObject = METADATA): JsonObject {
  const common = { apiVersion: STRING, kind: STRING, metadata };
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
  const apiVersion = getString(manifest, 'apiVersion') ?? '';
  const wanted = versionOf(apiVersion);
  const schemas = (crds ? candidateDefinitions(near, crds, index) : []).flatMap((crd) => {
    // A CRD that is generated from another definition may be about to change with it.
    if (getList(crd.body, 'metadata', 'ownerReferences').length > 0 || !isAppliedWith(crd, near, index)) return [];
    const version = getList(crd.body, 'spec', 'versions').find((each) => getString(each, 'name') === wanted);
    const schema = getField(version, 'schema', 'openAPIV3Schema');
    return isRecord(schema) ? [withObjectFields(schema)] : [];
  });
  if (schemas.length > 0) return schemas;
  // The table also has Flux's and Argo CD's kinds, but the cluster may run another release of those.
  const published =
    isBuiltInGroup(groupOf(apiVersion)) && publishedSchemaOf(apiVersion, getString(manifest, 'kind') ?? '');
  return [published ? withObjectFields(published) : ANY_OBJECT];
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
