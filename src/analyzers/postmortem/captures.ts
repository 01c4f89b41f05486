// Whether two captures are one cluster, earlier and later. If not, whatever differs would pass for a deletion.
import type { Graph } from '../../graph/graph.js';
import { getString, type JsonObject } from '../../model/json.js';

/** `unknown`: they have no object in common, as when all of a namespace was deleted. */
export type Relation = 'in-order' | 'reversed' | 'different-clusters' | 'unknown';

export function relateCaptures(before: Graph, after: Graph): Relation {
  const [first, second] = [before, after].map(({ index }) => index.get('Namespace/kube-system')?.uid);
  if (first !== undefined && second !== undefined && first !== second) return 'different-clusters';
  const changes = before.index.objects.flatMap(({ uid, body }) =>
    after.index.withUid(uid).map((later) => versionOf(later.body) - versionOf(body)),
  );
  if (changes.length === 0) return 'unknown';
  return changes.some((change) => change < 0) && !changes.some((change) => change > 0) ? 'reversed' : 'in-order';
}

function versionOf(body: JsonObject): number {
  return Number(getString(body, 'metadata', 'resourceVersion'));
}
