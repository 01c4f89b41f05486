// The plain data that the simulation runs on. It names objects by id and needs no graph, so a browser can run it too.
import type {
  Cascade,
  DeletedAfter,
  Finalizer,
  Link,
  Loss,
  Obstacle,
  Reason,
  Removal,
  UnknownLoss,
} from '../../graph/deletion-facts.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';

export type Id = string;

export interface DeletionModel {
  specOf(id: Id): DeletionSpec;
}

/** Everything that the deletion of one object depends on. An absent list is an empty one. */
export interface DeletionSpec {
  /** It is known only from the objects that refer to it. */
  readonly notCaptured?: boolean;
  /** It is in no input, and a controller would create it. */
  readonly inferred?: boolean;
  /** It is expected to go with its owner, as a Pod is, so a table may count it instead of listing it. */
  readonly minor?: boolean;
  /** It is already Terminating, with this cascade. */
  readonly terminating?: Cascade;
  /** The Terminating objects that wait for it. */
  readonly awaitedBy?: readonly Id[];
  /** Why it recreates none of its children at present, in words that follow its name. */
  readonly notReconciling?: string;
  /** Its Namespace and its CRD, without which it cannot be created. */
  readonly containers?: readonly Id[];
  /** What it cannot be reconciled without. */
  readonly needs?: readonly Id[];
  readonly users?: readonly User[];
  /** The owners that its ownerReferences name. */
  readonly owners?: readonly Id[];
  /** The objects whose ownerReferences name it. `blocking` is their `blockOwnerDeletion`. */
  readonly dependents?: readonly (Link<Id> & { readonly blocking: boolean })[];
  readonly recreatedBy?: readonly Recreator[];
  /** The control plane creates it again whenever its Namespace exists. */
  readonly alwaysRecreated?: boolean;
  readonly guards?: readonly Obstacle<Id>[];
  readonly finalizers?: readonly Finalizer<Id>[];
  /** `down` is the workload that would delete the object, if that is not running. */
  readonly deletedAfter?: readonly (DeletedAfter<Id> & { readonly down?: Id })[];
  /** The hooks that are replaced if it is created again. */
  readonly hooks?: readonly Removal<Id>[];
  readonly spared?: readonly Link<Id>[];
  readonly destroys?: Loss & Reason<Id>;
  readonly unknownLosses?: readonly UnknownLoss<Id>[];
  readonly caveats?: readonly string[];
}

/** An object that depends on this one. */
export interface User extends Pick<Link<Id>, 'object' | 'proof'> {
  readonly required: boolean;
  /** What this object is to the user: `credentials`. */
  readonly role: string;
  /** What then becomes of the user, as a clause. */
  readonly without: string;
}

/** An object whose controller creates this one again. */
export interface Recreator {
  readonly object: Id;
  readonly restores: Exclude<ReconcilePolicy['restores'], 'never'>;
  readonly duringDeletion?: boolean;
  readonly when: string;
}

export interface Request extends Partial<Reason<Id>> {
  readonly id: Id;
  readonly cascade?: Cascade;
  readonly via?: Id;
  /** No owner creates it again, as when a merge removes its manifest. */
  readonly final?: boolean;
}

export interface SimulationOptions {
  /**
   * Ids that no controller's finalizer deletes, because they have moved to another owner.
   * It is meant for `diff`, not for other programs.
   */
  readonly spare?: ReadonlySet<Id>;
  /**
   * Runs as if every obstacle had been cleared.
   * It is meant for `diff`, not for other programs.
   */
  readonly unblocked?: boolean;
  /** Ids that no owner creates again, however they come to be deleted, because a merge removes their manifests. */
  readonly final?: ReadonlySet<Id>;
}

/** The only way out when a finalizer needs an object to be created in a Namespace that is terminating. */
export function finishByHand(finalizer: string): string {
  return `Nothing can be created in that Namespace any more. Do the clean-up by hand, and then remove the finalizer ${finalizer}.`;
}
