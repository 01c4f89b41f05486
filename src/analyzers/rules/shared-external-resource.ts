import type { Resource } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { sortedBy } from '../../model/order.js';
import { listed, nameOf } from '../../model/words.js';
import { externalRivalsOf } from '../ownership/external-rivals.js';

export const sharedExternalResource: Rule = {
  id: 'shared-external-resource',
  severity: 'warning',
  nextCommand: 'impact',
  summary: 'Two objects control one external resource',
  description:
    "Each overwrites the other's settings, and both may say that they are ready. Deleting either can destroy the resource for both.",
  remedy:
    'Keep one of them. Before you delete the other, set the policy that makes it leave its external resource in place.',
  *check(graph) {
    const reported = new Set<Resource>();
    for (const type of graph.index.types) {
      const objects = graph.index.ofType(type);
      const [sample] = objects;
      if (!sample || objects.length < 2 || graph.hooksFor(sample, 'controls').length === 0) continue;
      for (const object of sortedBy(objects, ({ id }) => id)) {
        const rivals = reported.has(object) ? [] : externalRivalsOf(object, graph);
        const [first] = rivals;
        if (!first) continue;
        const others = sortedBy(
          rivals.map((rival) => rival.object),
          ({ id }) => id,
        );
        for (const other of others) reported.add(other);
        yield {
          object,
          path: first.proof.path,
          message: `${listed([object, ...others].map(nameOf))} control the same external resource, ${first.what}.`,
          related: others,
          key: '',
        };
      }
    }
  },
};
