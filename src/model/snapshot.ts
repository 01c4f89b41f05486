import type { KindInfo } from './kinds.js';
import type { KubeObject } from './object.js';

/** Everything that was read, before any of it is interpreted. */
export interface Snapshot {
  /** In order of id, then source. Live objects are distinct; manifests may repeat an id. */
  readonly objects: readonly KubeObject[];
  readonly diagnostics: readonly Diagnostic[];
  readonly coverage: Coverage;
  readonly attachments: readonly Attachment[];
  readonly inputs: readonly Input[];
  /** Served kinds, where a bundle holds discovery documents. */
  readonly kinds: readonly KindInfo[];
  /** The bundle's own stamp, in RFC 3339 and UTC. */
  readonly capturedAt: string | undefined;
  readonly serverVersion: string | undefined;
  /** How many files were recognised as something other than manifests. */
  readonly passedOver: number;
}

export interface Diagnostic {
  readonly file: string;
  readonly line: number;
  /** Never quotes the input, which may hold a secret. */
  readonly message: string;
  /** `error`: something could not be read. `note`: it was read, after a repair that is worth knowing of. */
  readonly severity: 'error' | 'note';
}

/** Which kinds were listed in full, and where: the difference between `gone` and `not-captured`. */
export interface Coverage {
  /**
   * Why an object of this type (`Kind.group`) would have been in the input, as a clause, or nothing if it need not be.
   * The namespace is empty for a cluster-scoped kind.
   */
  proof(type: string, namespace: string): string | undefined;
  /** Whether some input is plainly a dump of every kind. */
  readonly everyKind: boolean;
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
