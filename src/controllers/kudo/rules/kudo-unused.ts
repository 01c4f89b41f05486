import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { getString } from '../../../model/json.js';
import { blueprintsOf, isRun, parsedTemplates, tasksOf, templateUsesOf, type OperatorPackage } from '../packages.js';

export const kudoUnused: Rule = {
  id: 'kudo-unused',
  severity: 'note',
  summary: 'A task, template or parameter is never used',
  description: 'It does no harm by itself, but often shows that a step or a resource was left out of a plan.',
  remedy: 'Use it or remove it.',
  *check({ index }) {
    for (const blueprint of blueprintsOf(index)) {
      const tasks = tasksOf(blueprint);
      if (blueprint.object?.live || tasks.length === 0) continue;
      for (const task of tasks) {
        if (!isRun(task, blueprint))
          yield { ...blueprint.place(...task.path), message: `task ${task.name} is in no step` };
      }
      const used = new Set([
        getString(blueprint.spec, 'namespaceManifest'),
        ...tasks.flatMap(templateUsesOf).map(({ name }) => name),
      ]);
      for (const [name] of parsedTemplates(blueprint, index)) {
        if (!used.has(name)) yield { ...blueprint.placeInTemplate(name, 1), message: `template ${name} is in no task` };
      }
      const read = parametersRead(blueprint, index);
      for (const [position, parameter] of (blueprint.parameters ?? []).entries()) {
        const name = getString(parameter, 'name');
        if (name === undefined || !read || read.has(name) || getString(parameter, 'trigger') !== undefined) continue;
        yield {
          ...blueprint.place('parameters', position),
          message: `parameter ${name} is never read, and triggers no plan`,
        };
      }
    }
  },
};

/** Nothing if a template takes `.Params` as a whole, and so may read any of them. */
function parametersRead(blueprint: OperatorPackage, index: Index): Set<string | undefined> | undefined {
  const words = parsedTemplates(blueprint, index).flatMap(([, { actions }]) =>
    actions.flatMap((action) => action.words),
  );
  if (words.some((word) => word.endsWith('.Params'))) return undefined;
  return new Set([
    ...words.map((word) => /\.Params\.(\w+)/.exec(word)?.[1]),
    ...tasksOf(blueprint).map(({ spec }) => getString(spec, 'parameter')),
    ...(getString(blueprint.spec, 'connectionString')?.match(/\w+/g) ?? []),
  ]);
}
