// Turns the predictions into reports, one for each manifest whose change is the cause.
import type { Resource } from '../../graph/resource.js';
import type { Report, RuleInfo } from '../../graph/rule.js';
import { append, unique } from '../../model/order.js';
import { stepsIn, type Remedy } from '../../model/remedy.js';
import { counted, listed, named, nameOf } from '../../model/words.js';
import type { Raised } from '../check/raised.js';
import type { Effect } from '../deletion/simulate.js';
import type { Prediction } from './prediction.js';
import type { PruneRequest } from './pruning/request.js';
import {
  mergeBreaksDependent,
  mergeDeletionStuck,
  mergeDestroysData,
  mergeRisksData,
  uncheckedDeletion,
} from './rules.js';

const MOST_REMEDIES = 3;

/** The effects that follow from the change to one manifest. */
interface Outcome {
  readonly requests: readonly [PruneRequest, ...PruneRequest[]];
  readonly effects: readonly Effect[];
}

export function findingsOf(prediction: Prediction): Raised[] {
  const { graph, effects } = prediction;
  const losses = reportLosses(prediction);
  const lost = new Set(losses.flatMap(({ rule, report }) => (rule === mergeDestroysData ? [report.object] : [])));
  // Manifests do not show which finalizers will really hang, or which objects are running.
  const isLive = ({ id }: Effect): boolean => graph.index.get(id)?.live === true;
  const isStuck = (each: Effect): boolean => (each.effect === 'stuck' || each.effect === 'refused') && isLive(each);
  return [
    ...losses,
    ...reportUnknown(prediction).filter(({ report }) => !lost.has(report.object)),
    ...groupByCause(prediction, effects, isStuck).map((outcome) =>
      raise(mergeDeletionStuck, outcome, prediction, describeStuck(outcome, prediction)),
    ),
    ...groupByCause(prediction, effects, (each) => each.breaks === true && isLive(each)).map((outcome) => {
      const names = listed(outcome.effects.map(({ id }) => named(id)));
      const message = `The merge deletes ${describeDeleted(outcome)}, which breaks ${names}.`;
      return raise(mergeBreaksDependent, outcome, prediction, { message });
    }),
  ];
}

function reportLosses(prediction: Prediction): Raised[] {
  const { eventually, atWorst, successors } = prediction;
  const isLoss = ({ loss, withDefinition }: Effect): boolean => loss !== undefined || withDefinition === true;
  const certain = groupByCause(prediction, eventually, isLoss, { skipGuarded: true });
  const lost = new Set(certain.flatMap(({ effects }) => effects.map(({ id }) => id)));
  const isRisk = (effect: Effect): boolean => !lost.has(effect.id) && isLoss(effect);
  const possible = groupByCause(prediction, atWorst, isRisk, { skipGuarded: true, outcome: 'maybe' });
  return [
    ...certain.map((outcome) => {
      const [{ object }] = outcome.requests;
      const successor = successors.get(object.id);
      const late = successor ? ` ${nameOf(successor)} is created too late to take the objects over.` : '';
      const steps = successor
        ? [{ text: `Make ${nameOf(object)} leave its objects behind when it is deleted.` }]
        : stepsIn(outcome.effects).slice(0, MOST_REMEDIES);
      const remedy: Remedy =
        steps.length === 0
          ? mergeDestroysData.remedy
          : [{ text: 'If the loss is intended, pass --accept-loss. If not, do this before the merge:' }, ...steps];
      const message = `The merge deletes ${describeDeleted(outcome)}, and destroys ${describeLosses(outcome)}.${late}`;
      return raise(mergeDestroysData, outcome, prediction, { message, remedy });
    }),
    ...possible.map((outcome) => {
      const message = `The merge may destroy ${describeLosses(outcome)}. It may delete ${describeDeleted(outcome)}.`;
      return raise(mergeRisksData, outcome, prediction, { message });
    }),
  ];
}

