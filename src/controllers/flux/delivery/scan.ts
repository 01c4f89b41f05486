// What Flux applies from a folder that has no kustomization.
import ignore, { type Ignore } from 'ignore';
import { below, foldersAbove, pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { kustomizationFilesIn } from '../../../manifests/kustomize/kustomization.js';

/**
 * The YAML files that source-controller leaves out of an artifact, unless the source has its own `ignore`.
 * https://github.com/fluxcd/pkg/blob/e2cfd1a2d1815a81b3e77ef750e6528282ccccd6/sourceignore/sourceignore.go
 */
const IGNORED_BY_DEFAULT = [
  '.github/',
  '.circleci/',
  '.travis.yml',
  '.gitlab-ci.yml',
  'appveyor.yml',
  '.drone.yml',
  'cloudbuild.yaml',
  'codeship-services.yml',
  'codeship-steps.yml',
  '.goreleaser.yml',
  '.sops.yaml',
  '.flux.yaml',
].join('\n');

interface IgnoreRules {
  /** The folder that the patterns start from. */
  readonly folder: string;
  readonly patterns: Ignore;
}

/** Every YAML file below the folder, except that a subfolder with a kustomization is listed as a whole. */
export function scanFolder(
  folder: string,
  root: string,
  sourceIgnore: string | undefined,
  isCheckedOut: (file: string) => boolean,
  tree: FileTree,
): string[] {
  const rulesOf = (at: string, text: string | undefined): IgnoreRules[] =>
    text === undefined ? [] : [{ folder: at, patterns: ignore({ allowRelativePaths: true }).add(text) }];
  const rulesIn = (at: string): IgnoreRules[] => rulesOf(at, tree.textOf(pathOf(at, '.sourceignore')));
  const ofSource = rulesOf(root, sourceIgnore);

  const scan = (at: string, inherited: readonly IgnoreRules[]): string[] => {
    const rules = [...inherited, ...rulesIn(at)];
    const isKept = (path: string): boolean => isCheckedOut(path) && !isIgnored(path, [...rules, ...ofSource]);
    const files = tree.filesIn(at).filter((file) => /\.ya?ml$/.test(file) && isKept(file));
    const folders = tree.foldersIn(at).flatMap((inner) => {
      const [kustomization] = kustomizationFilesIn(inner, tree);
      return kustomization !== undefined && isKept(kustomization) ? inner : scan(inner, rules);
    });
    return [...files, ...folders];
  };
  const above = foldersAbove(folder);
  const inherited = above
    .slice(0, above.indexOf(root) + 1)
    .toReversed()
    .flatMap(rulesIn);
  const defaults = rulesOf(root, sourceIgnore === undefined ? IGNORED_BY_DEFAULT : undefined);
  return scan(folder, [...defaults, ...inherited]).map((path) => below(folder, path));
}

/** The last rule that says anything about the file decides. */
function isIgnored(file: string, rules: readonly IgnoreRules[]): boolean {
  const verdicts = rules.map(({ folder, patterns }) => patterns.test(below(folder, file)));
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
