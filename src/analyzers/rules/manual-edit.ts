import { causes } from '../../graph/causes.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, type Resource } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { nameOf } from '../../model/words.js';
import { overridingEditsOf } from '../history/drift.js';
import { findFailure, findRecentChanges } from '../history/recent-changes.js';
import { revertOf } from '../history/revert.js';
import { listFields, type Edit } from '../history/writers.js';

export const manualEdit: Rule = {
  id: 'manual-edit',
  severity: 'warning',
  nextCommand: 'blame',
  summary: 'A person changed an object away from what its owner or its manifest says',
  description:
    'The cluster no longer matches its source. The edit may be reverted at any moment, or may stay and surprise the next person. For an object with no owner this is a note, unless a failure followed the edit.',
  remedy: 'Make the change in the source of the object, which trace shows, or undo it.',
  *check(graph) {
    for (const object of graph.index.objects) {
      for (const edit of overridingEditsOf(object, graph)) {
        const owner = graph.ownerOf(object)?.owner;
        if (owner && isGone(owner)) break;
        const { writer, fields } = edit;
        const when = writer.time ? ` at ${writer.time}` : '';
        const what = `${nameOf(object)} was edited by hand: ${writer.manager} changed ${listFields(edit)}${when}.`;
        const isPause = isOnlyPause(edit, object, graph);
        // An edit of an object with no owner overrides no controller, so it is a note unless a failure followed it.
        const failing = owner ? undefined : findFailureAfter(edit, object, graph);
        yield {
          object,
          path: fields[0]?.path ?? writer.path,
          severity: owner || failing ? undefined : 'note',
          message: isPause ? what : `${what} ${revertOf(edit, object, graph).why}`,
          cause: isPause ? causes.pause(object) : failing ? causes.health(failing) : `edit ${object.id}`,
          symptom: failing && !isPause,
          key: writer.manager,
        };
      }
    }
  },
};

function isOnlyPause({ fields }: Edit, object: Resource, graph: Graph): boolean {
  return fields.every(({ path }) => graph.pausesOf(object).some(({ proof }) => proof.path.join() === path?.join()));
}

function findFailureAfter({ writer }: Edit, object: Resource, graph: Graph): Resource | undefined {
  const failing = findFailure(graph, object);
  const changes = failing ? findRecentChanges(graph, failing) : [];
  return changes.some((change) => change.object === object.id && change.manager === writer.manager)
    ? failing
    : undefined;
}
