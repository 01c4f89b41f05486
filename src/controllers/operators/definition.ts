// The format of an operator definition. The published schema and the reference in the manual are made from these types.
import type { Upstream } from '../../graph/controller.js';

export type OneOrMany<T> = T | readonly T[];
export type Scalar = string | number | boolean;

/** What is known about one operator. */
export interface OperatorDefinition {
  /** The version of the format. */
  readonly version?: 1;
  /**
   * The `system` in answers. A definition with the name of a built-in one replaces it.
   * @pattern ^[\w.-]+$
   */
  readonly name: string;
  /** The operator's name in sentences. */
  readonly title?: string;
  /** The source code that these facts were read from: a URL, or a list of `url` and `version`. */
  readonly source?: string | readonly Upstream[];
  /** The version that these facts were checked against in a running cluster, if any. */
  readonly seenRunning?: string;
  /** What a reader should know, such as behaviour that the definition leaves out. */
  readonly notes?: readonly string[];
  /** The image of its controller, as the last one or two parts of the image's name, without a tag. */
  readonly images?: readonly string[];
  /** The field managers that it writes as. */
  readonly managers?: readonly string[];
  /** Field managers that other programs use too, such as `manager`. They count only on the operator's own objects. */
  readonly genericManagers?: readonly string[];
  /** Finalizers that it removes without deleting anything else, on objects of any kind. */
  readonly finalizers?: readonly string[];
  /** Switches that can be set in several places, by a name of your choice. */
  readonly settings?: Readonly<Record<string, Setting>>;
  /** What it does with each kind. Every entry that matches an object applies to it. */
  readonly resources?: readonly ResourceRule[];
}

/** A switch that can be set in several places. */
export interface Setting {
  /** Where the operator looks, in order. The first place that has a value wins. */
  readonly from: readonly ValueSource[];
  /** The value when no place has one. It is also assumed, with a caveat, when a place was not captured. */
  readonly default?: Scalar;
}

/** Where to read a value. Give one of `field`, `annotation`, `label`, `flag` and `env`. */
export interface ValueSource {
  /** A path, such as `spec.deletionPolicy`. */
  readonly field?: string;
  /** The key of an annotation. With a `*` in it, every annotation whose key fits is read. */
  readonly annotation?: string;
  /** The keys to leave out, when `annotation` has a `*`. */
  readonly except?: OneOrMany<string>;
  /** The key of a label. */
  readonly label?: string;
  /** A flag of the controller, such as `--deletion-policy`. A flag without a value reads as `true`. */
  readonly flag?: string;
  /** An environment variable of the controller. */
  readonly env?: string;
  /** Reads the field, annotation or label from the object's `namespace`, or from another object. */
  readonly in?: 'namespace' | NamedObject;
}

/** One object, by its name. */
export interface NamedObject {
  /** `Kind.group`. */
  readonly kind: string;
  /** A name, or `namespace/name`. */
  readonly name: string;
  /** The default is the namespace of the object that the entry matched. */
  readonly namespace?: string;
}

/** A question about a value. Without `equals` or `notEquals`, it asks whether the value is set. */
export interface Check extends ValueSource {
  /** Reads one of the definition's `settings`. */
  readonly setting?: string;
  /** Holds when the condition of this type has the given `status`. */
  readonly condition?: string;
  /** The status for `condition`. The default is `True`. */
  readonly status?: OneOrMany<Scalar>;
  /** Holds when the object has this finalizer. */
  readonly finalizer?: string;
  /** Reads the number of objects that this selector picks. */
  readonly count?: Selector;
  /** Holds when all of these checks hold. */
  readonly all?: readonly Check[];
  /** Holds when the value is one of these. */
  readonly equals?: OneOrMany<Scalar>;
  /** Holds when the value is none of these, or is not set. */
  readonly notEquals?: OneOrMany<Scalar>;
}

export interface Conditional {
  /** Applies only if all of these checks hold. */
  readonly when?: OneOrMany<Check>;
  /** Does not apply if any of these checks holds. */
  readonly unless?: OneOrMany<Check>;
}

