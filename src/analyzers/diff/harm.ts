// Turns a prediction into reports, one for each manifest whose change is the cause.
import type { Resource } from '../../graph/resource.js';
import type { Report, RuleInfo } from '../../graph/rule.js';
import { parseId, typeOf } from '../../model/id.js';
import { CRD } from '../../model/kind-table.js';
import { append, unique } from '../../model/order.js';
import { stepsIn, type Remedy } from '../../model/remedy.js';
import { counted, listed, named, nameOf } from '../../model/words.js';
import type { Raised } from '../check/findings.js';
import type { Effect } from '../deletion/simulate.js';
import type { Prediction } from './prediction.js';
import type { PruneCandidate } from './prune-candidates.js';
import {
  mergeBreaksDependent,
  mergeDeletionStuck,
  mergeDestroysData,
  mergeRisksData,
  uncheckedDeletion,
} from './rules.js';

const MOST_REMEDIES = 3;

/** The effects that follow from the change to one manifest. */
export interface Harm {
  readonly candidates: readonly [PruneCandidate, ...PruneCandidate[]];
  readonly effects: readonly Effect[];
}

/** Decides which effects to report, given the candidate that each follows from. */
export type EffectFilter = (effect: Effect, cause: PruneCandidate) => boolean;

export function reportLiveHarm(prediction: Prediction): Raised[] {
  const { effects } = prediction;
  const stuck = groupByCause(prediction, effects, ({ effect }) => effect === 'stuck' || effect === 'refused');
  const broken = groupByCause(prediction, effects, ({ breaks }) => breaks === true);
  const droppedWithCrd = findDroppedWithCrd(prediction);
  return [
    ...reportLosses(prediction, ({ id, loss }) => loss !== undefined || droppedWithCrd.has(id)),
    ...reportUnknown(prediction, () => true),
    ...stuck.map((harm) => raise(mergeDeletionStuck, harm, prediction, describeStuck(harm))),
    ...broken.map((harm) => {
      const names = listed(harm.effects.map(({ id }) => named(id)));
      const message = `The merge deletes ${describeDeleted(harm)}, which breaks ${names}.`;
      return raise(mergeBreaksDependent, harm, prediction, { message });
    }),
  ];
}

export function reportLosses(prediction: Prediction, isLoss: EffectFilter): Raised[] {
  const { eventually, atWorst, successors } = prediction;
  const certain = groupByCause(prediction, eventually, isLoss, { skipGuarded: true });
  const lost = new Set(certain.flatMap(({ effects }) => effects.map(({ id }) => id)));
  const isRisk: EffectFilter = (effect, cause) => !lost.has(effect.id) && isLoss(effect, cause);
  const possible = groupByCause(prediction, atWorst, isRisk, { skipGuarded: true, outcome: 'maybe' });
  return [
    ...certain.map((harm) => {
      const [{ object }] = harm.candidates;
      const successor = successors.get(object.id);
      const late = successor ? ` ${nameOf(successor)} is created too late to take the objects over.` : '';
      const steps = successor
        ? [{ text: `Make ${nameOf(object)} leave its objects behind when it is deleted.` }]
        : stepsIn(harm.effects).slice(0, MOST_REMEDIES);
      const remedy: Remedy =
        steps.length === 0
          ? mergeDestroysData.remedy
          : [{ text: 'If the loss is intended, pass --accept-loss. If not, do this before the merge:' }, ...steps];
      const message = `The merge deletes ${describeDeleted(harm)}, and destroys ${describeLosses(harm)}.${late}`;
      return raise(mergeDestroysData, harm, prediction, { message, remedy });
    }),
    ...possible.map((harm) => {
      const message = `The merge may destroy ${describeLosses(harm)}. It may delete ${describeDeleted(harm)}.`;
      return raise(mergeRisksData, harm, prediction, { message });
    }),
  ];
}

/** The deletions that may destroy something which no input shows. */
export function reportUnknown(prediction: Prediction, isWanted: EffectFilter): Raised[] {
  const unknown = new Map(prediction.unknown.map((each) => [each.id, each]));
  const isUnknown: EffectFilter = (effect, cause) => unknown.has(effect.id) && isWanted(effect, cause);
  return groupByCause(prediction, prediction.eventually, isUnknown).map((harm) => {
    const doubts = harm.effects.flatMap(({ id }) => unknown.get(id) ?? []);
    const reasons = listed(doubts.map(({ id, because }) => `${named(id)} (${because})`));
    const message = `The merge deletes ${describeDeleted(harm)}. A loss cannot be ruled out for ${reasons}.`;
    return raise(uncheckedDeletion, harm, prediction, { message, remedy: stepsIn(doubts).slice(0, MOST_REMEDIES) });
  });
}

