import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { writersOf } from '../../model/managed-fields.js';
import { matchesPattern } from '../../model/pattern.js';
import type { Selector } from '../../model/selector.js';
import { activeChainOf, isWorkload, summarizeDeployers, type DeployerSummary } from './deployer-shares.js';
import { entryOf, type Entry } from '../objects/entry.js';
import { byId, kindMatcher } from '../objects/find.js';

export interface MapOptions {
  readonly namespace?: string;
  /** Kinds as kubectl names them. Helm releases are listed only when they are named here. */
  readonly kinds?: readonly string[];
  readonly selector?: Selector;
  /** Keeps the objects that have this system anywhere in their chain of owners. */
  readonly owner?: string;
  /** The same, for any of several systems. */
  readonly owners?: readonly string[];
  /** Keeps the objects that this field manager has written. `*` stands for any text. */
  readonly manager?: string;
  readonly unowned?: boolean;
  /** Keeps the objects that have an owner. */
  readonly owned?: boolean;
  /** Keeps Deployments, StatefulSets, DaemonSets and CronJobs, and the Jobs and Pods that none of those owns. */
  readonly workloads?: boolean;
  readonly notNamespaces?: readonly string[];
  readonly notKinds?: readonly string[];
  /** Leaves out the objects that one of these systems still manages, directly or through their owners. */
  readonly notOwners?: readonly string[];
  /** Lists only workloads, and adds `summary` to the answer. */
  readonly summary?: boolean;
  /** Leaves out Events and the objects that Kubernetes and other systems generate for their own use. */
  readonly hideSystemGenerated?: boolean;
  /** Leaves `evidence` empty, which saves looking up lines. */
  readonly brief?: boolean;
}

export interface OwnershipMap {
  objects: Entry[];
  /** How many Events and system-generated objects were left out. */
  hidden: number;
  /** With `--summary`: the share of the workloads that each deployer has. */
  summary?: DeployerSummary;
}

export function mapOf(graph: Graph, options: MapOptions = {}): OwnershipMap {
  const matching = [...graph.index.objects, ...graph.index.events].filter(createFilter(graph, options));
  const shown = options.hideSystemGenerated
    ? matching.filter((object) => graph.whySystemGenerated(object) === undefined)
    : matching;
  const objects = byId(shown).map((object) => entryOf(object, graph, !options.brief));
  const summary = options.summary ? { summary: summarizeDeployers(matching, graph) } : {};
  return { objects, hidden: matching.length - shown.length, ...summary };
}

function createFilter(graph: Graph, options: MapOptions): (object: Resource) => boolean {
  const { namespace, selector, manager, unowned, owned, notNamespaces = [], notOwners = [] } = options;
  const kinds = options.kinds?.map((word) => kindMatcher(graph, word));
  const notKinds = (options.notKinds ?? []).map((word) => kindMatcher(graph, word));
  const owners = options.owner === undefined ? options.owners : [options.owner];
  const onlyWorkloads = options.workloads === true || options.summary === true;
  return (object) =>
    (kinds ? kinds.some((matches) => matches(object)) : !object.derived) &&
    !notKinds.some((matches) => matches(object)) &&
    (namespace === undefined || object.namespace === namespace) &&
    !notNamespaces.includes(object.namespace) &&
    (selector?.(object.labels) ?? true) &&
    (manager === undefined || writersOf(object).some((writer) => matchesPattern(manager, writer.manager))) &&
    (!onlyWorkloads || isWorkload(object, graph)) &&
    (!unowned || !graph.ownerOf(object)) &&
    (!owned || graph.ownerOf(object) !== undefined) &&
    (!owners || graph.chainOf(object).some(({ system }) => owners.includes(system))) &&
    (notOwners.length === 0 || !activeChainOf(object, graph).some(({ system }) => notOwners.includes(system)));
}
