import { isSameCluster, siteKey } from '../../manifests/target-cluster.js';
import { groupBy, sortedBy, unique } from '../../model/order.js';
import { levelOf, type Copy, type Side } from './side.js';

/** At least one of the two is there. */
export interface Pair {
  readonly before: Copy | undefined;
  readonly after: Copy | undefined;
}

/** Matches each copy with what it becomes. Overlays and clusters repeat an id, so the likeliest matches go first. */
export function pairCopies(before: Side, after: Side): Pair[] {
  const homesOf = ({ copies }: Side): Set<string> => new Set(copies.map(({ site }) => site.clusterPath));
  const [oldHomes, newHomes] = [homesOf(before), homesOf(after)];
  const mayBeOne = (a: Copy, b: Copy): boolean => {
    const renamed =
      a.site.remote === b.site.remote && !newHomes.has(a.site.clusterPath) && !oldHomes.has(b.site.clusterPath);
    return renamed || isSameCluster(a.site, b.site) !== 'no';
  };
  const alike = (a: Copy, b: Copy): boolean => levelOf(a) === levelOf(b);
  const passes: ((a: Copy, b: Copy) => boolean)[] = [
    (a, b) => a.file === b.file && a.entry === b.entry && alike(a, b) && siteKey(a.site) === siteKey(b.site),
    (a, b) => alike(a, b) && siteKey(a.site) === siteKey(b.site),
    (a, b) => a.file === b.file && alike(a, b) && mayBeOne(a, b),
    (a, b) => alike(a, b) && mayBeOne(a, b),
    // One that leaves its deployer is not replaced by a namesake that nothing applies.
    (a, b) => (a.runs.length === 0 || b.node.live) && mayBeOne(a, b),
  ];
  const byId = ({ copies }: Side): Map<string, Copy[]> => groupBy(copies, ({ node }) => node.id);
  const [old, next] = [byId(before), byId(after)];
  return sortedBy(unique([...old.keys(), ...next.keys()]), (id) => id).flatMap((id) => {
    const [left, right] = [new Set(old.get(id)), new Set(next.get(id))];
    const pairs: Pair[] = [];
    for (const fits of passes) {
      for (const copy of left) {
        const match = [...right].find((each) => fits(copy, each));
        if (!match) continue;
        pairs.push({ before: copy, after: match });
        left.delete(copy);
        right.delete(match);
      }
    }
    return [
      ...pairs,
      ...[...left].map((copy) => ({ before: copy, after: undefined })),
      ...[...right].map((copy) => ({ before: undefined, after: copy })),
    ];
  });
}
