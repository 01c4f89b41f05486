import type { Rule } from '../../../graph/rule.js';
import { getList, getString } from '../../../model/json.js';
import {
  blueprintsOf,
  isRendered,
  parameterNamed,
  parsedTemplates,
  severityOf,
  tasksOf,
  type OperatorPackage,
} from '../packages.js';
import { rootFields } from '../../../model/go-template.js';

const GIVEN = 'Name Namespace Params Pipes OperatorName OperatorVersion AppVersion PlanName PhaseName  StepName'.split(
  ' ',
);

export const kudoInvalidTemplate: Rule = {
  id: 'kudo-invalid-template',
  severity: 'error',
  summary: 'A template does not parse, or reads an undeclared parameter',
  description:
    'KUDO renders templates strictly, so the plan ends in `FATAL_ERROR`. In a template that no plan renders, it is a warning.',
  remedy: 'Declare the parameter or correct its name, which is case-sensitive. Close every action and block.',
  *check({ index }) {
    for (const blueprint of blueprintsOf(index)) {
      for (const [name, { actions, fault }] of parsedTemplates(blueprint, index)) {
        const lines = new Map(fault ? [[fault.problem, fault.line]] : []);
        for (const action of actions) {
          for (const word of action.words) {
            const problem = problemOf(rootFields(word, action) ?? [], blueprint);
            if (problem !== undefined && !lines.has(problem)) lines.set(problem, action.line);
          }
        }
        for (const [problem, line] of lines) {
          const severity = severityOf(blueprint, isRendered(name, blueprint));
          const where = blueprint.object ? ` (line ${line} of the template)` : '';
          yield {
            ...blueprint.placeInTemplate(name, line),
            key: `${name} ${problem}`,
            severity,
            message: `template ${name} ${problem}${where}`,
          };
        }
      }
    }
  },
};

function problemOf([root, key]: readonly string[], blueprint: OperatorPackage): string | undefined {
  if (root === undefined) return undefined;
  if (!GIVEN.includes(root)) return blueprint.legacy ? undefined : `reads .${root}, which KUDO does not provide`;
  if (key === undefined) return undefined;
  if (root === 'Params' && blueprint.parameters && parameterNamed(key, blueprint) === undefined)
    return `reads the undeclared parameter ${key}`;
  const piped =
    root !== 'Pipes' ||
    tasksOf(blueprint).some(({ spec }) => getList(spec, 'pipe').some((pipe) => getString(pipe, 'key') === key));
  return piped ? undefined : `reads .Pipes.${key}, which no Pipe task makes`;
}
