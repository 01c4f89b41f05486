import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import type { Rule } from '../../../graph/rule.js';
import { groupOf, typeOf } from '../../../model/id.js';
import { getList, getString, getStrings } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { groupBy, unique } from '../../../model/order.js';
import { counted, listed, nameOf } from '../../../model/words.js';
import { system } from '../names.js';
import { versionOf } from '../needs.js';
import { plansIn, runsOf } from '../plans.js';

export const kudoChildGone: Rule = {
  id: 'kudo-child-gone',
  severity: 'warning',
  summary: 'An Instance has fewer objects than its deploy plan made',
  description:
    'KUDO repairs nothing between plans and keeps no list of what it made, so the objects are counted by kind against the templates. Conditional templates, Jobs and Pods are left out.',
  remedy: 'Run a plan that applies the object: kubectl kudo plan trigger --name deploy --instance NAME',
  *check(graph) {
    for (const object of graph.index.ofType('Instance.kudo.dev')) {
      const version = object.live && object.deletedAt === undefined ? versionOf(object, graph.index) : undefined;
      if (!version || version.absence || !isAsDeployed(object, graph)) continue;
      const made = graph.claimsBy(object).filter((claim) => claim.system === system && claim.strength !== 'hint');
      const lacking = [...groupBy(typesDeployedBy(version), String)].flatMap(([type, wanted]) => {
        const short = wanted.length - made.filter(({ child }) => child.type === type).length;
        const place = graph.index.kinds.isNamespaced(type) === false ? '' : object.namespace;
        return short > 0 && graph.index.collected(type, place) ? counted(short, type.split('.')[0] ?? type) : [];
      });
      if (lacking.length === 0) continue;
      yield {
        object,
        message: `${nameOf(object)} lacks ${listed(lacking)} that its deploy plan made. KUDO restores nothing until a plan runs.`,
      };
    }
  },
};

/** After an upgrade, what was deployed came from other templates. */
function isAsDeployed(instance: Resource, graph: Graph): boolean {
  const runs = runsOf(instance, graph).filter(({ status }) => status !== 'NEVER_RUN');
  return (
    runs.some(({ name }) => name === 'deploy') &&
    runs.every(({ name, status }) => status === 'COMPLETE' && name !== 'upgrade')
  );
}

/** One entry for each object that the deploy plan always makes, and that no task deletes. */
const typesDeployedBy = memoized((version: Resource): string[] => {
  const names = getList(plansIn(version), 'deploy', 'phases').flatMap((phase) =>
    getList(phase, 'steps').flatMap((step) => getStrings(step, 'tasks')),
  );
  const tasks = getList(version.body, 'spec', 'tasks');
  const used = tasks.filter((task) => names.includes(getString(task, 'name') ?? ''));
  const deleted = tasks.flatMap((task) =>
    getString(task, 'kind') === 'Apply' ? [] : getStrings(task, 'spec', 'resources'),
  );
  const files = unique(used.flatMap((task) => getStrings(task, 'spec', 'resources'))).filter(
    (file) => !deleted.includes(file),
  );
  const types = files.flatMap((file) => {
    const template = getString(version.body, 'spec', 'templates', file) ?? '';
    // A block that opens before the first field, or round a separator, may leave a whole object out.
    const documents = template.split(/^---.*$/m);
    const conditional = (document: string): boolean =>
      /\{\{-?\s*(if|range|with)\b/.test(documents.length > 1 ? template : (document.split(/^kind:/m)[0] ?? ''));
    return documents.flatMap((document) => {
      const [apiVersion, kind] = ['apiVersion', 'kind'].map(
        (key) => new RegExp(`^${key}: *["']?([\\w./-]+)`, 'm').exec(document)?.[1],
      );
      return kind === undefined || conditional(document) || kind === 'Job' || kind === 'Pod'
        ? []
        : typeOf({ group: groupOf(apiVersion), kind });
    });
  });
  return [
    ...types,
    ...used.flatMap((task) =>
      getString(task, 'kind') === 'KudoOperator' && !getString(task, 'spec', 'instanceName') ? 'Instance.kudo.dev' : [],
    ),
  ];
});
