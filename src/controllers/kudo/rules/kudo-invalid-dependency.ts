import type { Resource } from '../../../graph/resource.js';
import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { getString } from '../../../model/json.js';
import { readOperatorVersion, kudoObjects, listTasks, type Task } from '../packages.js';
import { findKudo } from '../instance-manifests.js';

interface Dependency {
  readonly task: Task;
  readonly operator: string;
  readonly name: string;
  readonly target: Resource | undefined;
}

export const kudoInvalidDependency: Rule = {
  id: 'kudo-invalid-dependency',
  severity: 'error',
  summary: 'A KudoOperator task depends on something missing, or on itself',
  description:
    "Each dependency needs its OperatorVersion and its Operator in the parent's namespace, and there may be no cycle. Otherwise the plan ends in `FATAL_ERROR`. If the manifests have nothing of the dependency, it may be installed separately, and this is a warning.",
  remedy:
    'Match `package`, `appVersion` and `operatorVersion` to an OperatorVersion named `<package>-[<appVersion>-]<operatorVersion>`.',
  *check({ index }) {
    for (const object of kudoObjects('OperatorVersion', index)) {
      for (const dependency of dependenciesOf(object, index)) {
        const path = ['spec', ...dependency.task.specPath, 'package'];
        const found =
          cycleOf(object, dependency, index) ?? (object.live ? undefined : absenceOf(object, dependency, index));
        if (found)
          yield {
            object,
            path,
            severity: found.isCertain ? 'error' : 'warning',
            message: `task ${dependency.task.name} ${found.problem}`,
          };
      }
    }
  },
};

function dependenciesOf(parent: Resource, index: Index): Dependency[] {
  return listTasks(readOperatorVersion(parent)).flatMap((task) => {
    const [operator, app, version] = ['package', 'appVersion', 'operatorVersion'].map((key) =>
      getString(task.spec, key),
    );
    if (task.kind !== 'KudoOperator' || operator === undefined || version === undefined) return [];
    const name = [operator, app, version].filter(Boolean).join('-');
    return { task, operator, name, target: findKudo('OperatorVersion', parent.namespace, name, parent, index) };
  });
}

interface BrokenDependency {
  readonly problem: string;
  readonly isCertain: boolean;
}

function cycleOf(parent: Resource, { target }: Dependency, index: Index): BrokenDependency | undefined {
  const reached = new Set(target ? [target] : []);
  for (const next of reached) {
    if (next.id === parent.id)
      return { problem: `depends on ${target?.name ?? ''}, which leads back to ${parent.name}`, isCertain: true };
    for (const each of dependenciesOf(next, index)) if (each.target) reached.add(each.target);
  }
  return undefined;
}

function absenceOf(
  parent: Resource,
  { operator, name, target }: Dependency,
  index: Index,
): BrokenDependency | undefined {
  const isProven = (kind: string): boolean =>
    index.cluster?.collected(`${kind}.${parent.group}`, parent.namespace) !== undefined;
  const hasOperator = (wanted: string): boolean =>
    findKudo('Operator', parent.namespace, wanted, parent, index) !== undefined;
  if (!target) {
    const other = index
      .ofType(parent.type)
      .find(({ body }) => getString(body, 'spec', 'operator', 'name') === operator);
    const instead = other ? `, which has ${other.namespace}/${other.name}` : '';
    const problem = `needs OperatorVersion ${parent.namespace}/${name}, and that is not in the input${instead}`;
    return { problem, isCertain: other !== undefined || isProven('OperatorVersion') };
  }
  if (hasOperator(operator)) return undefined;
  // Manifests that include the parent's Operator are expected to include the Operators of its dependencies too.
  const isCertain = hasOperator(getString(parent.body, 'spec', 'operator', 'name') ?? '') || isProven('Operator');
  return { problem: `needs Operator ${parent.namespace}/${operator}, and that is not in the input`, isCertain };
}
