import { isUnsure } from '../../manifests/delivery.js';
import type { Placement } from '../../manifests/repository.js';
import { clusterFolderIn } from '../../manifests/target-cluster.js';
import { fileOf } from '../../manifests/file-tree.js';
import type { Report, Rule } from '../../graph/rule.js';
import { groupBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';

export const duplicateObject: Rule = {
  id: 'duplicate-object',
  severity: 'error',
  oneCausePerFile: true,
  summary: 'One object is declared twice',
  description:
    'Two manifests that are applied together have the same kind, namespace and name. The build fails, or one silently replaces the other.',
  remedy: 'Remove or rename one of the two. To change an object of a base, patch it.',
  *check(graph) {
    const placements = graph.index.repository?.placements ?? [];
    const reported = new Set<string>();
    for (const copies of groupBy(placements, ({ object }) => object.id).values()) {
      if (copies.length < 2) continue;
      // A hook is created anew for each run, so it may share its name.
      const ordinary = copies.filter(({ object }) => !graph.isHook(object));
      for (const together of groupBy(ordinary, unitOf).values()) {
        for (const report of reportsOn(together)) {
          // Every overlay of a faulty base finds the same pair.
          const pair = JSON.stringify([report.object?.source, report.key]);
          if (!reported.has(pair)) yield report;
          reported.add(pair);
        }
      }
    }
  },
};

/** Identifies the set of manifests that are applied together. A later source of one deployer overrides an earlier one on purpose. */
function unitOf({ by, overlay, unlisted, original, targetCluster }: Placement): unknown {
  const file = fileOf(original);
  // `clusters/prod.yaml` and `clusters/staging.yaml` share a folder and nothing else.
  return by?.followedPath ?? overlay ?? (unlisted || clusterFolderIn(file) === file ? file : targetCluster.clusterPath);
}

function reportsOn(together: readonly Placement[]): Report[] {
  const [first, ...others] = together;
  if (!first) return [];
  return others.map(({ object, original, by, overlay }, position) => {
    const rival = together[position] ?? first;
    const { file, line } = rival.original.source;
    const builder = by ? nameOf(by.run.deployer) : overlay?.file;
    const certain =
      (builder !== undefined || file === original.source.file) && !isUnsure((by?.followedPath ?? overlay)?.build);
    const where = rival.original === original ? 'is included twice' : `is already declared at ${file}:${line}`;
    const rest =
      builder === undefined ? 'If both are applied, the later one replaces the other' : `${builder} has both`;
    return {
      object,
      path: ['metadata', 'name'],
      message: `${nameOf(object)} ${where}. ${rest}.`,
      severity: certain ? undefined : 'warning',
      key: `copy ${position + 2}`,
    };
  });
}