/** Picks other objects. With only a `kind`, it picks every object of that kind in the namespace. */
export interface Selector extends Conditional {
  /** `Kind.group`, or a list of them. With `ref`, it supplies the kind and the group that the reference leaves out. */
  readonly kind?: OneOrMany<string>;
  /** The name of the object. */
  readonly name?: string;
  /** The default is the namespace of the object that the entry matched. Without a name, `*` means every namespace. */
  readonly namespace?: string;
  /** The path of a reference with a `name`, and optionally a `kind`, a `namespace`, and a `group` or `apiVersion`. */
  readonly ref?: string;
  /** Labels that the objects have. */
  readonly labels?: Readonly<Record<string, string>>;
  /** Paths, and the value that the objects have at each. */
  readonly fields?: Readonly<Record<string, string>>;
  /** Checks that hold for each of the objects. Paths and placeholders in them are read from that object. */
  readonly where?: OneOrMany<Check>;
}

/** What the operator does with the objects of some kinds. */
export interface ResourceRule extends Conditional {
  /** `Kind.group`, or a list of them. A leading `*` stands for any text, as in `*.services.k8s.aws`. */
  readonly match: OneOrMany<string>;
  /** The workload that reconciles these objects, when it is not the one that `images` finds. */
  readonly controller?: NamedObject;
  /** The images of that workload, for an operator that has a controller of its own for these kinds. */
  readonly images?: readonly string[];
  /** The owner that the object's labels or annotations name. */
  readonly owner?: OwnerRule;
  /** The objects that it owns without an ownerReference. */
  readonly owns?: OneOrMany<Selector>;
  /** Those of the objects that it owns, in any way, that come back when they are deleted. */
  readonly recreates?: OneOrMany<RecreateRule>;
  /** Objects that the operator keeps in a namespace as long as one of these is there, and deletes with the last. */
  readonly shares?: OneOrMany<Selector>;
  /** What it depends on. */
  readonly needs?: OneOrMany<NeedRule>;
  /** The first rule that holds decides. If none does, the usual conventions for conditions and phases apply. */
  readonly health?: readonly HealthRule[];
  /** The switches that stop the operator from working on it. */
  readonly pauses?: OneOrMany<PauseRule>;
  /**
   * The finalizer that does this entry's deleting and destroying. A captured object without it is not affected, and a
   * manifest is assumed to get it. Without this key, the operator acts once the object is gone.
   */
  readonly finalizer?: OneOrMany<string>;
  /** What the operator deletes with the object. Leave out what the garbage collector takes. */
  readonly deletes?: OneOrMany<DeleteRule>;
  /** Whether the finalizer waits for each item of `deletes` to be gone before it goes on. */
  readonly waits?: boolean;
  /** Objects that someone else must delete before the finalizer runs. */
  readonly waitsFor?: OneOrMany<WaitRule>;
  /** The finalizer cannot finish while any of these checks holds. */
  readonly hangsWhen?: OneOrMany<HoldRule>;
  /** The operator's webhook refuses to delete the object while any of these checks holds. */
  readonly refusedWhen?: OneOrMany<HoldRule>;
  /** The operator deletes this object when any of these is deleted, as a generator does when an input goes. */
  readonly goesWith?: OneOrMany<Selector>;
  /** What is lost for good when the object is deleted. */
  readonly destroys?: LossRule;
  /** What the operator deletes or destroys when a value leaves the object's manifest. */
  readonly onEdit?: OneOrMany<EditRule>;
  /** Objects that may exist already, whose contents the operator replaces when this object is created. */
  readonly overwrites?: OneOrMany<Selector>;
  /** The external resource that the object controls. Two objects of one kind that control the same one are rivals. */
  readonly controls?: IdentityRule;
}

/** Something that keeps a deletion from starting or finishing. */
export interface HoldRule extends Check {
  /** Why the operator holds the deletion, as a clause: `the tenant is protected`. */
  readonly because?: string;
  /** The way out. Without it, or after one that ends in a colon, comes the command that removes what the check read. */
  readonly remedy?: string;
  /** The hold ends as soon as the deletion of this object begins. */
  readonly untilDeleting?: Selector;
}

/** Objects that must be gone before the finalizer runs. */
export interface WaitRule extends Selector {
  /** Why the finalizer waits for one of them, as a clause. */
  readonly because?: string;
  /** The way out. The default is to delete them first. After one that ends in a colon comes the command that removes what the first check in `where` read. */
  readonly remedy?: string;
  /** The finalizer waits only if this object is being deleted too. */
  readonly whileDeleting?: Selector;
}

