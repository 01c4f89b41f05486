// https://github.com/kubernetes-sigs/kustomize/blob/kustomize/v5.8.1/api/internal/builtins/PatchTransformer.go
import { parseDocuments, type ParsedDocument } from '../../loaders/embedded.js';
import { getBoolean, getField, getString, isRecord, type Json } from '../../model/json.js';
import type { KindTable } from '../../model/kind-table.js';
import { memoized } from '../../model/lazy.js';
import { joinBuilds, type Build, type Rendered } from '../delivery.js';
import { withBody, withValue } from '../edit.js';
import type { FileTree } from '../file-tree.js';
import { applyOperations } from './json-patch.js';
import type { Entry } from './kustomization.js';
import { patchObject } from './merge-patch.js';
import { namedBy, selectedBy, theOnlyMatch } from './select.js';
import { KustomizeError, readSettings, runStep } from './step.js';

/** Applies one entry of `patches`, `patchesStrategicMerge` or `patchesJson6902`. */
export function applyPatchEntry(build: Build, entry: Entry, folder: string, tree: FileTree): Build {
  // An entry of `patchesStrategicMerge` is a string: either the name of a file or the patch itself.
  const bare = getString(entry.value);
  const name = bare !== undefined && !/\n|^\s*\{/.test(bare) ? bare : getString(entry.value, 'path');
  if (name === undefined) {
    const text = bare ?? getString(entry.value, 'patch');
    return runStep(build, entry, tree, (items) =>
      applyPatches(items, parseInline(text, tree), entry.value, tree.kinds),
    );
  }
  const { documents, reading } = readSettings(name, 'patch', folder, entry, tree);
  return runStep(joinBuilds([build, reading]), entry, tree, (items) => {
    if (getString(entry.value, 'patch') !== undefined) {
      throw new KustomizeError(`patch-and-path ${name}`, `the entry for the patch ${name} has both path and patch`);
    }
    return applyPatches(items, documents, entry.value, tree.kinds);
  });
}

/** A parent deployer often gives the same patch to each of its children. */
const parsedBefore = memoized<FileTree, Map<string, ParsedDocument[]>>(() => new Map());

function parseInline(text: string | undefined, tree: FileTree): Json[] {
  if (text === undefined) throw new KustomizeError('empty-patch', 'an entry of patches has neither path nor patch');
  const documents = parsedBefore(tree).get(text) ?? parseDocuments(text);
  parsedBefore(tree).set(text, documents);
  const broken = documents.find(({ error }) => error)?.error;
  if (broken) throw new KustomizeError('patch-syntax', `an inline patch cannot be parsed: ${broken.message}`);
  return documents.map(({ value }) => value).filter((value) => value !== null);
}

function applyPatches(
  items: readonly Rendered[],
  patches: readonly Json[],
  entry: Json,
  kinds: KindTable,
): readonly Rendered[] {
  const target = getField(entry, 'target');
  if (isRecord(target) && patches.filter(isRecord).length > 1) {
    throw new KustomizeError('several-patches', 'a patch with a target holds more than one document');
  }
  return patches.reduce<readonly Rendered[]>((before, patch) => {
    if (Array.isArray(patch)) return applyJsonPatch(before, patch, target);
    const kind = getString(patch, 'kind');
    const name = getString(patch, 'metadata', 'name');
    if (kind === undefined || name === undefined) {
      const what = 'a patch is neither a list of operations nor an object with a kind and a name';
      throw new KustomizeError('unnamed-patch', what);
    }
    const subject = `the patch for ${kind} ${name} (by apiVersion, kind, namespace and name)`;
    const selected = new Set(
      isRecord(target)
        ? before.filter(selectedBy(target))
        : [theOnlyMatch(before, namedBy(patch, kinds), `${kind}/${name}`, subject)],
    );
    return before.flatMap((item) => (selected.has(item) ? (applyMergePatch(item, patch, entry) ?? []) : item));
  }, items);
}

function applyJsonPatch(items: readonly Rendered[], operations: Json[], target: Json | undefined): readonly Rendered[] {
  if (operations.length === 0) return items;
  if (!isRecord(target)) throw new KustomizeError('no-target', 'a JSON patch has no target');
  const isSelected = selectedBy(target);
  return items.map((item) => (isSelected(item) ? withBody(item, applyOperations(item.object, operations)) : item));
}

/** Returns undefined if the patch deletes the object. */
function applyMergePatch(item: Rendered, patch: Json, entry: Json): Rendered | undefined {
  const { body } = item.object;
  let merged = patchObject(item.object, patch);
  if (merged === undefined) return undefined;
  const fixed = [['apiVersion'], ['metadata', 'namespace']];
  if (getBoolean(entry, 'options', 'allowKindChange') !== true) fixed.push(['kind']);
  if (getBoolean(entry, 'options', 'allowNameChange') !== true) fixed.push(['metadata', 'name']);
  for (const path of fixed) merged = withValue(merged, path, getField(body, ...path));
  return withBody(item, merged);
}
