import type { DiagnosticCode } from '../model/snapshot.js';

/** Bounds on what is read. Each lies well above real use: the API server stores no object over 1.5 MB. */
export interface Limits {
  /** One document, or one item of a List. */
  readonly documentBytes: number;
  /** Lines and flow entries of one document that needs the general parser, which takes a kilobyte for each. */
  readonly generalValues: number;
  readonly depth: number;
  /** Values that the aliases of one file stand for. */
  readonly aliasValues: number;
  /** Blank lines, comments and other text in a row between two documents. */
  readonly skippedLines: number;
  readonly unpackedBytes: number;
  /** An etcd snapshot, which is held in memory whole. etcd's makers advise against a database over 8 GB. */
  readonly snapshotBytes: number;
  /** Unpacked size over packed size. It applies past `ratioFloor` bytes, as a small file does no harm. */
  readonly ratio: number;
  readonly ratioFloor: number;
}

export const MEGABYTE = 2 ** 20;

export function scaleLimits(factor = 1): Limits {
  return {
    // No factor lifts a document past the longest string, or nesting past the stack.
    documentBytes: Math.min(16 * factor, 200) * MEGABYTE,
    generalValues: 200_000 * factor,
    depth: Math.min(200 * factor, 1500),
    aliasValues: 1_000_000 * factor,
    skippedLines: 1_000_000 * factor,
    unpackedBytes: 65_536 * MEGABYTE * factor,
    snapshotBytes: 8192 * MEGABYTE * factor,
    ratio: 500 * factor,
    ratioFloor: 128 * MEGABYTE * factor,
  };
}

/** Input that cannot be read, for a reason that is safe to show. The offset is into the text being parsed. */
export class Unreadable extends Error {
  constructor(
    readonly code: DiagnosticCode,
    message: string,
    readonly offset = 0,
  ) {
    super(message);
  }
}

export class OverLimit extends Unreadable {
  constructor(what: string, offset = 0) {
    super('over-limit', `${what}; if that is intended, use --raise-limits FACTOR`, offset);
  }
}

export function refuseDepth(limits: Limits, offset = 0): never {
  throw new OverLimit(`values are nested more than ${limits.depth} deep`, offset);
}

export function formatSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.round(bytes)} bytes` : `${Math.round(bytes / MEGABYTE)} MB`;
}
