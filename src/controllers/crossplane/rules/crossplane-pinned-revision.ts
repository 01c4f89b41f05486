import type { Rule } from '../../../graph/rule.js';
import { nameOf } from '../../../model/words.js';
import { COMPOSITION_REVISION } from '../names.js';
import { isPinned } from '../dependencies.js';
import { crossplaneFieldPath } from '../roles.js';
import { revisionsOf } from '../sections.js';

export const crossplanePinnedRevision: Rule = {
  id: 'crossplane-pinned-revision',
  severity: 'note',
  summary: 'A composite is pinned to an old revision of its Composition',
  description: 'With compositionUpdatePolicy: Manual, changes to the Composition do not reach the composite.',
  remedy: 'Point compositionRevisionRef at the newest revision, or set compositionUpdatePolicy to Automatic.',
  *check(graph) {
    for (const { object, target } of graph.needs) {
      const found = target.type === COMPOSITION_REVISION && isPinned(object) ? revisionsOf(object, graph) : undefined;
      if (!found || found.number >= found.newest) continue;
      const message = `${nameOf(object)} is pinned to revision ${found.number} of its Composition; the newest is ${found.newest}.`;
      yield { object, path: crossplaneFieldPath(object, 'compositionRevisionRef'), message };
    }
  },
};
