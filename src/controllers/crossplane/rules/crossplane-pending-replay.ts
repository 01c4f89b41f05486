import { isGone } from '../../../graph/resource.js';
import type { Rule } from '../../../graph/rule.js';
import { kubectlTarget, nameOf } from '../../../model/words.js';
import { USAGES } from '../names.js';
import { DELETION_ATTEMPT, findReplayTarget } from '../usages.js';

export const crossplanePendingReplay: Rule = {
  id: 'crossplane-pending-replay',
  severity: 'warning',
  summary: 'A refused deletion will be repeated when its Usage goes',
  description:
    'Someone tried to delete an object that a Usage protects. The Usage has `replayDeletion`, so Crossplane deletes the object as soon as the Usage is deleted, however much later that is.',
  remedy: `If the object should stay, remove its annotation \`${DELETION_ATTEMPT}\`.`,
  *check(graph) {
    for (const usage of USAGES.flatMap((type) => graph.index.ofType(type))) {
      const object = findReplayTarget(usage, graph);
      if (!object?.live || object.deletedAt !== undefined || usage.deletedAt !== undefined) continue;
      // While a composite is being deleted, the replay is how its resources go in order.
      if (graph.chainOf(object).some(({ owner }) => isGone(owner) || owner.deletedAt !== undefined)) continue;
      yield {
        object,
        path: ['metadata', 'annotations', DELETION_ATTEMPT],
        message: `An attempt to delete ${nameOf(object)} was refused, and Crossplane will repeat it when ${nameOf(usage)} is deleted.`,
        related: [usage],
        remedy: {
          text: 'If it should stay, cancel the deletion:',
          command: `kubectl annotate ${kubectlTarget(object)} ${DELETION_ATTEMPT}-`,
        },
      };
    }
  },
};
