// Running one entry of a kustomization: reading the file that it names, and recording why kustomize would refuse it.
import { getRecord, type Json, type JsonObject } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import type { KubeObject } from '../../model/object.js';
import { nameOf } from '../../model/words.js';
import {
  buildOfFile,
  failed,
  isUnsure,
  joinBuilds,
  notFound,
  unfollowed,
  type Build,
  type Rendered,
} from '../delivery.js';
import { pathOf, type FileTree } from '../file-tree.js';
import type { Entry } from './kustomization.js';

/** Thrown where kustomize stops with an error. The message is a clause. */
export class KustomizeError extends Error {
  constructor(
    /** What is wrong and with what, in a form that stays the same when the message is reworded. */
    readonly key: string,
    message: string,
    /** The error is that nothing matched, which proves nothing unless every object of the build is known. */
    readonly isNoMatch = false,
  ) {
    super(message);
  }
}

/** No object that the API server accepts comes near these. */
const MOST_BYTES = 4_000_000;
const DEEPEST = 500;

interface Size {
  readonly bytes: number;
  readonly depth: number;
}

/** Copies share their content, so each part is measured once however often it appears. */
const sizeOfCollection = memoized((value: Json[] | JsonObject): Size => {
  const size = { bytes: 2, depth: 1 };
  for (const [key, inner] of Object.entries(value)) {
    const { bytes, depth } =
      typeof inner === 'object' && inner ? sizeOfCollection(inner) : { bytes: String(inner).length, depth: 0 };
    size.bytes += key.length + bytes + 4;
    size.depth = Math.max(size.depth, depth + 1);
  }
  return size;
});

/** A patch or a replacement that copies an object into itself can double it at each step. */
export function refuseIfTooLarge(body: Json | undefined, object: KubeObject): void {
  const { bytes, depth } = sizeOfCollection(getRecord(body));
  if (bytes <= MOST_BYTES && depth <= DEEPEST) return;
  const what = `copies make ${nameOf(object)} larger than 4 MB or deeper than ${DEEPEST} levels, which no cluster accepts`;
  throw new KustomizeError(`too-large ${object.type}/${object.name}`, what);
}

export type Transform = (items: readonly Rendered[]) => readonly Rendered[];

/** If kustomize would refuse the step, the objects stay as they are and the build gains a failure. */
export function runStep(build: Build, entry: Pick<Entry, 'source'>, tree: FileTree, transform: Transform): Build {
  try {
    return { ...build, items: transform(build.items) };
  } catch (error) {
    if (!(error instanceof KustomizeError)) throw error;
    // An earlier failure or gap may be the reason for this one.
    if (
      isUnsure(build) ||
      build.failures.length > 0 ||
      (error.isNoMatch && build.gaps.some(({ fieldsOnly }) => !fieldsOnly))
    )
      return build;
    const { source } = entry;
    const key = `${tree.relative(pathOf(source.file))} ${error.key}`;
    return joinBuilds([build, failed({ source, what: error.message, key })]);
  }
}

export interface Settings {
  readonly documents: readonly Json[];
  /** Records that the file was read, or why it was not. */
  readonly reading: Build;
}

/** Reads a file that says how to change objects, such as a patch. `role` names it in messages. */
export function readSettings(name: string, role: string, folder: string, entry: Entry, tree: FileTree): Settings {
  if (isUrl(name)) {
    const gap = { source: entry.source, what: `it downloads a ${role}`, rewrites: true };
    return { documents: [], reading: unfollowed(gap) };
  }
  const file = pathOf(folder, name);
  const parsed = tree.documentsOf(file);
  const broken = parsed?.find(({ error }) => error)?.error;
  if (broken) {
    const what = `the ${role} ${name} cannot be parsed: ${broken.message}`;
    const failure = failed({ source: { file, line: broken.line }, what, key: `${tree.relative(file)} syntax` });
    return { documents: [], reading: joinBuilds([buildOfFile(file), failure]) };
  }
  // In an archive, only the objects of a file are kept.
  const documents = parsed?.map(({ value }) => value) ?? tree.objectsIn(file).map(({ body }) => body);
  if (parsed || documents.length > 0) {
    return { documents: documents.filter((document) => document !== null), reading: buildOfFile(file) };
  }
  const absent = notFound(file, `it names the ${role} ${name}`, entry.source, tree);
  return { documents, reading: { ...absent, gaps: absent.gaps.map((gap) => ({ ...gap, rewrites: true })) } };
}

/** kustomize downloads any file that is given as a URL. */
export function isUrl(name: string): boolean {
  return /^https?:\/\//.test(name);
}
