import { posix } from 'node:path';
import { parseDocuments, type ParsedDocument } from '../loaders/embedded.js';
import type { KindTable } from '../model/kind-table.js';
import { memoized, once } from '../model/lazy.js';
import type { KubeObject } from '../model/object.js';
import { append, compareText, groupBy } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';

/** Joins the parts with forward slashes, with no `./` in front and no `/` at the end. */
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

function normalized(file: string): string {
  return /\\|\/\/|(^|\/)\.\.?\/|\/$/.test(file) ? pathOf(file) : file;
}

export function fileOf({ source }: Pick<KubeObject, 'source'>): string {
  return normalized(source.file);
}

/** For each folder, the first of these objects that lies below it. */
const firstByFolder = memoized((objects: readonly KubeObject[]) => {
  const byFolder = new Map<string, KubeObject>();
  for (const object of objects.toReversed()) {
    for (const folder of foldersAbove(fileOf(object))) byFolder.set(folder, object);
  }
  return byFolder;
});

/** The object whose file is closest to another's. The list is indexed once, so pass the same one each time. */
export function nearestOf(objects: readonly KubeObject[], to: KubeObject): KubeObject | undefined {
  if (objects.length < 2) return objects[0];
  const byFolder = firstByFolder(objects);
  const shared = foldersAbove(fileOf(to)).find((folder) => byFolder.has(folder));
  return shared === undefined ? objects[0] : byFolder.get(shared);
}

/** The files and folders of the input, with the manifests that were read from them. */
export class FileTree {
  /** The files that hold manifests or are attachments, in order. */
  readonly files: readonly string[];
  /** The folders that were given as the input. */
  readonly inputFolders: ReadonlySet<string>;

  private readonly objectsByFile = new Map<string, KubeObject[]>();
  private readonly objectsByName: ReadonlyMap<string, KubeObject[]>;
  private readonly objectsByType: ReadonlyMap<string, KubeObject[]>;
  private readonly attachments: ReadonlyMap<string, string>;
  private readonly documents = new Map<string, readonly ParsedDocument[] | undefined>();
  private readonly unreadable: ReadonlySet<string>;
  /** Every known file, with the name that the loader gave it. */
  private readonly loaderNames = new Map<string, string>();
  private readonly filesByFolder = new Map<string, string[]>();
  private readonly foldersByFolder = new Map<string, string[]>();
  /** Folders that are empty, ignored or links. */
  private readonly unreadFolders = new Set<string>();
  private readonly linksByFolder = once(() => groupBy(this.links.keys(), (link) => posix.dirname(link)));
  /** What each symbolic link leads to. */
  private readonly links: ReadonlyMap<string, string>;

  constructor(
    manifests: readonly KubeObject[],
    private readonly snapshot: Snapshot,
    readonly kinds: KindTable,
  ) {
    for (const [file, objects] of groupBy(manifests, fileOf)) this.objectsByFile.set(file, objects.sort(byLine));
    this.objectsByName = groupBy(manifests, ({ type, name }) => `${type}/${name}`);
    this.objectsByType = groupBy(manifests, ({ type }) => type);
    this.attachments = new Map(snapshot.attachments.map(({ file, text }) => [normalized(file), text]));
    this.links = new Map(snapshot.links?.map(({ file, target }) => [pathOf(file), pathOf(target || '.')]));
    const errors = snapshot.diagnostics.filter(({ severity }) => severity === 'error');
    this.unreadable = new Set(errors.map(({ file }) => normalized(file)));
    this.inputFolders = new Set(snapshot.inputs.filter(({ directory }) => directory).map(({ path }) => pathOf(path)));
    this.files = [...new Set([...this.objectsByFile.keys(), ...this.attachments.keys()])].sort(compareText);

    const read = [...manifests.map(({ source }) => source), ...snapshot.attachments].map(({ file }) => file);
    for (const path of new Set([...read, ...(snapshot.pathsWithoutObjects ?? [])])) {
      if (path.endsWith('/')) this.unreadFolders.add(normalized(path));
      else this.loaderNames.set(normalized(path), path);
    }
    for (const file of [...this.loaderNames.keys()].sort(compareText))
      append(this.filesByFolder, this.addFolderOf(file), file);
    for (const link of this.links.keys()) this.addFolderOf(link);
  }

