// Reading a file that a kustomization lists under `resources`.
import { getField, getString, isRecord } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { createObject } from '../../model/object.js';
import { buildOfFile, failed, joinBuilds, unfollowed, type Build } from '../delivery.js';
import type { FileTree } from '../file-tree.js';

const readBefore = memoized<FileTree, Map<string, Build>>(() => new Map());

export function readResourceFile(file: string, tree: FileTree): Build {
  const build = readBefore(tree).get(file) ?? read(file, tree);
  readBefore(tree).set(file, build);
  return build;
}

function read(file: string, tree: FileTree): Build {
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

function isEmpty(value: unknown): boolean {
  return value === null || (typeof value === 'object' && Object.keys(value).length === 0);
}
