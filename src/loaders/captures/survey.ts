// Sorts the files of a load into captures, each of one cluster at one time.
import { append, compareText, groupBy } from '../../model/order.js';
import type { FileContents } from '../contents.js';
import { baseName, listFolders } from '../files/names.js';
import { findRoots } from '../formats/bundles.js';
import { mustGather } from '../formats/must-gather.js';
import { addFingerprint, fingerprintFile, KUBE_SYSTEM, mergeFingerprints, relate } from './fingerprint.js';
import type { Fingerprint } from './fingerprint.js';

export class Survey {
  /** The format of each bundle, by its top folder. */
  private readonly roots = new Map<string, string>();
  private readonly foldersWithTimestamp = new Set<string>();
  private readonly fingerprints: Fingerprint[] = [];
  /** Dumps of a whole cluster, which are no part of a bundle even if they lie in its folder. */
  private readonly dumps = new Set<Fingerprint>();
  /** Fingerprints cost time, so they are taken only once there are two files to compare. */
  private pending: FileContents[] = [];

  add(contents: FileContents): void {
    for (const [root, { name }] of findRoots([contents])) if (!this.roots.has(root)) this.roots.set(root, name);
    if (baseName(contents.file) === 'timestamp') this.foldersWithTimestamp.add(listFolders(contents.file)[0] ?? '');
    if (contents.fragments.length > 0 || contents.objects.some(({ uid }) => uid !== undefined)) {
      this.pending.push(contents);
    }
  }

  /** After this, the survey holds on to none of the files' contents. */
  takeFingerprints(): void {
    for (const contents of this.pending) {
      const fingerprint = fingerprintFile(contents);
      if (fingerprint.identities.size === 0) continue;
      this.fingerprints.push(fingerprint);
      if (isClusterDump(contents)) this.dumps.add(fingerprint);
    }
    this.pending = [];
  }

  /** Returns the captures if there are several, and otherwise an empty list. */
  findCaptures(): Fingerprint[] {
    if (this.fingerprints.length + this.pending.length < 2 || this.isOneBundle()) return [];
    this.takeFingerprints();
    const byFolder = new Map<string, Fingerprint[]>();
    for (const [root, parts] of groupBy(this.fingerprints, (each) => this.findBundle(each))) {
      if (root !== undefined) append(byFolder, root, { ...mergeFingerprints(parts), format: this.formatOf(root) });
      else for (const part of parts) append(byFolder, listFolders(part.files[0] ?? '')[0] ?? '', part);
    }
    // Files in one folder most likely belong together, so the deepest folders are settled first.
    const folders = new Set([...byFolder.keys()].flatMap(listFolders));
    for (const folder of [...folders].sort((a, b) => b.length - a.length)) {
      const parent = folder === '/' ? '' : (listFolders(folder.slice(0, -1))[0] ?? '');
      if (folder !== '') for (const part of combine(byFolder.get(folder) ?? [])) append(byFolder, parent, part);
    }
    const captures = combine(byFolder.get('') ?? []);
    return captures.length > 1 ? captures : [];
  }

  /** Then there is nothing to compare. */
  private isOneBundle(): boolean {
    const [root, other] = this.roots.keys();
    if (root === undefined || other !== undefined || this.fingerprints.length > 0) return false;
    return this.pending.every((contents) => contents.file.startsWith(root) && !isClusterDump(contents));
  }

  private findBundle(fingerprint: Fingerprint): string | undefined {
    const folders = this.dumps.has(fingerprint) ? [] : listFolders(fingerprint.files[0] ?? '');
    const position = folders.findIndex((folder) => this.roots.has(folder));
    const root = folders[position];
    if (root === undefined || this.roots.get(root) !== mustGather.name) return root;
    // One must-gather has a folder for each image, and perhaps each node, below the folder with its time stamp.
    return folders.slice(position + 1, position + 3).find((folder) => this.foldersWithTimestamp.has(folder)) ?? root;
  }

  private formatOf(root: string): string {
    return this.roots.get(root) ?? mustGather.name;
  }
}

function isClusterDump({ listings, objects }: FileContents): boolean {
  const isMixedList = listings.some(({ type, header }) => type === undefined && header !== null);
  return isMixedList && objects.some(({ id, uid }) => id === KUBE_SYSTEM && uid !== undefined);
}

/** Merges all the parts if none contradicts the others, and otherwise only those that share objects. */
function combine(unsorted: Fingerprint[]): Fingerprint[] {
  if (unsorted.length < 2) return unsorted;
  const parts = unsorted.toSorted(
    (a, b) => b.identities.size - a.identities.size || compareText(a.files[0] ?? '', b.files[0] ?? ''),
  );
  const all = mergeFingerprints([]);
  for (const part of parts) {
    const relation = relate(all, part);
    if (relation === 'other-cluster' || relation === 'other-time') return separate(parts);
    addFingerprint(all, part);
  }
  return [all];
}

function separate(parts: readonly Fingerprint[]): Fingerprint[] {
  const copies = new Map<string, number>();
  for (const { identities } of parts) for (const id of identities.keys()) copies.set(id, (copies.get(id) ?? 0) + 1);
  const groups: { largest: Fingerprint; parts: Fingerprint[] }[] = [];
  const unrelated: Fingerprint[] = [];
  for (const part of parts) {
    const distance = ({ largest }: (typeof groups)[number]): number => Math.abs(largest.time - part.time);
    const [nearest] = groups
      .filter(({ largest }) => relate(largest, part) === 'same-capture')
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) nearest.parts.push(part);
    else if ([...part.identities.keys()].every((id) => copies.get(id) === 1)) unrelated.push(part);
    else groups.push({ largest: part, parts: [part] });
  }
  return [...groups.map((group) => group.parts), unrelated].filter(({ length }) => length > 0).map(mergeFingerprints);
}
