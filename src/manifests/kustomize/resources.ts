// Reading a file that a kustomization lists under `resources`.
import { getField, getString, isRecord, type Json, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { createObject } from '../../model/object.js';
import { buildOfFile, failed, joinBuilds, unfollowed, type Build } from '../delivery.js';
import { withBody, withValue } from '../edit.js';
import type { FileTree } from '../file-tree.js';

const BOOLEAN_WORD = /(?<![\w./-])([\w./-]+)["']?: +(y|n|yes|no|on|off)(?= *(?:$|[,}#\r]))/gim;

const readBefore = memoized<FileTree, Map<string, Build>>(() => new Map());

/** Reads the file as kustomize does. */
export function readResourceFile(file: string, tree: FileTree): Build {
  const build = readBefore(tree).get(file) ?? withWordsAsText(readManifestFile(file, tree), file, tree);
  readBefore(tree).set(file, build);
  return build;
}

/** kubectl, and so the loader, reads an unquoted `yes` or `off` as a boolean. kustomize keeps it as a string. */
function withWordsAsText(build: Build, file: string, tree: FileTree): Build {
  const text = tree.textOf(file) ?? '';
  if (!/: +(y|n|yes|no|on|off) *($|[,}#\r])/im.test(text)) return build;
  const lines = text.split('\n');
  const items = build.items.map((item) => {
    let body: Json | undefined = item.object.body;
    for (const path of findBooleans(body, [])) {
      const line = lines[item.object.locator.lineOf(path) - 1] ?? '';
      const word = [...line.matchAll(BOOLEAN_WORD)].find(([, key]) => key === path.at(-1))?.[2];
      if (word !== undefined) body = withValue(body, path, word);
    }
    return withBody(item, body);
  });
  return { ...build, items };
}

function findBooleans(value: Json | undefined, path: Path): Path[] {
  if (typeof value !== 'object' || value === null) return typeof value === 'boolean' ? [path] : [];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, inner]) => findBooleans(inner, [...path, key]));
}

/** The objects of a file, or the reason why a build cannot have them. */
export function readManifestFile(file: string, tree: FileTree): Build {
  const name = tree.relative(file);
  const loaded = buildOfFile(file, tree.objectsIn(file));
  const unread = (): Build =>
    joinBuilds([loaded, unfollowed({ source: { file, line: 1 }, what: `${name} could not be read`, attached: true })]);
  // `unreadable-input` reports the cause.
  if (tree.isUnreadable(file)) return unread();
  if (loaded.items.length > 0) return loaded;

  // The loader found no object. The file may be empty, a link to another file, or not a manifest at all.
  const documents = tree.documentsOf(file);
  if (!documents) return unread();
  const foreign = documents.find(
    ({ value, error }) => error ?? (!isEmpty(value) && getString(value, 'kind') === undefined && !Array.isArray(value)),
  );
  if (foreign) {
    const what = `it reads ${name}, which is not a Kubernetes manifest`;
    return joinBuilds([loaded, failed({ source: { file, line: foreign.line }, what, key: `${name} not-a-manifest` })]);
  }
  const objects = documents.flatMap(({ value, line, locator }) => {
    const isObject = isRecord(value) && getField(value, 'items') === undefined;
    return (isObject ? createObject({ body: value, source: { file, line }, locator, live: false }) : undefined) ?? [];
  });
  return buildOfFile(file, objects);
}

function isEmpty(value: Json): boolean {
  return value === null || (typeof value === 'object' && Object.keys(value).length === 0);
}
