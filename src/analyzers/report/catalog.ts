// One short row per object: enough to search, count and draw without unpacking its details.
import { Numbering } from './numbering.js';
import { memoized } from '../../model/lazy.js';
import { append, compareText } from '../../model/order.js';
import { guessPlural } from '../../model/kinds.js';
import { parseType } from '../../model/id.js';
import type { Branch } from '../../graph/description.js';
import type { Graph } from '../../graph/graph.js';
import type { HealthStatus } from '../../graph/health.js';
import type { Resource, State } from '../../graph/resource.js';
import { sourceOf } from '../check/findings.js';
import { raise, rulesOf } from '../check/index.js';
import { findingKeyOf } from './finding-key.js';

/** A field that is false or empty is left out. Other rows are named by position, since manifests may repeat an id. */
export interface Row {
  id: string;
  /** The position of its details and of its deletion spec. */
  slot: number;
  absent?: Exclude<State, 'present'>;
  owner?: number;
  /** The system that makes it its owner's child. */
  system?: string;
  /** Other owners that claim it. */
  rivals?: number[];
  health?: Exclude<HealthStatus, 'unknown'>;
  /** Why it is unhealthy, or abandoned. */
  note?: string;
  paused?: true;
  deleting?: true;
  /** A system generates it for its own use. */
  systemGenerated?: true;
  /** The API does not serve it, as it does not serve a Helm release. */
  derived?: true;
  /** It has a status that was not understood. */
  unread?: true;
  manifest?: true;
  /** Positions in the catalog's `labels`. */
  labels?: number[];
  /** Positions in the catalog's `finalizers`. */
  finalizers?: number[];
  /** A position in the catalog's `files`. */
  file?: number;
  line?: number;
  /** If other manifests have its id, the keys of the findings that involve this one. */
  findings?: string[];
  /** The controller's own structure between the object and its children, such as the phases and steps of a plan. */
  outline?: OutlineBranch[];
}

export interface OutlineBranch extends Pick<Branch, 'label' | 'note' | 'health'> {
  branches: OutlineBranch[];
  /** The rows of the children that belong here. */
  objects: number[];
}

export interface Catalog {
  /** In order of id; an object that is present comes before an absent namesake. */
  rows: Row[];
  /** Each `key=value`, once. */
  labels: string[];
  finalizers: string[];
  files: string[];
  /** The plural and the short names of each `Kind.group`, in lower case. */
  kindNames: Record<string, readonly string[] | undefined>;
}

/** `add` each object, and then call `finish`. */
export function startCatalog(
  positions: ReadonlyMap<Resource, number>,
  graph: Graph,
): { add(object: Resource): void; finish(): Catalog } {
  const [labels, finalizers, files] = [new Numbering(), new Numbering(), new Numbering()];
  const toOutline = ({ label, note, health, branches = [], objects = [] }: Branch): OutlineBranch => ({
    label,
    note,
    health,
    branches: branches.map(toOutline),
    objects: objects.flatMap((object) => positions.get(object) ?? []),
  });
  const toRow = (object: Resource, slot: number): Row => {
    const candidate = graph.ownerOf(object);
    const { status, reason, unread } = graph.healthOf(object);
    const rivals = graph
      .ownerCandidatesOf(object)
      .flatMap(({ standing, owner }) => (standing === 'rival' ? (positions.get(owner) ?? []) : []));
    const pairs = Object.entries(object.labels).map(([key, value]) => `${key}=${value}`);
    const unhealthy = status === 'degraded' || (status === 'progressing' && object.deletedAt === undefined);
    const outline = object.absence ? [] : graph.describe(object, 'outline').filter(({ whenAsked }) => !whenAsked);
    return {
      id: object.id,
      slot,
      absent: object.absence?.state,
      owner: candidate && positions.get(candidate.owner),
      system: candidate?.system,
      rivals: rivals.length > 0 ? rivals : undefined,
      health: status === 'unknown' ? undefined : status,
      note: candidate?.droppedFromInventory ?? (unhealthy ? reason : undefined),
      paused: flag(graph.pauseOf(object) !== undefined),
      deleting: flag(object.deletedAt !== undefined),
      systemGenerated: flag(graph.whySystemGenerated(object) !== undefined),
      derived: flag(object.derived === true),
      unread: flag(object.live && unread === true),
      manifest: flag(!object.live),
      labels: pairs.length > 0 ? pairs.sort().map(labels.numberOf) : undefined,
      finalizers: object.finalizers.length > 0 ? object.finalizers.map(finalizers.numberOf) : undefined,
      file: object.absence ? undefined : files.numberOf(object.source.file),
      line: object.absence ? undefined : object.source.line,
      findings: graph.index.hasCopies(object.id) ? findingKeysOf(graph).get(object) : undefined,
      outline: outline.length > 0 ? outline.map(toOutline) : undefined,
    };
  };
  const rows = new Array<Row>(positions.size);
  let count = 0;
  return {
    add: (object) => (rows[positions.get(object) ?? 0] = toRow(object, count++)),
    finish: () => ({
      rows,
      labels: Array.from(labels.numbers.keys(), (label) => graph.quote(label, 400)),
      finalizers: [...finalizers.numbers.keys()],
      files: [...files.numbers.keys()],
      kindNames: kindNamesOf(graph),
    }),
  };
}

function kindNamesOf({ index }: Graph): Catalog['kindNames'] {
  const kindNames = index.types.map((type) => {
    const { plural = guessPlural(parseType(type).kind), shortNames = [] } = index.kinds.get(type) ?? {};
    return [type, [plural, ...shortNames]] as const;
  });
  return Object.fromEntries(kindNames.sort(([a], [b]) => compareText(a, b)));
}

const findingKeysOf = memoized((graph: Graph) => {
  const keys = new Map<Resource, string[]>();
  for (const raised of raise(graph, rulesOf(graph.controllers))) {
    const { object, related = [] } = raised.report;
    const involved = [...(object ? [object] : []), ...related].flatMap((each) => [
      each,
      ...graph.chainOf(each).map(({ owner }) => owner),
    ]);
    for (const each of new Set(involved)) append(keys, each, findingKeyOf(raised.rule.id, sourceOf(raised)));
  }
  return keys;
});

function flag(value: boolean): true | undefined {
  return value || undefined;
}
