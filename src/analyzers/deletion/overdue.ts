// Deletions that should have finished minutes before the capture, and what the capture shows about why.
import { causes, STUCK_AFTER } from '../../graph/causes.js';
import type { Finalizer, Obstacle } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { finalizerProof, proof } from '../../model/evidence.js';
import { memoized } from '../../model/lazy.js';
import { formatDuration, MINUTE, parseTime } from '../../model/time.js';
import { nameOf } from '../../model/words.js';
import { controllerErrorOf } from './controller-error.js';

/** A controller that reports a failure gets this long to retry before the deletion counts as stuck. */
const FAILING_AFTER = MINUTE / 2;

/** How long the object has been Terminating, if that is long enough to call it stuck. */
function overdueBy(object: Resource, graph: Graph): string | undefined {
  const age = graph.index.ageOf(parseTime(object.deletedAt));
  if (age === undefined) return undefined;
  const failing =
    object.finalizers.length > 0 &&
    graph.healthOf(object).status === 'degraded' &&
    controllerErrorOf(object, graph)?.sinceDeletion;
  return age >= (failing ? FAILING_AFTER : STUCK_AFTER) ? formatDuration(age) : undefined;
}

/** Returns undefined unless the object is overdue. */
export function overdueObstacle(
  object: Resource,
  finalizer: Finalizer | undefined,
  graph: Graph,
): Obstacle | undefined {
  const overdue = overdueBy(object, graph);
  if (overdue === undefined) return undefined;
  const error = controllerErrorOf(object, graph);
  const reported = error ? `, and ${error.quoted}` : '';
  if (!finalizer) {
    return {
      because: `it has no finalizer, yet is still there after ${overdue}${reported}`,
      proof: proof(object, ['metadata', 'deletionTimestamp'], 'is in the past'),
      remedy: 'Check the node or the controller that should confirm the deletion.',
    };
  }
  const [workload] =
    graph.controllerWorkloadsOf(object) ?? finalizer.needs?.filter(({ group }) => group === 'apps') ?? [];
  const readLog = workload
    ? `Read the log of ${nameOf(workload)}, which is running but has not finished.`
    : "Read its controller's log, and check that it is running.";
  return {
    because: `its controller has not removed the finalizer ${finalizer.name} in ${overdue}${reported}`,
    proof: error?.proof ?? finalizerProof(object, finalizer.name),
    remedy: error
      ? 'Fix the error that is quoted above. The controller then finishes the deletion by itself.'
      : readLog,
    cause: causes.health(object),
  };
}

/** For each finalizer, an object that is overdue with no error to show that a controller is working on it. */
const abandoned = memoized((graph: Graph) => {
  const found = new Map<string, Resource>();
  for (const object of graph.index.objects) {
    if (object.deletedAt === undefined || !overdueBy(object, graph) || controllerErrorOf(object, graph)) continue;
    for (const name of object.finalizers) if (!found.has(name)) found.set(name, object);
  }
  return found;
});

/** A finalizer whose controller is unknown is expected to finish, unless some object is already stuck on it. */
export function neverReleased(name: string, object: Resource, graph: Graph): Obstacle | undefined {
  const stuck = abandoned(graph).get(name);
  if (!stuck || (overdueBy(object, graph) && controllerErrorOf(object, graph))) return undefined;
  const witness = overdueBy(object, graph) ? object : stuck;
  const from = witness === object ? '' : ` from ${nameOf(witness)}`;
  return {
    because: `nothing has removed the finalizer ${name}${from} in ${overdueBy(witness, graph) ?? ''}`,
    proof: finalizerProof(object, name),
    remedy: [
      { text: `Find the controller that owns ${name}, and read its log. The capture shows no error from it.` },
      { text: 'Only if that controller is retired for good, remove the finalizer. Its clean-up is then skipped.' },
    ],
    cause: `finalizer ${name}`,
  };
}
