// https://github.com/argoproj/argo-cd/blob/37ee0097cf851bc2dd7665fc081bbce61a7e836e/applicationset/generators/git.go
import { posix } from 'node:path';
import micromatch from 'micromatch';
import type { RepositoryPath } from '../../../manifests/delivery.js';
import { below, pathOf } from '../../../manifests/file-tree.js';
import { GenerationError } from '../../../manifests/generated.js';
import { proof } from '../../../model/evidence.js';
import {
  getBoolean,
  getField,
  getList,
  getRecord,
  getString,
  type Json,
  type JsonObject,
} from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { compareText, unique } from '../../../model/order.js';
import { matchesGlob } from '../delivery/glob.js';
import { repositoryPathOf } from '../delivery/repository-path.js';
import { normalizeName, withValues, type Expansion, type Parameters } from './expansion.js';

interface Patterns {
  readonly included: readonly string[];
  readonly excluded: readonly string[];
}

export function patternsOf(generator: Json | undefined): Patterns {
  const entries = [...getList(generator, 'directories'), ...getList(generator, 'files')];
  const pathsOf = (excluded: boolean): string[] =>
    entries
      .filter((entry) => (getBoolean(entry, 'exclude') ?? false) === excluded)
      .flatMap((entry) => getString(entry, 'path') ?? []);
  return { included: pathsOf(false), excluded: pathsOf(true) };
}

/** The folder above the first part of a pattern that varies, or above its last part. */
function fixedStartOf(pattern: string): string {
  return posix.dirname(`${/^[^*?[{]*/.exec(pattern)?.[0] ?? ''}_`);
}

function startsOf(generator: Json | undefined, set: KubeObject): RepositoryPath[] {
  const evidence = proof(set, ['spec', 'generators'], 'has a Git generator');
  return unique(patternsOf(generator).included.map(fixedStartOf)).map((start) => ({
    ...repositoryPathOf(generator, start, evidence),
    isPrefix: true,
  }));
}

/** The folders that these generators search, nested generators included. */
export function gitPathsOf(generators: readonly Json[], set: KubeObject): RepositoryPath[] {
  return generators.flatMap((generator) => [
    ...startsOf(getField(generator, 'git'), set),
    ...['matrix', 'merge'].flatMap((type) => gitPathsOf(getList(generator, type, 'generators'), set)),
  ]);
}

export function generateFromGit(generator: JsonObject, expansion: Expansion): Parameters[] {
  const { context, set, gaps } = expansion;
  const starts = startsOf(generator, set);
  const root = starts.map((start) => context.findRoot(start)).find((found) => found !== undefined);
  if (root === undefined) {
    gaps.add('its Git generator reads a repository that is not in the input');
    return [];
  }
  const folders = unique(starts.flatMap(({ path }) => context.tree.foldersFrom(pathOf(root, path))));
  const patterns = patternsOf(generator);
  const all =
    getList(generator, 'directories').length > 0
      ? fromDirectories(
          folders.map((folder) => below(root, folder)),
          patterns,
          generator,
          expansion,
        )
      : fromFiles(
          folders.flatMap((folder) => context.tree.filesIn(folder)),
          root,
          patterns,
          generator,
          expansion,
        );
  return all.map((parameters) => withValues(parameters, generator, expansion));
}

function selectPaths(
  paths: readonly string[],
  patterns: Patterns,
  matcherOf: (pattern: string) => (path: string) => boolean,
): string[] {
  const included = patterns.included.map(matcherOf);
  const excluded = patterns.excluded.map(matcherOf);
  return paths
    .filter((path) => included.some((matches) => matches(path)) && !excluded.some((matches) => matches(path)))
    .sort(compareText);
}

/** Patterns are those of Go's `path.Match`, in which `*` stops at a slash. Hidden folders are never listed. */
function fromDirectories(
  folders: readonly string[],
  patterns: Patterns,
  generator: JsonObject,
  expansion: Expansion,
): Parameters[] {
  const visible = folders.filter((folder) => !/(^|\/)\./.test(folder));
  const options = { noglobstar: true, nobrace: true, noext: true, nonegate: true };
  return selectPaths(visible, patterns, (pattern) => micromatch.matcher(pattern, options)).map((folder) =>
    pathParameters(folder, {}, generator, expansion),
  );
}

/** By default, patterns are those of `git ls-files`, in which `*` also matches a slash. */
function fromFiles(
  files: readonly string[],
  root: string,
  patterns: Patterns,
  generator: JsonObject,
  expansion: Expansion,
): Parameters[] {
  const { tree } = expansion.context;
  const paths = files.map((file) => below(root, file));
  return selectPaths(paths, patterns, (pattern) => (path) => matchesGlob(pathOf(pattern), path)).flatMap((path) => {
    const file = pathOf(root, path);
    const documents = tree.documentsOf(file);
    if (!documents) {
      expansion.gaps.add(`its Git generator reads ${path}, which could not be read`);
      return [];
    }
    // A manifest may serve as a marker for a folder, and is then still a manifest of its own.
    if (tree.objectsIn(file).length === 0 && !/^kustomization\./.test(posix.basename(file))) expansion.files.add(file);
    const { value = {}, error } = documents[0] ?? {};
    if (error) throw new GenerationError(`syntax ${path}`, `its Git generator reads ${path}, which cannot be parsed`);
    const filename = posix.basename(path);
    const more = { filename, filenameNormalized: normalizeName(filename) };
    const own = pathParameters(posix.dirname(path), more, generator, expansion);
    return (Array.isArray(value) ? value : [value]).map((content) => ({ ...getRecord(content), ...own }));
  });
}

function pathParameters(
  folder: string,
  more: JsonObject,
  generator: JsonObject,
  { isGoTemplate }: Expansion,
): Parameters {
  const basename = posix.basename(folder);
  const segments = folder.split('/');
  const parts = { basename, basenameNormalized: normalizeName(basename), ...more };
  const parameters = isGoTemplate
    ? { path: { path: folder, segments, ...parts } }
    : Object.fromEntries<Json | undefined>([
        ['path', folder],
        ...Object.entries(parts).map(([key, value]): [string, Json | undefined] => [`path.${key}`, value]),
        ...segments.map((segment, position): [string, Json] => [`path[${position}]`, segment]),
      ]);
  const prefix = getString(generator, 'pathParamPrefix');
  return prefix === undefined ? parameters : { [prefix]: parameters };
}
