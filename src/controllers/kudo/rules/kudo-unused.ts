import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { getString } from '../../../model/json.js';
import {
  listPackages,
  isRun,
  parsedTemplates,
  listTasks,
  listTemplateUses,
  type OperatorPackage,
} from '../packages.js';

export const kudoUnused: Rule = {
  id: 'kudo-unused',
  severity: 'note',
  summary: 'A task, template or parameter is never used',
  description: 'It does no harm by itself, but often shows that a step or a resource was left out of a plan.',
  remedy: 'Use it or remove it.',
  *check({ index }) {
    for (const pkg of listPackages(index)) {
      const tasks = listTasks(pkg);
      if (pkg.object?.live || tasks.length === 0) continue;
      for (const task of tasks) {
        if (!isRun(task, pkg)) yield { ...pkg.place(...task.path), message: `task ${task.name} is in no step` };
      }
      const used = new Set([
        getString(pkg.spec, 'namespaceManifest'),
        ...tasks.flatMap(listTemplateUses).map(({ name }) => name),
      ]);
      for (const [name] of parsedTemplates(pkg, index)) {
        if (!used.has(name)) yield { ...pkg.placeInTemplate(name, 1), message: `template ${name} is in no task` };
      }
      const read = parametersRead(pkg, index);
      for (const [position, parameter] of (pkg.parameters ?? []).entries()) {
        const name = getString(parameter, 'name');
        if (name === undefined || !read || read.has(name) || getString(parameter, 'trigger') !== undefined) continue;
        yield {
          ...pkg.place('parameters', position),
          message: `parameter ${name} is never read, and triggers no plan`,
        };
      }
    }
  },
};

/** Returns undefined if a template uses `.Params` as a whole, because it may then read any parameter. */
function parametersRead(pkg: OperatorPackage, index: Index): Set<string | undefined> | undefined {
  const words = parsedTemplates(pkg, index).flatMap(([, { actions }]) => actions.flatMap((action) => action.words));
  if (words.some((word) => word.endsWith('.Params'))) return undefined;
  return new Set([
    ...words.map((word) => /\.Params\.(\w+)/.exec(word)?.[1]),
    ...listTasks(pkg).map(({ spec }) => getString(spec, 'parameter')),
    ...(getString(pkg.spec, 'connectionString')?.match(/\w+/g) ?? []),
  ]);
}
