import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import type { Rule } from '../../../graph/rule.js';
import { getString, getStrings } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { groupBy } from '../../../model/order.js';
import { counted, listed, nameOf, shellWord } from '../../../model/words.js';
import { INSTANCE, system } from '../names.js';
import { findOperatorVersion } from '../dependencies.js';
import { isRun, listTasks, readOperatorVersion } from '../packages.js';
import { listRuns } from '../plans.js';
import { listTemplateObjects } from '../templates.js';

export const kudoChildGone: Rule = {
  id: 'kudo-child-gone',
  severity: 'warning',
  summary: 'An Instance has fewer objects than its deploy plan made',
  description:
    'KUDO repairs nothing between plans and keeps no list of what it made, so the objects are counted by kind against the templates. Conditional templates, Jobs and Pods are left out.',
  remedy: 'Run a plan that applies the object again, with `kubectl kudo plan trigger`.',
  *check(graph) {
    for (const object of graph.index.ofType(INSTANCE)) {
      const version =
        object.live && object.deletedAt === undefined ? findOperatorVersion(object, graph.index) : undefined;
      if (!version || version.absence || !isAsDeployed(object, graph)) continue;
      const made = graph
        .childCandidatesOf(object)
        .filter((candidate) => candidate.system === system && candidate.strength !== 'hint');
      const lacking = [...groupBy(typesDeployedBy(version), String)].flatMap(([type, wanted]) => {
        const short = wanted.length - made.filter(({ child }) => child.type === type).length;
        const place = graph.index.kinds.isNamespaced(type) === false ? '' : object.namespace;
        return short > 0 && graph.index.collected(type, place) ? counted(short, type.split('.')[0] ?? type) : [];
      });
      if (lacking.length === 0) continue;
      yield {
        object,
        message: `${nameOf(object)} lacks ${listed(lacking)} that its deploy plan made. KUDO restores nothing until a plan runs.`,
        remedy: {
          text: 'Run the deploy plan again:',
          command: `kubectl kudo plan trigger --name deploy --instance ${shellWord(object.name)} -n ${shellWord(object.namespace)}`,
        },
      };
    }
  },
};

/** After an upgrade, the objects may have come from the templates of the old version. */
function isAsDeployed(instance: Resource, graph: Graph): boolean {
  const runs = listRuns(instance, graph).filter(({ status }) => status !== 'NEVER_RUN');
  return (
    runs.some(({ name }) => name === 'deploy') &&
    runs.every(({ name, status }) => status === 'COMPLETE' && name !== 'upgrade')
  );
}

/** One entry for each object that the deploy plan always makes, and that no task deletes. */
const typesDeployedBy = memoized((version: Resource): string[] => {
  const pkg = readOperatorVersion(version);
  const deploying = listTasks(pkg).filter((task) => isRun(task, pkg, 'deploy'));
  const deleted = listTasks(pkg).flatMap(({ kind, spec }) => (kind === 'Apply' ? [] : getStrings(spec, 'resources')));
  const types = listTemplateObjects(deploying, pkg).flatMap(({ file, type, isConditional }) =>
    type === undefined || isConditional || deleted.includes(file) || type === 'Job.batch' || type === 'Pod' ? [] : type,
  );
  const dependencies = deploying.filter(
    ({ kind, spec }) => kind === 'KudoOperator' && !getString(spec, 'instanceName'),
  );
  return [...types, ...dependencies.map(() => INSTANCE)];
});
