// Which manifests are meant for the cluster that was captured. A repository may hold several clusters.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { pathOf, type FileTree } from '../../manifests/file-tree.js';
import { UNKNOWN } from '../../model/id.js';
import { getString } from '../../model/json.js';
import type { Copy, Side } from './side.js';

export class Captured {
  /** The homes of the repository's other clusters. */
  readonly others: ReadonlySet<string>;
  private readonly marks = new Map<Resource, boolean>();

  constructor(
    readonly graph: Graph | undefined,
    before: Side,
  ) {
    const agreeing = new Map<string, Set<string>>();
    const seen = new Set<Resource>();
    for (const { site, runs } of graph ? before.copies : []) {
      for (const { deployer, delivery } of site.distinct ? runs : []) {
        if (seen.has(deployer)) continue;
        seen.add(deployer);
        const live = graph?.index.get(deployer.id);
        const paths = live && before.repository && this.pathsOf(live, before.repository.tree);
        const agrees = paths?.join() === delivery.feeds.map(({ path }) => pathOf('.', path)).join();
        const ids = agreeing.get(site.clusterPath) ?? new Set();
        agreeing.set(site.clusterPath, agrees ? ids.add(deployer.id) : ids);
      }
    }
    // A home is another cluster's when some other explains all that it does of the capture's deployers, and more.
    const isOutdone = (ids: Set<string>): boolean =>
      [...agreeing.values()].some((other) => other.size > ids.size && [...ids].every((id) => other.has(id)));
    this.others = new Set([...agreeing].filter(([, ids]) => isOutdone(ids)).map(([home]) => home));
  }

  /** The paths that a live deployer applies. */
  pathsOf(deployer: Resource, tree: FileTree): string[] {
    const delivery = this.graph?.askDeployers((system) => system.delivery?.(deployer, tree));
    return delivery?.feeds.map(({ path }) => pathOf('.', path)) ?? [];
  }

  /** The capture, if the copy is meant for it. */
  clusterOf({ site, runs }: Copy): Graph | undefined {
    const { graph } = this;
    if (!graph || this.others.has(site.clusterPath)) return undefined;
    if (site.remote === '') return graph;
    // What is sent to another cluster is in this one only if something here bears the sender's mark.
    return runs.some(({ deployer }) => this.marked(deployer)) ? graph : undefined;
  }

  /** The live object that a copy stands for. */
  liveOf(copy: Copy): Resource | undefined {
    const index = this.clusterOf(copy)?.index;
    const { node } = copy;
    const found = index?.find(node);
    // Rendered output often leaves the namespace to whoever applies it.
    if (found || !index || copy.runs.length > 0) return found;
    const namesakes = index.named(node.name).filter(({ type }) => type === node.type);
    return isUnplaced(node) && namesakes.length === 1 ? namesakes[0] : undefined;
  }

  private marked(deployer: Resource): boolean {
    const { graph } = this;
    let found = this.marks.get(deployer);
    found ??= [...(graph?.claimed ?? [])].some(
      (node) => !node.absence && graph?.claimsOn(node).some(({ owner }) => isSameDeployer(owner, deployer)),
    );
    this.marks.set(deployer, found);
    return found;
  }
}

function isUnplaced({ body }: Resource): boolean {
  return getString(body, 'metadata', 'namespace') === undefined;
}

/** A marker may name its deployer without a namespace, and so may a manifest. */
export function isSameDeployer(live: Resource, written: Resource): boolean {
  const anywhere = live.namespace === UNKNOWN || isUnplaced(written);
  return live.id === written.id || (anywhere && live.type === written.type && live.name === written.name);
}
