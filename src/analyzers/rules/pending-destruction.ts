import type { Rule } from '../../graph/rule.js';
import { listed } from '../../model/words.js';
import { stuckDeletionsIn } from '../deletion/stuck.js';
import { reportStuck } from './stuck-deletion.js';

export const pendingDestruction: Rule = {
  id: 'pending-destruction',
  severity: 'error',
  about: 'deletion',
  urgency: 'first',
  nextCommand: 'explain',
  summary: 'A stuck deletion will destroy data as soon as it continues',
  description:
    'The object is marked for deletion, which cannot be undone. Fixing what it is waiting for also destroys an external resource or a volume.',
  remedy:
    'Decide whether the data may be lost before you unblock the deletion. To keep it, change the deletion or reclaim policy first.',
  *check(graph) {
    for (const stuck of stuckDeletionsIn(graph)) {
      if (stuck.losses.length === 0) continue;
      const report = reportStuck(stuck);
      yield { ...report, message: `${report.message} Once that clears, it destroys ${listed(stuck.losses)}.` };
    }
  },
};
