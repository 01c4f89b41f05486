// What a controller states about single objects, before any owner is chosen.
import type { Remedy } from '../model/remedy.js';
import type { ReconcilePolicy } from '../model/reconcile-policy.js';
import type { Proof } from '../model/evidence.js';
import type { Resource } from './resource.js';

export type Fact = OwnerCandidate | Dependency | Pause;

/** Strongest first. */
export const STRENGTHS = [
  /** A controller reference, or an equally firm link, such as from Endpoints to their Service. */
  'controller',
  /** The owner's own list names the object. */
  'inventory',
  /** A marker that names the object itself, or that the owner's field manager wrote. */
  'confirmed',
  /** An ownerReference without `controller`. */
  'reference',
  /** A label or annotation, with nothing for or against it. */
  'marker',
  /** A marker that someone else seems to have written, or one that proves only the system. */
  'hint',
] as const;
export type Strength = (typeof STRENGTHS)[number];

export function isAsStrongAs(strength: Strength, floor: Strength): boolean {
  return STRENGTHS.indexOf(strength) <= STRENGTHS.indexOf(floor);
}

/** Evidence that `owner` created `child` and manages it. Either object may show it, and either may be absent. */
export interface OwnerCandidate {
  readonly is: 'owner-candidate';
  readonly child: Resource;
  readonly owner: Resource;
  readonly system: string;
  readonly strength: Strength;
  readonly proofs: readonly Proof[];
  /** The child's place in its owner: `node web`, `slot bucket`. */
  readonly as?: string;
  /** What the owner is to its system, for when it is absent and cannot show that itself. */
  readonly ownerRole?: string;
  readonly reconcilePolicy?: ReconcilePolicy;
  /** Why the owner no longer manages an object that still has its label or annotation. */
  readonly droppedFromInventory?: string;
  /** The owner only stores the configuration, so it does not compete with the tool that applies it. */
  readonly upstream?: boolean;
  /** The garbage collector follows this link; `blocking` is `blockOwnerDeletion`. */
  readonly collected?: 'blocking' | 'plain';
}

/** `object` relies on `target` without being owned by it. */
export interface Dependency {
  readonly is: 'dependency';
  readonly object: Resource;
  readonly target: Resource;
  /** What the target is to the object: `definition`, `source`, `credentials`. */
  readonly role: string;
  /** `required`: it is not reconciled without the target. `used`: it fails when it next reads it. `optional`: neither. */
  readonly weight: 'required' | 'used' | 'optional';
  readonly proof: Proof;
  /** What becomes of the object without the target, as a clause. */
  readonly without?: string;
}

export interface Pause {
  readonly is: 'pause';
  readonly object: Resource;
  readonly system: string;
  /** `pending`: requested, but not yet in effect. `ineffective`: it looks like a pause and does nothing. */
  readonly state: 'active' | 'pending' | 'ineffective';
  /** Words that follow the object's name: `is suspended`. */
  readonly summary: string;
  /** What stops, or why nothing does, as a sentence. */
  readonly effect: string;
  /** Shown in place of the remedy when resuming would do harm. */
  readonly warning?: string;
  /** How to resume the object, or how to make an ineffective pause work. */
  readonly remedy: Remedy;
  readonly proof: Proof;
}

export const NO_FACTS: readonly Fact[] = [];

/** Every field is written out, so that V8 gives all candidates one hidden class, which makes them faster to use. */
export function ownerCandidate(fields: Omit<OwnerCandidate, 'is'>): OwnerCandidate {
  const {
    child,
    owner,
    system,
    strength,
    proofs,
    as,
    ownerRole,
    reconcilePolicy,
    droppedFromInventory,
    upstream,
    collected,
  } = fields;
  return {
    is: 'owner-candidate',
    child,
    owner,
    system,
    strength,
    proofs,
    as,
    ownerRole,
    reconcilePolicy,
    droppedFromInventory,
    upstream,
    collected,
  };
}

export function dependency(fields: Omit<Dependency, 'is'>): Dependency {
  return { is: 'dependency', ...fields };
}

export function pause(fields: Omit<Pause, 'is'>): Pause {
  return { is: 'pause', ...fields };
}
