import type { Proof } from '../model/evidence.js';
import type { HealthStatus } from './health.js';
import type { Resource } from './resource.js';

/** What a controller can tell about an object, beyond its owners and its health. */
export interface Description {
  /** The repository, chart or package that the object deploys from. */
  readonly origins: readonly Origin[];
  /** The credentials that the object works with. */
  readonly credentials: readonly Credential[];
  /** Extra tables for `explain`. */
  readonly sections: readonly Section[];
  /** Headings to group the object's children under in `tree`. */
  readonly outline: readonly Branch[];
  /** Past releases, syncs and plans for `timeline`. */
  readonly history: readonly HistoryEntry[];
}

export interface Origin {
  readonly type: 'git' | 'oci' | 'bucket' | 'chart' | 'package' | 'other';
  readonly url?: string;
  readonly path?: string;
  readonly chart?: string;
  /** A branch, tag or version that is asked for. */
  readonly ref?: string;
  /** What is deployed. */
  readonly revision?: string;
  readonly proof: Proof;
}

export interface Credential {
  /** `unreadable`: the capture does not show the Secret's namespace. `unresolved`: no Secret can be named. */
  readonly state: 'present' | 'missing' | 'unreadable' | 'unresolved' | 'not-needed';
  readonly secret?: Resource;
  readonly why: string;
  readonly proof: Proof;
}

export interface Section {
  readonly title: string;
  readonly columns?: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly notes?: readonly string[];
}

export interface Branch {
  readonly label: string;
  readonly note?: string;
  /** The state of a plan, phase or step. */
  readonly health?: HealthStatus;
  readonly branches?: readonly Branch[];
  readonly objects?: readonly Resource[];
  /** Shown only at the top of a tree: further down, its objects are under their own owners. */
  readonly whenAsked?: boolean;
}

export interface HistoryEntry {
  readonly time: string | undefined;
  readonly type: 'release' | 'sync' | 'plan' | 'external' | 'container';
  /** It is a failure, such as a crash or an OOM kill. */
  readonly warning?: boolean;
  readonly what: string;
  readonly proof: Proof;
}