/** Custom resources that go only because their CRD does. Nothing in the merge asks for that, so each is a loss. */
function findDroppedWithCrd({ graph, eventually, atWorst, candidates }: Prediction): Set<string> {
  const removed = new Map([...atWorst, ...eventually].map((effect) => [effect.id, effect]));
  const goesWithCrd = (id: string): boolean => {
    const { effect, via } = removed.get(id) ?? {};
    return effect !== 'kept' && typeof via === 'string' && typeOf(parseId(via)) === CRD;
  };
  const goesAnyway = ({ id }: Resource): boolean =>
    candidates.get(id)?.outcome === 'deleted' || (removed.get(id)?.effect === 'deleted' && !goesWithCrd(id));
  const dropped = [...removed.keys()].filter(goesWithCrd).flatMap((id) => graph.index.get(id) ?? []);
  const inUse = dropped.filter(
    (object) =>
      !graph.whySystemGenerated(object) &&
      !goesAnyway(object) &&
      !graph.chainOf(object).some(({ owner }) => goesAnyway(owner)),
  );
  return new Set(inUse.map(({ id }) => id));
}

/** Follows each wanted effect up to the candidate that it comes through, and groups by that candidate's manifest. */
function groupByCause(
  prediction: Prediction,
  effects: readonly Effect[],
  isWanted: EffectFilter,
  { outcome = 'deleted', skipGuarded = false } = {},
): Harm[] {
  const { candidates } = prediction;
  const byId = new Map(effects.map((effect) => [effect.id, effect]));
  const refused = new Set(prediction.effects.flatMap(({ id, effect }) => (effect === 'refused' ? id : [])));
  const isCause = (id: string): boolean => candidates.get(id)?.outcome === outcome;
  const groups = new Map<Resource, [PruneCandidate, Effect][]>();
  for (const effect of effects) {
    const trail = new Set([effect.id]);
    for (const id of trail) if (!isCause(id)) trail.add(byId.get(id)?.via ?? id);
    const cause = candidates.get([...trail].find(isCause) ?? '');
    const isGuarded = skipGuarded && [...trail].some((id) => refused.has(id));
    if (cause && !isGuarded && isWanted(effect, cause)) append(groups, cause.origin, [cause, effect]);
  }
  return [...groups.values()].flatMap((pairs): Harm[] => {
    const [first, ...rest] = unique(pairs.map(([cause]) => cause));
    return first ? [{ candidates: [first, ...rest], effects: pairs.map(([, effect]) => effect) }] : [];
  });
}

function raise(rule: RuleInfo, harm: Harm, { graph }: Prediction, text: Pick<Report, 'message' | 'remedy'>): Raised {
  const [{ origin, path }] = harm.candidates;
  const ids = [...harm.candidates.map(({ object }) => object.id), ...harm.effects.map(({ id }) => id)];
  const related = ids.flatMap((id) => graph.index.get(id) ?? []);
  return { rule, graph, report: { object: origin, path, related, key: '', ...text } };
}

function describeStuck({ effects }: Harm): Pick<Report, 'message' | 'remedy'> {
  const cause = effects.find(({ remedy }) => remedy) ?? effects[0];
  const verb = cause?.effect === 'refused' ? 'is refused' : 'hangs';
  return {
    message: `The deletion of ${named(cause?.id ?? '')} ${verb}: ${cause?.because ?? ''}.`,
    remedy: cause?.remedySteps ?? cause?.remedy,
  };
}

function describeDeleted({ candidates }: Harm): string {
  const names = unique(candidates.map(({ object, label }) => label ?? nameOf(object)));
  return `${listed(names)} (${candidates[0].because})`;
}

function describeLosses({ effects }: Harm): string {
  const names = listed(effects.map(({ id, lost }) => lost ?? named(id)));
  if (effects.length === 1 && effects[0]?.loss) return names;
  const nouns = [
    ['volume', 'volume'],
    ['external', 'external resource'],
    [undefined, 'custom resource'],
  ] as const;
  const amounts = nouns.flatMap(([kind, noun]) => {
    const amount = effects.filter(({ loss }) => loss === kind).length;
    return amount === 0 ? [] : counted(amount, noun);
  });
  return `${listed(amounts)}: ${names}`;
}
