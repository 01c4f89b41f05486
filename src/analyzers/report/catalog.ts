// One short row per object: enough to search, count and draw without opening any dossier.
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
  /** Why it is unwell, or abandoned. */
  note?: string;
  paused?: true;
  deleting?: true;
  /** A system makes it for itself. */
  plumbing?: true;
  manifest?: true;
  /** Positions in the catalog's `labels`. */
  labels?: number[];
}

export interface Catalog {
  /** In order of id; an object that is present comes before an absent namesake. */
  rows: Row[];
  /** Each `key=value`, once. */
  labels: string[];
}

export function catalogOf(nodes: readonly Resource[], graph: Graph): Catalog {
  const positions = new Map(nodes.map((node, position) => [node, position]));
  const labels = new Map<string, number>();
  const numberOf = (label: string): number => {
    const number = labels.get(label) ?? labels.size;
    labels.set(label, number);
    return number;
  };
  const rows = nodes.map((node): Row => {
    const claim = graph.ownerOf(node);
    const { status, reason } = graph.healthOf(node);
    const rivals = graph
      .claimsOn(node)
      .flatMap(({ standing, owner }) => (standing === 'rival' ? (positions.get(owner) ?? []) : []));
    const pairs = Object.entries(node.labels).map(([key, value]) => `${key}=${value}`);
    const unwell = status === 'degraded' || (status === 'progressing' && node.deletedAt === undefined);
    return {
      id: node.id,
      absent: node.absence?.state,
      owner: claim && positions.get(claim.owner),
      system: claim?.system,
      rivals: rivals.length > 0 ? rivals : undefined,
      health: status === 'unknown' ? undefined : status,
      note: claim?.droppedFromInventory ?? (unwell ? reason : undefined),
      paused: flag(graph.pauseOf(node) !== undefined),
      deleting: flag(node.deletedAt !== undefined),
      plumbing: flag(graph.whySystemGenerated(node) !== undefined),
      manifest: flag(!node.live),
      labels: pairs.length > 0 ? pairs.sort().map(numberOf) : undefined,
    };
  });
  return { rows, labels: Array.from(labels.keys(), (label) => graph.quote(label, 400)) };
}

function flag(value: boolean): true | undefined {
  return value || undefined;
}
