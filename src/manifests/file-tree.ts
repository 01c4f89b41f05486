import { posix } from 'node:path';
import type { KubeObject } from '../model/object.js';
import { append, compareText, groupBy } from '../model/order.js';
import type { Attachment } from '../model/snapshot.js';
import type { KindTable } from '../model/kind-table.js';

/** Forward slashes, with no `./` in front and no `/` behind. */
export function pathOf(...parts: string[]): string {
  return posix.join(...parts.map((part) => part.replaceAll('\\', '/'))).replace(/(?<=.)\/$/, '');
}

/** The folders above a path, nearest first. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let at = path; posix.dirname(at) !== at && posix.basename(at) !== '..'; at = posix.dirname(at)) {
    folders.push(posix.dirname(at));
  }
  return folders;
}

/** The path from a folder down to something in it. Any other path stays as it is. */
export function below(folder: string, path: string): string {
  if (path === folder) return '.';
  const prefix = folder.endsWith('/') ? folder : `${folder}/`;
  return path.startsWith(prefix) ? path.slice(prefix.length) : path;
}

export function fileOf({ source }: KubeObject): string {
  return /\\|\/\/|(^|\/)\.\.?\//.test(source.file) ? pathOf(source.file) : source.file;
}

/** The files that manifests were read from. A file with no object that is no attachment is not in it. */
export class FileTree {
  private readonly objectsByFile = new Map<string, KubeObject[]>();
  private readonly objectsByType: ReadonlyMap<string, KubeObject[]>;
  private readonly texts: ReadonlyMap<string, string>;
  private readonly filesByFolder = new Map<string, string[]>();
  private readonly foldersByFolder = new Map<string, string[]>();

  constructor(
    manifests: readonly KubeObject[],
    attachments: readonly Attachment[],
    readonly kinds: KindTable,
  ) {
    for (const [file, objects] of groupBy(manifests, ({ source }) => source.file)) {
      this.objectsByFile.set(pathOf(file), objects.sort(byLine));
    }
    this.objectsByType = groupBy(manifests, ({ type }) => type);
    this.texts = new Map(attachments.map(({ file, text }) => [pathOf(file), text]));
    for (const file of [...new Set([...this.objectsByFile.keys(), ...this.texts.keys()])].sort(compareText)) {
      this.addFile(file);
    }
  }

  get files(): string[] {
    return [...this.filesByFolder.values()].flat().sort(compareText);
  }

  objectsIn(file: string): readonly KubeObject[] {
    return this.objectsByFile.get(file) ?? [];
  }

  ofType(type: string): readonly KubeObject[] {
    return this.objectsByType.get(type) ?? [];
  }

  /** Only attachments have one. */
  textOf(file: string): string | undefined {
    return this.texts.get(file);
  }

  hasFile(file: string): boolean {
    return this.objectsByFile.has(file) || this.texts.has(file);
  }

  hasFolder(folder: string): boolean {
    return this.filesByFolder.has(folder);
  }

  filesIn(folder: string): readonly string[] {
    return this.filesByFolder.get(folder) ?? [];
  }

  foldersIn(folder: string): readonly string[] {
    return this.foldersByFolder.get(folder) ?? [];
  }

  /** The object of that type and name whose file is closest to another's. Its namespace may be yet to be given. */
  nearest(type: string, name: string, to: KubeObject): KubeObject | undefined {
    const namesakes = this.ofType(type).filter((object) => object.name === name);
    if (namesakes.length < 2) return namesakes[0];
    for (const folder of foldersAbove(fileOf(to))) {
      const found = namesakes.find((object) => foldersAbove(fileOf(object)).includes(folder));
      if (found) return found;
    }
    return namesakes[0];
  }

  private addFile(file: string): void {
    let child: string | undefined;
    for (const folder of foldersAbove(file)) {
      const known = this.hasFolder(folder);
      if (!known) this.filesByFolder.set(folder, []);
      if (child === undefined) append(this.filesByFolder, folder, file);
      else append(this.foldersByFolder, folder, child);
      if (known) return;
      child = folder;
    }
  }
}

function byLine(a: KubeObject, b: KubeObject): number {
  return a.source.line - b.source.line;
}
