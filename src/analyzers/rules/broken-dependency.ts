import type { Index } from '../../graph/object-index.js';
import type { Report, Rule, Severity } from '../../graph/rule.js';
import type { Prerequisite } from '../../manifests/delivery.js';
import { clusterOfManifest } from '../../manifests/nearest-copy.js';
import { appliesFolder, isFullyFollowed, type DeployerRun, type Repository } from '../../manifests/repository.js';
import { clusterKey, type TargetCluster } from '../../manifests/target-cluster.js';
import { formatId } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { isPlaceholder } from '../../schema/fields.js';

export const brokenDependency: Rule = {
  id: 'broken-dependency',
  severity: 'error',
  summary: 'A deployer waits for one that will never be ready',
  description:
    'Its `dependsOn` names a Kustomization or HelmRelease that nothing in the repository applies, or the dependencies form a cycle. Flux waits without end, and applies nothing for it.',
  remedy: 'Correct the name or namespace, remove the entry, or add the deployer that it names.',
  check({ index }) {
    const running = index.repository?.runs.filter(({ dormant }) => !dormant) ?? [];
    const waiting = running.filter(({ delivery }) => (delivery.dependsOn?.length ?? 0) > 0);
    if (!index.repository || waiting.length === 0) return [];
    const clusters = new Clusters(index.repository, running);
    const reports = [...waiting.flatMap((run) => findDangling(run, clusters, index)), ...findCycles(waiting, clusters)];
    // Clusters that share a base share its mistakes.
    return new Map(reports.map((report) => [JSON.stringify([report.object?.source, report.key]), report])).values();
  },
};

/** The running deployers by cluster, and how completely each cluster was followed. */
class Clusters {
  private readonly byClusterAndId = new Map<string, DeployerRun>();
  private readonly anywhere = new Set<string>();
  private readonly inUncertainClusters = new Set<string>();
  private readonly partlyFollowed = new Set<string>();
  /** The deployers that apply others of their own kind, as a root Kustomization does. */
  private readonly roots = new Set<DeployerRun>();

  constructor(
    private readonly repository: Repository,
    running: readonly DeployerRun[],
  ) {
    for (const run of running) {
      const { deployer, parent } = run;
      const cluster = this.of(run);
      this.byClusterAndId.set(`${clusterKey(cluster)}\n${deployer.id}`, run);
      // Whoever applies a topmost deployer may give it any namespace.
      const hasNamespace = parent !== undefined || getString(deployer.body, 'metadata', 'namespace') !== undefined;
      const key = hasNamespace ? deployer.id : formatId({ ...deployer, namespace: '' });
      this.anywhere.add(key);
      // A cluster that is reached through a kubeconfig may also be one of the repository's own.
      if (!cluster.distinct || cluster.remote !== '') this.inUncertainClusters.add(key);
      if (parent?.deployer.type === deployer.type) this.roots.add(parent);
      // Charts seldom hold deployers, so one that was not rendered leaves nothing in doubt.
      if (!isFullyFollowed(run)) this.partlyFollowed.add(cluster.clusterPath);
    }
  }

  of({ deployer, targetCluster }: DeployerRun): TargetCluster {
    return clusterOfManifest(deployer, this.repository) ?? targetCluster;
  }

  find(run: DeployerRun, { namespace, name }: Prerequisite): DeployerRun | undefined {
    return this.byClusterAndId.get(`${clusterKey(this.of(run))}\n${formatId({ ...run.deployer, namespace, name })}`);
  }

  mayHave(run: DeployerRun, { namespace, name }: Prerequisite): boolean {
    const { distinct, remote } = this.of(run);
    const ids = distinct && remote === '' ? this.inUncertainClusters : this.anywhere;
    return [namespace, ''].some((each) => ids.has(formatId({ ...run.deployer, namespace: each, name })));
  }

  /** Where a root applies the deployers, one that no root leads to has most likely been taken out of use. */
  isUnused(run: DeployerRun): boolean {
    for (let each: DeployerRun | undefined = run; each; each = each.parent) if (this.roots.has(each)) return false;
    return this.roots.size > 0;
  }

  isKnown(run: DeployerRun): boolean {
    return run.parent !== undefined && !this.partlyFollowed.has(this.of(run).clusterPath);
  }
}

function findDangling(run: DeployerRun, clusters: Clusters, index: Index): Report[] {
  const { deployer, delivery, parent } = run;
  // With nothing above it and none of its paths here, the input is only a part of its repository.
  if (!parent && !appliesFolder(run)) return [];
  if (clusters.isUnused(run)) return [];
  return (delivery.dependsOn ?? []).flatMap((prerequisite) => {
    const { namespace, name, field } = prerequisite;
    const wanted = { ...deployer, namespace, name };
    const id = formatId(wanted);
    const isCaptured = index.copiesOf(id).some(({ live }) => live) || index.cluster?.get(id) !== undefined;
    if (isPlaceholder(id) || isCaptured || clusters.find(run, prerequisite) || clusters.mayHave(run, prerequisite))
      return [];
    const severity: Severity = clusters.isKnown(run) ? 'error' : 'warning';
    const outcome =
      severity === 'error'
        ? 'It will wait without end.'
        : 'Unless that comes from outside the input, it will wait without end.';
    const message = `${nameOf(deployer)} depends on ${nameOf(wanted)}, which nothing here applies to its cluster. ${outcome}`;
    return { object: deployer, path: field, message, severity, key: id };
  });
}

/** A depth-first search with its own stack, since a chain of dependencies may be long. */
function findCycles(waiting: readonly DeployerRun[], clusters: Clusters): Report[] {
  const reports: Report[] = [];
  const states = new Map<DeployerRun, 'open' | 'done'>();
  for (const start of waiting) {
    const stack = states.has(start) ? [] : [{ run: start, next: 0 }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const prerequisite = top.run.delivery.dependsOn?.[top.next];
      top.next += 1;
      states.set(top.run, prerequisite ? 'open' : 'done');
      if (!prerequisite) stack.pop();
      const target = prerequisite && clusters.find(top.run, prerequisite);
      if (!target) continue;
      if (!states.has(target)) stack.push({ run: target, next: 0 });
      else if (states.get(target) === 'open') reports.push(reportCycle(top.run, target, prerequisite));
    }
  }
  return reports;
}

function reportCycle({ deployer }: DeployerRun, { deployer: target }: DeployerRun, { field }: Prerequisite): Report {
  const cycle = target === deployer ? 'itself' : `${nameOf(target)}, which in turn waits for it`;
  const message = `${nameOf(deployer)} depends on ${cycle}. It will wait without end.`;
  return { object: deployer, path: field, message, related: [target], key: `cycle ${target.id}` };
}
