import { isDeepStrictEqual } from 'node:util';
import type { Report, Rule, Severity } from '../../graph/rule.js';
import { isUnsure } from '../../manifests/delivery.js';
import type { DeployerRun, Placement } from '../../manifests/repository.js';
import { isSameCluster, clusterKey } from '../../manifests/target-cluster.js';
import { formatPath, getField, getRecord, isRecord, type Json, type Path } from '../../model/json.js';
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
    const deployed = (graph.index.repository?.placements ?? []).filter(mayClash);
    const byPair = new Map<string, Clash[]>();
    for (const copies of groupBy(deployed, ({ object }) => object.id).values()) {
      for (const clash of copies.length > 1 ? findClashes(copies) : []) {
        if (graph.isHook(clash[1].object)) continue;
        const pair = clash.map(({ by }) => [by.run.deployer.id, by.run.deployer.source.file]);
        append(byPair, JSON.stringify(pair), clash);
      }
    }
    return [...byPair.values()].flatMap(reportOn);
  },
};

function mayClash(placement: Placement): placement is Deployed {
  const { by, object } = placement;
  // Helm installs what is in a chart's `crds` folder only if it is not there yet.
  const isChartCrd = /^(?!.*\/templates\/).*\/crds\//.test(object.renderedFrom ?? '');
  // A variable that was not resolved may give each deployer its own name.
  return by !== undefined && !by.run.delivery.isGuess && !isChartCrd && !/\$\{|\{\{/.test(object.id);
}

/** Pairs each copy with the first one of another deployer in its cluster. Fleets are large, so clusters are indexed. */
function findClashes(copies: readonly Deployed[]): Clash[] {
  const clashes: Clash[] = [];
  const byCluster = new Map<string, Deployed[]>();
  const byRemote = new Map<string, Deployed[]>();
  const uncertainByRemote = new Map<string, Deployed[]>();
  const deployerOf = ({ by }: Deployed): string => by.run.deployer.id;
  for (const group of groupBy(sortedBy(copies, deployerOf), deployerOf).values()) {
    for (const second of group) {
      const { targetCluster, by } = second;
      const isRival = (other: Deployed): boolean => !handsOver(other.by.run, by.run);
      const maybeTogether = (targetCluster.distinct ? uncertainByRemote : byRemote).get(targetCluster.remote);
      const first = byCluster.get(clusterKey(targetCluster))?.find(isRival) ?? maybeTogether?.find(isRival);
      if (first) clashes.push([first, second]);
    }
    for (const copy of group) {
      append(byCluster, clusterKey(copy.targetCluster), copy);
      append(byRemote, copy.targetCluster.remote, copy);
      if (!copy.targetCluster.distinct) append(uncertainByRemote, copy.targetCluster.remote, copy);
    }
  }
  return clashes;
}

/** A hub, or the release of a root chart, installs a deployer that then manages the same files for itself. */
function handsOver(a: DeployerRun, b: DeployerRun): boolean {
  return [a, b].some(
    (hub) => (hub.delivery.remote !== undefined || isRootChart(hub)) && (a.parent === hub || b.parent === hub),
  );
}

function isRootChart({ implied, delivery }: DeployerRun): boolean {
  return implied === true && delivery.generatesDeployers === true;
}

/** One finding for each pair of deployers, however many objects they share. */
function reportOn(unsorted: readonly Clash[]): Report[] {
  const clashes = sortedBy(unsorted, ([{ object }]) => object.id);
  const [first, second] = clashes[0] ?? [];
  if (!first || !second) return [];
  const objects = unique(clashes.map(([{ object }]) => object));
  const deployers = [first, second].map(({ by }) => by.run.deployer);
  const differing = clashes.find(([a, b]) => differingFields(a.object.body, b.object.body).length > 0);
  const sentences = [
    `${describeDeployer(first)} and ${describeDeployer(second)} both apply ${listed(unique(objects.map(nameOf)))}.`,
    ...describeCopies(differing ?? [first, second]),
    ...(isSameCluster(first.targetCluster, second.targetCluster) === 'yes'
      ? []
      : ['Nothing shows whether they run in one cluster.']),
  ];
  return [
    {
      object: first.object,
      path: ['metadata', 'name'],
      message: sentences.join(' '),
      related: [...deployers, ...objects.slice(1)],
      severity: severityOf([first, second], clashes, differing !== undefined),
      key: deployers.map(({ id }) => id).join(' '),
    },
  ];
}

function describeDeployer({ by }: Deployed): string {
  const { inline, path } = by.followedPath.sourcePath;
  return inline ? nameOf(by.run.deployer) : `${nameOf(by.run.deployer)} (path ${path})`;
}

/** Names the fields and never their values, which may be secrets. */
function describeCopies([a, b]: Clash): string[] {
  const fields = differingFields(a.object.body, b.object.body).map(formatPath);
  const places = unique([a, b].map(({ original }) => `${original.source.file}:${original.source.line}`));
  const copies = `The two copies of ${nameOf(a.object)}${places.length > 1 ? `, at ${listed(places)},` : ''}`;
  if (fields.length > 0) return [`${copies} differ in ${listed(fields)}.`];
  return places.length > 1 ? [`${copies} are the same.`] : [];
}

function differingFields(a: Json | undefined, b: Json | undefined, path: Path = []): Path[] {
  // The ids are equal, so it makes no difference whether the namespace is written out.
  if (isDeepStrictEqual(a, b) || formatPath(path) === 'metadata.namespace') return [];
  if (path.length > 2 || ![a, b].every((value) => value === undefined || isRecord(value))) return [path];
  const keys = unique([...Object.keys(getRecord(a)), ...Object.keys(getRecord(b))]).sort();
  return keys.flatMap((key) => differingFields(getField(a, key), getField(b, key), [...path, key]));
}

function severityOf([a, b]: Clash, clashes: readonly Clash[], differ: boolean): Severity {
  // Sibling folders of one tool are usually one for each cluster. Two tools are usually a migration.
  if (isSameCluster(a.targetCluster, b.targetCluster) !== 'yes')
    return a.by.run.system === b.by.run.system ? 'note' : 'warning';
  if ([a, b].some(({ by }) => isUnsure(by.followedPath.build))) return 'warning';
  // Declaring a shared Namespace twice in the same way is common, and harmless until one of the two prunes it.
  return !differ && clashes.every(([{ object }]) => object.type === 'Namespace') ? 'warning' : 'error';
}
