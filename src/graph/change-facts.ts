// What a controller states about a change to an object's manifest.
import type { Path } from '../model/json.js';
import type { Remedy } from '../model/remedy.js';
import type { Cascade, Caveat, Link, Loss, Reason } from './deletion-facts.js';
import type { Graph } from './graph.js';
import type { Resource } from './resource.js';
import type { Severity } from './rule.js';

/** One object in each of the three inputs. It is undefined where an input does not have it. */
export interface Edit {
  readonly before: Resource | undefined;
  readonly after: Resource | undefined;
  /** The object in the cluster that the change will be applied to. */
  readonly live: Resource | undefined;
}

export interface Merge {
  readonly before: Graph;
  readonly after: Graph;
  readonly cluster: Graph | undefined;
  /** What the merge does to the manifest of a live object, if anything. */
  editOf(live: Resource): Edit | undefined;
}

export interface DeployerChange {
  /** Live, if it was captured. */
  readonly now: Resource;
  /** Its manifests, when the merge has them. */
  readonly before: Resource | undefined;
  readonly after: Resource | undefined;
  /** The merge leaves it nothing to apply. */
  readonly emptied: boolean;
  /** The manifests in the same apply whose update the API server will refuse. */
  readonly refused?: readonly Resource[];
  /** The deployer that takes the object over in this merge, and the graph of the new manifests, which holds both. */
  readonly successor?: { readonly deployer: Resource; readonly graph: Graph };
}

export interface Pruning extends Reason {
  /** `maybe`: it depends on timing, or on a later step that a person takes. */
  readonly outcome: 'deleted' | 'kept' | 'maybe';
  readonly cascade?: Cascade;
  /** The successor waits for this deployer, so there is no race: the object is deleted, then created again empty. */
  readonly beforeSuccessor?: boolean;
}

export type Consequence = Starts | UpdateError | Drop | Reinstall | EditLoss | Overwrite | Caveat;

/** What the controller destroys because of the edit, although the object itself stays. */
export interface EditLoss extends Loss, Reason {
  readonly is: 'loses';
  readonly isCertain: boolean;
}

/** An existing object whose contents the controller replaces. */
export interface Overwrite extends Link {
  readonly is: 'overwrites';
  readonly remedy: Remedy;
}

/** The deployer deletes everything that it installed, and then installs it again. For use when nothing is captured. */
export interface Reinstall {
  readonly is: 'reinstall';
  /** The field whose change causes it. */
  readonly path: Path;
  readonly because: string;
}

/** The plan that the change starts, or null for none. */
export interface Starts {
  readonly is: 'starts';
  readonly plan: string | null;
}

export interface UpdateError {
  /**
   * `refused`: the update is not accepted. `immutable`: the same, unless the deployer replaces the object.
   * `breaking`: a definition no longer fits its instances. `ineffective`: it is accepted and does not do what it seems to.
   */
  readonly is: 'refused' | 'immutable' | 'breaking' | 'ineffective';
  /** In the object after the merge. */
  readonly path: Path;
  readonly message: string;
  readonly remedy?: Remedy;
  readonly related?: readonly Resource[];
  readonly severity?: Severity;
  /** Tells apart several errors about one field. */
  readonly key?: string;
}

/** A live object that its owner no longer wants. */
export interface Drop extends Pruning {
  readonly is: 'drop';
  readonly object: Resource;
  readonly via: Resource;
  /** The owner creates it again under the same name. */
  readonly returns?: boolean;
}

/** An edit that adds or changes an object, as opposed to removing it. */
export type Update = Edit & { readonly after: Resource };

export function drop(object: Resource, via: Resource, pruning: Pruning): Drop {
  return { is: 'drop', object, via, ...pruning };
}
