import type { Json, Path } from '../model/json.js';
import type { KindInfo } from '../model/kinds.js';
import type { NamePattern, Writer } from '../model/managed-fields.js';
import type { KubeObject } from '../model/object.js';
import type { ChangeHooks } from './change-hooks.js';
import type { DeletionFact } from './deletion-facts.js';
import type { Proof } from './evidence.js';
import type { Fact } from './facts.js';
import type { Graph } from './graph.js';
import type { Health } from './health.js';
import type { Node } from './node.js';
import type { Index } from './object-index.js';
import type { Rule } from './rule.js';

/** All that is known about one system. Each hook is asked about every object, and says nothing of strangers. */
export interface Controller extends ChangeHooks {
  readonly system: string;
  /** How prose spells it. */
  readonly title: string;
  /** Its field managers, with the one that writes children first. */
  readonly managers?: readonly NamePattern[];
  /** Names, such as `manager`, that are its own only under an owner of this system. */
  readonly genericManagers?: readonly string[];
  /** Field managers of programs that people run by hand. */
  readonly tools?: readonly NamePattern[];
  /** Finalizers that it releases with no more ado. */
  readonly finalizers?: readonly NamePattern[];
  /** The last part of the image names that it runs as, with the one that gives its version first. */
  readonly images?: readonly string[];
  readonly rules?: readonly Rule[];

  /** Its own kinds, and those that the given objects define. */
  kinds?(objects: readonly KubeObject[]): readonly KindInfo[];
  /** What the input shows of its version, when its image is not there. */
  version?(index: Index): string | undefined;
  /** Derived nodes. */
  nodes?(index: Index): readonly Node[];
  facts(object: Node, index: Index): readonly Fact[];

  /** Whether a person's write to this field is no edit: a restart, a request to sync, a bootstrap. */
  isRoutine?(writer: Writer, field: string): boolean;
  role?(object: Node, graph: Graph): Role | undefined;
  health?(object: Node, graph: Graph): Health | undefined;
  /** The workloads that reconcile the object: none if they are not in the input, and nothing for a stranger. */
  runners?(object: Node, graph: Graph): readonly Node[] | undefined;
  /** Why nobody need care about the object, if it is something that the system makes for itself. */
  plumbing?(object: Node): string | undefined;
  deletion?(object: Node, graph: Graph): readonly DeletionFact[];
  /** Where the object takes what it deploys from. */
  origins?(object: Node, graph: Graph): readonly Origin[];
  /** The credentials that the object works with. */
  credentials?(object: Node, graph: Graph): readonly Credential[];
  /** For `explain`. */
  sections?(object: Node, graph: Graph): readonly Section[];
  /** For `tree`: a structure to show the object's children in. */
  outline?(object: Node, graph: Graph): readonly Branch[];
  /** For `timeline`. */
  history?(object: Node, graph: Graph): readonly Moment[];
  /** What this system last applied as the object. */
  applied?(object: Node, graph: Graph): Applied | undefined;
  /** Whether the value of this field must never be shown. */
  conceals?(object: Node, path: Path): boolean;
  /** Secret values that the object holds, to be kept out of quoted messages. */
  secrets?(object: Node): readonly string[];
}

/** What an object is to a system: `claim`, `definition`, `managed resource`. */
export interface Role {
  readonly name: string;
  readonly confidence: 'high' | 'medium';
  readonly proof: Proof;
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
  readonly secret?: Node;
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
  readonly branches?: readonly Branch[];
  readonly objects?: readonly Node[];
  /** Shown only at the top of a tree: further down, its objects are under their own owners. */
  readonly whenAsked?: boolean;
}

export interface Moment {
  readonly time: string | undefined;
  readonly type: 'release' | 'sync' | 'plan' | 'external';
  readonly what: string;
  readonly proof: Proof;
}

export interface Applied {
  /** Where the record is kept: `revision 3 of the Helm release`. */
  readonly record: string;
  readonly body: Json;
  readonly proof: Proof;
}
