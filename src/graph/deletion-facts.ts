// What a controller states about the deletion of one object. Garbage collection follows from claims instead.
import { MINUTE } from '../model/time.js';
import type { Proof } from './evidence.js';
import type { Node } from './node.js';

/** What has taken this long is stuck, whatever it waits for. */
export const PATIENCE = 5 * MINUTE;

export type Cascade = 'background' | 'foreground' | 'orphan';
export type DeletionFact = Finalizer | Follower | Spared | Guard | Destroys | Returns | Caveat;

export interface Reason {
  /** A clause: `deletionPolicy is Delete`. */
  readonly because: string;
  readonly proof?: Proof;
}

export interface Loss {
  readonly kind: 'external' | 'volume';
  /** What is destroyed, by the name that it has outside the cluster. */
  readonly what: string;
  /** How to keep it, as a sentence. */
  readonly remedy: string;
}

export interface Removal extends Reason {
  readonly node: Node;
  readonly cascade?: Cascade;
  readonly loss?: Loss;
}

export interface Obstacle extends Reason {
  /** The safe way out, as a sentence. */
  readonly remedy: string;
  /** The object at fault, when that is another one. */
  readonly node?: Node;
  /** Names the fault, so that findings which share it become one. */
  readonly cause?: string;
}

/** Work that must be done before the object goes. Ignored unless the object carries it, or it is `implicit`. */
export interface Finalizer {
  readonly is: 'finalizer';
  readonly name: string;
  readonly implicit?: boolean;
  /** It cannot run as things stand. */
  readonly blocked?: Obstacle;
  /** It cannot run without these. */
  readonly needs?: readonly Node[];
  /** It creates objects, which a terminating namespace refuses. */
  readonly creates?: boolean;
  /** What it deletes. With `waits`, a step starts only when the one before it is gone. */
  readonly steps?: readonly (readonly Removal[])[];
  readonly waits?: boolean;
  /** What must go by other means first. */
  readonly holds?: readonly (Obstacle & { readonly node: Node })[];
  /** `last`: it starts when every other finalizer is done. `overrides`: it strips the others when it is done. */
  readonly order?: 'last' | 'overrides';
  /** Destroyed when it runs. */
  readonly loss?: Loss & Reason;
}

/** Deleted by some controller once the object is gone. */
export interface Follower extends Removal {
  readonly is: 'follower';
}

/** Stays, although a user would expect it to go with the object. */
export interface Spared extends Reason {
  readonly is: 'spared';
  readonly node: Node;
}

/** The API server refuses the deletion while `node` exists, or always if there is none. */
export interface Guard extends Obstacle {
  readonly is: 'guard';
}

/** Destroyed when the object goes. */
export interface Destroys extends Loss, Reason {
  readonly is: 'destroys';
}

/** Something that is not its owner makes it again. */
export interface Returns extends Reason {
  readonly is: 'returns';
  /** It does so only while this object stands. */
  readonly by?: Node;
}

/** What the capture cannot tell about this deletion, as a sentence. */
export interface Caveat {
  readonly is: 'caveat';
  readonly text: string;
}

export function finalizer(name: string, fields: Omit<Finalizer, 'is' | 'name'> = {}): Finalizer {
  return { is: 'finalizer', name, ...fields };
}

export function spared(node: Node, because: string, proof?: Proof): Spared {
  return { is: 'spared', node, because, proof };
}

export function caveat(text: string): Caveat {
  return { is: 'caveat', text };
}

/** The keys under which findings about one fault meet. */
export const causes = {
  pause: (node: Node): string => `pause ${node.id}`,
  absence: (node: Node): string => `absence ${node.id}`,
  health: (node: Node): string => `health ${node.id}`,
};
