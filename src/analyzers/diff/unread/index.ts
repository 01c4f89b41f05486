// Accounts for every changed file. Each was followed into objects, is read by no deployer, or is listed here.
import { below, pathOf } from '../../../manifests/file-tree.js';
import { once } from '../../../model/lazy.js';
import type { Comparison } from '../comparison.js';
import type { DiffInput } from '../side.js';
import { listChangedFiles, textIn, type ChangedFile } from './changed-files.js';
import { chartFolderOf, readChartFiles, RENDER_ROOT_CHART } from './charts.js';
import { isFollowed, isUnrenderedChartFile, isValuesFile, mayBeDeployed, mayHoldDeployed } from './deployed.js';
import type { UnreadChange, UnseenPath } from './entry.js';
import { readGaps, readRepointed } from './gaps.js';
import { readGenerators } from './generators.js';
import { readOtherTools } from './other-tools.js';
import { readReleases } from './releases.js';
import { findTemplateRisks, identitiesIn, makesObjects, NOT_PARSED } from './templates.js';
import { readUnknownDeployers } from './unknown-deployers.js';
import { findValueRisks, listsDeployers, parseValues } from './values.js';

/** Prose, pictures, and the settings of other tools, such as `.github`. */
const NEVER_DEPLOYED =
  /\.(md|rst|adoc|png|jpe?g|svg|gif|lock)(\.gotmpl)?$|(^|\/)(\.(git|vscode)|NOTES\.txt$|LICENSE|OWNERS)/i;
const YAML_OR_TEMPLATE = /\.(ya?ml|j2|jinja2?|tpl|tmpl|gotmpl|tftpl|erb|template|envsubst)$/;
/** helmfile and Terraform are run by a pipeline, whichever deployers the repository has as well. */
const RUN_BY_PIPELINE = /\.(ya?ml|gotmpl|tf|tofu)$/;

/** Each file is named by its path on the new side. */
export function findUnreadChanges(comparison: Comparison, unseen: readonly UnseenPath[]): UnreadChange[] {
  const { old, next } = comparison;
  if (old.live || next.live) return [];
  const onEither = (test: (path: string, side: DiffInput) => boolean, { path }: ChangedFile): boolean =>
    test(path, old) || test(path, next);
  const isInChart = (path: string, side: DiffInput): boolean => chartFolderOf(path, side) !== undefined;
  const wasNotFollowed = ({ path, before }: ChangedFile): boolean =>
    !isFollowed(path, before === undefined ? next : old);

  const changed = listChangedFiles(comparison).filter(({ path }) => !NEVER_DEPLOYED.test(path));
  const ofCharts = changed.filter((file) => onEither(isUnrenderedChartFile, file));
  const others = changed.filter((file) => !onEither(isInChart, file) && wasNotFollowed(file));
  const ofTools = readOtherTools(
    others.filter((file) => RUN_BY_PIPELINE.test(file.path) || onEither(mayBeDeployed, file)),
  );
  const toolFiles = new Set(ofTools.map(({ file }) => file));
  const loose = others.filter((file) => !toolFiles.has(file.path) && onEither(mayBeDeployed, file));
  const inInput = [
    ...readReleases(comparison),
    ...readGaps(comparison),
    ...readRepointed(comparison),
    ...readGenerators(comparison),
    ...readUnknownDeployers(comparison),
    ...readChartFiles(ofCharts, comparison),
    ...ofTools,
    ...readLooseFiles(loose, comparison),
  ];
  return [
    ...inInput.map((entry) => ({ ...entry, file: pathOf(next.root, entry.file) })),
    ...[...unseen, ...listRemovedSubmodules(comparison)].flatMap((path) => readUnseenPath(path, comparison)),
  ];
}

/** Values and templates that belong to no chart of the input, and manifests that could not be parsed. */
function readLooseFiles(files: readonly ChangedFile[], comparison: Comparison): UnreadChange[] {
  const newTexts = listChangedFiles(comparison).flatMap(({ after }) => after ?? []);
  const remaining = once(() => identitiesIn(newTexts));
  return files.flatMap(({ path, before, after }): UnreadChange[] => {
    if (!YAML_OR_TEMPLATE.test(path)) return [];
    const entries = (reason: string, remedy: string, risks: readonly string[]): UnreadChange[] =>
      [undefined, ...risks].map((risk) => ({ file: path, reason, remedy, risk }));
    if (makesObjects(before ?? after ?? '')) {
      const risks = findTemplateRisks(before ?? '', remaining());
      return entries(NOT_PARSED.reason, NOT_PARSED.remedy, risks);
    }
    if (!isValuesFile(path)) return [];
    const [was, is] = [parseValues(before), parseValues(after)];
    const isMoved = after === undefined && newTexts.includes(before ?? '');
    const risks = before === undefined || isMoved ? [] : findValueRisks(was, is, listsDeployers(was));
    return entries('no deployer that could be followed reads these values', RENDER_ROOT_CHART, risks);
  });
}

const SUBMODULE_RISKS = {
  adds: undefined,
  moves: 'moves the submodule to another commit',
  removes: 'removes the submodule',
};

/** Two folders have no history, but `.gitmodules` still shows that a submodule is gone. */
function listRemovedSubmodules({ old, next }: Comparison): UnseenPath[] {
  const listIn = (side: DiffInput): string[] => textIn(side, '.gitmodules')?.match(/(?<=^\s*path = ).*/gm) ?? [];
  const [remaining, folders] = [
    listIn(next),
    listIn(old).filter((path) => !old.repository?.tree.hasFolder(pathOf(old.root, path))),
  ];
  return folders
    .filter((path) => !remaining.includes(path))
    .map((path) => ({ file: pathOf(next.root, path), kind: 'submodule', change: 'removes' }));
}

function readUnseenPath(unseen: UnseenPath, { old, next }: Comparison): UnreadChange[] {
  const { file } = unseen;
  if (unseen.kind === 'outside')
    return [{ file, reason: 'it is outside the path that was compared', remedy: 'Compare the whole repository.' }];
  if (!mayHoldDeployed(below(next.root, file), old)) return [];
  const reason = 'this clone does not have the files of the submodule for both sides';
  const remedy = 'Check out the submodule with its history, as git submodule update --init does.';
  return [{ file, reason, remedy, risk: SUBMODULE_RISKS[unseen.change] }];
}
