// An object's finalizers as work for the simulation, judged against the state that the capture shows.
import { causes, STUCK_AFTER } from '../../graph/causes.js';
import { finalizer, type DeletionFact, type Finalizer, type Obstacle } from '../../graph/deletion-facts.js';
import { finalizerProof, proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { isDown } from '../../graph/installations.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import { isWithinDomain } from '../../model/id.js';
import { memoized } from '../../model/lazy.js';
import { matchesName } from '../../model/managed-fields.js';
import { formatDuration, parseTime } from '../../model/time.js';
import { nameOf } from '../../model/words.js';

/** How long ago the deletion fell due, if that is past all patience. */
function overdueBy(node: Resource, { index }: Graph): string | undefined {
  const age = index.ageOf(parseTime(node.deletedAt));
  return age !== undefined && age >= STUCK_AFTER ? formatDuration(age) : undefined;
}

export function finalizersOf(
  node: Resource,
  facts: readonly DeletionFact[],
  graph: Graph,
): { work: Finalizer[]; caveats: string[] } {
  const stated = facts.filter((fact) => fact.is === 'finalizer');
  // A manifest or a stand-in does not show the finalizers that its controller adds.
  const unseen = !node.live || !isPresent(node);
  const carried = stated.filter(({ name, implicit }) => (implicit ?? unseen) || node.finalizers.includes(name));
  const caveats: string[] = [];
  const others = node.finalizers
    .filter((name) => !stated.some((each) => each.name === name) && name !== 'foregroundDeletion' && name !== 'orphan')
    .map((name) => {
      if (graph.controllers.some(({ finalizers }) => matchesName(finalizers, name))) return finalizer(name);
      const blocked = unattended(name, node, graph);
      if (!blocked)
        caveats.push(`The finalizer ${name} is not a known one. It is taken to finish, and to delete nothing.`);
      return finalizer(name, { blocked });
    });
  const work = [...carried, ...others].map((each) => ({ ...each, blocked: each.blocked ?? lackOf(each, node) }));
  for (const { name, needs = [] } of work) {
    for (const need of needs)
      if (need.absence?.state === 'not-captured')
        caveats.push(`${name} needs ${nameOf(need)}, which was not captured.`);
  }
  return { work: withOverdue(work, node, graph), caveats };
}

function lackOf({ name, needs = [] }: Finalizer, node: Resource): Obstacle | undefined {
  const says = finalizerProof(node, name);
  const gone = needs.find(isGone);
  if (gone) {
    const remedy = `Restore ${nameOf(gone)}, and the deletion finishes by itself.`;
    return {
      node: gone,
      because: `${name} needs ${nameOf(gone)}, which is gone`,
      proof: says,
      remedy,
      cause: causes.absence(gone),
    };
  }
  const down = needs.find(isDown);
  if (!down) return undefined;
  return {
    node: down,
    because: `its controller, ${nameOf(down)}, is not running`,
    proof: says,
    remedy: `Get ${nameOf(down)} running again.`,
    cause: causes.health(down),
  };
}

const overdueFinalizers = memoized(
  (graph: Graph) =>
    new Set(
      graph.index.objects.flatMap((node) =>
        node.deletedAt !== undefined && overdueBy(node, graph) ? node.finalizers : [],
      ),
    ),
);

const workloadNames = memoized(({ index }: Graph) =>
  ['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps']
    .flatMap((type) => index.ofType(type).map(({ namespace, name }) => `${namespace}/${name}`))
    .join(' '),
);

/** An unknown finalizer is called unattended only on evidence. */
function unattended(name: string, node: Resource, graph: Graph): Obstacle | undefined {
  const domain = name.split('/').find((part) => part.includes('.')) ?? name;
  const site = domain.split('.').slice(-2).join('.');
  const signs =
    !graph.snapshot.coverage.everyKind ||
    !domain.includes('.') ||
    graph.index.kinds.all.some(
      ({ group }) =>
        isWithinDomain(group, site) && (site === domain || group.includes(domain) || domain.includes(group)),
    ) ||
    name
      .split(/[./]/)
      .some(
        (word) =>
          word.length > 4 && !/^(finalizers?|example|kubernetes)$/.test(word) && workloadNames(graph).includes(word),
      );
  if (signs && !overdueFinalizers(graph).has(name)) return undefined;
  return {
    because: `nothing releases its finalizer ${name}${signs ? '' : ', and the capture shows no controller for it'}`,
    proof: finalizerProof(node, name),
    remedy: `Start the controller that owns ${name}. If that is retired for good, remove the finalizer; its clean-up is then skipped.`,
    cause: `finalizer ${name}`,
  };
}

/** Work that could have been done long ago, and was not, is not going to be. */
function withOverdue(work: Finalizer[], node: Resource, graph: Graph): Finalizer[] {
  const overdue = overdueBy(node, graph);
  const isWaiting = ({ blocked, holds = [], steps = [], waits }: Finalizer): boolean =>
    blocked !== undefined ||
    holds.some((hold) => isPresent(hold.node)) ||
    (waits === true && steps.flat().some((step) => step.node.deletedAt !== undefined || isGuarded(step.node, graph)));
  const inForeground =
    node.finalizers.includes('foregroundDeletion') &&
    graph.claimsBy(node).some(({ collected, child }) => collected === 'blocking' && isPresent(child));
  if (overdue === undefined || inForeground || work.some(isWaiting)) return work;
  const [first = finalizer('grace period', { implicit: true }), ...rest] = work;
  const { reason, message } = graph.healthOf(node);
  const blocked: Obstacle =
    work.length === 0
      ? {
          because: `it has no finalizer, yet is still there after ${overdue}`,
          proof: proof(node, ['metadata', 'deletionTimestamp'], 'is in the past'),
          remedy: 'Check the node or the controller that should confirm it.',
        }
      : {
          because: `its controller has not released ${first.name} in ${overdue}${message ? ` (${reason}: ${graph.quote(message)})` : ''}`,
          proof: finalizerProof(node, first.name),
          remedy: "Read its controller's log, and check that it is running.",
          cause: causes.health(node),
        };
  return [{ ...first, blocked }, ...rest];
}

function isGuarded(node: Resource, graph: Graph): boolean {
  return graph.ask(node, (kind) => kind.deletion?.(node, graph)).some(({ is }) => is === 'guard');
}
