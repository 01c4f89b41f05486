// What `open` returns: one method for each command, taking ids and returning the data that `-o json` prints.
// Every answer is masked here, once, with the secrets of every input that it drew on.
import { readLogTails, type Log } from '../analyzers/objects/logs.js';
import type { JsonObject } from '../model/json.js';
import { buildGraph } from '../controllers/index.js';
import { asRepository } from '../loaders/as-repository.js';
import { Failure } from '../model/failure.js';
import { maskAnswer } from '../graph/masking.js';
import { blameOf, type Blame } from '../analyzers/history/blame.js';
import { check, raise } from '../analyzers/check/index.js';
import type { Policy, Verdict } from '../analyzers/check/policy.js';
import { impactOf, type Impact } from '../analyzers/deletion/impact.js';
import { diff, type Diff, type DiffOptions } from '../analyzers/diff/index.js';
import { diagnose, withLogs, type Diagnosis } from '../analyzers/diagnosis/doctor.js';
import { entryOf, type Entry } from '../analyzers/objects/entry.js';
import { explainWithFindings, type Explanation } from '../analyzers/objects/explain.js';
import { findObject } from '../analyzers/objects/find.js';
import { commandToCapture } from '../analyzers/capture/gaps.js';
import { mapOf, type MapOptions, type OwnershipMap } from '../analyzers/ownership/map.js';
import { risksOf, type Risks } from '../analyzers/risks/index.js';
import { unreadableInput } from '../analyzers/rules/unreadable-input.js';
import { timelineOf, type Timeline, type TimelineOptions } from '../analyzers/history/timeline.js';
import { traceOf, type Trace } from '../analyzers/ownership/trace.js';
import { treeOf, type Tree, type TreeOptions } from '../analyzers/ownership/tree.js';
import type { Cascade } from '../graph/deletion-facts.js';
import type { Graph } from '../graph/graph.js';
import { isGone, type Resource } from '../graph/resource.js';
import { unique } from '../model/order.js';
import type { Diagnostic } from '../model/snapshot.js';
import { nameOf } from '../model/words.js';
import { renderReport, type ReportOptions } from '../reporters/html/index.js';
import { getObject, type GetOptions } from './get.js';
import { logOf, type LogOptions } from './logs.js';
import { writeRedacted, type Destination, type RedactionSummary } from './redact.js';
import type { Settings } from './settings.js';

/** An id, `kind/name`, `kind/namespace/name` or a bare name, alone or with what tells it from its namesakes. */
export type ObjectQuery =
  string | { readonly query: string; readonly namespace?: string; readonly file?: string } | Resource;

/** An object to delete, alone or with a propagation policy of its own. */
export type DeletionQuery = ObjectQuery | { readonly node: ObjectQuery; readonly cascade?: Cascade };

export type DiffInputsOptions = Omit<DiffOptions, 'cluster'>;

export class OwnerGraph {
  constructor(
    /** For the functions that take a graph, such as `explain(graph, object)`. */
    readonly graph: Graph,
    readonly settings: Settings,
    readonly cluster?: OwnerGraph,
  ) {}

  /** What could not be read, or was read after a repair. */
  get diagnostics(): Diagnostic[] {
    return [...this.graph.snapshot.diagnostics, ...(this.cluster?.diagnostics ?? [])];
  }

  /** The id of the one object that matches. Every method that takes an object throws a `LookupError` as this does. */
  find(object: ObjectQuery): string {
    return this.resource(object).id;
  }

  /** Every object that passes the filters, with its owner and health. */
  objects(filters?: MapOptions): Entry[] {
    return this.map(filters).objects;
  }

  object(object: ObjectQuery): Entry {
    return this.mask(entryOf(this.resource(object), this.graph));
  }

  owner(object: ObjectQuery): string | undefined {
    return this.graph.ownerOf(this.resource(object))?.owner.id;
  }

  children(object: ObjectQuery): string[] {
    return idsOf(this.graph.childrenOf(this.resource(object)));
  }

  /** What the object relies on without being owned by it, such as its Secrets or its source. */
  dependencies(object: ObjectQuery): string[] {
    return idsOf(this.graph.dependenciesOf(this.resource(object)).map(({ target }) => target));
  }

  dependents(object: ObjectQuery): string[] {
    return idsOf(this.graph.dependenciesOn(this.resource(object)).map((dependency) => dependency.object));
  }

  map(filters?: MapOptions): OwnershipMap {
    return this.mask(mapOf(this.graph, filters));
  }

  doctor(policy?: Policy): Diagnosis {
    return this.mask(diagnose(this.graph, this.policy(policy)));
  }

  /** The same, with the last lines of each failing container's log, which have to be read from the bundle. */
  async doctorWithLogs(policy?: Policy): Promise<Diagnosis> {
    return this.mask(await withLogs(diagnose(this.graph, this.policy(policy)), this.graph));
  }

