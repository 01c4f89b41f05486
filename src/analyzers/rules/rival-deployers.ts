import { isUnsure } from '../../manifests/delivery.js';
import type { Placement, DeployerRun } from '../../manifests/follow.js';
import { isSameCluster } from '../../manifests/target-cluster.js';
import type { Report, Rule, Severity } from '../../graph/rule.js';
import { append, groupBy, sortedBy, unique } from '../../model/order.js';
import { listed, nameOf } from '../../model/words.js';

type Deployed = Placement & Required<Pick<Placement, 'by'>>;
type Clash = readonly [Deployed, Deployed];

export const rivalDeployers: Rule = {
  id: 'rival-deployers',
  severity: 'error',
  summary: 'Two deployers apply one object',
  description:
    'Two deployers of one cluster reach the same object in the repository. Each undoes what the other wrote, and either may prune it.',
  remedy: 'Narrow one path, or move the shared object to a folder that only one deployer applies.',
  check(graph) {
    // A variable that was not resolved may give each deployer its own name.
    const deployed = (graph.index.repository?.placements ?? []).filter(
      (each): each is Deployed => each.by !== undefined && !each.object.id.includes('${'),
    );
    const byPair = new Map<string, Clash[]>();
    for (const copies of groupBy(deployed, ({ object }) => object.id).values()) {
      const ordered = sortedBy(copies, ({ by }) => by.run.deployer.id);
      for (const [position, second] of ordered.entries()) {
        const first = rivalOf(second, ordered.slice(0, position));
        if (!first || graph.isHook(second.object)) continue;
        const pair = [first, second].map(({ by }) => [by.run.deployer.id, by.run.deployer.source.file]);
        append(byPair, JSON.stringify(pair), [first, second]);
      }
    }
    return [...byPair.values()].flatMap(reportOn);
  },
};

function rivalOf({ by, site }: Deployed, earlier: readonly Deployed[]): Deployed | undefined {
  const others = earlier.filter((each) => each.by.run.deployer.id !== by.run.deployer.id);
  const inCluster = (answer: string): Deployed | undefined =>
    others.find((each) => isSameCluster(each.site, site) === answer && !handsOver(each.by.run, by.run));
  return inCluster('yes') ?? inCluster('maybe');
}

/** A hub installs a deployer in another cluster, which then manages the same files for itself. */
function handsOver(a: DeployerRun, b: DeployerRun): boolean {
  return [a, b].some((hub) => hub.delivery.remote !== undefined && (a.parent === hub || b.parent === hub));
}

/** One finding for each pair of deployers, however many objects they share. */
function reportOn(clashes: readonly Clash[]): Report[] {
  const [first, second] = sortedBy(clashes, ([{ object }]) => object.id)[0] ?? [];
  if (!first || !second) return [];
  const objects = sortedBy(unique(clashes.map(([{ object }]) => object)), ({ id }) => id);
  const [a, b] = [first.by.run.deployer, second.by.run.deployer];
  const certain = isSameCluster(first.site, second.site) === 'yes';
  const paths = [first, second].map(({ by }) => by.feed.feed.path);
  const doubt = certain ? '' : ' Nothing shows whether they run in one cluster.';
  const said = `${nameOf(a)} (path ${paths[0] ?? ''}) and ${nameOf(b)} (path ${paths[1] ?? ''})`;
  return [
    {
      object: first.object,
      path: ['metadata', 'name'],
      message: `${said} both apply ${listed(unique(objects.map(nameOf)))}.${doubt}`,
      related: [a, b, ...objects.slice(1)],
      severity: severityOf(certain, first, second, clashes),
      key: `${a.id} ${b.id}`,
    },
  ];
}

function severityOf(certain: boolean, a: Deployed, b: Deployed, clashes: readonly Clash[]): Severity | undefined {
  // Sibling folders of one tool are usually one for each cluster; two tools are usually a migration.
  if (!certain) return a.by.run.system === b.by.run.system ? 'note' : 'warning';
  if ([a, b].some(({ by }) => isUnsure(by.feed.build))) return 'warning';
  // Declaring a shared Namespace twice is common, and harmless until one of the two lets go of it.
  return clashes.every(([{ object }]) => object.type === 'Namespace') ? 'warning' : undefined;
}
