// The files of a manifest tree that are not manifests: charts, KUDO packages, kustomizations and what they name.
import { posix } from 'node:path';
import { getList, getString, getStrings, type Json } from '../model/json.js';
import type { Attachment } from '../model/snapshot.js';
import { refuseFullHeap } from './bytes/meter.js';
import { MOST_OTHERS, type FileContents } from './contents.js';
import { parseDocuments } from './embedded.js';
import { baseName, KUSTOMIZATION, PACKAGE_PART, VALUES } from './files/names.js';
import type { Limits } from './limits.js';
import { TextReader } from './reader.js';

/** Also parses the files under `templates/` that turn out not to be a package's. */
export function setAsideAttachments(files: readonly FileContents[], limits: Limits): Attachment[] {
  const packages = new Set(files.filter(isPackageRoot).map(({ file }) => folderOf(file)));
  const attachments: Attachment[] = [];
  for (const contents of files) {
    const { file, text: source } = contents;
    const above = packages.size > 0 ? foldersAbove(file) : [];
    const isTemplate = above.some((folder) => baseName(folder) === 'templates' && packages.has(folderOf(folder)));
    if (!isTemplate && contents.waiting) {
      new TextReader(contents, limits).write(Buffer.from(source ?? ''), true);
      refuseFullHeap(file);
    }
    if (isTemplate || (source !== undefined && isSettings(contents, packages))) {
      // Nothing else would tell of a kustomization that does not parse, and kustomize refuses it.
      const isBroken = !isTemplate && KUSTOMIZATION.test(baseName(file)) && contents.problems.errors > 0;
      if (isBroken) contents.problems.meant = true;
      else contents.discard();
      if (source !== undefined) attachments.push({ file, text: source });
    } else if (contents.problems.templated && above.some((folder) => packages.has(folder))) contents.discard();
  }
  return [...attachments, ...excuseIngredients(files, attachments)];
}

function folderOf(file: string): string {
  return posix.dirname(posix.normalize(file));
}

function foldersAbove(file: string): string[] {
  const folders = [folderOf(file)];
  for (let folder = folderOf(file); folderOf(folder) !== folder; folder = folderOf(folder))
    folders.push(folderOf(folder));
  return folders;
}

/** `operator.yaml` is also a common name for an operator's Deployment. */
function isPackageRoot({ file, text: source, objects }: FileContents): boolean {
  if (source === undefined || objects.length > 0) return false;
  const base = baseName(file);
  return /^Chart\.ya?ml$/.test(base) || (base === 'operator.yaml' && !/^(?:kind|metadata):/m.test(source));
}

function isSettings({ file, objects, fragments, problems }: FileContents, packages: Set<string>): boolean {
  const base = baseName(file);
  if (objects.length > 0) return false;
  if (KUSTOMIZATION.test(base)) return fragments.length === 0;
  if (packages.has(folderOf(file))) return PACKAGE_PART.test(base) || VALUES.test(base);
  return VALUES.test(base) && fragments.length === 0 && !problems.meant;
}

/** A patch need not be a whole object, and a generator's input is data, whatever it looks like. Gives the JSON patches. */
function excuseIngredients(files: readonly FileContents[], attachments: readonly Attachment[]): Attachment[] {
  const resources = new Set<string>();
  const patches = new Set<string>();
  const data = new Set<string>();
  for (const { file, text: source } of attachments) {
    if (!KUSTOMIZATION.test(baseName(file))) continue;
    const value = parseDocuments(source)[0]?.value;
    const add = (paths: readonly (string | undefined)[], to: Set<string>): void => {
      for (const path of paths) if (path !== undefined) to.add(posix.join(folderOf(file), path));
    };
    const entries = (...keys: string[]): Json[] => keys.flatMap((key) => getList(value, key));
    const pathOf = (entry: Json): string | undefined => getString(entry) ?? getString(entry, 'path');
    add(entries('resources', 'bases', 'crds').map(pathOf), resources);
    add(entries('patches', 'patchesStrategicMerge').map(pathOf), patches);
    add(entries('patchesJson6902', 'replacements', 'configurations', 'transformers', 'generators').map(pathOf), data);
    add(entries('configMapGenerator', 'secretGenerator', 'helmCharts').flatMap(generatorInputs), data);
  }
  const operations: Attachment[] = [];
  for (const contents of patches.size + data.size === 0 ? [] : files) {
    const path = posix.normalize(contents.file);
    if (resources.has(path)) continue;
    if (data.has(path)) contents.discard();
    else if (patches.has(path)) contents.excused = true;
    const { file, others } = contents;
    const isPatch =
      contents.excused &&
      others.length > 0 &&
      others.length < MOST_OTHERS &&
      others.every((each) => getString(each, 'op'));
    if (isPatch) operations.push({ file, text: JSON.stringify(others) });
  }
  return operations;
}

function generatorInputs(generator: Json): (string | undefined)[] {
  return [
    // An entry may be `key=path`.
    ...getStrings(generator, 'files').map((entry) => entry.slice(entry.indexOf('=') + 1)),
    ...getStrings(generator, 'envs'),
    ...getStrings(generator, 'additionalValuesFiles'),
    getString(generator, 'valuesFile'),
  ];
}
