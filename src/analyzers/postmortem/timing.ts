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
const MOST_NEIGHBOURS = 100;
/** These seldom own anything, so the garbage collector is unlikely to be reacting to them. */
const LEAF_KINDS = new Set(['ConfigMap', 'Secret', CLAIM, VOLUME]);

interface Moment {
  readonly deletion: Deletion;
  readonly time: number;
}

export function linkByTiming(deletions: readonly Deletion[], inputs: Inputs): void {
  const inOrder = (all: readonly Deletion[], timeOf: (deletion: Deletion) => number | undefined): Moment[] =>
    all
      .map((deletion) => ({ deletion, time: timeOf(deletion) ?? NaN }))
      .filter(({ time }) => !Number.isNaN(time))
      .sort((a, b) => a.time - b.time);
  const moments = inOrder(deletions, startOf);
  // A finalizer runs when a deletion starts, and the garbage collector when it ends.
  const ends = inOrder(deletions, ({ writes, request }) =>
    writes.at(-1) === request ? undefined : writes.at(-1)?.time,
  );
  const byNamespace = groupBy(
    [...moments, ...ends].sort((a, b) => a.time - b.time),
    ({ deletion }) => deletion.ref.namespace,
  );
  // A volume is deleted once its claim is gone, which is at the last write to the claim.
  const claims = inOrder(
    deletions.filter(({ ref }) => ref.kind === CLAIM),
    ({ writes }) => writes.at(-1)?.time,
  );

  for (const { deletion, time } of moments) {
    const { request, ref, object, link, edit } = deletion;
    if (link || edit || !request || !isFromController(request, inputs.graph)) continue;
    const isBuiltIn = isFromControlPlane(request);
    if (ref.kind === VOLUME && claimOf(deletion)) continue;
    // Kubernetes' other controllers act on what a capture shows, and have been accounted for if there is one.
    if (isBuiltIn && object?.uid !== undefined && !isFromGarbageCollector(request)) continue;
    const near = (pool: readonly Moment[] | undefined): Moment[] =>
      before(pool ?? [], time, isBuiltIn && ref.kind !== VOLUME ? REACTION : SLOW_REACTION).filter(
        (other) => rootOf(other.deletion) !== deletion,
      );
    const explains = ({ deletion: other }: Moment): boolean => {
      if (other.ref.kind === 'Namespace') return false;
      if (isBuiltIn) return !LEAF_KINDS.has(other.ref.kind);
      // An operator deletes an object's parts, and then removes its finalizer from it.
      const { user } = request.client;
      return (
        other.request?.client.user !== user &&
        other.writes.some((write) => write.client.user === user && write.time > time)
      );
    };
    const local = ref.kind === VOLUME ? near(claims) : near(byNamespace.get(ref.namespace)).filter(explains);
    const [nearest, ...others] =
      local.length > 0 || ref.kind === VOLUME ? local : near(byNamespace.get('')).filter(explains);
    if (!nearest) continue;
    const root = rootOf(nearest.deletion);
    const isRival = (other: Moment): boolean =>
      nearest.time - other.time < TOO_CLOSE &&
      rootOf(other.deletion).request?.client.user !== root.request?.client.user;
    if (others.some(isRival)) continue;
    deletion.link = {
      parent: root,
      because: 'a controller deleted it just afterwards; only the timing shows this link',
    };
  }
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
