// One short row per object: enough to search, count and draw without unpacking its details.
import { Numbering } from './numbering.js';
import { compareText } from '../../model/order.js';
import { guessPlural } from '../../model/kinds.js';
import { parseType } from '../../model/id.js';
import type { Branch } from '../../graph/controller.js';
import type { Graph } from '../../graph/graph.js';
import type { HealthStatus } from '../../graph/health.js';
import type { Resource, State } from '../../graph/resource.js';

/** A field that is false or empty is left out. Other rows are named by position, since manifests may repeat an id. */
export interface Row {
  id: string;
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
  manifest?: true;
  /** Positions in the catalog's `labels`. */
  labels?: number[];
  /** A position in the catalog's `files`. */
  file?: number;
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
  files: string[];
  /** The plural and the short names of each `Kind.group`, in lower case. */
  kindNames: Record<string, readonly string[] | undefined>;
}

export function catalogOf(nodes: readonly Resource[], positions: ReadonlyMap<Resource, number>, graph: Graph): Catalog {
  const [labels, files] = [new Numbering(), new Numbering()];
  const toOutline = ({ label, note, health, branches = [], objects = [] }: Branch): OutlineBranch => ({
    label,
    note,
    health,
    branches: branches.map(toOutline),
    objects: objects.flatMap((object) => positions.get(object) ?? []),
  });
  const rows = nodes.map((node): Row => {
    const claim = graph.ownerOf(node);
    const { status, reason } = graph.healthOf(node);
    const rivals = graph
      .claimsOn(node)
      .flatMap(({ standing, owner }) => (standing === 'rival' ? (positions.get(owner) ?? []) : []));
    const pairs = Object.entries(node.labels).map(([key, value]) => `${key}=${value}`);
    const unhealthy = status === 'degraded' || (status === 'progressing' && node.deletedAt === undefined);
    const outline = node.absence
      ? []
      : graph.ask(node, (kind) => kind.outline?.(node, graph)).filter(({ whenAsked }) => !whenAsked);
    return {
      id: node.id,
      absent: node.absence?.state,
      owner: claim && positions.get(claim.owner),
      system: claim?.system,
      rivals: rivals.length > 0 ? rivals : undefined,
      health: status === 'unknown' ? undefined : status,
      note: claim?.droppedFromInventory ?? (unhealthy ? reason : undefined),
      paused: flag(graph.pauseOf(node) !== undefined),
      deleting: flag(node.deletedAt !== undefined),
      systemGenerated: flag(graph.whySystemGenerated(node) !== undefined),
      manifest: flag(!node.live),
      labels: pairs.length > 0 ? pairs.sort().map(labels.numberOf) : undefined,
      file: node.absence ? undefined : files.numberOf(node.source.file),
      outline: outline.length > 0 ? outline.map(toOutline) : undefined,
    };
  });
  const kindNames = graph.index.types.map((type) => {
    const { plural = guessPlural(parseType(type).kind), shortNames = [] } = graph.index.kinds.get(type) ?? {};
    return [type, [plural, ...shortNames]] as const;
  });
  return {
    rows,
    labels: Array.from(labels.numbers.keys(), (label) => graph.quote(label, 400)),
    files: [...files.numbers.keys()],
    kindNames: Object.fromEntries(kindNames.sort(([a], [b]) => compareText(a, b))),
  };
}

function flag(value: boolean): true | undefined {
  return value || undefined;
}
