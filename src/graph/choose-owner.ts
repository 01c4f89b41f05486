import type { Proof } from '../model/evidence.js';
import { UNKNOWN } from '../model/id.js';
import { isWithin, type Path } from '../model/json.js';
import { compareText } from '../model/order.js';
import { ownerCandidate, isAsStrongAs, STRENGTHS, type OwnerCandidate } from './facts.js';
import type { Resource } from './resource.js';

/**
 * What became of a candidate. `layer`: it is further up the chosen owner's own chain. `copied`: the object only
 * inherited its label or annotation. `co-owner`: it is one more ownerReference. `self`: a deployer manages itself.
 * `rival`: it competes with the chosen owner, and has weaker evidence.
 */
export type CandidateRole = 'owner' | 'layer' | 'copied' | 'co-owner' | 'self' | 'rival';
export type RankedCandidate = OwnerCandidate & { readonly standing: CandidateRole };

const MOST_PROOFS = 4;
/** No real chain of owners is this long. The limit keeps a malformed input from taking long. */
const MOST_ANCESTORS = 64;

/** Joins the candidates that name the same owner, and keeps the evidence of all of them. */
export function mergeCandidates(
  candidates: readonly OwnerCandidate[],
  systems: readonly string[],
): readonly OwnerCandidate[] {
  if (candidates.length === 1) return candidates;
  const byOwner = new Map<Resource, OwnerCandidate>();
  for (const next of candidates) {
    const known = byOwner.get(next.owner);
    byOwner.set(next.owner, known ? merge(known, next, systems) : next);
  }
  return [...byOwner.values()];
}

function merge(a: OwnerCandidate, b: OwnerCandidate, systems: readonly string[]): OwnerCandidate {
  const [strong, weak] = isAsStrongAs(a.strength, b.strength) ? [a, b] : [b, a];
  const isNew = ({ path }: Proof): boolean => !strong.proofs.some((known) => isSamePath(known.path, path));
  return Object.assign(ownerCandidate(strong), {
    // Controllers come before Kubernetes itself, so the first to recognise a link names its system.
    system: systems.indexOf(a.system) <= systems.indexOf(b.system) ? a.system : b.system,
    proofs: [...strong.proofs, ...weak.proofs.filter(isNew)].slice(0, MOST_PROOFS),
    as: strong.as ?? weak.as,
    ownerRole: strong.ownerRole ?? weak.ownerRole,
    reconcilePolicy: strong.reconcilePolicy ?? weak.reconcilePolicy,
    collected: strong.collected ?? weak.collected,
  });
}

function isSamePath(a: Path, b: Path): boolean {
  return a.length === b.length && isWithin(a, b);
}

/** Ranks the candidates for one child, with the owner first. With equal evidence, the first in `systems` wins. */
export function rankCandidates(
  candidates: readonly OwnerCandidate[],
  candidatesFor: (object: Resource) => readonly OwnerCandidate[],
  systems: readonly string[],
): RankedCandidate[] {
  const [only] = candidates;
  if (only && candidates.length === 1) return [standing(only, only.owner === only.child ? 'self' : 'owner')];
  const own = candidates.filter(({ owner, child }) => owner === child).map((item) => standing(item, 'self'));
  const others = candidates.filter(({ owner, child }) => owner !== child);
  if (others.length <= 1) return [...others.map((item) => standing(item, 'owner')), ...own];

  // When one candidate owns another, as Flux owns a Helm release, the lower one is the direct owner.
  const above = new Map(others.map((item) => [item, ancestorsOf(item.owner, item.child, candidatesFor)]));
  const isLayerOver = (upper: OwnerCandidate, lower: OwnerCandidate): boolean =>
    above.get(lower)?.has(upper.owner) === true && above.get(upper)?.has(lower.owner) === false;
  const byOwner = new Map(others.map((item) => [item.owner, item]));
  const outranked = new Set<OwnerCandidate>();
  for (const [lower, ancestors] of above) {
    for (const ancestor of ancestors) {
      const upper = byOwner.get(ancestor);
      if (upper && isLayerOver(upper, lower) && (isDirectEvidence(lower) || !isDirectEvidence(upper)))
        outranked.add(upper);
    }
  }
  const isOutranked = (item: OwnerCandidate): boolean => item.strength !== 'controller' && outranked.has(item);
  const rank = (item: OwnerCandidate): number[] => [
    Number(isOutranked(item)),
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
  const standingOf = (loser: OwnerCandidate): CandidateRole => {
    const onlyMarker = !isAsStrongAs(loser.strength, 'reference');
    if (isLayerOver(loser, winner))
      return loser.strength === 'hint' || (onlyMarker && winner.strength === 'controller') ? 'copied' : 'layer';
    if (loser.upstream) return 'layer';
    if (loser.collected) return 'co-owner';
    return onlyMarker && isAsStrongAs(winner.strength, 'reference') && loser.droppedFromInventory === undefined
      ? 'copied'
      : 'rival';
  };
  // A marker that shows only the system adds nothing when the chosen owner is of that system.
  const informative = losers.filter(({ owner, system }) => owner.kind !== UNKNOWN || system !== winner.system);
  return [standing(winner, 'owner'), ...informative.map((loser) => standing(loser, standingOf(loser))), ...own];
}

function isDirectEvidence({ strength, droppedFromInventory }: OwnerCandidate): boolean {
  return isAsStrongAs(strength, 'marker') && strength !== 'reference' && droppedFromInventory === undefined;
}

function standing(item: OwnerCandidate, value: CandidateRole): RankedCandidate {
  // A candidate is ranked once, so it need not be copied.
  return Object.assign(item, { standing: value });
}

function compareRanks(a: readonly number[], b: readonly number[]): number {
  return a.reduce((order, value, position) => order || value - (b[position] ?? 0), 0);
}

function ancestorsOf(
  start: Resource,
  child: Resource,
  candidatesFor: (object: Resource) => readonly OwnerCandidate[],
): Set<Resource> {
  const found = new Set([start]);
  for (const object of found) {
    if (found.size > MOST_ANCESTORS) break;
    for (const { owner } of candidatesFor(object)) if (owner !== child) found.add(owner);
  }
  found.delete(start);
  return found;
}
