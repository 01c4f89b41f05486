// What a controller states about the deletion of one object. Garbage collection follows from claims instead.
import type { Remedy } from '../model/remedy.js';
import type { Proof } from '../model/evidence.js';
import type { Resource } from './resource.js';

export type Cascade = 'background' | 'foreground' | 'orphan';
export type DeletionFact = Finalizer | DeletedAfter | Spared | Guard | Destroys | UnknownLoss | Returns | Caveat;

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
  readonly remedy: Remedy;
}

export interface Removal extends Reason {
  readonly node: Resource;
  readonly cascade?: Cascade;
  readonly loss?: Loss;
}

export interface Obstacle extends Reason {
  /** The safe way out, as a sentence. */
  readonly remedy: Remedy;
  /** The object at fault, when that is another one. */
  readonly node?: Resource;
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
  readonly needs?: readonly Resource[];
  /** It creates objects, which a terminating namespace refuses. */
  readonly creates?: boolean;
  /** What it deletes. With `waits`, a step starts only when the one before it is gone. */
  readonly steps?: readonly (readonly Removal[])[];
  readonly waits?: boolean;
  /** What must go by other means first. */
  readonly holds?: readonly (Obstacle & { readonly node: Resource })[];
  /** `last`: it starts when every other finalizer is done. `overrides`: it strips the others when it is done. */
  readonly order?: 'last' | 'overrides';
  /** Finalizers that it removes from other objects before its steps, so that their clean-up never runs. */
  readonly strips?: readonly { readonly node: Resource; readonly finalizer: string }[];
  /** Destroyed when it runs. */
  readonly loss?: Loss & Reason;
}

/** Deleted by some controller once the object is gone. */
export interface DeletedAfter extends Removal {
  readonly is: 'follower';
  /** The workloads of the controller that deletes it. While one is down, the deletion waits for it to return. */
  readonly needs?: readonly Resource[];
}

/** Stays, although a user would expect it to go with the object. */
export interface Spared extends Reason {
  readonly is: 'spared';
  readonly node: Resource;
}

/** The API server refuses the deletion while `node` exists, or always if there is none. */
export interface Guard extends Obstacle {
  readonly is: 'guard';
  /** The controller repeats the refused deletion once `node` is gone. */
  readonly replays?: boolean;
}

/** Destroyed when the object goes. */
export interface Destroys extends Loss, Reason {
  readonly is: 'destroys';
}

/** The deletion may destroy something that the input does not show. A guard against loss does not pass it. */
export interface UnknownLoss extends Reason {
  readonly is: 'unknown-loss';
  /** How to find out, or how to declare it harmless. */
  readonly remedy: Remedy;
}

/** Something that is not its owner makes it again. */
export interface Returns extends Reason {
  readonly is: 'returns';
  /** It does so only while this object stands. */
  readonly by?: Resource;
}

/** What the capture cannot tell about this deletion, as a sentence. */
export interface Caveat {
  readonly is: 'caveat';
  readonly text: string;
}

export function finalizer(name: string, fields: Omit<Finalizer, 'is' | 'name'> = {}): Finalizer {
  return { is: 'finalizer', name, ...fields };
}

export function spared(node: Resource, because: string, proof?: Proof): Spared {
  return { is: 'spared', node, because, proof };
}

export function caveat(text: string): Caveat {
  return { is: 'caveat', text };
}
