// Which files of a repository a Flux source puts in its artifact, and so which ones a Kustomization can apply.
import ignore, { type Ignore } from 'ignore';
import { below, foldersAbove, pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { kustomizationFilesIn } from '../../../manifests/kustomize/kustomization.js';
import { getString, getStrings, type JsonObject } from '../../../model/json.js';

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

export interface Artifact {
  /** Whether the file is left in by the ignore rules, and is among the folders of a sparse checkout. */
  has(file: string): boolean;
  /** Whether a sparse checkout has anything of the folder. */
  reaches(folder: string): boolean;
}

/** `source` is the spec of a GitRepository, an OCIRepository or a Bucket. */
export function artifactOf(source: JsonObject, root: string, tree: FileTree): Artifact {
  const rulesOf = (folder: string, text: string | undefined): IgnoreRules[] =>
    text === undefined ? [] : [{ folder, patterns: ignore({ allowRelativePaths: true }).add(text) }];
  const ofSource = rulesOf(root, getString(source, 'ignore'));
  const defaults = ofSource.length > 0 ? [] : rulesOf(root, IGNORED_BY_DEFAULT);
  const known = new Map<string, IgnoreRules[]>();
  const rulesIn = (folder: string): IgnoreRules[] => {
    const rules = known.get(folder) ?? rulesOf(folder, tree.textOf(pathOf(folder, '.sourceignore')));
    known.set(folder, rules);
    return rules;
  };
  const sparse = getStrings(source, 'sparseCheckout').map((each) => pathOf(root, each));
  const isCheckedOut = (path: string): boolean =>
    sparse.length === 0 || [path, ...foldersAbove(path)].some((each) => sparse.includes(each));
  return {
    has(file) {
      const above = foldersAbove(file);
      if (!above.includes(root)) return true;
      const ofFolders = above
        .slice(0, above.indexOf(root) + 1)
        .toReversed()
        .flatMap(rulesIn);
      return isCheckedOut(file) && !isIgnored(file, [...defaults, ...ofFolders, ...ofSource]);
    },
    reaches: (folder) => isCheckedOut(folder) || sparse.some((each) => foldersAbove(each).includes(folder)),
  };
}

/** Without a kustomization, Flux applies every YAML file, except that a subfolder with one is listed as a whole. */
export function scanFolder(folder: string, artifact: Artifact, tree: FileTree): string[] {
  const scan = (at: string): string[] => [
    ...tree.filesIn(at).filter((file) => /\.ya?ml$/.test(file) && artifact.has(file)),
    ...tree
      .foldersIn(at)
      .flatMap((inner) => (kustomizationFilesIn(inner, tree).some((file) => artifact.has(file)) ? inner : scan(inner))),
  ];
  return scan(folder).map((path) => below(folder, path));
}

/** The last rule that says anything about the file decides. */
function isIgnored(file: string, rules: readonly IgnoreRules[]): boolean {
  const verdicts = rules.map(({ folder, patterns }) => patterns.test(below(folder, file)));
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
