// The files and folders that a kustomization names.
import { posix } from 'node:path';
import { getList, getString, getStrings, type Json } from '../model/json.js';
import type { Attachment } from '../model/snapshot.js';
import type { FileContents } from './contents.js';
import { parseDocuments } from './embedded.js';
import { baseName, KUSTOMIZATION } from './files/names.js';

/** Each path is normalised, and starts where the kustomization's own path does. */
export interface NamedPaths {
  readonly resources: readonly string[];
  /** These need not be whole objects. */
  readonly patches: readonly string[];
  /** These are not objects, whatever they look like. */
  readonly data: readonly string[];
}

export function readNamedPaths({ file, text }: Attachment): NamedPaths {
  const value = KUSTOMIZATION.test(baseName(file)) ? parseDocuments(text)[0]?.value : undefined;
  const listEntries = (...keys: string[]): Json[] => keys.flatMap((key) => getList(value, key));
  const resolve = (paths: readonly (string | undefined)[]): string[] =>
    paths.flatMap((path) => (path === undefined ? [] : posix.join(posix.dirname(file), path, '.')));
  const listPaths = (...keys: string[]): string[] =>
    resolve(listEntries(...keys).map((entry) => getString(entry) ?? getString(entry, 'path')));
  return {
    resources: listPaths('resources', 'bases', 'components', 'crds'),
    patches: listPaths('patches', 'patchesStrategicMerge'),
    data: [
      ...listPaths('patchesJson6902', 'replacements', 'configurations', 'transformers', 'generators'),
      ...resolve(listEntries('configMapGenerator', 'secretGenerator', 'helmCharts').flatMap(listGeneratorInputs)),
    ],
  };
}

/** Everything that the file names, if it is a kustomization. */
export function listNamedPaths(contents: FileContents | undefined): string[] {
  if (contents?.text === undefined) return [];
  const { resources, patches, data } = readNamedPaths({ file: contents.file, text: contents.text });
  return [...resources, ...patches, ...data];
}

function listGeneratorInputs(generator: Json): (string | undefined)[] {
  return [
    // An entry may be `key=path`.
    ...getStrings(generator, 'files').map((entry) => entry.slice(entry.indexOf('=') + 1)),
    ...getStrings(generator, 'envs'),
    ...getStrings(generator, 'additionalValuesFiles'),
    getString(generator, 'valuesFile'),
  ];
}
