import type { Rule } from '../../../graph/rule.js';
import { getList, getString } from '../../../model/json.js';
import {
  listPackages,
  isRendered,
  parameterNamed,
  parsedTemplates,
  chooseSeverity,
  listTasks,
  type OperatorPackage,
} from '../packages.js';
import { rootFields } from '../../../model/go-template.js';

const TEMPLATE_DATA =
  'Name Namespace Params Pipes OperatorName OperatorVersion AppVersion PlanName PhaseName StepName'.split(' ');

export const kudoInvalidTemplate: Rule = {
  id: 'kudo-invalid-template',
  severity: 'error',
  summary: 'A template does not parse, or reads an undeclared parameter',
  description:
    'KUDO renders templates strictly, so the plan ends in `FATAL_ERROR`. In a template that no plan renders, it is a warning.',
  remedy: 'Declare the parameter or correct its name, which is case-sensitive. Close every action and block.',
  *check({ index }) {
    for (const pkg of listPackages(index)) {
      for (const [name, { actions, fault }] of parsedTemplates(pkg, index)) {
        const lines = new Map(fault ? [[fault.problem, fault.line]] : []);
        for (const action of actions) {
          for (const word of action.words) {
            const problem = problemOf(rootFields(word, action) ?? [], pkg);
            if (problem !== undefined && !lines.has(problem)) lines.set(problem, action.line);
          }
        }
        for (const [problem, line] of lines) {
          const severity = chooseSeverity(pkg, isRendered(name, pkg));
          const where = pkg.object ? ` (line ${line} of the template)` : '';
          yield {
            ...pkg.placeInTemplate(name, line),
            key: `${name} ${problem}`,
            severity,
            message: `template ${name} ${problem}${where}`,
          };
        }
      }
    }
  },
};

function problemOf([root, key]: readonly string[], pkg: OperatorPackage): string | undefined {
  if (root === undefined) return undefined;
  if (!TEMPLATE_DATA.includes(root)) return pkg.legacy ? undefined : `reads .${root}, which KUDO does not provide`;
  if (key === undefined) return undefined;
  if (root === 'Params' && pkg.parameters && parameterNamed(key, pkg) === undefined)
    return `reads the undeclared parameter ${key}`;
  const piped =
    root !== 'Pipes' ||
    listTasks(pkg).some(({ spec }) => getList(spec, 'pipe').some((pipe) => getString(pipe, 'key') === key));
  return piped ? undefined : `reads .Pipes.${key}, which no Pipe task makes`;
}
