// What a controller states about single objects, before any owner is chosen.
import type { Proof } from './evidence.js';
import type { Node } from './node.js';

export type Fact = Claim | Need | Pause;

/** Strongest first. */
export const STRENGTHS = [
  /** A controller reference, or a link that is as firm, such as from Endpoints to their Service. */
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

/** That `owner` made `child` and keeps it. Either end may state it, and either may be absent. */
export interface Claim {
  readonly is: 'claim';
  readonly child: Node;
  readonly owner: Node;
  readonly system: string;
  readonly strength: Strength;
  readonly proofs: readonly Proof[];
  /** The child's place in its owner: `node web`, `slot bucket`. */
  readonly as?: string;
  /** What the owner is to its system, for when it is absent and cannot show that itself. */
  readonly ownerRole?: string;
  readonly upkeep?: Upkeep;
  /** Why the owner no longer looks after an object that still bears its marker. */
  readonly lapsed?: string;
  /** It names where the configuration comes from, so whoever delivers it is no rival. */
  readonly upstream?: boolean;
  /** The garbage collector follows this link; `blocking` is `blockOwnerDeletion`. */
  readonly collected?: 'blocking' | 'plain';
}

/** What a working owner does about a child that is deleted or edited. */
export interface Upkeep {
  /**
   * `always`: under the same name. `while-owner-lives`: the same, but a new owner would choose a new name.
   * `with-owner`: only when the owner is itself made anew. `replacement`: under another name.
   */
  readonly restores: 'always' | 'while-owner-lives' | 'with-owner' | 'replacement' | 'never';
  /** `own-fields`: those that it sets. `kubectl-fields`: also whatever kubectl added. `next-run`: not unprompted. */
  readonly reverts: 'own-fields' | 'kubectl-fields' | 'next-run' | 'never';
  /** It goes on while the owner is itself being deleted. */
  readonly duringDeletion?: boolean;
  /** When it acts, as a phrase: `at its next pass, within 10m`. */
  readonly when: string;
}

/** That `object` relies on `target` without being owned by it. */
export interface Need {
  readonly is: 'need';
  readonly object: Node;
  readonly target: Node;
  /** What the target is to the object: `definition`, `source`, `credentials`. */
  readonly role: string;
  /** `vital`: it is not reconciled without the target. `used`: it fails when it next reads it. `optional`: neither. */
  readonly weight: 'vital' | 'used' | 'optional';
  readonly proof: Proof;
  /** What becomes of the object without the target, as a clause. */
  readonly without?: string;
}

export interface Pause {
  readonly is: 'pause';
  readonly object: Node;
  readonly system: string;
  /** `pending`: asked for, but not in force. `ineffective`: it looks like a pause and does nothing. */
  readonly state: 'active' | 'pending' | 'ineffective';
  /** Follows the object's name: `is suspended`. */
  readonly summary: string;
  /** What stops, or why nothing does, as a sentence. */
  readonly effect: string;
  /** Takes the remedy's place when lifting it would do harm. */
  readonly warning?: string;
  /** How to lift it, or to make it work. */
  readonly remedy: string;
  readonly proof: Proof;
}

export const NO_FACTS: readonly Fact[] = Object.freeze([]);

/** Every field is written out, so that all claims have one shape, which is quicker to build and to read. */
export function claim(fields: Omit<Claim, 'is'>): Claim {
  const { child, owner, system, strength, proofs, as, ownerRole, upkeep, lapsed, upstream, collected } = fields;
  return { is: 'claim', child, owner, system, strength, proofs, as, ownerRole, upkeep, lapsed, upstream, collected };
}

export function need(fields: Omit<Need, 'is'>): Need {
  return { is: 'need', ...fields };
}

export function pause(fields: Omit<Pause, 'is'>): Pause {
  return { is: 'pause', ...fields };
}
