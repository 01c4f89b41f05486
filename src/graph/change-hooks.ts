import type { Path } from '../model/json.js';
import type { KubeObject } from '../model/object.js';
import type { Cascade, Caveat, Reason } from './deletion-facts.js';
import type { Graph } from './graph.js';
import type { Node } from './node.js';
import type { Delivery, Overlay } from './repository/delivery.js';
import type { Tree } from './repository/tree.js';
import type { Severity } from './rule.js';

/** What a controller knows about manifests in a repository, and about changes to its objects. */
export interface ChangeHooks {
  overlays?(tree: Tree): readonly Overlay[];
  /** What the object applies, if it is a deployer. */
  delivery?(object: KubeObject, tree: Tree): Delivery | undefined;
  /** Whether the object is made afresh for each run, so that it is never updated and may share its name. */
  isHook?(object: Node): boolean;
  /** Whether the field changes by itself in a live object. */
  isNoise?(object: Node, path: Path): boolean;
  /** What a change to one object sets off. */
  consequences?(edit: Update, merge: Merge): readonly Consequence[];
  /** What a deployer of this system does about an object that it is no longer given. */
  pruning?(object: Node, deployer: Deployer, graph: Graph): Pruning | undefined;
  /** What may be lost with the object, as far as its manifest shows: `the data on its volume`. */
  stake?(object: Node, graph: Graph): string | undefined;
  /** Why a deployer of this system deletes and recreates an object that cannot be updated in place. */
  forcing?(object: Node, deployer: Node): Reason | undefined;
}

/** One object, as far as each input has it. */
export interface Edit {
  readonly before: Node | undefined;
  readonly after: Node | undefined;
  /** The object in the cluster that the change will be applied to. */
  readonly live: Node | undefined;
}

export interface Merge {
  readonly before: Graph;
  readonly after: Graph;
  readonly cluster: Graph | undefined;
  /** What the merge does to the manifest of a live object, if anything. */
  editOf(live: Node): Edit | undefined;
}

export interface Deployer {
  /** Live, if it was captured. */
  readonly now: Node;
  /** Its manifests, when the merge has them. */
  readonly before: Node | undefined;
  readonly after: Node | undefined;
  /** The merge leaves it nothing to apply. */
  readonly emptied: boolean;
}

export interface Pruning extends Reason {
  /** `maybe`: it turns on timing, or on a later step that a person takes. */
  readonly fate: 'deleted' | 'kept' | 'maybe';
  readonly cascade?: Cascade;
}

export type Consequence = Starts | Objection | Drop | Caveat;

/** The plan that the change starts, or null for none. */
export interface Starts {
  readonly is: 'starts';
  readonly plan: string | null;
}

export interface Objection {
  /**
   * `refused`: the update is not accepted. `immutable`: the same, unless the deployer replaces the object.
   * `breaking`: a definition no longer fits its instances. `ineffective`: it is accepted and does not do what it seems to.
   */
  readonly is: 'refused' | 'immutable' | 'breaking' | 'ineffective';
  /** In the object after the merge. */
  readonly path: Path;
  readonly message: string;
  readonly remedy?: string;
  readonly related?: readonly Node[];
  readonly severity?: Severity;
  /** Tells apart objections to one field. */
  readonly key?: string;
}

/** A live object that its owner no longer wants. */
export interface Drop extends Pruning {
  readonly is: 'drop';
  readonly node: Node;
  readonly via: Node;
}

/** An edit that leaves something to apply. */
export type Update = Edit & { readonly after: Node };

export function drop(node: Node, via: Node, pruning: Pruning): Drop {
  return { is: 'drop', node, via, ...pruning };
}
