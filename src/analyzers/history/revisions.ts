// The revisions of a workload's Pod template, which ReplicaSets and ControllerRevisions keep.
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { getField, getNumber, getString, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { compareText } from '../../model/order.js';
import { parseTime } from '../../model/time.js';
import { findDifferences } from './compare.js';
import { concealField, showValues } from '../masking/conceal.js';

export interface Revision {
  /** The ReplicaSet or ControllerRevision. */
  readonly holder: Resource;
  readonly number: number | undefined;
  /** When the workload switched to it, in milliseconds. */
  readonly time: number | undefined;
}

export interface FieldChange {
  /** With list items named as in `blame`. */
  field: string;
  /** Null if the field was not set, or if its value is not recorded. Credentials are masked. */
  before: string | null;
  after: string | null;
}

const REPLICA_SET = 'ReplicaSet.apps';
const TEMPLATE = ['spec', 'template'];

const revisionsByWorkload = memoized((graph: Graph) =>
  memoized((workload: Resource) =>
    graph
      .childrenOf(workload)
      .filter((child) => isPresent(child) && (child.type === REPLICA_SET || child.type === 'ControllerRevision.apps'))
      .map((holder) => readRevision(holder, graph))
      .sort(
        (a, b) =>
          (a.number ?? 0) - (b.number ?? 0) || (a.time ?? 0) - (b.time ?? 0) || compareText(a.holder.id, b.holder.id),
      ),
  ),
);

/** Oldest first. */
export function templateRevisionsOf(workload: Resource, graph: Graph): readonly Revision[] {
  return graph.childCandidatesOf(workload).length > 0 ? revisionsByWorkload(graph)(workload) : [];
}

function readRevision(holder: Resource, graph: Graph): Revision {
  // Argo Rollouts numbers its ReplicaSets as Deployments do, under a prefix of its own.
  const annotation = (suffix: string): string | undefined =>
    Object.entries(holder.annotations).find(([key]) => key.endsWith(suffix))?.[1];
  const reused = annotation('/revision-history') !== undefined;
  // A ReplicaSet that is used again, as after `kubectl rollout undo`, keeps its creation time.
  // Its oldest Pod shows when that happened.
  const times = (reused ? graph.childrenOf(holder) : [holder]).flatMap(
    ({ body }) => parseTime(getString(body, 'metadata', 'creationTimestamp')) ?? [],
  );
  return {
    holder,
    number: getNumber(holder.body, 'revision') ?? (Number(annotation('/revision')) || undefined),
    time: times.sort((a, b) => a - b)[0],
  };
}

/** Whether a Pod or ReplicaSet runs this revision. */
export function runsRevision(object: Resource, { holder }: Revision, graph: Graph): boolean {
  if (object === holder || graph.ownerOf(object)?.owner === holder) return true;
  // A StatefulSet's Pod has the revision's name in this label, and a DaemonSet's Pod has the revision's own label.
  const hash = object.labels['controller-revision-hash'];
  return hash !== undefined && (hash === holder.name || hash === holder.labels['controller-revision-hash']);
}

/** Whether an older ReplicaSet still has Pods, which means that the rollout that replaces it never finished. */
export function isStillRunning({ holder }: Revision): boolean {
  return (getNumber(holder.body, 'status', 'readyReplicas') ?? 0) > 0;
}

/** The fields of the Pod template that differ, each with its path in the workload. */
export function compareRevisions(
  { holder: older }: Revision,
  { holder: newer }: Revision,
  graph: Graph,
): (FieldChange & { path: Path })[] {
  // A ControllerRevision holds a patch of the workload.
  const prefix = newer.type === REPLICA_SET ? [] : ['data'];
  const oldTemplate = getField(older.body, ...prefix, ...TEMPLATE);
  const newTemplate = getField(newer.body, ...prefix, ...TEMPLATE);
  // Each comparison ignores what only its second side has, so it is made in both directions.
  const paths = new Map<string, { old: Path; current: Path }>();
  for (const { name, appliedPath, livePath } of findDifferences(oldTemplate, newTemplate, TEMPLATE))
    paths.set(name, { old: appliedPath, current: livePath });
  for (const { name, appliedPath, livePath } of findDifferences(newTemplate, oldTemplate, TEMPLATE))
    paths.set(name, { old: livePath, current: appliedPath });
  // A changed image or argument says more than a changed label, so it comes first.
  const isMetadata = (field: string): boolean => field.startsWith('spec.template.metadata');
  return [...paths]
    .filter(([field]) => !field.endsWith('pod-template-hash'))
    .sort(([a], [b]) => Number(isMetadata(a)) - Number(isMetadata(b)) || compareText(a, b))
    .map(([field, { old, current }]) => ({
      field,
      path: current,
      ...showValues(
        concealField(graph, older, [...prefix, ...old]),
        concealField(graph, newer, [...prefix, ...current]),
      ),
    }));
}