  check(policy?: Policy): Verdict {
    // Definitions in the capture that could not be read may be the ones that the manifests need.
    const unreadable = this.cluster ? raise(this.cluster.graph, [unreadableInput]) : [];
    return this.mask(check(this.graph, this.policy(policy), unreadable));
  }

  explain(object: ObjectQuery): Explanation {
    return this.mask(explainWithFindings(this.graph, this.resource(object), this.policy()));
  }

  /** The same, with the last lines of the log if the object is a failing Pod and the bundle has its log. */
  async explainWithLog(object: ObjectQuery): Promise<Explanation> {
    const found = this.resource(object);
    const [log] = await readLogTails(this.graph, [found]);
    return this.mask({ ...explainWithFindings(this.graph, found, this.policy()), log });
  }

  trace(object: ObjectQuery): Trace {
    return this.mask(traceOf(this.graph, this.resource(object)));
  }

  /** Without an object, the trees of all objects that have no owner. */
  tree(object?: ObjectQuery, options?: TreeOptions): Tree {
    return this.mask(treeOf(this.graph, object === undefined ? undefined : this.resource(object), options));
  }

  blame(object: ObjectQuery, field?: string): Blame {
    return this.mask(blameOf(this.graph, this.resource(object), field));
  }

  /** Without an object, what happened to everything. */
  timeline(object?: ObjectQuery, options?: TimelineOptions): Timeline {
    return this.mask(timelineOf(this.graph, object === undefined ? undefined : this.resource(object), options));
  }

  /** The object itself, masked. */
  get(object: ObjectQuery, options?: GetOptions): JsonObject {
    return this.mask(getObject(this.graph, this.resource(object), options));
  }

  /** The log of one container of a Pod, masked. It is read from the bundle only now. */
  async logs(pod: ObjectQuery, options?: LogOptions): Promise<Log> {
    return this.mask(await logOf(this.graph, this.resource(pod), options));
  }

  /** Writes the input as one List without its secrets, to a file or, as YAML, to a function. */
  redact(to: Destination): Promise<RedactionSummary> {
    return writeRedacted(this.graph.snapshot, this.settings, to);
  }

  impact(objects: DeletionQuery | readonly DeletionQuery[], { cascade }: { readonly cascade?: Cascade } = {}): Impact {
    const requests = [objects]
      .flat()
      .map((each) =>
        typeof each === 'object' && 'node' in each
          ? { node: this.present(each.node), cascade: each.cascade ?? cascade }
          : { node: this.present(each), cascade },
      );
    return this.mask(impactOf(this.graph, requests));
  }

  /** Every volume, database and external resource, with what would destroy it, what protects it, and its backup. */
  risks(): Risks {
    return this.mask(risksOf(this.graph));
  }

  /** What changes from this input to the other. Open both with the same `cluster` to follow the change into it. */
  diff(after: OwnerGraph, options?: DiffInputsOptions): Diff {
    const cluster = (after.cluster ?? this.cluster)?.graph;
    const given = { stateless: after.settings.stateless, ...options, cluster, policy: after.policy(options?.policy) };
    return this.mask(diff(this.asSideOfDiff(), after.asSideOfDiff(), given), after);
  }

  /** The HTML of the report. Open the input with `hash: true`, so that the report can record its SHA-256. */
  report(options: ReportOptions = {}): string {
    return renderReport(this.graph, { ...options, policy: this.policy(options.policy) });
  }

  /** The config's severities and waivers, with the given policy on top. */
  policy(policy: Policy = {}): Policy {
    return { rules: this.settings.rules, waivers: this.settings.waivers, ...policy };
  }

  /** The object as it was read, with nothing masked. */
  resource(object: ObjectQuery): Resource {
    if (typeof object === 'string') return findObject(this.graph, object);
    return 'query' in object ? findObject(this.graph, object.query, object.namespace, object.file) : object;
  }

  /** A copy of an answer without the secrets of this input, of the others that it drew on, or of their captures. */
  mask<Answer extends object>(answer: Answer, ...others: readonly OwnerGraph[]): Answer {
    const graphs = [this, ...others].flatMap(({ graph, cluster }) => (cluster ? [graph, cluster.graph] : graph));
    return maskAnswer(answer, ...unique(graphs));
  }

  /** A repository is compared as its deployers read it, even if it was not opened with `asRepository`. */
  private asSideOfDiff(): Graph {
    const snapshot = asRepository(this.graph.snapshot);
    return snapshot === this.graph.snapshot
      ? this.graph
      : buildGraph(snapshot, { ...this.settings, cluster: this.cluster?.graph });
  }

  private present(object: ObjectQuery): Resource {
    const found = this.resource(object);
    if (isGone(found)) throw new Failure(`${nameOf(found)} is already gone; tree shows what it left`);
    if (!found.absence) return found;
    const command = commandToCapture([found], this.graph);
    throw new Failure(`${nameOf(found)} was not captured, so what deleting it does is unknown`, [command ?? []].flat());
  }
}

function idsOf(resources: readonly Resource[]): string[] {
  return unique(resources.map(({ id }) => id)).sort();
}
