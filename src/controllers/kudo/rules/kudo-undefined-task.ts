import type { Rule } from '../../../graph/rule.js';
import { listPackages, listTasks, listTaskUses } from '../packages.js';

export const kudoUndefinedTask: Rule = {
  id: 'kudo-undefined-task',
  severity: 'error',
  summary: 'A step names a task that does not exist',
  description: 'The plan ends in `FATAL_ERROR` when it reaches the step. Names are case-sensitive.',
  remedy: 'Correct the name, or add the task to `tasks`.',
  *check({ index }) {
    for (const pkg of listPackages(index)) {
      const names = listTasks(pkg).map(({ name }) => name);
      // The FAQ's example shows plans and leaves out all tasks.
      if (names.length === 0 && pkg.object?.body.plans) continue;
      for (const { name, plan, path } of listTaskUses(pkg)) {
        if (names.includes(name)) continue;
        const near = names.find((each) => each.toLowerCase() === name.toLowerCase());
        const message = `plan ${plan} names the task ${name}, which is not defined${near === undefined ? '' : `, though ${near} is`}`;
        yield { ...pkg.place(...path), message };
      }
    }
  },
};
