// Follows deployers down from the topmost, so that each manifest is placed once for every cluster that gets it.
import { posix } from 'node:path';
import { memoized } from '../model/lazy.js';
import type { KubeObject } from '../model/object.js';
import { overlaysOf } from './kustomize/overlays.js';
import { unfollowed, type Deployer, type Overlay, type Rendered } from './delivery.js';
import { createRootFinder } from './roots.js';
import { clusterFolderIn, siteKey, type TargetCluster } from './target-cluster.js';
import { below, fileOf, foldersAbove, pathOf, type FileTree } from './file-tree.js';

import { filesReadBy, type DeployerRun, type Placement, type Repository } from './repository.js';

export type { DeployerRun, Placement, Repository };
export type Place = (object: KubeObject, namespace?: string) => KubeObject;
type Plan = Pick<DeployerRun, 'system' | 'delivery' | 'feeds'>;

/** Far more than any fleet has. Deployers that rename or relay each other without end stop here. */
const MOST_RUNS = 50_000;
const DEEPEST = 32;

export function followRepository(tree: FileTree, deployers: readonly Deployer[], place: Place): Repository {
  const overlays = overlaysOf(tree);
  const unowned = withoutDeployers(tree, overlays, place);
  const planOf = createPlanner(tree, deployers, unowned);
  const runs: DeployerRun[] = [];
  const placements: Placement[] = [];
  const started = new Set<string>();
  const reached = new Set<KubeObject>();
  const nodes = new Map<string, KubeObject>();

  // Two deployers that reach one manifest in one cluster claim one object, and so does one that reaches itself.
  const nodeAt = (site: TargetCluster, { object, original }: Rendered): KubeObject => {
    const key = [siteKey(site), object.id, original.source.file, original.source.line].join('\n');
    if (!nodes.has(key)) nodes.set(key, { ...object });
    return nodes.get(key) ?? object;
  };
  const start = (deployer: KubeObject, from: TargetCluster, parent: DeployerRun | undefined, depth: number): void => {
    const plan = planOf(deployer);
    const key = [siteKey(from), deployer.id, deployer.source.file].join('\n');
    if (!plan || started.has(key) || depth > DEEPEST || runs.length >= MOST_RUNS) return;
    started.add(key);
    const { remote, namespace } = plan.delivery;
    const site = remote === undefined || from.remote.endsWith(`>${remote}`) ? from : onward(from, remote);
    const run = { ...plan, deployer, site, parent };
    runs.push(run);
    for (const feed of plan.feeds) {
      for (const { object: built, original } of feed.build.items) {
        const object = nodeAt(site, { object: place(built, namespace), original });
        reached.add(original);
        placements.push({ object, original, site, by: { run, feed } });
        start(object, site, run, depth + 1);
      }
    }
  };

  const candidates = unowned.filter(({ object }) => planOf(object));
  const applied = new Set(
    candidates.flatMap(({ object, original }) =>
      itemsOf(planOf(object)).flatMap((item) => (item.original === original ? [] : item.original)),
    ),
  );
  const tops = new Map<Placement, Placement>();
  const startAtTop = (top: Placement): void => {
    const plan = planOf(top.object);
    const site = siteOfTop(top, plan);
    // One that applies itself is named as its own build names it.
    const itself = itemsOf(plan).find(({ original }) => original === top.original);
    const object = nodeAt(site, itself ? { ...itself, object: place(itself.object, plan?.delivery.namespace) } : top);
    start(object, site, undefined, 0);
    tops.set(top, { ...top, object, site });
  };
  for (const top of candidates) if (!applied.has(top.original)) startAtTop(top);
  // What is left are deployers that apply each other.
  for (const top of candidates) if (!tops.has(top) && !reached.has(top.original)) startAtTop(top);

  const read = filesReadBy(runs);
  const rest = unowned.filter(({ overlay, original }) => !read.has(overlay?.file ?? fileOf(original)));
  const deployed = new Set(placements.map(({ object }) => object));
  const left = rest.map((each) => tops.get(each) ?? each).filter(({ object }) => !deployed.has(object));
  return { tree, overlays, runs, filesRead: read, placements: [...placements, ...left] };
}

