import { BUILT_IN_KINDS, type KindInfo } from '../../model/kinds.js';
import type { FiringAlert } from '../../model/snapshot.js';
import type { FileContents, Listing, TypeMeta } from '../contents.js';
import type { CoverageBuilder } from '../coverage.js';

/** A layout of files that some collector writes. */
export interface Format {
  readonly name: string;
  /** If this file shows the layout, the path of the bundle's top folder, with its closing slash. */
  rootOf(file: FileContents): string | undefined;
  /** Gives untyped entries their type, and states what was listed in full. */
  read(bundle: Bundle, coverage: CoverageBuilder): Stamps;
}

export interface Bundle {
  readonly root: string;
  /** By path below the root. */
  readonly files: ReadonlyMap<string, FileContents>;
  /** Every file of the load, for what lies beside a bundle. */
  readonly all: readonly FileContents[];
}

/** What a bundle records about the capture itself. */
export interface Stamps {
  readonly capturedAt?: number;
  readonly serverVersion?: string;
  readonly kinds?: readonly KindInfo[];
  readonly alerts?: readonly FiringAlert[];
}

/** What comes before the match, which must start at a folder. */
export function rootBefore(file: FileContents, pattern: RegExp): string | undefined {
  const match = pattern.exec(file.file);
  return match ? file.file.slice(0, match.index) : undefined;
}

/** The list that is the whole of a file, if nothing of it was lost. */
export function wholeListing({ listings, problems, fragments }: FileContents): Listing | undefined {
  const [listing] = listings;
  return listings.length === 1 && listing?.whole && problems.intact && fragments.length === 0 ? listing : undefined;
}

export function holdsLiveObject({ objects }: FileContents): boolean {
  return objects.some((object) => object.live);
}

/** Whether no file of the bundle can have been lost on the way here. */
export function isIntact({ files }: Bundle): boolean {
  return [...files.values()].every((file) => file.origin.intact);
}

/** A built-in kind by its plural, with or without dashes. The version is a guess, and no id holds it. */
export function builtInType(plural: string): TypeMeta | undefined {
  const known = BUILT_IN_KINDS.find((kind) => kind.plural === plural.replaceAll('-', ''));
  return known && { kind: known.kind, apiVersion: known.group === '' ? 'v1' : `${known.group}/v1` };
}
