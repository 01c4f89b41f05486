import type { ChartRelease, DeployerSystem } from '../manifests/delivery.js';
import type { Proof } from '../model/evidence.js';
import type { Json, Path } from '../model/json.js';
import type { KindInfo } from '../model/kinds.js';
import type { NamePattern, Writer } from '../model/managed-fields.js';
import type { KubeObject } from '../model/object.js';
import type { Consequence, DeployerChange, Merge, Pruning, Update } from './change-facts.js';
import type { DeletionFact, Reason } from './deletion-facts.js';
import type { Description } from './description.js';
import type { KindMatch } from './dispatch.js';
import type { ExternalResource } from './external-resources.js';
import type { Fact } from './facts.js';
import type { Graph } from './graph.js';
import type { Health } from './health.js';
import type { Inferred } from './inference.js';
import type { Index } from './object-index.js';
import type { Resource } from './resource.js';
import type { Rule } from './rule.js';

/** The system of the platform's own controllers. It also stands for an ownerReference that no other system explains. */
export const KUBERNETES = 'kubernetes';

/** Everything that is known about one system, such as Flux or kro. */
export interface Controller {
  /** The name of the system in JSON answers and in the config. */
  readonly system: string;
  /** The name of the system in sentences. */
  readonly title: string;
  /** The upstream source code that its behaviour was read from. */
  readonly upstream?: readonly Upstream[];
  /** Its field managers. The one that writes its children comes first. */
  readonly managers?: readonly NamePattern[];
  /** Field managers that many programs use, such as `manager`. They count only on objects that this system owns. */
  readonly genericManagers?: readonly string[];
  /** Field managers of programs that people run by hand. */
  readonly tools?: readonly NamePattern[];
  /** Finalizers that this controller removes without deleting anything else. */
  readonly finalizers?: readonly NamePattern[];
  /** The last part of the names of its container images. The one whose tag is the system's version comes first. */
  readonly images?: readonly string[];
  /** The first image is numbered apart from the system as a whole, so its name is shown with its version. */
  readonly versionedByComponent?: boolean;
  readonly rules?: readonly Rule[];
  /** The kinds that it knows, and what it knows about each. */
  readonly resources?: readonly KindSupport[];
  /** Present if the system applies manifests, as Flux, Argo CD and Helm do. */
  readonly deployer?: DeployerSupport;

  /**
   * Reads the labels, annotations and references that the system puts on objects of any kind. This hook runs for every
   * object in the input, so it should return early when the object has none of them.
   */
  owners?(object: Resource, index: Index): readonly Fact[];
  /** The names and scopes of its own kinds, and of the kinds that the given objects define. */
  kinds?(objects: readonly KubeObject[]): readonly KindInfo[];
  /** Its version as the objects show it, for when its image is not in the input. */
  version?(index: Index): string | undefined;
  /** Objects that the API does not serve but that users think in, such as Helm releases. */
  derivedObjects?(index: Index): readonly Resource[];
  /** Whether a person's write to this field is routine, such as a restart or a request to sync, and so not an edit. */
  isRoutine?(writer: Writer, field: string): boolean;
}

export interface Upstream {
  readonly url: string;
  /** The release or commit that was read. */
  readonly version: string;
}

/** What a controller knows about some kinds. Each hook is called only for objects whose kind matches. */
export interface KindSupport {
  readonly match: KindMatch;

  /** What the object owns, what it depends on, and whether it is paused. Runs while the graph is built. */
  facts?(object: Resource, index: Index): readonly Fact[];
  role?(object: Resource, graph: Graph): Role | undefined;
  health?(object: Resource, graph: Graph): Health | undefined;
  /**
   * The objects that would be created for this one, when no capture shows them. It runs while the model of a cluster
   * is built. An answer replaces the general rule that a resource which asks for storage holds data.
   */
  creates?(object: Resource, graph: Graph): readonly Inferred[] | undefined;
  /** What deleting the object removes, keeps or destroys. Every command that speaks of deletion uses this. */
  deletion?(object: Resource, graph: Graph): readonly DeletionFact[];
  /** What the object controls outside the cluster, if its fields tell that from any other resource. */
  controls?(object: Resource, graph: Graph): readonly ExternalResource[];
  /** What a change to the object's manifest sets off. */
  onUpdate?(edit: Update, merge: Merge): readonly Consequence[];
  /** The workloads that reconcile the object. The list is empty if they are not in the input. */
  controllerWorkloads?(object: Resource, graph: Graph): readonly Resource[] | undefined;
  /** Why tables may leave the object out, if it is bookkeeping that the system makes for itself. */
  systemGenerated?(object: Resource): string | undefined;

  /** The manifest that this system last applied for the object. */
  applied?(object: Resource, graph: Graph): Applied | undefined;

  /** What answers show about the object. A part is worked out only when an answer needs it. */
  readonly describe?: { readonly [P in keyof Description]?: (object: Resource, graph: Graph) => Description[P] };
  readonly fields?: Fields;
}

/** The fields of a kind that need special treatment. */
export interface Fields {
  /** They change by themselves in a live object, so `diff` ignores them. */
  readonly noise?: FieldTest;
  /** Answers depend on their values, as on a switch in a ConfigMap. `redact` keeps them unless they are credentials. */
  readonly read?: FieldTest;
  /** They hold values that may be secret, such as Helm values. No answer shows them. */
  readonly concealed?: FieldTest;
  /** The secret values that the object holds. They are masked wherever they appear. */
  readonly secretValues?: (object: Resource) => readonly string[];
}

export type FieldTest = (object: Resource, path: Path, graph: Graph) => boolean;

/** Matches the field at this path, and every field inside it. */
export function under(...prefix: readonly string[]): FieldTest {
  return (_, path) => prefix.every((key, depth) => path[depth] === key);
}

/** What a system that applies manifests does with them. */
export interface DeployerSupport extends Partial<Omit<DeployerSystem, 'system'>> {
  /** What the deployer does with an object that is no longer among its manifests. */
  pruning?(object: Resource, deployer: DeployerChange, graph: Graph): Pruning | undefined;
  /** Why the deployer deletes and recreates an object that cannot be updated in place, if it does. */
  forcing?(object: Resource, deployer: Resource): Reason | undefined;
  /** Why the deployer deletes and recreates a changed object, even though it could be updated in place. */
  replacing?(edit: Update, deployer: Resource): Reason | undefined;
  /** Whether the deployer was told to leave this field alone. With `drift`, it still writes it when it applies a change. */
  ignoresField?(object: Resource, deployer: Resource, path: Path): 'always' | 'drift' | undefined;
  /** What the deployer does about a change to its chart, when that is not a plain upgrade. `deployer` is its new manifest. */
  onChartChange?(
    deployer: Resource,
    before: ChartRelease,
    after: ChartRelease,
  ): (Reason & { readonly is: 'ignored' | 'reinstall' }) | undefined;
  /** Whether the object is a hook, which is created again for each run instead of being updated. */
  isHook?(object: Resource): boolean;
}

/** What an object is to a system: `claim`, `definition`, `managed resource`. */
export interface Role {
  readonly name: string;
  readonly confidence: 'high' | 'medium';
  readonly proof: Proof;
}

export interface Applied {
  /** Where the record is kept: `revision 3 of the Helm release`. */
  readonly record: string;
  readonly body: Json;
  readonly proof: Proof;
}
