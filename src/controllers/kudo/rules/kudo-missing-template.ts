import type { Rule } from '../../../graph/rule.js';
import { listPackages, isRun, chooseSeverity, listTasks, listTemplateUses } from '../packages.js';

export const kudoMissingTemplate: Rule = {
  id: 'kudo-missing-template',
  severity: 'error',
  summary: 'A task names a template that does not exist',
  description: 'The plan ends in `FATAL_ERROR` when it reaches the task. In a task that no plan runs, it is a warning.',
  remedy: 'Correct the name, extension included, or add the template.',
  *check({ index }) {
    for (const pkg of listPackages(index)) {
      for (const task of listTasks(pkg)) {
        for (const { name, path } of listTemplateUses(task)) {
          if (pkg.templates?.has(name) ?? true) continue;
          const message = `task ${task.name} names the template ${name}, which does not exist`;
          yield { ...pkg.place(...path), severity: chooseSeverity(pkg, isRun(task, pkg)), message };
        }
      }
    }
  },
};