/** The deletions that may destroy something which no input shows. */
function reportUnknown(prediction: Prediction): Raised[] {
  const unknown = new Map(prediction.unknown.map((each) => [each.id, each]));
  const isUnknown = ({ id }: Effect): boolean => unknown.has(id);
  const certain = groupByCause(prediction, prediction.eventually, isUnknown);
  const possible = groupByCause(prediction, prediction.atWorst, isUnknown, { outcome: 'maybe' });
  return [...certain, ...possible].map((outcome) => {
    const verb = outcome.requests[0].outcome === 'deleted' ? 'deletes' : 'may delete';
    const doubts = outcome.effects.flatMap(({ id }) => unknown.get(id) ?? []);
    const subjectOf = (id: string): string => prediction.graph.index.get(id)?.inferred?.description ?? named(id);
    const reasons = listed(unique(doubts.map(({ id, because }) => `${subjectOf(id)} (${because})`)));
    const message = `The merge ${verb} ${describeDeleted(outcome)}. A loss cannot be ruled out for ${reasons}.`;
    return raise(uncheckedDeletion, outcome, prediction, { message, remedy: stepsIn(doubts).slice(0, MOST_REMEDIES) });
  });
}

/** Follows each wanted effect up to the request that it comes through, and groups by that request's manifest. */
function groupByCause(
  prediction: Prediction,
  effects: readonly Effect[],
  isWanted: (effect: Effect) => boolean,
  { outcome = 'deleted', skipGuarded = false } = {},
): Outcome[] {
  const { requests } = prediction;
  const byId = new Map(effects.map((effect) => [effect.id, effect]));
  const refused = new Set(prediction.effects.flatMap(({ id, effect }) => (effect === 'refused' ? id : [])));
  const isCause = (id: string): boolean => requests.get(id)?.outcome === outcome;
  const groups = new Map<Resource, [PruneRequest, Effect][]>();
  for (const effect of effects.filter(isWanted)) {
    const trail = new Set([effect.id]);
    for (const id of trail) if (!isCause(id)) trail.add(byId.get(id)?.via ?? id);
    const cause = requests.get([...trail].find(isCause) ?? '');
    const isGuarded = skipGuarded && [...trail].some((id) => refused.has(id));
    if (cause && !isGuarded) append(groups, cause.origin, [cause, effect]);
  }
  return [...groups.values()].flatMap((pairs): Outcome[] => {
    const [first, ...rest] = unique(pairs.map(([cause]) => cause));
    return first ? [{ requests: [first, ...rest], effects: pairs.map(([, effect]) => effect) }] : [];
  });
}

function raise(
  rule: RuleInfo,
  { requests, effects }: Outcome,
  { graph }: Prediction,
  text: Pick<Report, 'message' | 'remedy'>,
): Raised {
  const [{ origin, path }] = requests;
  const ids = [...requests.map(({ object }) => object.id), ...effects.map(({ id }) => id)];
  const related = ids.flatMap((id) => graph.index.get(id) ?? []).map(findCreatorInInput);
  // A chart in the repository is no object, and is known by its folder.
  const place = origin.derived
    ? { object: null, source: origin.source, key: origin.name }
    : { object: origin, path, related, key: '' };
  return { rule, graph, report: { ...place, ...text } };
}

function findCreatorInInput(object: Resource): Resource {
  return object.inferred ? findCreatorInInput(object.inferred.creator) : object;
}

function describeStuck({ effects }: Outcome, prediction: Prediction): Pick<Report, 'message' | 'remedy'> {
  const cause = effects.find(({ remedy }) => remedy) ?? effects[0];
  const verb = cause?.effect === 'refused' ? 'is refused' : 'hangs';
  const now = new Set(prediction.effects.flatMap(({ id, effect }) => (effect === 'kept' ? [] : id)));
  const later = prediction.eventually.filter(({ id, effect, minor }) => effect !== 'kept' && !minor && !now.has(id));
  const afterwards =
    later.length > 0 ? ` Once it clears, ${listed(later.map(({ id }) => named(id)))} will go too.` : '';
  return {
    message: `The deletion of ${named(cause?.id ?? '')} ${verb}: ${cause?.because ?? ''}.${afterwards}`,
    remedy: cause?.remedySteps ?? cause?.remedy,
  };
}

function describeDeleted({ requests }: Outcome): string {
  const names = unique(requests.map(({ object, label }) => label ?? object.inferred?.description ?? nameOf(object)));
  return `${listed(names)} (${requests[0].because})`;
}

function describeLosses({ effects }: Outcome): string {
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
