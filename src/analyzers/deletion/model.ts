// The plain data that the simulation runs on. It has no graph behind it, so a browser can run it too.
import type { Remedy } from '../../model/remedy.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import type { Cascade, Loss } from '../../graph/deletion-facts.js';
import type { Evidence } from '../../model/evidence.js';

export interface DeletionModel {
  specOf(id: string): DeletionSpec;
}

export interface Why {
  readonly because: string;
  readonly evidence?: Evidence;
}

/** Another object, and why it is affected. */
export interface Link extends Why {
  readonly id: string;
}

export interface Order extends Link {
  readonly cascade?: Cascade;
  readonly loss?: Loss;
}

export interface Block extends Why {
  /** The object at fault, when that is another one. */
  readonly id?: string;
  readonly remedy: Remedy;
  readonly cause?: string;
}

/** One finalizer, or something that acts like one. */
export interface Work {
  readonly name: string;
  readonly implicit?: boolean;
  readonly blocked?: Block;
  readonly needs?: readonly string[];
  readonly creates?: boolean;
  readonly steps?: readonly (readonly Order[])[];
  readonly waits?: boolean;
  readonly holds?: readonly (Block & { readonly id: string })[];
  readonly order?: 'last' | 'overrides';
  readonly loss?: Loss & Why;
}

export interface Restorer extends Link {
  readonly restores: Exclude<ReconcilePolicy['restores'], 'never'>;
  readonly duringDeletion?: boolean;
}

/** All that the deletion of one object depends on. An absent list is an empty one. */
export interface DeletionSpec {
  /** It is known only from what refers to it. */
  readonly notCaptured?: boolean;
  /** Of no interest by itself, so that a table may fold it. */
  readonly minor?: boolean;
  /** Its deletion is already under way, with this cascade. */
  readonly terminating?: Cascade;
  /** The deletions already under way that wait for it. */
  readonly awaitedBy?: readonly string[];
  /** Why it restores nothing at present. */
  readonly idle?: string;
  /** Its Namespace and its CRD, without which it cannot be made. */
  readonly containers?: readonly string[];
  /** What it cannot be reconciled without. */
  readonly needs?: readonly string[];
  readonly users?: readonly (Link & { readonly vital: boolean })[];
  /** The owners that the garbage collector knows of, and the other end of those links. */
  readonly owners?: readonly string[];
  readonly dependents?: readonly (Link & { readonly blocking: boolean })[];
  readonly restorers?: readonly Restorer[];
  readonly guards?: readonly Block[];
  readonly work?: readonly Work[];
  readonly followers?: readonly Order[];
  readonly spared?: readonly Link[];
  readonly destroys?: Loss & Why;
  readonly returns?: string;
  readonly caveats?: readonly string[];
}

export interface Request extends Partial<Why> {
  readonly id: string;
  readonly cascade?: Cascade;
  readonly via?: string;
  /** No owner makes it again, as when a merge removes it. */
  readonly final?: boolean;
}

export interface SimulationOptions {
  /** Ids that no controller's finalizer deletes, because they have moved to another owner. */
  readonly spare?: ReadonlySet<string>;
  /** Runs as if every obstacle had been cleared. */
  readonly unblocked?: boolean;
}