/** An edit that the operator answers by deleting something. `when` and `unless` read the new manifest. */
export interface EditRule extends Conditional {
  /**
   * A path. The rule applies to each value that the old manifest has there and the new one does not, which is then
   * `{removed}`. Filters in the path apply only to the old manifest.
   */
  readonly field: string;
  /** The value of a manifest that has none at that path. */
  readonly default?: Scalar;
  /** The objects that the operator then deletes. They are looked for in the capture. */
  readonly deletes?: OneOrMany<Selector>;
  /** What is lost for good. It is left out when the capture has any of `deletes`, whose own losses count instead. */
  readonly destroys?: LossRule;
}

/** The external resource that an object controls. */
export interface IdentityRule extends Conditional {
  /** Text with placeholders that names it and no other: `the database {spec.name} on {namespace}/{spec.server}`. */
  readonly identity: string;
}

/** The owner that an object's labels or annotations name. */
export interface OwnerRule {
  /** `Kind.group`. Leave it out for an owner that is not a Kubernetes object. */
  readonly kind?: string;
  /** The name of the owner. */
  readonly name: string;
  /** The default is the object's own namespace. */
  readonly namespace?: string;
  /** Whether it is normal for the object to stay after its owner is gone. `owner-gone` is then only a note. */
  readonly mayBeGone?: boolean;
}

/** Objects that the operator deletes. */
export interface DeleteRule extends Selector {
  /** The propagation policy that the operator deletes with. The default is `background`. */
  readonly cascade?: 'background' | 'foreground' | 'orphan';
}

/** Objects that come back when they are deleted. */
export interface RecreateRule extends Selector {
  /** When they come back, as a phrase. The default is `at once`. */
  readonly timing?: string;
  /** Whether they come back under new names. */
  readonly renamed?: boolean;
}

/** An object that this one depends on. */
export interface NeedRule extends Selector {
  /** What the other object is to this one, such as `issuer`. */
  readonly role: string;
  /** Whether the operator can do nothing for the object without it. Otherwise the object fails when it next uses it. */
  readonly required?: boolean;
  /** What happens without it, as a clause: `it cannot be renewed`. */
  readonly without?: string;
  /** Whether the finalizer in the same entry has to read it, so that the deletion hangs if it is deleted first. */
  readonly toDelete?: boolean;
}

/** What a status means. */
export interface HealthRule extends Check {
  /** The object's health when the check holds. */
  readonly means: 'healthy' | 'progressing' | 'degraded' | 'unknown';
  /** The path of the controller's error message. A condition's own message is used without this. */
  readonly messageField?: string;
  /** What to do about it. */
  readonly remedy?: string;
}

/** A switch that stops the operator from working on an object. */
export interface PauseRule extends Check {
  /** Follows the object's name. The default is `is paused`. */
  readonly summary?: string;
  /** What stops, as a sentence. */
  readonly effect?: string;
  /** How to resume it. The default is the command that removes the switch. */
  readonly remedy?: string;
}

/** Data or a cloud resource that goes with the object. */
export interface LossRule extends Conditional {
  /** `volume` for data in the cluster's storage. The default is `external`. */
  readonly kind?: 'external' | 'volume';
  /** What is lost, such as `the Kafka topic`. */
  readonly what?: string;
  /** The path of its name outside the cluster, such as an ARN. */
  readonly idField?: string;
  /** The kind of the objects that really hold it. Where those were captured, the loss is reported on them instead. */
  readonly through?: string;
  /**
   * Reports a possible loss instead of a certain one: `always`, or only for a `manifest`, which may not show whether
   * there is anything to lose.
   */
  readonly uncertain?: 'manifest' | 'always';
  /** Nothing is destroyed if this object is gone: before the deletion, or as the owner that this one is deleted with. */
  readonly unlessGone?: Selector;
  /** How to keep it. The default is the command that sets the first switch in `unless`. */
  readonly remedy?: string;
}

export function toList<T>(value: OneOrMany<T> | undefined): readonly T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? (value as readonly T[]) : [value as T];
}

export function titleOf({ name, title = name }: OperatorDefinition): string {
  return title;
}

export function upstreamOf({ source = [] }: OperatorDefinition): readonly Upstream[] {
  return typeof source === 'string' ? [{ url: source, version: 'unknown' }] : source;
}
