// How a repository is deployed, as far as it decides what happens to files that no visible deployer reads.
import type { Pruning } from '../../graph/change-facts.js';
import { foldersAbove, pathOf } from '../../manifests/file-tree.js';
import { appliesFolder } from '../../manifests/repository.js';
import { memoized } from '../../model/lazy.js';
import { nameOf } from '../../model/words.js';
import { buildsOf } from './builds.js';
import type { Comparison } from './comparison.js';
import type { DiffInput } from './side.js';

export interface Layout {
  /** Whether some deployer applies a folder of other deployers. */
  readonly hasRoot: boolean;
  /** The types of the deployers that apply folders, and of those that generate them. */
  readonly deployerTypes: ReadonlySet<string>;
  /** What deployers that could not be followed would do with a removed file, if there are any. */
  readonly byHiddenDeployers: Pruning | undefined;
}

export const layoutOf = memoized(({ old, folderDeployers }: Comparison): Layout => {
  const runs = old.repository?.runs.filter(({ dormant }) => !dormant) ?? [];
  const generators = runs.flatMap(({ parent }) => (parent && !appliesFolder(parent) ? parent : []));
  const unexpanded = runs.find(({ followedPaths }) =>
    followedPaths.some(
      ({ sourcePath, build }) => sourcePath.inline && build.charts.length === 0 && build.gaps.length > 0,
    ),
  );
  const byGenerators: Pruning | undefined = unexpanded && {
    outcome: 'maybe',
    because: `${nameOf(unexpanded.deployer)} could not be expanded, and may cover it`,
  };
  return {
    hasRoot: folderDeployers.some(({ parent }) => parent && (appliesFolder(parent) || parent.parent)),
    deployerTypes: new Set([...folderDeployers, ...generators].map(({ deployer }) => deployer.type)),
    byHiddenDeployers: findTemplatedDeployers(old) ?? byGenerators,
  };
});

/** An app of apps is often a chart. Unless it is rendered, only the text of its templates shows that it deploys. */
function findTemplatedDeployers(side: DiffInput): Pruning | undefined {
  const charts = buildsOf(side).flatMap((build) => build.charts);
  const rendered = new Set(charts.flatMap(({ folder, rendered: isRendered }) => (isRendered ? folder : [])));
  const templates = side.graph.snapshot.attachments.filter(
    ({ file, text }) =>
      /(^|\/)templates\//.test(file) &&
      /^apiVersion: *["']?(argoproj\.io|kustomize\.toolkit\.fluxcd\.io)\//m.test(text) &&
      /^kind: *["']?(Application|ApplicationSet|Kustomization)\b/m.test(text) &&
      !foldersAbove(pathOf(file)).some((folder) => rendered.has(folder)),
  );
  const pruning = templates.find(({ text }) => /^ +prune: *true\b/m.test(text));
  const template = pruning ?? templates[0];
  if (!template) return undefined;
  const file = side.repository?.tree.relative(pathOf(template.file)) ?? template.file;
  return pruning
    ? { outcome: 'deleted', because: `the deployers in the template ${file} prune, and are assumed to apply it` }
    : { outcome: 'maybe', because: `the deployers in the template ${file} may apply and prune it` };
}
