// The files of a manifest tree that are not manifests: charts, KUDO packages, kustomizations and what they name.
import { posix } from 'node:path';
import { refuseFullHeap } from '../model/heap.js';
import { getString } from '../model/json.js';
import type { Attachment } from '../model/snapshot.js';
import { MOST_OTHERS, type FileContents } from './contents.js';
import { baseName, FLEET_OPTIONS, KUSTOMIZATION, PACKAGE_PART, VALUES } from './files/names.js';
import { readNamedPaths } from './kustomizations.js';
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
    if (!isTemplate && contents.isUnparsed) {
      new TextReader(contents, limits).write(Buffer.from(source ?? ''), true);
      refuseFullHeap();
    }
    if (isTemplate || (source !== undefined && isSettings(contents, packages))) {
      // kustomize refuses a kustomization that does not parse, so its errors are reported.
      const isBroken = !isTemplate && KUSTOMIZATION.test(baseName(file)) && contents.problems.errors > 0;
      if (isBroken) contents.problems.isKubernetesInput = true;
      else contents.discard();
      if (source !== undefined) attachments.push({ file, text: source });
    } else if (contents.problems.templated && above.some((folder) => packages.has(folder))) contents.discard();
  }
  return [...attachments, ...setAsideBuildInputs(files, attachments)];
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
  return (VALUES.test(base) || FLEET_OPTIONS.test(base)) && fragments.length === 0 && !problems.isKubernetesInput;
}

/** Stops patches and generator inputs from being judged as manifests, and returns the JSON patches among them. */
function setAsideBuildInputs(files: readonly FileContents[], attachments: readonly Attachment[]): Attachment[] {
  const named = attachments.map(readNamedPaths);
  const resources = new Set(named.flatMap((paths) => paths.resources));
  const patches = new Set(named.flatMap((paths) => paths.patches));
  const data = new Set(named.flatMap((paths) => paths.data));
  const operations: Attachment[] = [];
  for (const contents of patches.size + data.size === 0 ? [] : files) {
    const path = posix.normalize(contents.file);
    if (resources.has(path)) continue;
    if (data.has(path)) contents.discard();
    else if (patches.has(path)) contents.hidesProblems = true;
    const { file, others } = contents;
    const isPatch =
      contents.hidesProblems &&
      others.length > 0 &&
      others.length < MOST_OTHERS &&
      others.every((each) => getString(each, 'op'));
    if (isPatch) operations.push({ file, text: JSON.stringify(others) });
  }
  return operations;
}
