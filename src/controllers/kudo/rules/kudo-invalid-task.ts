import type { Rule } from '../../../graph/rule.js';
import { getList, getString, type Json, type Path } from '../../../model/json.js';
import { listPackages, isRun, chooseSeverity, listTasks, type OperatorPackage, type Task } from '../packages.js';

type TaskMistake = readonly [field: Path, problem: string];

const KINDS = ['Apply', 'Delete', 'Dummy', 'Pipe', 'Toggle', 'KudoOperator'];
/** In any other plan, a Dummy that never succeeds is how an operator refuses a change to a parameter. */
const LIFECYCLE_PLANS = ['deploy', 'upgrade', 'cleanup'];

export const kudoInvalidTask: Rule = {
  id: 'kudo-invalid-task',
  severity: 'error',
  summary: 'A task has an unknown kind, or lacks what its kind needs',
  description:
    'No webhook checks an OperatorVersion, so the plan ends in `FATAL_ERROR` when it reaches the task, or waits forever for a Dummy. In a task that no plan runs, it is a warning.',
  remedy: 'Complete the task. For a step that should do nothing, use a Dummy task with `done: true`.',
  *check({ index }) {
    for (const pkg of listPackages(index)) {
      const seen = new Set<string>();
      for (const task of pkg.legacy ? [] : listTasks(pkg)) {
        const severity = chooseSeverity(pkg, isRun(task, pkg));
        if (seen.has(task.name))
          yield {
            ...pkg.place(...task.path, 'name'),
            severity: 'warning',
            message: `task ${task.name} is defined twice`,
          };
        seen.add(task.name);
        for (const [field, problem] of problemsOf(task, pkg))
          yield { ...pkg.place(...task.path, ...field), severity, message: `task ${task.name} ${problem}` };
      }
    }
  },
};

function* problemsOf(task: Task, pkg: OperatorPackage): Iterable<TaskMistake> {
  const { kind = '', spec } = task;
  const lacking = (...keys: string[]): TaskMistake[] =>
    keys.flatMap((key) =>
      spec[key] && !(Array.isArray(spec[key]) && spec[key].length === 0) ? [] : [[['spec', key], `has no ${key}`]],
    );
  if (!KINDS.includes(kind)) yield [['kind'], `must have one of the kinds ${KINDS.join(', ')}`];
  else if (kind === 'Apply' || kind === 'Delete') yield* lacking('resources');
  else if (kind === 'Toggle') yield* lacking('parameter', 'resources');
  else if (kind === 'Pipe') yield* [...lacking('pod', 'pipe'), ...getList(spec, 'pipe').flatMap(pipeProblems)];
  // The CLI fills in the version when it installs a package.
  else if (kind === 'KudoOperator') yield* pkg.object ? lacking('package', 'operatorVersion') : lacking('package');
  else if (pkg.object?.live || !LIFECYCLE_PLANS.some((plan) => isRun(task, pkg, plan))) return;
  else if (spec.wantErr === true) yield [['spec', 'wantErr'], 'is a Dummy that always fails'];
  else if (spec.done !== true) yield [['spec', 'done'], 'is a Dummy without done: true, so it never finishes'];
}

function pipeProblems(pipe: Json, position: number): TaskMistake[] {
  const path = ['spec', 'pipe', position];
  const problems: TaskMistake[] = [];
  if ((getString(pipe, 'file') === undefined) === (getString(pipe, 'envFile') === undefined))
    problems.push([path, 'has a pipe that needs exactly one of file and envFile']);
  if (!/^(Secret|ConfigMap)$/.test(getString(pipe, 'kind') ?? ''))
    problems.push([[...path, 'kind'], 'has a pipe whose kind is not Secret or ConfigMap']);
  if (!/^[\w-]+$/.test(getString(pipe, 'key') ?? ''))
    problems.push([[...path, 'key'], 'has a pipe whose key is not letters, digits, _ and -']);
  return problems;
}
