// What a controller states about the deletion of one object. Garbage collection follows from ownerReferences instead.
//
// `Ref` is how a fact names another object. Controllers give the `Resource` itself. The simulation uses ids, so that
// the HTML report can store its facts and run it in a browser.
import type { Evidence, Proof } from '../model/evidence.js';
import type { Remedy } from '../model/remedy.js';
import type { Resource } from './resource.js';

export type Cascade = 'background' | 'foreground' | 'orphan';
export type DeletionFact =
  Finalizer | DeletedAfter | Kept | Guard | Destroys | Retains | UnknownLoss | Recreated | ReplacedHook | Caveat;

export interface Reason<Ref = Resource> {
  /** A clause that can follow "because": `deletionPolicy is Delete`. */
  readonly because: string;
  readonly proof?: Ref extends string ? Evidence : Proof;
}

/** Something that cannot be brought back by applying a manifest again. */
export interface Loss {
  readonly kind: 'external' | 'volume';
  /** What is destroyed, by the name that it has outside the cluster. */
  readonly what: string;
  /** How to keep it. */
  readonly remedy: Remedy;
}

/** Another object that is affected, and why. */
export interface Link<Ref = Resource> extends Reason<Ref> {
  readonly object: Ref;
}

/** Another object that a controller deletes. */
export interface Removal<Ref = Resource> extends Link<Ref> {
  readonly cascade?: Cascade;
  readonly loss?: Loss;
  /** It is deleted straight from storage, so no admission webhook can refuse. */
  readonly skipsAdmission?: boolean;
  /** It is deleted because its kind is, as with a CRD. That is a loss, unless it was to be deleted anyway. */
  readonly withDefinition?: boolean;
}

/** Something that keeps a deletion from starting or finishing. */
export interface Obstacle<Ref = Resource> extends Reason<Ref> {
  /** The safe way to clear it. */
  readonly remedy: Remedy;
  /** The object at fault, when that is another one. */
  readonly object?: Ref;
  /** One of the keys in `causes`. Findings that have the same key become one. */
  readonly cause?: string;
  /** It ends as soon as the deletion of this object begins. */
  readonly untilDeleting?: Ref;
  /** It counts only if this object is being deleted too. */
  readonly whileDeleting?: Ref;
}

/** What a controller does before it lets the object go. It applies only if the object carries it, or it is `implicit`. */
export interface Finalizer<Ref = Resource> {
  readonly is: 'finalizer';
  readonly name: string;
  /** It acts like a finalizer, but is not listed in `metadata.finalizers`. */
  readonly implicit?: boolean;
  /** Why it cannot run as things stand. */
  readonly blocked?: Obstacle<Ref>;
  /** Obstacles that the same deletion can lift. Each has an `untilDeleting`. */
  readonly blockedUntil?: readonly Obstacle<Ref>[];
  /** It cannot run without these objects, such as its controller's Deployment or its credentials. */
  readonly needs?: readonly Ref[];
  /** What to say, in place of the usual words, when the same deletion removes one of `needs`. */
  readonly withoutNeeds?: Pick<Obstacle, 'because' | 'remedy'>;
  /** It no longer applies once this object is gone. */
  readonly until?: Ref;
  /** It has to create objects, which a terminating Namespace refuses. */
  readonly creates?: boolean;
  /** What it deletes. With `waits`, a step starts only when all objects of the step before it are gone. */
  readonly steps?: readonly (readonly Removal<Ref>[])[];
  readonly waits?: boolean;
  /** Objects that it waits for and does not delete itself. */
  readonly holds?: readonly (Obstacle<Ref> & { readonly object: Ref })[];
  /** `last`: it starts when every other finalizer is done. `overrides`: it removes the others when it is done. */
  readonly order?: 'last' | 'overrides';
  /** Finalizers that it removes from other objects before its steps, so that their clean-up never runs. */
  readonly strips?: readonly { readonly object: Ref; readonly finalizer: string }[];
  /** It removes its ownerReference from its dependents, so a background deletion leaves them. */
  readonly releasesDependents?: boolean;
  /** What it destroys when it runs. */
  readonly loss?: Loss & Reason<Ref>;
}

/** An object that some controller deletes once this one is gone, with no finalizer or ownerReference. */
export interface DeletedAfter<Ref = Resource> extends Removal<Ref> {
  readonly is: 'deleted-after';
  /** The workloads of the controller that deletes it. While one is down, the deletion waits for it to return. */
  readonly needs?: readonly Ref[];
  /** The object whose controller deletes it, such as an Application that prunes. It must not be deleted itself. */
  readonly by?: Ref;
  /** It is shared by these objects, and is deleted only when the last of them is gone. */
  readonly lastOf?: readonly Ref[];
}

/** A hook from an earlier run, which is deleted and created again when this object is itself created or updated. */
export interface ReplacedHook extends Removal {
  readonly is: 'hook';
  readonly on: 'create' | 'update';
}

/** An object that stays, although a user would expect it to go with this one. */
export interface Kept extends Link {
  readonly is: 'kept';
}

/** The API server refuses the deletion while `object` exists, or always if there is no `object`. */
export interface Guard extends Obstacle {
  readonly is: 'guard';
}

/** What is destroyed when the object goes. */
export interface Destroys extends Loss, Reason {
  readonly is: 'destroys';
}

/** The object stands for data that its policy keeps when it is deleted. */
export interface Retains extends Pick<Loss, 'kind' | 'what'>, Reason {
  readonly is: 'retains';
}

/** The deletion may destroy something that the input does not show, so `--fail-on-loss` does not pass it. */
export interface UnknownLoss<Ref = Resource> extends Reason<Ref> {
  readonly is: 'unknown-loss';
  /** How to find out, or how to declare it harmless. */
  readonly remedy: Remedy;
  /** The finalizer that would do it. If that is removed without running, nothing is lost. */
  readonly finalizer?: string;
}

/** Something other than its owner creates the object again. */
export interface Recreated extends Reason {
  readonly is: 'recreated';
  /** That happens only while this object exists. */
  readonly by?: Resource;
}

/** Something that the input cannot tell about this deletion, as a sentence. */
export interface Caveat {
  readonly is: 'caveat';
  readonly text: string;
}

export function finalizer(name: string, fields: Omit<Finalizer, 'is' | 'name'> = {}): Finalizer {
  return { is: 'finalizer', name, ...fields };
}

export function keeps(object: Resource, because: string, proof?: Proof): Kept {
  return { is: 'kept', object, because, proof };
}

export function caveat(text: string): Caveat {
  return { is: 'caveat', text };
}
