import type { Graph } from '../../graph/graph.js';
import { stateOf, type Resource } from '../../graph/resource.js';
import { UNKNOWN } from '../../model/id.js';
import { getString, type Path } from '../../model/json.js';
import type { Source } from '../../model/object.js';
import { parseTime } from '../../model/time.js';
import { nameOfCluster } from '../cluster/clusters.js';
import { hasSeveralClusters } from '../cluster/names.js';
import type { PlacedObject } from '../cluster/placed-objects.js';
import { showField } from '../masking/conceal.js';
import { findChangedFields, type ChangedField } from './fields.js';
import type { Pair } from './pairs.js';
import type { DiffInput } from './side.js';

export interface Change {
  id: string;
  /** In a repository with several clusters, the one that it happens in, by its folder or its name in the config. */
  cluster?: string;
  /** `moved`: it has another owner, whether or not fields changed too. */
  change: 'added' | 'removed' | 'modified' | 'moved';
  /** For a KUDO Instance: the plan that the change starts, or null for none. Absent when that is not known. */
  plan?: string | null;
  /** For a removed object, without a capture: why its deployer leaves it in the cluster. */
  leftBehind?: string;
  /** The names of the fields that differ. */
  fields: string[];
  /** The values of those fields, with `--values`. */
  values?: ValueChange[];
  /** The ids of its owners before and after. */
  from: string | null;
  to: string | null;
  /** Where its first changed field is, or else the object. For a removed object, where it was. */
  source: Source;
}

/** Each value is on one line, shortened and masked. It is null where the field is absent. */
export interface ValueChange {
  field: string;
  before: string | null;
  after: string | null;
}

export interface Difference extends Pair {
  readonly change: Change['change'];
  readonly fields: readonly ChangedField[];
}

export interface Differences {
  readonly differences: Difference[];
  /** Objects that are on one side, when the other side cannot show whether it has them. */
  readonly uncompared: Resource[];
}

export function findDifferences(pairs: readonly Pair[], old: DiffInput, next: DiffInput): Differences {
  const result: Differences = { differences: [], uncompared: [] };
  for (const pair of pairs) {
    const { before, after } = pair;
    const only = before ?? after;
    if (before && after) {
      const fields = compareFields(before.object, after.object, next.graph);
      const moved = changesOwner(before, after, old.graph, next.graph);
      if (moved || fields.length > 0)
        result.differences.push({ ...pair, change: moved ? 'moved' : 'modified', fields });
    } else if (only && isProvenAbsent(only, before ? next : old, !before)) {
      result.differences.push({ ...pair, change: before ? 'removed' : 'added', fields: [] });
    } else if (only) {
      result.uncompared.push(only.object);
    }
  }
  return result;
}

function compareFields(before: Resource, after: Resource, graph: Graph): ChangedField[] {
  return findChangedFields(before, after, {
    isNoise: (path) => (after.live || before.live) && graph.fieldIs('noise', after, path),
    isConcealed: (path) => graph.fieldIs('concealed', after, path),
  });
}

function changesOwner(before: PlacedObject, after: PlacedObject, old: Graph, next: Graph): boolean {
  if (before.object.live !== after.object.live) return false;
  if (before.runs.length + after.runs.length > 0) {
    return before.runs.length === 0 || before.runs.some((run) => !isAppliedBy(after, run.deployer));
  }
  const [was, is] = [old.ownerOf(before.object)?.owner, next.ownerOf(after.object)?.owner];
  if (was?.id === is?.id || (was && is && (mayName(was, is) || mayName(is, was)))) return false;
  // An owner that is known only from its own inventory is missing from a narrower capture, which is not a move.
  const isSeenIn = (graph: Graph, owner: Resource | undefined): boolean =>
    !owner?.live || owner.absence !== undefined || stateOf(graph.index.resolve(owner, owner)) !== 'not-captured';
  return (isSeenIn(next, was) && isSeenIn(old, is)) || (was !== undefined && is !== undefined && was.type === is.type);
}

/** Whether an id with unknown parts could be the other id. */
function mayName(partial: Resource, whole: Resource): boolean {
  const parts = ['kind', 'namespace', 'name'] as const;
  return partial.id.includes(UNKNOWN) && parts.every((part) => [UNKNOWN, whole[part]].includes(partial[part]));
}

export function isAppliedBy(copy: PlacedObject | undefined, deployer: Resource): boolean {
  return copy?.runs.some((run) => run.deployer.id === deployer.id) ?? false;
}

/** Manifests are complete unless a file is unreadable. A capture proves an absence only for kinds that it collected. */
function isProvenAbsent({ object, file, entryFile }: PlacedObject, side: DiffInput, earlier: boolean): boolean {
  const { index } = side.graph;
  if (!side.live) return !object.live && !side.unreadableFiles.has(file) && !side.unreadableFiles.has(entryFile);
  const created = earlier ? parseTime(getString(object.body, 'metadata', 'creationTimestamp')) : undefined;
  if ((index.ageOf(created) ?? 0) < 0) return true;
  if (index.collected(object.derived ? 'Secret' : object.type, object.namespace) !== undefined) return true;
  const hasNamespace = object.namespace === '' || index.get(`Namespace/${object.namespace}`) !== undefined;
  return !hasNamespace && index.inNamespace(object.namespace).length === 0 && !!index.collected('Namespace', '');
}

export function toChange(
  { before, after, change, fields }: Difference,
  old: DiffInput,
  next: DiffInput,
  { plan, leftBehind, values }: Pick<Change, 'plan' | 'leftBehind'> & { readonly values: boolean | undefined },
): Change[] {
  const copy = after ?? before;
  if (!copy || copy.placement?.implied) return [];
  const { id, source, locator } = copy.object;
  const ownerOf = (
    own: PlacedObject | undefined,
    { graph }: DiffInput,
    other: PlacedObject | undefined,
  ): string | null => {
    const run = own?.runs.find(({ deployer }) => !isAppliedBy(other, deployer));
    return (run?.deployer ?? (own && graph.ownerOf(own.object)?.owner))?.id ?? null;
  };
  const show = ({ graph }: DiffInput, own: PlacedObject | undefined, path: Path | undefined): string | null =>
    own && path ? showField(graph, own.object, path) : null;
  const toValues = ({ name, oldPath, newPath }: ChangedField): ValueChange => ({
    field: name,
    before: show(old, before, oldPath),
    after: show(next, after, newPath),
  });
  const [first] = fields;
  return [
    {
      id,
      cluster: [old, next].some(({ graph }) => hasSeveralClusters(graph)) ? nameOfCluster(copy.target) : undefined,
      change,
      ...(plan === undefined ? {} : { plan }),
      ...(leftBehind === undefined || change !== 'removed' ? {} : { leftBehind }),
      fields: fields.map(({ name }) => name),
      ...(values ? { values: fields.map(toValues) } : {}),
      from: ownerOf(before, old, after),
      to: ownerOf(after, next, before),
      source: { file: source.file, line: first ? locator.lineOf(first.path) : source.line },
    },
  ];
}
