// Names the captures of a load, and decides which of them each file belongs to.
import { groupBy, sortedBy } from '../../model/order.js';
import { counted } from '../../model/words.js';
import { baseName, listFolders } from '../files/names.js';
import type { Fingerprint } from './fingerprint.js';

/** One capture among several. */
export interface FleetMember {
  readonly name: string;
  readonly path: string;
  /** Whether the file belongs to this capture, or is an archive with a member that does. */
  readonly includes: (file: string) => boolean;
}

const OTHER_FILES = 'other files';
const EXTENSION = /(?:\.(?:ya?ml|json|txt|tar|tgz|zip|gz|xz|zst))+$/;

/**
 * A file without live objects, such as a manifest or a log, goes with the one capture that lies nearest in the tree of
 * folders. The last member takes the files that are equally near to several.
 */
export function describeFleet(captures: readonly Fingerprint[]): FleetMember[] {
  const capturesAt = new Map<string, Set<Fingerprint>>();
  for (const capture of captures) {
    for (const path of new Set(capture.files.flatMap((file) => [file, ...listFolders(file)]))) {
      capturesAt.set(path, (capturesAt.get(path) ?? new Set()).add(capture));
    }
  }
  const belongsTo = (capture: Fingerprint | undefined, file: string): boolean => {
    const nearest = [file, `${file}/`, ...listFolders(file)].find((path) => capturesAt.has(path)) ?? '';
    const near = capturesAt.get(nearest) ?? new Set(captures);
    if (!capture) return near.size > 1;
    return near.has(capture) && (near.size === 1 || nearest === `${file}/`);
  };
  const paths = captures.map((capture) => findPath(capture, capturesAt));
  const names = shortenPaths(paths);
  const members = captures.map((capture, position) => ({
    name: `${names[position] ?? ''}${describeRest(capture, paths[position])}`,
    path: paths[position] ?? '',
    includes: (file: string) => belongsTo(capture, file),
  }));
  const others = { name: OTHER_FILES, path: '', includes: (file: string) => belongsTo(undefined, file) };
  return [...sortedBy(members, ({ name }) => name), others];
}

/** A capture that has no folder of its own is named after its largest file. */
function describeRest({ files }: Fingerprint, path: string | undefined): string {
  return path === files[0] && files.length > 1 ? ` and ${counted(files.length - 1, 'more file')}` : '';
}

/** The capture's only file, or the nearest archive or folder that holds all of it and no other capture. */
function findPath(capture: Fingerprint, capturesAt: ReadonlyMap<string, ReadonlySet<Fingerprint>>): string {
  const [first = '', ...others] = capture.files;
  const ownFolders = listFolders(first).filter((folder) => capturesAt.get(folder)?.size === 1);
  // The folders inside an archive have long generated names.
  const archive = ownFolders.findLast((folder) => EXTENSION.test(folder.slice(0, -1)));
  const common =
    others.length === 0 ? undefined : ownFolders.find((each) => others.every((file) => file.startsWith(each)));
  return (archive ?? common)?.slice(0, -1) ?? first;
}

/** Drops the folders that all the paths share, file names that repeat and extensions, while the names stay distinct. */
function shortenPaths(paths: readonly string[]): string[] {
  const shared = listFolders(paths[0] ?? '').find((folder) => paths.every((path) => path.startsWith(folder))) ?? '';
  const full = paths.map((path) => path.slice(shared.length));
  const byBaseName = groupBy(full, baseName);
  const dropRepeat = (name: string): string =>
    byBaseName.get(baseName(name))?.length === 1 ? name : name.replace(/\/[^/]*$/, '');
  const short = full.map((name) => dropRepeat(name).replace(EXTENSION, ''));
  return new Set(short).size === short.length ? short : full;
}
