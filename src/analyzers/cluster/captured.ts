// Which manifests are meant for the cluster that was captured. A repository may hold several clusters.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { pathOf, type FileTree } from '../../manifests/file-tree.js';
import type { Repository } from '../../manifests/repository.js';
import { UNKNOWN } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { once } from '../../model/lazy.js';
import { groupBy, unique } from '../../model/order.js';
import type { PlacedObject } from './placed-objects.js';

export class Captured {
  /** The paths of the repository's other clusters. */
  readonly otherClusters: ReadonlySet<string>;

  /** Everything that owns a captured object, by name. */
  private readonly owners = once(() => {
    const { graph } = this;
    const present = [...(graph?.claimed ?? [])].filter((object) => !object.absence);
    const owners = present.flatMap((object) => graph?.ownerCandidatesOf(object).map(({ owner }) => owner) ?? []);
    return groupBy(unique(owners), ({ name }) => name);
  });

  constructor(
    readonly graph: Graph | undefined,
    copies: readonly PlacedObject[],
    repository: Repository | undefined,
  ) {
    // The capture is of the folder that matches most live deployers. A folder is ruled out if another one matches the
    // same deployers and more.
    const matches = this.matchDeployers(copies, repository);
    const isOutmatched = (ids: Set<string>): boolean =>
      [...matches.values()].some((other) => other.size > ids.size && [...ids].every((id) => other.has(id)));
    this.otherClusters = new Set([...matches].filter(([, ids]) => isOutmatched(ids)).map(([path]) => path));
  }

  /** The paths that a live deployer applies. */
  pathsOf(deployer: Resource, tree: FileTree): string[] {
    const delivery = this.graph?.askDeployers((system) => system.delivery?.(deployer, tree));
    return delivery?.sourcePaths.map(({ path }) => pathOf('.', path)) ?? [];
  }

  /** The capture, if the copy is meant for that cluster. */
  clusterOf({ target, runs }: Pick<PlacedObject, 'target' | 'runs'>): Graph | undefined {
    const { graph } = this;
    if (!graph || this.otherClusters.has(target.clusterPath)) return undefined;
    if (target.remote === '') return graph;
    // A deployer with a remote destination applies to the captured cluster only if it owns something there.
    const ownsSomething = (deployer: Resource): boolean =>
      (this.owners().get(deployer.name) ?? []).some((owner) => isSameDeployer(owner, deployer));
    return runs.some(({ deployer }) => ownsSomething(deployer)) ? graph : undefined;
  }

  /** The live object that a copy describes. */
  liveOf(copy: PlacedObject): Resource | undefined {
    const index = this.clusterOf(copy)?.index;
    const { object } = copy;
    const found = index?.find(object);
    if (found || !index || copy.runs.length > 0) return found;
    // Rendered output often leaves the namespace to whoever applies it.
    const sameName = index.named(object.name).filter(({ type }) => type === object.type);
    return lacksNamespace(object) && sameName.length === 1 ? sameName[0] : undefined;
  }

  /** For each cluster in the repository, the ids of its deployers that are live with the same paths. */
  private matchDeployers(
    copies: readonly PlacedObject[],
    repository: Repository | undefined,
  ): Map<string, Set<string>> {
    const matches = new Map<string, Set<string>>();
    if (!this.graph || !repository) return matches;
    const seen = new Set<Resource>();
    for (const { target, runs } of copies.filter((copy) => copy.target.distinct)) {
      const ids = matches.get(target.clusterPath) ?? new Set();
      for (const { deployer, delivery } of runs) {
        if (seen.has(deployer)) continue;
        seen.add(deployer);
        const live = this.graph.index.get(deployer.id);
        const written = delivery.sourcePaths.map(({ path }) => pathOf('.', path));
        if (live && this.pathsOf(live, repository.tree).join() === written.join()) ids.add(deployer.id);
        matches.set(target.clusterPath, ids);
      }
    }
    return matches;
  }
}

function lacksNamespace({ body }: Resource): boolean {
  return getString(body, 'metadata', 'namespace') === undefined;
}

/** A tracking label may name its deployer without a namespace, and so may a manifest. */
export function isSameDeployer(live: Resource, written: Resource): boolean {
  const anyNamespace = live.namespace === UNKNOWN || lacksNamespace(written);
  return live.id === written.id || (anyNamespace && live.type === written.type && live.name === written.name);
}
