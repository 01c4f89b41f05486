import type { Graph } from '../../graph/graph.js';
import { stateOf, type Resource } from '../../graph/resource.js';
import { UNKNOWN } from '../../model/id.js';
import { getString } from '../../model/json.js';
import type { Source } from '../../model/object.js';
import { parseTime } from '../../model/time.js';
import { changedFields, type ChangedField } from './fields.js';
import type { Pair } from './pairs.js';
import type { Copy, Side } from './side.js';

export interface Change {
  id: string;
  /** `moved`: it has another owner, whether or not fields changed too. */
  change: 'added' | 'removed' | 'modified' | 'moved';
  /** For a KUDO Instance: the plan that the change starts, or null for none. Absent when that is not known. */
  plan?: string | null;
  /** The names of the fields that differ. Values are never given. */
  fields: string[];
  /** The ids of its owners before and after. */
  from: string | null;
  to: string | null;
  /** Its first changed field, or else the object; for a removed one, where it was. */
  source: Source;
}

export interface Difference extends Pair {
  readonly change: Change['change'];
  readonly fields: readonly ChangedField[];
}

export interface Differences {
  readonly differences: Difference[];
  /** Objects of one side, of which the other cannot say whether it has them. */
  readonly uncompared: Resource[];
}

export function differencesOf(pairs: readonly Pair[], old: Side, next: Side): Differences {
  const result: Differences = { differences: [], uncompared: [] };
  for (const pair of pairs) {
    const { before, after } = pair;
    const only = before ?? after;
    if (before && after) {
      const fields = fieldsOf(before.node, after.node, next.graph);
      const moved = changesHands(before, after, old.graph, next.graph);
      if (moved || fields.length > 0)
        result.differences.push({ ...pair, change: moved ? 'moved' : 'modified', fields });
    } else if (only && isProvenAbsent(only, before ? next : old, !before)) {
      result.differences.push({ ...pair, change: before ? 'removed' : 'added', fields: [] });
    } else if (only) {
      result.uncompared.push(only.node);
    }
  }
  return result;
}

function fieldsOf(before: Resource, after: Resource, graph: Graph): ChangedField[] {
  return changedFields(before, after, {
    isNoise: (path) => (after.live || before.live) && graph.any(after, (kind) => kind.isNoise?.(after, path)),
    isConcealed: (path) => graph.any(after, (kind) => kind.conceals?.(after, path)),
  });
}

function changesHands(before: Copy, after: Copy, old: Graph, next: Graph): boolean {
  if (before.node.live !== after.node.live) return false;
  if (before.runs.length + after.runs.length > 0) {
    return before.runs.length === 0 || before.runs.some((run) => !keepsDeployer(after, run.deployer));
  }
  const [was, is] = [old.ownerOf(before.node)?.owner, next.ownerOf(after.node)?.owner];
  if (was?.id === is?.id || (was && is && (mayName(was, is) || mayName(is, was)))) return false;
  // An owner that lists its children shows only where it was captured, so a narrower capture is no change of hands.
  const isSeenIn = (graph: Graph, owner: Resource | undefined): boolean =>
    !owner?.live || owner.absence !== undefined || stateOf(graph.index.resolve(owner, owner)) !== 'not-captured';
  return (isSeenIn(next, was) && isSeenIn(old, is)) || (was !== undefined && is !== undefined && was.type === is.type);
}

/** Whether an id with parts unknown may be the other one. */
function mayName(partial: Resource, whole: Resource): boolean {
  const parts = ['kind', 'namespace', 'name'] as const;
  return partial.id.includes(UNKNOWN) && parts.every((part) => [UNKNOWN, whole[part]].includes(partial[part]));
}

export function keepsDeployer(copy: Copy | undefined, deployer: Resource): boolean {
  return copy?.runs.some((run) => run.deployer.id === deployer.id) ?? false;
}

/** A tree of manifests says all that it means to. A capture lacks an object only where it would have held it. */
function isProvenAbsent({ node, file, entry }: Copy, side: Side, earlier: boolean): boolean {
  const { index } = side.graph;
  if (!side.live) return !node.live && !side.unreadable.has(file) && !side.unreadable.has(entry);
  const created = earlier ? parseTime(getString(node.body, 'metadata', 'creationTimestamp')) : undefined;
  if ((index.ageOf(created) ?? 0) < 0) return true;
  if (index.collected(node.derived ? 'Secret' : node.type, node.namespace) !== undefined) return true;
  const hasNamespace = node.namespace === '' || index.get(`Namespace/${node.namespace}`) !== undefined;
  return !hasNamespace && index.inNamespace(node.namespace).length === 0 && !!index.collected('Namespace', '');
}

export function toChange(difference: Difference, plan: string | null | undefined, old: Side, next: Side): Change[] {
  const { before, after, change, fields } = difference;
  const node = (after ?? before)?.node;
  if (!node) return [];
  const ownerOf = (copy: Copy | undefined, { graph }: Side, other: Copy | undefined): string | null => {
    const run = copy?.runs.find(({ deployer }) => !keepsDeployer(other, deployer));
    return (run?.deployer ?? (copy && graph.ownerOf(copy.node)?.owner))?.id ?? null;
  };
  const [first] = fields;
  return [
    {
      id: node.id,
      change,
      ...(plan === undefined ? {} : { plan }),
      fields: fields.map(({ name }) => name),
      from: ownerOf(before, old, after),
      to: ownerOf(after, next, before),
      source: { file: node.source.file, line: first ? node.locator.lineOf(first.path) : node.source.line },
    },
  ];
}