  objectsIn(file: string): readonly KubeObject[] {
    return this.objectsByFile.get(file) ?? [];
  }

  ofType(type: string): readonly KubeObject[] {
    return this.objectsByType.get(type) ?? [];
  }

  /** Returns undefined if the file is not in the input or cannot be read again, as in an archive. */
  bytesOf(file: string): Uint8Array | undefined {
    const name = this.loaderNames.get(file);
    const attached = this.attachments.get(file);
    const bytes = name === undefined ? undefined : this.snapshot.readFile?.(name);
    return bytes ?? (attached === undefined ? undefined : Buffer.from(attached));
  }

  textOf(file: string): string | undefined {
    const bytes = this.attachments.has(file) ? undefined : this.bytesOf(file);
    return bytes ? new TextDecoder().decode(bytes) : this.attachments.get(file);
  }

  /** The YAML or JSON documents of any file whose text can be read. */
  documentsOf(file: string): readonly ParsedDocument[] | undefined {
    if (!this.documents.has(file)) {
      const text = this.textOf(file);
      this.documents.set(file, text === undefined ? undefined : parseDocuments(text));
    }
    return this.documents.get(file);
  }

  hasFile(file: string): boolean {
    return this.loaderNames.has(file);
  }

  hasFolder(folder: string): boolean {
    return this.filesByFolder.has(folder);
  }

  /** The path with every symbolic link on the way resolved. */
  realPath(path: string): string {
    const link = this.links.size > 0 ? [path, ...foldersAbove(path)].find((each) => this.links.has(each)) : undefined;
    return link === undefined ? path : this.realPath(pathOf(this.links.get(link) ?? '', below(link, path)));
  }

  /** The links in the folder that lead to folders. `foldersIn` leaves them out, as Git and Go's walks do. */
  linkedFoldersIn(folder: string): readonly string[] {
    return (this.linksByFolder().get(folder) ?? []).filter((link) => this.hasFolder(this.realPath(link)));
  }

  /** Whether the loader reported an error in the file. */
  isUnreadable(file: string): boolean {
    return this.unreadable.has(file);
  }

  /** Whether the path surely does not exist. A path outside the input, or in a folder that was skipped, may exist. */
  isMissing(path: string): boolean {
    if (!this.snapshot.pathsWithoutObjects || this.hasFolder(path)) return false;
    const places = [path, ...foldersAbove(path)];
    if (places.some((place) => this.hasFile(place) || this.unreadFolders.has(place) || this.isUnreadable(place)))
      return false;
    return places.slice(1).some((folder) => this.inputFolders.has(folder));
  }

  filesIn(folder: string): readonly string[] {
    return this.filesByFolder.get(folder) ?? [];
  }

  foldersIn(folder: string): readonly string[] {
    return this.foldersByFolder.get(folder) ?? [];
  }

  /** The folder and every folder below it. */
  foldersFrom(folder: string): string[] {
    return [folder, ...this.foldersIn(folder).flatMap((inner) => this.foldersFrom(inner))];
  }

  filesBelow(folder: string): string[] {
    return this.foldersFrom(folder).flatMap((each) => this.filesIn(each));
  }

  /** The folder that was given as the input and holds the path. For a single file, it is the file's own folder. */
  inputFolderOf(path: string): string {
    return [path, ...foldersAbove(path)].findLast((folder) => this.inputFolders.has(folder)) ?? posix.dirname(path);
  }

  /** The path from the root of its input, which is the same in every checkout. */
  relative(path: string): string {
    return below(this.inputFolderOf(path), path);
  }

  /** The manifest of that type and name whose file is closest to another's. Namespaces may be yet to be set. */
  nearest(type: string, name: string, to: KubeObject): KubeObject | undefined {
    return nearestOf(this.objectsByName.get(`${type}/${name}`) ?? [], to);
  }

  /** Makes the folder that holds the path known, with all those above it, and returns it. */
  private addFolderOf(path: string): string {
    let child: string | undefined;
    for (const folder of foldersAbove(path)) {
      const known = this.hasFolder(folder);
      if (!known) this.filesByFolder.set(folder, []);
      if (child !== undefined) append(this.foldersByFolder, folder, child);
      if (known) break;
      child = folder;
    }
    return posix.dirname(path);
  }
}

function byLine(a: KubeObject, b: KubeObject): number {
  return a.source.line - b.source.line;
}
