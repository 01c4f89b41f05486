// What becomes of an object whose manifest is removed, or leaves its deployer.
import type { Deployer, Pruning } from '../../graph/change-hooks.js';
import type { Graph } from '../../graph/graph.js';
import type { Node } from '../../graph/node.js';
import type { Run } from '../../graph/repository/follow.js';
import type { Path } from '../../model/json.js';
import { once } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import type { Builds } from './builds.js';
import { isSameDeployer } from './captured.js';
import { keepsDeployer } from './changes.js';
import type { Comparison } from './comparison.js';
import { levelOf, moved, type Copy } from './side.js';

/** One object that the merge may take away. */
export interface Departure extends Pruning {
  /** The live object, or the manifest if it was not captured. */
  readonly node: Node;
  readonly via: Node | undefined;
  /** The manifest whose change causes it, and the field. */
  readonly origin: Node;
  readonly path?: Path;
  /** A manifest still asks for it, so it is made again. */
  readonly returns?: boolean;
}

/** An object whose deployer has left the repository. Whether that deployer is deleted is for the simulation to say. */
export interface Stranded {
  readonly copy: Copy;
  readonly run: Run;
  readonly live: Node;
  /** The deployer that takes it on, and whether that one is at work already. */
  readonly heir: { readonly deployer: Node; readonly established: boolean } | undefined;
}

export class Departures {
  readonly all: Departure[] = [];
  readonly stranded: Stranded[] = [];

  private readonly remaining = once(() => groupBy(this.comparison.next.copies, ({ node }) => node.id));
  private readonly followed = once(
    () => this.comparison.old.repository?.runs.filter(({ feeds }) => feeds.length > 0) ?? [],
  );
  private readonly written = once(() => {
    const { copies, dormant } = this.comparison.next;
    return new Set([...copies, ...dormant].map(({ file, written }) => `${file}\n${written}`));
  });

  constructor(
    private readonly comparison: Comparison,
    private readonly builds: Builds,
  ) {
    for (const { before, after } of comparison.differences) {
      if (!before || before.node.live || after?.node.live) continue;
      const live = comparison.captured.liveOf(before);
      const { type, namespace } = before.node;
      if (!live && comparison.captured.clusterOf(before)?.index.collected(type, namespace) !== undefined) continue;
      if (!after && levelOf(before) === 1) this.all.push(...this.withoutDeployer(before, live));
      for (const run of before.runs) if (!keepsDeployer(after, run.deployer)) this.leave(before, after, run, live);
    }
  }

  /** A deployer that outlives its manifest goes on applying the same path, and prunes what has left it. */
  afterSurvivalOf({ copy, run, live, heir }: Stranded): Departure[] {
    const { old, next } = this.comparison;
    const builds = run.feeds.every(({ folder }) => next.repository?.tree.hasFolder(moved(folder, old, next)));
    if (!builds || this.written().has(`${copy.file}\n${copy.written}`)) return [];
    return [this.pruned(copy, run, undefined, live, heir?.deployer) ?? []].flat();
  }

  private leave(copy: Copy, after: Copy | undefined, run: Run, live: Node | undefined): void {
    const next = this.comparison.successorOf(run);
    const heir = after?.runs[0]?.deployer;
    const departure = next && this.pruned(copy, run, next, live, heir);
    if (departure) this.all.push(departure);
    if (!next && live) {
      const established = this.followed().some(({ deployer }) => deployer.id === heir?.id);
      this.stranded.push({ copy, run, live, heir: heir && { deployer: heir, established } });
    }
  }

  /** Nothing comes of a clean move. */
  private pruned(
    copy: Copy,
    run: Run,
    next: Run | undefined,
    live: Node | undefined,
    heir?: Node,
  ): Departure | undefined {
    const { old, captured } = this.comparison;
    const graph = (live && captured.graph) ?? old.graph;
    const node = live ?? copy.node;
    const now = live
      ? graph.claimsOn(live).find(({ owner }) => isSameDeployer(owner, run.deployer))?.owner
      : run.deployer;
    const shared = { node, via: now, origin: copy.node };
    if (!now) {
      const fate = graph.index.get(run.deployer.id) || graph.ownerOf(node) ? 'kept' : 'maybe';
      return { ...shared, fate, because: `nothing in the capture shows that ${nameOf(run.deployer)} manages it` };
    }
    if (next && next.site.remote !== run.site.remote) {
      return { ...shared, fate: 'kept', because: `${nameOf(now)} turns to another cluster, and leaves it behind` };
    }
    const emptied = next?.feeds.every(({ build }) => build.items.length === 0) ?? false;
    const pruning = pruningBy(node, { now, before: run.deployer, after: next?.deployer, emptied }, graph);
    if (!pruning) return { ...shared, ...UNMANAGED };
    if (pruning.fate === 'kept') return heir ? undefined : { ...shared, ...pruning };
    return { ...shared, ...pruning, ...this.hindrance(now, run, next, graph), ...(heir && race(now, heir, pruning)) };
  }

