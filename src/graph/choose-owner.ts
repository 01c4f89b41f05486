import { UNKNOWN } from '../model/id.js';
import { compareText } from '../model/order.js';
import { ownerCandidate, isAsStrongAs, STRENGTHS, type OwnerCandidate } from './facts.js';
import type { Resource } from './resource.js';

/**
 * `layer`: it comes from further up the owner's own chain. `copied`: a marker that was only handed down.
 * `co-owner`: one more ownerReference. `self`: a deployer that manages itself. `rival`: it lost to the owner.
 */
export type Standing = 'owner' | 'layer' | 'copied' | 'co-owner' | 'self' | 'rival';
export type RankedCandidate = OwnerCandidate & { readonly standing: Standing };

const MOST_PROOFS = 4;
/** No real stack of layers is this deep; the bound keeps a hostile one cheap. */
const MOST_ANCESTORS = 64;

/** One claim per owner, with all that was said for it. */
export function mergeCandidates(
  claims: readonly OwnerCandidate[],
  systems: readonly string[],
): readonly OwnerCandidate[] {
  if (claims.length === 1) return claims;
  const byOwner = new Map<Resource, OwnerCandidate>();
  for (const next of claims) {
    const known = byOwner.get(next.owner);
    byOwner.set(next.owner, known ? merge(known, next, systems) : next);
  }
  return [...byOwner.values()];
}

function merge(a: OwnerCandidate, b: OwnerCandidate, systems: readonly string[]): OwnerCandidate {
  const [strong, weak] = isAsStrongAs(a.strength, b.strength) ? [a, b] : [b, a];
  const said = new Set(strong.proofs.map(({ path }) => path.join()));
  return ownerCandidate({
    ...strong,
    // Controllers come before Kubernetes itself, so the first to recognise a link names its system.
    system: systems.indexOf(a.system) <= systems.indexOf(b.system) ? a.system : b.system,
    proofs: [...strong.proofs, ...weak.proofs.filter(({ path }) => !said.has(path.join()))].slice(0, MOST_PROOFS),
    as: strong.as ?? weak.as,
    ownerRole: strong.ownerRole ?? weak.ownerRole,
    reconcilePolicy: strong.reconcilePolicy ?? weak.reconcilePolicy,
    collected: strong.collected ?? weak.collected,
  });
}

/** The claims on one child, with the owner's first. `systems` is the order that settles equal evidence. */
export function rankCandidates(
  claims: readonly OwnerCandidate[],
  claimsOn: (node: Resource) => readonly OwnerCandidate[],
  systems: readonly string[],
): RankedCandidate[] {
  const [only] = claims;
  if (only && claims.length === 1) return [standing(only, only.owner === only.child ? 'self' : 'owner')];
  const own = claims.filter(({ owner, child }) => owner === child).map((item) => standing(item, 'self'));
  const others = claims.filter(({ owner, child }) => owner !== child);
  if (others.length <= 1) return [...others.map((item) => standing(item, 'owner')), ...own];

  const above = new Map(others.map((item) => [item, ancestorsOf(item.owner, item.child, claimsOn)]));
  const isLayerOver = (upper: OwnerCandidate, lower: OwnerCandidate): boolean =>
    above.get(lower)?.has(upper.owner) === true && above.get(upper)?.has(lower.owner) === false;
  const byOwner = new Map(others.map((item) => [item.owner, item]));
  const yielding = new Set<OwnerCandidate>();
  for (const [lower, ancestors] of above) {
    for (const ancestor of ancestors) {
      const upper = byOwner.get(ancestor);
      if (upper && isLayerOver(upper, lower) && (isSolid(lower) || !isSolid(upper))) yielding.add(upper);
    }
  }
  const yields = (item: OwnerCandidate): boolean => item.strength !== 'controller' && yielding.has(item);
  const rank = (item: OwnerCandidate): number[] => [
    Number(yields(item)),
    Number(item.droppedFromInventory !== undefined),
    STRENGTHS.indexOf(item.strength),
    systems.indexOf(item.system),
    // Of two inventories, the one that the object's own markers agree with applied it last.
    -item.proofs.length,
  ];
  const ranks = new Map(others.map((item) => [item, rank(item)]));
  const [winner, ...losers] = others.sort(
    (a, b) => compareRanks(ranks.get(a) ?? [], ranks.get(b) ?? []) || compareText(a.owner.id, b.owner.id),
  );
  if (!winner) return own;
  const judge = (loser: OwnerCandidate): Standing => {
    const bare = !isAsStrongAs(loser.strength, 'reference');
    if (isLayerOver(loser, winner))
      return loser.strength === 'hint' || (bare && winner.strength === 'controller') ? 'copied' : 'layer';
    if (loser.upstream) return 'layer';
    if (loser.collected) return 'co-owner';
    return bare && isAsStrongAs(winner.strength, 'reference') && loser.droppedFromInventory === undefined
      ? 'copied'
      : 'rival';
  };
  // A marker that proves only the system adds nothing to a claim of that system with a whole id.
  const telling = losers.filter(({ owner, system }) => owner.kind !== UNKNOWN || system !== winner.system);
  return [standing(winner, 'owner'), ...telling.map((loser) => standing(loser, judge(loser))), ...own];
}

function isSolid({ strength, droppedFromInventory: lapsed }: OwnerCandidate): boolean {
  return isAsStrongAs(strength, 'marker') && strength !== 'reference' && lapsed === undefined;
}

function standing(item: OwnerCandidate, value: Standing): RankedCandidate {
  // A claim is ranked once, so it need not be copied.
  return Object.assign(item, { standing: value });
}

function compareRanks(a: readonly number[], b: readonly number[]): number {
  return a.reduce((order, value, position) => order || value - (b[position] ?? 0), 0);
}

function ancestorsOf(
  start: Resource,
  child: Resource,
  claimsOn: (node: Resource) => readonly OwnerCandidate[],
): Set<Resource> {
  const found = new Set([start]);
  for (const node of found) {
    if (found.size > MOST_ANCESTORS) break;
    for (const { owner } of claimsOn(node)) if (owner !== child) found.add(owner);
  }
  found.delete(start);
  return found;
}
