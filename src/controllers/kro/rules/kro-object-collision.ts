import type { Resource } from '../../../graph/resource.js';
import { refTo, type Index } from '../../../graph/object-index.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { formatId, type Ref } from '../../../model/id.js';
import { getField, getString } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { copyFor, inOneCluster, rivalOf } from '../../../graph/same-cluster.js';
import { evaluateField, type Values } from '../cel-values.js';
import { instanceManifests, reachedNodes } from '../instance-manifests.js';
import { isOlderThan } from '../versions.js';
import { dependenciesOf, graphsToCheck, metadataField, type GraphNode, type ResourceGraph } from '../resource-graph.js';

export const kroObjectCollision: Rule = {
  id: 'kro-object-collision',
  severity: 'error',
  summary: 'Two nodes or two instances would make the same object',
  description:
    'kro refuses the second of two nodes or instances that render one object. An object that exists already and is not in an ApplySet is silently taken over, and later deleted with the instance; that is a warning.',
  remedy:
    'Make the names differ, for example with `${schema.metadata.name}`. To read an existing object, use `externalRef`.',
  *check({ index }) {
    const severity = isOlderThan(index, '0.9.2') ? 'warning' : 'error';
    for (const [object, graph] of graphsToCheck(index)) {
      for (const [node, first] of findDuplicateNodes(graph)) {
        const message = `nodes ${first.id} and ${node.id} make the same ${getString(node.manifest, 'kind') ?? 'object'}`;
        yield { object, path: [...node.manifestPath, 'metadata', 'name'], severity, message };
      }
    }
    yield* amongInstances(index);
  },
};

/** Nodes with the same kind, name and `includeWhen` conditions, which collide for every instance. */
function findDuplicateNodes(graph: ResourceGraph): Map<GraphNode, GraphNode> {
  const firsts = new Map<string, GraphNode>();
  const duplicates = new Map<GraphNode, GraphNode>();
  for (const node of graph.nodes) {
    const name = getString(node.manifest, 'metadata', 'name');
    if (node.external || node.collection || name === undefined) continue;
    const needed = new Set([node]);
    for (const next of needed) for (const { target } of dependenciesOf(next, graph)) needed.add(target);
    const conditions = [...needed].flatMap(({ fields }) =>
      fields.flatMap(({ place, sources }) => (place === 'includeWhen' ? sources : [])),
    );
    const namespace = getString(node.manifest, 'metadata', 'namespace') ?? '${schema.metadata.namespace}';
    const identity = JSON.stringify([node.type, namespace, name, [...new Set(conditions)].sort()]);
    const first = firsts.get(identity);
    if (first) duplicates.set(node, first);
    else firsts.set(identity, node);
  }
  return duplicates;
}

function* amongInstances(index: Index): Iterable<Report> {
  const madeBy = new Map<string, { object: Resource; node: GraphNode }[]>();
  for (const instance of instanceManifests(index)) {
    const { object, graph } = instance;
    for (const { node, members } of reachedNodes(instance)) {
      const reports = members.flatMap((values): Report | [] => {
        const ref = identityOf(node, values, object, index);
        if (!ref) return [];
        const earlier = madeBy.get(formatId(ref)) ?? [];
        const own = earlier.find((source) => source.object === object);
        const rival = rivalOf(
          object,
          earlier.map((source) => source.object),
          index,
        );
        if (!own) madeBy.set(formatId(ref), [...earlier.slice(0, 20), { object, node }]);
        const report = { object, path: ['metadata', 'name'], key: node.id };
        const makes = `node ${node.id} makes ${nameOf(ref)}`;
        if (own?.node === node) return { ...report, message: `${makes} more than once` };
        if (own)
          return findDuplicateNodes(graph).has(node)
            ? []
            : { ...report, message: `${makes}, and so does node ${own.node.id}` };
        if (rival)
          return {
            ...report,
            related: [rival.other],
            severity: rival.severity,
            message: `${makes}, and so does ${nameOf(rival.other)}`,
          };
        if (!isForeign(copyFor(formatId(ref), object, index), object, index)) return [];
        return {
          ...report,
          severity: 'warning',
          message: `${makes}, which is also declared or already exists, and would be taken over`,
        };
      });
      yield* reports.slice(0, 1);
    }
  }
}

function isForeign(found: Resource | undefined, instance: Resource, index: Index): boolean {
  return found !== undefined && !found.labels['kro.run/owned'] && inOneCluster(found, instance, index) !== 'no';
}

function identityOf(node: GraphNode, values: Values, instance: Resource, index: Index): Ref | undefined {
  const [name, namespace] = ['name', 'namespace'].map((key) => {
    const field = metadataField(node, key);
    return field && evaluateField(field, values).value;
  });
  if (node.external || node.type === undefined || typeof name !== 'string') return undefined;
  if (index.kinds.isNamespaced(node.type) === false) return refTo(node.type, '', name);
  const place = getField(node.manifest, 'metadata', 'namespace') ? namespace : instance.namespace;
  return typeof place === 'string' ? refTo(node.type, place, name) : undefined;
}