  private hindrance(now: Node, run: Run, next: Run | undefined, graph: Graph): Partial<Pruning> | undefined {
    const { broken, unseen } = next ? this.builds.changeOf(run, next) : { broken: undefined, unseen: undefined };
    if (broken) return { fate: 'kept', because: `the build of ${nameOf(now)} fails`, proof: undefined };
    // A pause that the manifests did not set is not lifted by them.
    const byHand = this.comparison.old.graph.pauseOf(run.deployer) && next ? undefined : graph.pauseOf(now);
    const pause = byHand ?? (next && this.comparison.next.graph.pauseOf(next.deployer));
    if (pause) return { fate: 'maybe', because: `${nameOf(now)} prunes it once it is resumed`, proof: pause.proof };
    return unseen === undefined ? undefined : { fate: 'maybe', because: `${nameOf(now)} may still make it: ${unseen}` };
  }

  /** Rendered output, or a repository whose deployers are declared elsewhere: the capture says who applies it. */
  private withoutDeployer(copy: Copy, live: Node | undefined): Departure[] {
    const { captured, old } = this.comparison;
    const overlay = copy.placement?.overlay;
    const rebuilt =
      overlay &&
      this.comparison.next.repository?.overlays.find(
        ({ folder }) => folder === moved(overlay.folder, old, this.comparison.next),
      );
    if (rebuilt?.build.gaps.some((gap) => this.builds.isBreaking(gap))) return [];
    const shared = { node: live ?? copy.node, origin: copy.node };
    const assumed: Departure =
      this.followed().length > 0
        ? { ...shared, via: undefined, ...UNMANAGED }
        : {
            ...shared,
            via: undefined,
            fate: 'deleted',
            because: 'its manifest is removed, and whatever applies it is taken to prune',
          };
    const { graph } = captured;
    if (!live || !graph) return [assumed];

    const [managed] = graph.claimsOn(live).flatMap(({ owner: now, standing }) => {
      const deployer = { now, before: undefined, after: undefined, emptied: false };
      const pruning = standing === 'copied' ? undefined : pruningBy(live, deployer, graph);
      return pruning ? { ...shared, ...pruning, via: now } : [];
    });
    if (managed && this.followed().some(({ deployer }) => isSameDeployer(managed.via, deployer))) return [];
    const owner = graph.ownerOf(live)?.owner;
    if (!managed && owner) return [{ ...shared, via: owner, fate: 'kept', because: `${nameOf(owner)} still owns it` }];
    const departure = managed ?? assumed;
    const twins = this.remaining().get(copy.node.id) ?? [];
    const paths = managed && old.repository ? captured.pathsOf(managed.via, old.repository.tree) : [];
    const isServed = ({ entry }: Copy): boolean => paths.some((path) => `/${entry}`.includes(`/${path}/`));
    if (twins.some(isServed)) return [];
    if (departure.fate !== 'deleted') return [departure];
    const paused = managed && graph.pauseOf(managed.via);
    if (paused)
      return [
        {
          ...departure,
          fate: 'maybe',
          because: `${nameOf(managed.via)} prunes it once it is resumed`,
          proof: paused.proof,
        },
      ];
    const [twin] = isServed(copy) ? [] : twins;
    return [
      twin
        ? {
            ...departure,
            fate: 'maybe',
            because: `${twin.entry} still has it, and either may be what this cluster gets`,
          }
        : departure,
    ];
  }
}

const UNMANAGED: Pruning = { fate: 'kept', because: 'no deployer prunes it' };

function pruningBy(object: Node, deployer: Deployer, graph: Graph): Pruning | undefined {
  return graph.first((controller) => controller.pruning?.(object, deployer, graph));
}

/** The old deployer spares an object only if the new one has marked it first. */
export function race(old: Node, heir: Node, { proof }: Pick<Pruning, 'proof'>): Pruning {
  return {
    fate: 'maybe',
    because: `${nameOf(old)} deletes it if it acts before ${nameOf(heir)} has taken it over`,
    proof,
  };
}
