import { posix } from 'node:path';
import { getList, getRecord, isRecord, type Json, type JsonObject, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import type { Source } from '../../model/object.js';
import { pathOf, type FileTree } from '../file-tree.js';
import { withKnownSpelling } from './fields.js';

const FILE_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export interface Kustomization {
  readonly folder: string;
  /** Absent for one that a deployer makes up. */
  readonly file: string | undefined;
  readonly spec: JsonObject;
  sourceOf(path: Path): Source;
}

/** One item of a list in a kustomization, with the place where it is written. */
export interface Entry {
  readonly value: Json;
  readonly source: Source;
}

export function isKustomizationFile(file: string): boolean {
  return FILE_NAMES.includes(posix.basename(file));
}

export function kustomizationFilesIn(folder: string, tree: FileTree): string[] {
  return FILE_NAMES.map((name) => pathOf(folder, name)).filter((file) => tree.hasFile(file));
}

const readBefore = memoized<FileTree, Map<string, Kustomization | undefined>>(() => new Map());

export function readKustomization(folder: string, tree: FileTree): Kustomization | undefined {
  const known = readBefore(tree);
  if (!known.has(folder)) known.set(folder, read(folder, tree));
  return known.get(folder);
}

function read(folder: string, tree: FileTree): Kustomization | undefined {
  const [file] = kustomizationFilesIn(folder, tree);
  if (file === undefined) return undefined;
  const [document] = tree.documentsOf(file) ?? [];
  return {
    folder,
    file,
    spec: withKnownSpelling(getRecord(document?.value)),
    sourceOf: (path) => ({ file, line: document?.locator.lineOf(path) ?? 1 }),
  };
}

export function entriesOf(kustomization: Kustomization, ...fields: string[]): Entry[] {
  return fields.flatMap((field) =>
    getList(kustomization.spec, field).map((value, position) => ({
      value,
      // Finding a line means scanning the text, and few entries are ever reported.
      get source() {
        return kustomization.sourceOf([field, position]);
      },
    })),
  );
}

/**
 * A deployer edits the file before it builds: it replaces single values, and adds to lists and maps. `sourceOf` says
 * where a field of the settings is written.
 */
export function withSettings(
  kustomization: Kustomization,
  settings: JsonObject,
  sourceOf: (path: Path) => Source,
): Kustomization {
  const { spec } = kustomization;
  const edits = Object.entries(settings).flatMap(([key, value]): [string, Json][] => {
    if (Array.isArray(value)) return value.length > 0 ? [[key, [...getList(spec, key), ...value]]] : [];
    if (isRecord(value)) return [[key, { ...getRecord(spec, key), ...value }]];
    return value ? [[key, value]] : [];
  });
  if (edits.length === 0) return kustomization;
  return {
    ...kustomization,
    spec: { ...spec, ...Object.fromEntries(edits) },
    sourceOf(path) {
      const [field = '', position] = path;
      const added = typeof position === 'number' ? position - getList(spec, field).length : -1;
      return added < 0 ? kustomization.sourceOf(path) : sourceOf([field, added]);
    },
  };
}
