import { causes } from '../../graph/causes.js';
import { isGone } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { listed, nameOf } from '../../model/words.js';
import { revertOf } from '../revert.js';
import { editsOf } from '../writers.js';

export const manualEdit: Rule = {
  id: 'manual-edit',
  severity: 'warning',
  summary: 'A person changed an object that has an owner',
  description:
    'The cluster no longer matches its source. The edit may be reverted at any moment, or may stay and surprise the next person.',
  remedy: 'Make the change where the owner takes the object from (trace shows where), or undo it.',
  *check(graph) {
    for (const object of graph.index.objects) {
      const owner = graph.ownerOf(object)?.owner;
      if (!owner || isGone(owner)) continue;
      for (const edit of editsOf(object, graph)) {
        const { writer, fields } = edit;
        const pausing = fields.every(({ path }) =>
          graph.pausesOf(object).some(({ proof }) => proof.path.join() === path?.join()),
        );
        const what = `${writer.manager} changed ${listed(
          fields.map(({ name }) => name),
          2,
        )}${writer.time ? ` at ${writer.time}` : ''}`;
        yield {
          object,
          path: fields[0]?.path ?? writer.path,
          message: `${nameOf(object)} was edited by hand: ${what}.${pausing ? '' : ` ${revertOf(edit, object, graph).why}`}`,
          cause: pausing ? causes.pause(object) : `edit ${object.id}`,
          key: writer.manager,
        };
      }
    }
  },
};
