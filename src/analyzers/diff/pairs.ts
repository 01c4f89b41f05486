import { isSameCluster, clusterKey } from '../../manifests/target-cluster.js';
import { groupBy, sortedBy, unique } from '../../model/order.js';
import { usageOf, type PlacedObject } from '../cluster/placed-objects.js';
import type { DiffInput } from './side.js';

/** The same object before and after. At least one of the two is present. */
export interface Pair {
  readonly before: PlacedObject | undefined;
  readonly after: PlacedObject | undefined;
}

/** Copies match if they have the same key and pass the test. */
interface MatchRule {
  readonly key: (copy: PlacedObject) => string;
  readonly test?: (before: PlacedObject, after: PlacedObject) => boolean;
}

/** Matches each copy with what it becomes. Overlays and clusters repeat an id, so the likeliest matches go first. */
export function pairCopies(before: DiffInput, after: DiffInput): Pair[] {
  const clustersOf = ({ copies }: DiffInput): Set<string> => new Set(copies.map(({ target }) => target.clusterPath));
  const [oldClusters, newClusters] = [clustersOf(before), clustersOf(after)];
  const mayShareCluster = ({ target: a }: PlacedObject, { target: b }: PlacedObject): boolean => {
    const isRenamed = a.remote === b.remote && !newClusters.has(a.clusterPath) && !oldClusters.has(b.clusterPath);
    return isRenamed || isSameCluster(a, b) !== 'no';
  };
  const rules: MatchRule[] = [
    { key: (copy) => [usageOf(copy), clusterKey(copy.target), copy.file, copy.entryFile].join('\n') },
    { key: (copy) => [usageOf(copy), clusterKey(copy.target)].join('\n') },
    { key: (copy) => [usageOf(copy), copy.file].join('\n'), test: mayShareCluster },
    { key: (copy) => String(usageOf(copy)), test: mayShareCluster },
    // An object that leaves its deployer is not replaced by one of the same name that nothing applies.
    { key: () => '', test: (a, b) => (a.runs.length === 0 || b.object.live) && mayShareCluster(a, b) },
  ];
  const byId = ({ copies }: DiffInput): Map<string, PlacedObject[]> => groupBy(copies, ({ object }) => object.id);
  const [old, next] = [byId(before), byId(after)];
  return sortedBy(unique([...old.keys(), ...next.keys()]), (id) => id).flatMap((id) =>
    matchCopies(new Set(old.get(id)), new Set(next.get(id)), rules),
  );
}

function matchCopies(old: Set<PlacedObject>, next: Set<PlacedObject>, rules: readonly MatchRule[]): Pair[] {
  const pairs: Pair[] = [];
  for (const { key, test } of rules) {
    if (old.size === 0 || next.size === 0) break;
    const candidates = groupBy(next, key);
    for (const before of old) {
      const after = candidates.get(key(before))?.find((each) => next.has(each) && (test?.(before, each) ?? true));
      if (!after) continue;
      pairs.push({ before, after });
      old.delete(before);
      next.delete(after);
    }
  }
  return [
    ...pairs,
    ...[...old].map((before) => ({ before, after: undefined })),
    ...[...next].map((after) => ({ before: undefined, after })),
  ];
}
