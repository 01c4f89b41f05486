import { CRD } from '../../../graph/kind-table.js';
import type { Node } from '../../../graph/node.js';
import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { typeOf } from '../../../model/id.js';
import { text } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { definitionsByType, graphsToCheck, instanceType, isAccepted, SCHEMA } from '../resource-graph.js';

export const kroKindCollision: Rule = {
  id: 'kro-kind-collision',
  severity: 'error',
  summary: 'Two definitions generate one kind',
  description:
    "A kind's CRD belongs to the first definition that makes it, and outlives that definition. A second one gets `KindReady=False` and serves nothing.",
  remedy: 'Give one of them another kind or group, or merge them under the first name.',
  *check({ index }) {
    for (const [object] of graphsToCheck(index)) {
      const type = instanceType(object);
      if (type === undefined) continue;
      const rivals = (definitionsByType(index).get(type) ?? []).filter(({ id }) => id !== object.id);
      const holder = rivals.find((rival) => isAccepted(rival) || rival.id < object.id) ?? foreignCrd(type, index);
      if (!holder || (holder.live && !object.live && index.cluster?.get(object.id) && !isAccepted(holder))) continue;
      const related = index.copiesOf(holder.id).includes(holder) ? [holder] : [];
      yield { object, path: [...SCHEMA, 'kind'], related, message: `${type} is also defined by ${nameOf(holder)}` };
    }
  },
};

function foreignCrd(type: string, index: Index): Node | undefined {
  return index.definitions(CRD).find(({ name, body, labels, annotations }) => {
    const kros = labels['kro.run/owned'] === 'true' || annotations['kro.run/cli-version'] !== undefined;
    const group = name.slice(name.indexOf('.') + 1);
    return !kros && type.endsWith(group) && typeOf({ group, kind: text(body, 'spec', 'names', 'kind') ?? '' }) === type;
  });
}
