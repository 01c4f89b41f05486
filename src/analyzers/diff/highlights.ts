// The few changed values that a reviewer should see first.
import type { Resource } from '../../graph/resource.js';
import { getField, type Path } from '../../model/json.js';
import { sortedBy } from '../../model/order.js';
import { showField } from '../masking/conceal.js';
import type { ValueChange } from './changes.js';
import type { Comparison } from './comparison.js';
import type { ChangedField } from './fields.js';
import type { DiffInput } from './side.js';

export interface Highlight extends ValueChange {
  id: string;
  /** `pause`: the object is paused or suspended from now on. `scale-to-zero`: it will run no Pod. */
  kind: 'pause' | 'scale-to-zero' | 'value';
}

const REPLICAS = /^(replicas|replicaCount|instances|maxReplicas|maxReplicaCount)$/;
/** What runs, where it comes from, how much storage it has, and what happens when it is deleted. */
const MATTERS =
  /^(image|imageName|tag|newTag|digest|version|semver|targetRevision|branch|chart|package|storage|size|storageClass(Name)?|prune|force|deletionPolicy|\w*[rR]eclaimPolicy|whenDeleted|whenScaled|suspend|paused?|enabled|schedule)$/;

export function findHighlights({ differences, old, next }: Comparison): Highlight[] {
  if (old.live && next.live) return [];
  const highlights = differences.flatMap(({ before, after, fields }): Highlight[] => {
    if (!before || !after) return [];
    const pause = old.graph.pauseOf(before.object)?.state === 'active' ? undefined : next.graph.pauseOf(after.object);
    const pausePath = pause?.state === 'ineffective' || pause?.object !== after.object ? undefined : pause.proof.path;
    return fields.flatMap((field) => {
      const kind = kindOf(field, after.object, pausePath);
      if (kind === undefined) return [];
      const [was, is] = [show(old, before.object, field.oldPath), show(next, after.object, field.newPath)];
      return { id: after.object.id, kind, field: field.name, before: was, after: is };
    });
  });
  const distinct = new Map(highlights.map((each) => [JSON.stringify(each), each]));
  return sortedBy(distinct.values(), ({ kind }) => kind);
}

function kindOf(
  { path }: ChangedField,
  { body }: Resource,
  pausePath: Path | undefined,
): Highlight['kind'] | undefined {
  if (pausePath && path.every((step, depth) => step === (pausePath[depth] ?? step))) return 'pause';
  const key = String(path.at(-1));
  if (REPLICAS.test(key)) return getField(body, ...path) === 0 ? 'scale-to-zero' : 'value';
  return path[0] !== 'metadata' && MATTERS.test(key) ? 'value' : undefined;
}

function show({ graph }: DiffInput, object: Resource, path: Path | undefined): string | null {
  return path ? showField(graph, object, path) : null;
}
