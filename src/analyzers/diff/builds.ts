// A build that fails applies nothing and prunes nothing, so it must be told apart from one that has lost objects.
import type { BuildGap, Overlay } from '../../manifests/delivery.js';
import type { DeployerRun } from '../../manifests/follow.js';
import { below, pathOf } from '../../manifests/file-tree.js';
import type { Report } from '../../graph/rule.js';
import { nameOf } from '../../model/words.js';
import type { Comparison } from './comparison.js';
import { moved, type Side } from './side.js';

export type Exists = (path: string) => boolean;

export interface BuildChange {
  /** What it newly asks for, and is not there. */
  readonly broken: BuildGap | undefined;
  /** Why it may hold objects that were not seen, as a clause. */
  readonly unseen: string | undefined;
}

function gapsOf({ feeds }: DeployerRun): BuildGap[] {
  return feeds.flatMap(({ build }) => build.gaps);
}

export function allGaps({ repository }: Side): BuildGap[] {
  return [
    ...(repository?.runs.flatMap(gapsOf) ?? []),
    ...(repository?.overlays.flatMap(({ build }) => build.gaps) ?? []),
  ];
}

export class Builds {
  private readonly alreadyMissing: ReadonlySet<string>;
  private readonly changes = new Map<DeployerRun, BuildChange>();

  constructor(
    private readonly comparison: Comparison,
    private readonly exists: Exists,
  ) {
    const { old } = comparison;
    this.alreadyMissing = new Set(allGaps(old).map(({ missing }) => below(old.root, missing ?? '')));
  }

  changeOf(run: DeployerRun, next: DeployerRun): BuildChange {
    const change = this.changes.get(run) ?? this.compare(run, next);
    this.changes.set(run, change);
    return change;
  }

  /** One for each thing that the merge leaves a build asking for in vain. */
  reports(): Report[] {
    const { old, next } = this.comparison;
    const found = new Map<string, Report>();
    const add = (gap: BuildGap | undefined, run?: DeployerRun): void => {
      const key = below(next.root, gap?.missing ?? '');
      if (!gap || !this.isBreaking(gap) || found.has(key)) return;
      const builder = run ? nameOf(run.deployer) : 'The kustomization';
      const message = `${builder} cannot be built: ${gap.what}. Nothing is applied or pruned until it can.`;
      found.set(key, { object: run?.deployer ?? null, source: gap.source, message, key });
    };
    for (const run of old.repository?.runs ?? []) {
      const successor = this.comparison.successorOf(run);
      if (successor) add(this.changeOf(run, successor).broken, successor);
      else if (old.graph.claimsOn(run.deployer).some(({ standing }) => standing === 'self'))
        found.set(run.deployer.id, this.uprooted(run));
    }
    for (const run of next.repository?.runs ?? []) for (const gap of gapsOf(run)) add(gap, run);
    for (const { build } of next.repository?.overlays ?? []) for (const gap of build.gaps) add(gap);
    return [...found.values()];
  }

  /** Whether the merge leaves an overlay of the old side unable to be built. */
  breaks({ folder }: Overlay): boolean {
    const { old, next } = this.comparison;
    const place = moved(folder, old, next);
    const gaps = next.repository?.overlays.find((overlay) => overlay.folder === place)?.build.gaps ?? [];
    return gaps.some((gap) => this.isBreaking(gap));
  }

  /** A deployer that applies itself has nobody above it to carry its removal out. */
  private uprooted({ deployer }: DeployerRun): Report {
    const message = `${nameOf(deployer)} applies itself, and the merge removes it. It then either fails to build, or prunes itself and all that it applied.`;
    // Without a capture, this may be a cluster that has been shut down.
    const severity = this.comparison.captured.graph?.index.get(deployer.id) ? 'error' : 'warning';
    return { object: deployer, message, severity, key: '', remedy: 'Uninstall or suspend it before its manifests go.' };
  }

  private isBreaking({ missing }: BuildGap): boolean {
    const { next } = this.comparison;
    if (missing === undefined || this.alreadyMissing.has(below(next.root, missing))) return false;
    return !next.unreadable.has(below(next.root, missing)) && !this.exists(missing);
  }

  private compare(run: DeployerRun, next: DeployerRun): BuildChange {
    const known = new Set(gapsOf(run).map(({ what }) => what));
    const gaps = [...gapsOf(next), ...this.lostFeeds(run, next)];
    const opaque = gaps.find(({ missing, what }) => missing === undefined && !known.has(what));
    return { broken: gaps.find((gap) => this.isBreaking(gap)), unseen: opaque?.what };
  }

  /** With its folder gone, nothing may be left to show that a path is in this repository. The old side still shows it. */
  private lostFeeds(run: DeployerRun, { deployer, delivery, feeds }: DeployerRun): BuildGap[] {
    const { old, next } = this.comparison;
    if (feeds.length >= run.feeds.length) return [];
    const lost = delivery.feeds.filter((feed) => !feeds.some((each) => each.feed === feed));
    const elsewhere = { source: deployer.source, what: 'its new source is not in the input' };
    if (delivery.feeds.length === 0) return [elsewhere];
    return lost.map(({ url, path, proof }) => {
      const root = run.feeds.find(({ feed }) => feed.url === url)?.root;
      const folder = root === undefined ? undefined : pathOf(moved(root, old, next), path);
      if (folder === undefined || next.repository?.tree.hasFolder(folder)) return elsewhere;
      const source = { file: deployer.source.file, line: deployer.locator.lineOf(proof.path) };
      return { source, what: `its path ${path} holds no manifest`, missing: folder };
    });
  }
}
