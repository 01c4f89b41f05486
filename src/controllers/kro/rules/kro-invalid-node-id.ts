import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { getField } from '../../../model/json.js';
import { isOlderThan } from '../versions.js';
import { graphsToCheck } from '../resource-graph.js';

const KRO_WORDS = new Set(
  `apiVersion context dependency dependencies each externalRef externalReference externalRefs externalReferences graph
  instance item items kind kro metadata namespace object resource resourcegraphdefinition resourceGraphDefinition
  resources root runtime schema self serviceAccountName spec status this variables vars version`.split(/\s+/),
);
const CEL_WORDS = new Set(
  'true false null in as break const continue else for function if import let loop package return var void while'.split(
    ' ',
  ),
);

export const kroInvalidNodeId: Rule = {
  id: 'kro-invalid-node-id',
  severity: 'error',
  summary: 'A node id or an iterator name is malformed, reserved or repeated',
  description: 'Ids and iterators become CEL variables. With a bad one the definition is stored but turns Inactive.',
  remedy: 'Choose a unique lowerCamelCase name that is not a reserved word, and update the expressions that use it.',
  *check({ index }) {
    for (const [object, { nodes, byId }] of graphsToCheck(index)) {
      for (const node of nodes) {
        const path = [...node.path, 'id'];
        const problem = nameProblem(node.id, index) ?? (byId.get(node.id) === node ? undefined : 'is used twice');
        if (problem !== undefined && typeof getField(object.body, ...path) === 'string')
          yield { object, path, message: `the node id "${node.id}" ${problem}` };
        const seen = new Set<string>();
        for (const { name, field } of node.iterators) {
          const taken = byId.has(name) ? 'is also a node id' : seen.has(name) ? 'is used twice' : undefined;
          const invalid = nameProblem(name, index) ?? taken;
          if (invalid !== undefined) yield { object, path: field.path, message: `the iterator "${name}" ${invalid}` };
          seen.add(name);
        }
      }
    }
  },
};

function nameProblem(name: string, index: Index): string | undefined {
  if (!/^[a-z][a-zA-Z0-9]*$/.test(name)) return 'must be letters and digits, starting in lower case';
  return KRO_WORDS.has(name) || (CEL_WORDS.has(name) && !isOlderThan(index, '0.6.1'))
    ? 'is a reserved word'
    : undefined;
}
