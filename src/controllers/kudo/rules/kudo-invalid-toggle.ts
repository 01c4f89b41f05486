import type { Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { getString } from '../../../model/json.js';
import {
  listPackages,
  isRun,
  parameterNamed,
  chooseSeverity,
  listTasks,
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
    for (const pkg of listPackages(index)) {
      for (const [task, name] of pkg.parameters ? togglesOf(pkg) : []) {
        if (parameterNamed(name, pkg) !== undefined) continue;
        const message = `task ${task.name} toggles on the undeclared parameter ${name}`;
        yield {
          ...pkg.place(...task.specPath, 'parameter'),
          severity: chooseSeverity(pkg, isRun(task, pkg)),
          message,
        };
      }
    }
    for (const instance of instanceManifests(index)) {
      const { object, pkg } = instance;
      for (const [task, name] of togglesOf(pkg)) {
        const [parameter, value] = [parameterNamed(name, pkg), effectiveValue(name, instance)];
        if (parameter === undefined || value === undefined || isBooleanWord(value) || isPlaceholder(value)) continue;
        if (
          !isRun(task, pkg) ||
          valueProblem(parameter, getString(object.body, 'spec', 'parameters', name)) !== undefined
        )
          continue;
        const message = `parameter ${name} must be true or false, since task ${task.name} toggles on it`;
        yield {
          object,
          path: ['spec', 'parameters', name],
          key: task.name,
          severity: chooseSeverity(pkg, isRun(task, pkg, 'deploy')),
          message,
        };
      }
    }
  },
};

function togglesOf(pkg: OperatorPackage): (readonly [Task, string])[] {
  return listTasks(pkg).flatMap((task) => {
    const name = task.kind === 'Toggle' ? getString(task.spec, 'parameter') : undefined;
    return name === undefined ? [] : [[task, name] as const];
  });
}
