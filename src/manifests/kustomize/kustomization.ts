import { pathOf, type FileTree } from '../file-tree.js';
import { parseDocuments } from '../../loaders/embedded.js';
import { isRecord, getList, getRecord, type Json, type JsonObject, type Path } from '../../model/json.js';
import type { Source } from '../../model/object.js';

const FILE_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export interface Kustomization {
  readonly folder: string;
  /** Absent for one that a deployer makes up. */
  readonly file: string | undefined;
  readonly spec: JsonObject;
  sourceOf(path: Path): Source;
}

function kustomizationFileIn(folder: string, tree: FileTree): string | undefined {
  return FILE_NAMES.map((name) => pathOf(folder, name)).find((file) => tree.textOf(file) !== undefined);
}

export function readKustomization(folder: string, tree: FileTree): Kustomization | undefined {
  const file = kustomizationFileIn(folder, tree);
  if (file === undefined) return undefined;
  const [document] = parseDocuments(tree.textOf(file) ?? '');
  return {
    folder,
    file,
    spec: getRecord(document?.value),
    sourceOf: (path) => ({ file, line: document?.locator.lineOf(path) ?? 1 }),
  };
}

/** A deployer edits the file before it builds: it replaces single values, and adds to lists and maps. */
export function withSettings(kustomization: Kustomization, settings: JsonObject): Kustomization {
  const { spec } = kustomization;
  const combined = (key: string, value: Json): Json => {
    if (Array.isArray(value)) return [...getList(spec, key), ...value];
    return isRecord(value) ? { ...getRecord(spec, key), ...value } : value;
  };
  const edits = Object.entries(settings).flatMap(([key, value]): [string, Json][] =>
    value ? [[key, combined(key, value)]] : [],
  );
  return { ...kustomization, spec: { ...spec, ...Object.fromEntries(edits) } };
}
