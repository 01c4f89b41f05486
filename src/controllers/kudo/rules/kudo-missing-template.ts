import type { Rule } from '../../../graph/rule.js';
import { blueprintsOf, isRun, severityOf, tasksOf, templateUsesOf } from '../packages.js';

export const kudoMissingTemplate: Rule = {
  id: 'kudo-missing-template',
  severity: 'error',
  summary: 'A task names a template that does not exist',
  description: 'The plan ends in `FATAL_ERROR` when it reaches the task. In a task that no plan runs, it is a warning.',
  remedy: 'Correct the name, extension included, or add the template.',
  *check({ index }) {
    for (const blueprint of blueprintsOf(index)) {
      for (const task of tasksOf(blueprint)) {
        for (const { name, path } of templateUsesOf(task)) {
          if (blueprint.templates?.has(name) ?? true) continue;
          const message = `task ${task.name} names the template ${name}, which does not exist`;
          yield { ...blueprint.place(...path), severity: severityOf(blueprint, isRun(task, blueprint)), message };
        }
      }
    }
  },
};
