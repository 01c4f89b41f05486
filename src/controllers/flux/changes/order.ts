// The order in which Kustomizations apply one commit.
// https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go (checkDependencies)
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { getString } from '../../../model/json.js';
import { sourceOf } from '../dependencies.js';
import { KUSTOMIZATION } from '../names.js';

/**
 * Whether `waiter` starts on a new commit only after `other` has applied and pruned it. `dependsOn` promises that only
 * between Kustomizations with the same source, and not where a `readyExpr` takes the place of the built-in check.
 */
export function waitsFor(waiter: Resource, other: Resource, graph: Graph): boolean {
  const source = sourceOf(waiter, graph)?.target.id;
  if (waiter.type !== KUSTOMIZATION || source === undefined) return false;
  const earlier = new Set([waiter]);
  for (const next of earlier) {
    for (const { role, target, proof } of graph.dependenciesOf(next)) {
      if (role !== 'dependency' || sourceOf(target, graph)?.target.id !== source) continue;
      if (getString(next.body, ...proof.path.slice(0, -1), 'readyExpr') !== undefined) continue;
      if (target.id === other.id) return true;
      earlier.add(target);
    }
  }
  return false;
}
