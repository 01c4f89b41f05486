// Links the deletions that no known owner explains, by when they happened. A link is made only where one
// explanation stands out, and says that it rests on timing.
import { groupBy } from '../../model/order.js';
import { isFromController, isFromControlPlane, isFromGarbageCollector } from '../history/audit.js';
import { claimOf } from './links.js';
import { CLAIM, rootOf, SECOND, startOf, VOLUME, type Deletion, type Inputs } from './records.js';

/** Kubernetes reacts within milliseconds, but a provisioner or an operator has work outside the cluster. */
const REACTION = 2 * SECOND;
const SLOW_REACTION = 30 * SECOND;
/** If two people's requests came this close together, either may be the cause. */
const TOO_CLOSE = SECOND / 10;
const BY_TIMING = 'a controller deleted it just afterwards; only the timing shows this link';
const MOST_NEIGHBOURS = 100;
/** These seldom own anything, so the garbage collector is unlikely to be reacting to them. */
const LEAF_KINDS = new Set(['ConfigMap', 'Secret', CLAIM, VOLUME]);

interface Moment {
  readonly deletion: Deletion;
  readonly time: number;
}

export function linkByTiming(deletions: readonly Deletion[], inputs: Inputs): void {
  const starts = inOrder(deletions, startOf);
  const unexplained = starts.filter(
    ({ deletion: { link, edit, request } }) => !link && !edit && request && isFromController(request, inputs.graph),
  );
  // A finalizer runs when a deletion starts, and the garbage collector when it ends.
  const moments = [...starts, ...inOrder(deletions, endOf)].sort((a, b) => a.time - b.time);
  const byNamespace = groupBy(moments, ({ deletion }) => deletion.ref.namespace);
  for (const { deletion } of unexplained) if (deletion.ref.kind !== VOLUME) linkToOwner(deletion, byNamespace);

  const claims = inOrder(
    deletions.filter(({ ref }) => ref.kind === CLAIM),
    endOf,
  );
  const taken = new Set(deletions.flatMap(({ ref, link }) => (ref.kind === VOLUME ? (link?.parent ?? []) : [])));
  for (const { deletion, time } of unexplained.filter(
    (each) => each.deletion.ref.kind === VOLUME && !claimOf(each.deletion),
  )) {
    const candidates = before(claims, time, SLOW_REACTION).filter((claim) => !taken.has(claim.deletion));
    const claim = findClearWinner(candidates, (root) => root);
    if (!claim) continue;
    taken.add(claim);
    deletion.link = { parent: claim, because: BY_TIMING };
  }
}

function linkToOwner(deletion: Deletion, byNamespace: ReadonlyMap<string, Moment[]>): void {
  const { request, ref, object } = deletion;
  if (!request) return;
  const { time, client } = request;
  const isBuiltIn = isFromControlPlane(request);
  // Kubernetes' other controllers act on what a capture shows, and have been accounted for if there is one.
  if (isBuiltIn && object?.uid !== undefined && !isFromGarbageCollector(request)) return;
  const explains = ({ deletion: other }: Moment): boolean => {
    if (other.ref.kind === 'Namespace' || rootOf(other) === deletion) return false;
    if (isBuiltIn) return !LEAF_KINDS.has(other.ref.kind);
    // An operator deletes an object's parts, and then removes its finalizer from it.
    const finishes = other.writes.some((write) => write.client.user === client.user && write.time > time);
    return finishes && other.request?.client.user !== client.user;
  };
  const [local = [], global = []] = [ref.namespace, ''].map((namespace) =>
    before(byNamespace.get(namespace) ?? [], time, isBuiltIn ? REACTION : SLOW_REACTION).filter(explains),
  );
  const winner = findClearWinner(local.length > 0 ? local : global, (root) => root.request?.client.user);
  if (winner) deletion.link = { parent: rootOf(winner), because: BY_TIMING };
}

/** The nearest candidate, unless one with another origin came at nearly the same time. */
function findClearWinner(
  [nearest, ...others]: readonly Moment[],
  originOf: (root: Deletion) => unknown,
): Deletion | undefined {
  if (!nearest) return undefined;
  const origin = originOf(rootOf(nearest.deletion));
  const isRival = ({ deletion, time }: Moment): boolean =>
    nearest.time - time < TOO_CLOSE && originOf(rootOf(deletion)) !== origin;
  return others.some(isRival) ? undefined : nearest.deletion;
}

/** The namespace controller goes on asking for a whole collection after the object is gone. */
function endOf({ writes, request }: Deletion): number | undefined {
  const last = writes.findLast(({ verb }) => verb !== 'deletecollection');
  return request && Math.max(request.time, last?.time ?? 0);
}

function inOrder(deletions: readonly Deletion[], timeOf: (deletion: Deletion) => number | undefined): Moment[] {
  return deletions
    .map((deletion) => ({ deletion, time: timeOf(deletion) ?? NaN }))
    .filter(({ time }) => !Number.isNaN(time))
    .sort((a, b) => a.time - b.time);
}

/** The moments shortly before the time, nearest first. */
function before(moments: readonly Moment[], time: number, window: number): Moment[] {
  let [low, high] = [0, moments.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((moments[middle]?.time ?? 0) <= time) low = middle + 1;
    else high = middle;
  }
  return moments
    .slice(Math.max(0, low - MOST_NEIGHBOURS), low)
    .filter((moment) => time - moment.time <= window)
    .reverse();
}