function onward(site: TargetCluster, remote: string): TargetCluster {
  return { ...site, remote: `${site.remote}>${remote}` };
}

function itemsOf(plan: Plan | undefined): Rendered[] {
  return plan?.feeds.flatMap(({ build }) => build.items) ?? [];
}

/** What the input amounts to before any deployer is followed: each whole overlay, and the files that none reads. */
function withoutDeployers(tree: FileTree, overlays: readonly Overlay[], place: Place): Placement[] {
  const whole = overlays.filter(({ partial }) => !partial);
  const read = new Set(overlays.flatMap(({ build }) => [...build.files]));
  const built = new Set(whole.flatMap(({ build }) => [...build.files]));
  const listed = new Set(overlays.flatMap(({ build }) => build.items.map(({ original }) => original)));
  const folders = new Set(overlays.map(({ folder }) => folder));
  const siteAt = (clusterPath: string): TargetCluster => ({ clusterPath, distinct: false, remote: '' });
  const fromOverlays = whole.flatMap((overlay) => {
    const site = siteAt(overlay.folder);
    return overlay.build.items.map(({ object, original }) => ({ object: place(object), original, site, overlay }));
  });
  const loose = tree.files.flatMap((file) => {
    if (built.has(file)) return [];
    const site = siteAt(posix.dirname(file));
    const unlisted = foldersAbove(file).some((folder) => folders.has(folder));
    // A file that is read and yields no object is a patch.
    const objects = tree.objectsIn(file).filter((object) => !read.has(file) || listed.has(object));
    return objects.map((original) => ({ object: place(original), original, site, unlisted }));
  });
  return [...fromOverlays, ...loose];
}

function createPlanner(
  tree: FileTree,
  deployers: readonly Deployer[],
  known: readonly Placement[],
): (object: KubeObject) => Plan | undefined {
  const deliveryOf = (object: KubeObject): Omit<Plan, 'feeds'> | undefined => {
    for (const controller of deployers) {
      const delivery = controller.delivery(object, tree);
      if (delivery) return { system: controller.system, delivery };
    }
    return undefined;
  };
  const rootOf = createRootFinder(
    known.flatMap(({ object }) => deliveryOf(object)?.delivery.feeds.map((feed) => ({ deployer: object, feed })) ?? []),
    tree,
  );
  return memoized((deployer) => {
    const found = deliveryOf(deployer);
    if (!found) return undefined;
    const feeds = found.delivery.feeds.flatMap((feed) => {
      const root = rootOf({ deployer, feed });
      if (root === undefined) return [];
      const folder = pathOf(root, feed.path);
      const source = { file: deployer.source.file, line: deployer.locator.lineOf(feed.proof.path) };
      const gap = { source, what: `its path ${feed.path} holds no manifest`, missing: folder };
      return { feed, root, folder, build: tree.hasFolder(folder) ? feed.build(folder) : unfollowed(gap) };
    });
    return { ...found, feeds };
  });
}

function siteOfTop({ original, overlay, unlisted, site }: Placement, plan: Plan | undefined): TargetCluster {
  const file = fileOf(original);
  const own = plan?.feeds.find(({ build }) => build.files.has(file));
  if (unlisted && !own) return { clusterPath: file, distinct: true, remote: '' };
  const root = plan?.feeds[0]?.root;
  const named = root === undefined ? undefined : clusterFolderIn(below(root, overlay?.folder ?? file));
  if (root !== undefined && named !== undefined)
    return { clusterPath: pathOf(root, named), distinct: true, remote: '' };
  return own ? { clusterPath: own.folder, distinct: true, remote: '' } : site;
}
