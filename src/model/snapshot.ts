import { posix } from 'node:path';
import type { AuditLog } from './audit.js';
import type { ContainerLogs } from './container-logs.js';
import type { Coverage } from './coverage.js';
import type { KindInfo } from './kinds.js';
import { memoized } from './lazy.js';
import type { KubeObject } from './object.js';

export type { Coverage };

/** Everything that was read, before any of it is interpreted. */
export interface Snapshot {
  /** In order of id, then source. Live objects are distinct; manifests may repeat an id. */
  readonly objects: readonly KubeObject[];
  readonly diagnostics: readonly Diagnostic[];
  readonly coverage: Coverage;
  readonly attachments: readonly Attachment[];
  readonly inputs: readonly Input[];
  /** The kinds that the API server serves, if a bundle holds discovery documents. */
  readonly kinds: readonly KindInfo[];
  /** The capture time that a bundle records, in RFC 3339 and UTC. */
  readonly capturedAt: string | undefined;
  readonly serverVersion: string | undefined;
  /** How many files were recognised as something other than manifests. */
  readonly passedOver: number;
  /** Files that exist but gave no object, and, with a trailing slash, folders that are empty or were not entered. */
  readonly pathsWithoutObjects?: readonly string[];
  /**
   * Reads a file of the input from disk, by the name that it has in the snapshot. Returns undefined for an archive
   * member, an ignored or oversized file, and a link that leads out of the input.
   */
  readonly readFile?: (path: string) => Uint8Array | undefined;
  /** The symbolic links to files and folders of the same input. A link to a folder ends with a slash. */
  readonly links?: readonly { readonly file: string; readonly target: string }[];
  /** The container logs that the bundles hold. Absent when there are none. */
  readonly logs?: ContainerLogs;
  /** The writes that the audit logs in the input record. Absent when there is no such log. */
  readonly audit?: AuditLog;
  /** The alerts that were firing, if a bundle records them. */
  readonly alerts?: readonly FiringAlert[];
  /** Present only when the input holds captures of different clusters, with a path for each. No graph can be built then. */
  readonly mixedClusters?: readonly string[];
}

/** What kind of problem a diagnostic reports. Unlike the message, a code never changes. */
export type DiagnosticCode =
  | 'damaged'
  | 'empty-list'
  | 'encrypted'
  | 'incomplete-object'
  | 'invalid-syntax'
  | 'kubectl-error'
  | 'link-not-followed'
  | 'merged-captures'
  | 'more-problems'
  | 'no-objects'
  | 'object-left-out'
  | 'out-of-memory'
  | 'over-limit'
  | 'repaired'
  | 'truncated'
  | 'unreadable-path'
  | 'unrendered-template'
  | 'unsupported-format'
  | 'wrong-kubectl-output';

export interface Diagnostic {
  readonly file: string;
  readonly line: number;
  /** The kind of problem, for programs to branch on. Every diagnostic that ownergraph makes has one. */
  readonly code?: DiagnosticCode;
  /** Never quotes the input, which may hold a secret. */
  readonly message: string;
  /** `error`: something could not be read. `note`: it was read, after a repair that is worth knowing of. */
  readonly severity: 'error' | 'note';
}

export interface FiringAlert {
  readonly name: string;
  readonly severity: string | null;
  readonly namespace: string | null;
  /** When it became active, in RFC 3339. */
  readonly since: string | null;
  readonly message: string;
  readonly file: string;
}

/** A text file of a manifest tree that is not a manifest: `kustomization.yaml`, a chart's or a KUDO package's files. */
export interface Attachment {
  readonly file: string;
  readonly text: string;
}

export interface Input {
  readonly path: string;
  /** Such as `kubectl`, `manifests` or `must-gather`. */
  readonly format: string;
  readonly directory: boolean;
  readonly bytes: number;
  /** Present when the load asked for hashes. For a directory, a hash over its files' paths and hashes. */
  readonly sha256?: string;
}

/** Whether a file or folder existed in the input, even if no object was read from it. */
export function hasPath(snapshot: Snapshot, path: string): boolean {
  return listPaths(snapshot).has(normalizePath(path));
}

const listPaths = memoized(({ objects, pathsWithoutObjects = [] }: Snapshot): ReadonlySet<string> => {
  const paths = new Set<string>();
  for (const file of new Set([...objects.map(({ source }) => source.file), ...pathsWithoutObjects])) {
    for (let path = normalizePath(file); !paths.has(path); path = posix.dirname(path)) paths.add(path);
  }
  return paths;
});

function normalizePath(path: string): string {
  return posix.normalize(path).replace(/(?<=.)\/$/, '');
}
