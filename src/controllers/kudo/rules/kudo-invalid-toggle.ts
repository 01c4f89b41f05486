import type { Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/admission.js';
import { getString } from '../../../model/json.js';
import {
  blueprintsOf,
  isRun,
  parameterNamed,
  severityOf,
  tasksOf,
  type OperatorPackage,
  type Task,
} from '../packages.js';
import { effectiveValue, instanceManifests } from '../instance-manifests.js';
import { isBooleanWord, valueProblem } from '../parameter-values.js';

export const kudoInvalidToggle: Rule = {
  id: 'kudo-invalid-toggle',
  severity: 'error',
  summary: "A Toggle task's parameter is undeclared, or is not a boolean",
  description:
    'A Toggle applies or deletes its resources by one parameter. Anything but `true`, `false` and their short forms, `yes` and an empty value included, ends the plan in `FATAL_ERROR`.',
  remedy: 'Declare the parameter with a default of `"true"` or `"false"`, and set it only to those.',
  *check({ index }) {
    for (const blueprint of blueprintsOf(index)) {
      for (const [task, name] of blueprint.parameters ? togglesOf(blueprint) : []) {
        if (parameterNamed(name, blueprint) !== undefined) continue;
        const message = `task ${task.name} toggles on the undeclared parameter ${name}`;
        yield {
          ...blueprint.place(...task.specPath, 'parameter'),
          severity: severityOf(blueprint, isRun(task, blueprint)),
          message,
        };
      }
    }
    for (const instance of instanceManifests(index)) {
      const { object, blueprint } = instance;
      for (const [task, name] of togglesOf(blueprint)) {
        const [parameter, value] = [parameterNamed(name, blueprint), effectiveValue(name, instance)];
        if (parameter === undefined || value === undefined || isBooleanWord(value) || isPlaceholder(value)) continue;
        if (
          !isRun(task, blueprint) ||
          valueProblem(parameter, getString(object.body, 'spec', 'parameters', name)) !== undefined
        )
          continue;
        const message = `parameter ${name} must be true or false, since task ${task.name} toggles on it`;
        yield {
          object,
          path: ['spec', 'parameters', name],
          key: task.name,
          severity: severityOf(blueprint, isRun(task, blueprint, 'deploy')),
          message,
        };
      }
    }
  },
};

function togglesOf(blueprint: OperatorPackage): (readonly [Task, string])[] {
  return tasksOf(blueprint).flatMap((task) => {
    const name = task.kind === 'Toggle' ? getString(task.spec, 'parameter') : undefined;
    return name === undefined ? [] : [[task, name] as const];
  });
}
