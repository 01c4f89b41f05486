import { CRD } from '../../../model/kind-table.js';
import type { Resource } from '../../../graph/resource.js';
import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { typeOf } from '../../../model/id.js';
import { getString } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { rivalOf } from '../../../graph/same-cluster.js';
import { typeDefinedBy } from '../definitions.js';
import { definitionsByType, graphsToCheck, isAccepted, SCHEMA } from '../resource-graph.js';

export const kroKindCollision: Rule = {
  id: 'kro-kind-collision',
  severity: 'error',
  summary: 'Two definitions generate one kind',
  description:
    "A kind's CRD belongs to the first definition that makes it, and outlives that definition. A second one gets `KindReady=False` and serves nothing.",
  remedy: 'Give one of them another kind or group, or merge them under the first name.',
  *check({ index }) {
    for (const [object] of graphsToCheck(index)) {
      const type = typeDefinedBy(object);
      if (type === undefined) continue;
      // The first keeps the kind: the one that is served already, or else the first by name.
      const served = index.cluster?.get(object.id);
      if (served && isAccepted(served) && typeDefinedBy(served) === type) continue;
      const earlier = (definitionsByType(index).get(type) ?? []).filter(
        (each) => isServed(each, index) || each.id < object.id,
      );
      const rival = rivalOf(object, [...earlier, ...foreignCrds(type, index)], index);
      if (!rival) continue;
      const { other, severity } = rival;
      const related = index.copiesOf(other.id).includes(other) ? [other] : [];
      yield {
        object,
        path: [...SCHEMA, 'kind'],
        related,
        severity,
        message: `${type} is also defined by ${nameOf(other)}`,
      };
    }
  },
};

function isServed(definition: Resource, index: Index): boolean {
  return isAccepted(index.cluster?.get(definition.id) ?? definition);
}

function foreignCrds(type: string, index: Index): Resource[] {
  return index.definitions(CRD).filter(({ name, body, labels, annotations }) => {
    const isByKro = labels['kro.run/owned'] === 'true' || annotations['kro.run/cli-version'] !== undefined;
    const group = name.slice(name.indexOf('.') + 1);
    return (
      !isByKro &&
      type.endsWith(group) &&
      typeOf({ group, kind: getString(body, 'spec', 'names', 'kind') ?? '' }) === type
    );
  });
}
