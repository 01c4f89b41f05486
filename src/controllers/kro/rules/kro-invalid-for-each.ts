import type { Rule } from '../../../graph/rule.js';
import { formatPath, isRecord, getList } from '../../../model/json.js';
import { counted } from '../../../model/words.js';
import { instanceManifests, reachedNodes } from '../instance-manifests.js';
import { MAX_COLLECTION_SIZE } from '../names.js';
import { graphsToCheck, isUnderstood, metadataField } from '../resource-graph.js';

const MAX_DIMENSIONS = 10;

export const kroInvalidForEach: Rule = {
  id: 'kro-invalid-for-each',
  severity: 'error',
  summary: 'A collection is too large, or its members would share a name',
  description:
    'Every iterator must appear in the name of the objects, or in the namespace of a namespaced kind. By default kro allows 10 dimensions and 1,000 members.',
  remedy: 'Give each iterator an entry of its own in `forEach`, and use it in `metadata.name`.',
  *check({ index }) {
    for (const [object, graph] of graphsToCheck(index)) {
      for (const node of graph.nodes) {
        const path = [...node.path, 'forEach'];
        const dimensions = getList(object.body, ...path);
        if (dimensions.length > MAX_DIMENSIONS)
          yield {
            object,
            path,
            message: `node ${node.id} has ${dimensions.length} dimensions, and kro allows ${MAX_DIMENSIONS}`,
          };
        for (const [position, dimension] of dimensions.entries()) {
          if (!isRecord(dimension) || Object.keys(dimension).length === 1) continue;
          yield {
            object,
            path: [...path, position],
            message: `${formatPath([...path, position])} must have exactly one iterator`,
          };
        }
        const keys = index.kinds.isNamespaced(node.type ?? '') === false ? ['name'] : ['name', 'namespace'];
        const identity = keys.flatMap((key) => metadataField(node, key) ?? []);
        for (const { name, field } of node.external || !identity.every(isUnderstood) ? [] : node.iterators) {
          if (identity.some(({ variables }) => variables.includes(name))) continue;
          yield {
            object,
            path: field.path,
            message: `the iterator "${name}" is not used in the ${keys.join(' or ')} of node ${node.id}`,
          };
        }
      }
    }
    for (const instance of instanceManifests(index)) {
      for (const { node, size = 0 } of reachedNodes(instance)) {
        if (size <= MAX_COLLECTION_SIZE) continue;
        const message = `node ${node.id} would make ${counted(size, 'object')}, and kro allows ${counted(MAX_COLLECTION_SIZE, 'object')}`;
        yield { object: instance.object, path: ['spec'], key: node.id, message };
      }
    }
  },
};
