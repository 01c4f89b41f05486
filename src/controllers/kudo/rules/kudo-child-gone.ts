import type { Graph } from '../../../graph/graph.js';
import type { Node } from '../../../graph/node.js';
import type { Rule } from '../../../graph/rule.js';
import { groupOf, typeOf } from '../../../model/id.js';
import { list, text, texts } from '../../../model/json.js';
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
function isAsDeployed(instance: Node, graph: Graph): boolean {
  const runs = runsOf(instance, graph).filter(({ status }) => status !== 'NEVER_RUN');
  return (
    runs.some(({ name }) => name === 'deploy') &&
    runs.every(({ name, status }) => status === 'COMPLETE' && name !== 'upgrade')
  );
}

/** One entry for each object that the deploy plan always makes, and that no task deletes. */
const typesDeployedBy = memoized((version: Node): string[] => {
  const names = list(plansIn(version), 'deploy', 'phases').flatMap((phase) =>
    list(phase, 'steps').flatMap((step) => texts(step, 'tasks')),
  );
  const tasks = list(version.body, 'spec', 'tasks');
  const used = tasks.filter((task) => names.includes(text(task, 'name') ?? ''));
  const deleted = tasks.flatMap((task) => (text(task, 'kind') === 'Apply' ? [] : texts(task, 'spec', 'resources')));
  const files = unique(used.flatMap((task) => texts(task, 'spec', 'resources'))).filter(
    (file) => !deleted.includes(file),
  );
  const types = files.flatMap((file) => {
    const template = text(version.body, 'spec', 'templates', file) ?? '';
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
      text(task, 'kind') === 'KudoOperator' && !text(task, 'spec', 'instanceName') ? 'Instance.kudo.dev' : [],
    ),
  ];
});
