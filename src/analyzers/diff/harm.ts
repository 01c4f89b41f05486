// Turns what the simulation foresees into reports, one for each manifest that is the cause.
import { stepsIn } from '../../model/remedy.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Report, RuleInfo } from '../../graph/rule.js';
import { append, unique } from '../../model/order.js';
import { capitalized, counted, listed, named, nameOf } from '../../model/words.js';
import type { Raised } from '../check/findings.js';
import type { Effect } from '../deletion/simulate.js';
import type { Comparison } from './comparison.js';
import type { PruneCandidate } from './prune-candidates.js';
import type { Followed } from './effects.js';
import {
  mergeBreaksDependent,
  mergeDeletionStuck,
  mergeDestroysData,
  mergeRisksData,
  uncheckedDeletion,
} from './rules.js';

const MOST_REMEDIES = 3;

interface Harm {
  readonly departures: PruneCandidate[];
  readonly effects: Effect[];
}

export function harmOf({ effects, eventually, atWorst, departures, heirs }: Followed, graph: Graph): Raised[] {
  const refused = new Set(effects.flatMap(({ id, effect }) => (effect === 'refused' ? id : [])));
  const lost = new Set(eventually.flatMap(({ id, loss }) => (loss ? id : [])));

  /** Groups effects under the manifest behind the departure that they come through. */
  const byOrigin = (all: readonly Effect[], isWanted: (effect: Effect) => unknown, fate = 'deleted'): Harm[] => {
    const byId = new Map(all.map((effect) => [effect.id, effect]));
    const found = new Map<Resource, [PruneCandidate, Effect][]>();
    for (const effect of all.filter(isWanted)) {
      const trail = new Set([effect.id]);
      const isCause = (id: string): boolean => departures.get(id)?.fate === fate;
      for (const id of trail) if (!isCause(id)) trail.add(byId.get(id)?.via ?? id);
      const departure = departures.get([...trail].find(isCause) ?? '');
      const isGuarded = effect.loss !== undefined && [...trail].some((id) => refused.has(id));
      if (departure && !isGuarded) append(found, departure.origin, [departure, effect]);
    }
    return [...found.values()].map((pairs) => ({
      departures: unique(pairs.map(([departure]) => departure)),
      effects: pairs.map(([, effect]) => effect),
    }));
  };
  const raise = (
    rule: RuleInfo,
    harms: readonly Harm[],
    describe: (harm: Harm, first: PruneCandidate) => Pick<Report, 'message' | 'remedy'>,
  ): Raised[] =>
    harms.flatMap((harm) => {
      const [first] = harm.departures;
      if (!first) return [];
      const ids = [...harm.departures.map(({ node }) => node.id), ...harm.effects.map(({ id }) => id)];
      const related = ids.flatMap((id) => graph.index.get(id) ?? []);
      return {
        rule,
        graph,
        report: { object: first.origin, path: first.path, related, key: '', ...describe(harm, first) },
      };
    });

  return [
    ...raise(
      mergeDestroysData,
      byOrigin(eventually, ({ loss }) => loss),
      (harm, { node }) => {
        const newOwner = heirs.get(node.id);
        const late = newOwner === undefined ? '' : ` ${newOwner} comes too late to take its objects over.`;
        const own = stepsIn(harm.effects).slice(0, MOST_REMEDIES);
        const steps =
          newOwner === undefined ? own : [{ text: `Make ${nameOf(node)} leave its objects when it is deleted.` }];
        return {
          message: `The merge deletes ${deleted(harm)}, and destroys ${losses(harm)}.${late}`,
          remedy: [{ text: 'If the loss is meant, waive this finding. If not, before this merge:' }, ...steps],
        };
      },
    ),
    ...raise(
      mergeRisksData,
      byOrigin(atWorst, ({ id, loss }) => loss && !lost.has(id), 'maybe'),
      (harm) => ({
        message: `The merge may delete ${deleted(harm)}. That would destroy ${losses(harm)}.`,
      }),
    ),
    ...raise(
      mergeDeletionStuck,
      byOrigin(effects, ({ effect }) => effect === 'stuck' || effect === 'refused'),
      (harm) => {
        const cause = harm.effects.find(({ remedy }) => remedy) ?? harm.effects[0];
        const verb = cause?.effect === 'refused' ? 'is refused' : 'hangs';
        return {
          message: `The deletion of ${named(cause?.id ?? '')} ${verb}: ${cause?.because ?? ''}.`,
          remedy: cause?.remedySteps ?? cause?.remedy,
        };
      },
    ),
    ...raise(
      mergeBreaksDependent,
      byOrigin(effects, ({ breaks }) => breaks),
      (harm) => {
        const names = listed(harm.effects.map(({ id }) => named(id)));
        return { message: `The merge deletes ${deleted(harm)}, which breaks ${names}.` };
      },
    ),
  ];
}

function deleted({ departures }: Harm): string {
  return `${listed(departures.map(({ node }) => nameOf(node)))} (${departures[0]?.because ?? ''})`;
}

function losses({ effects }: Harm): string {
  const kinds = (['volume', 'external'] as const).flatMap((kind) => {
    const amount = effects.filter(({ loss }) => loss === kind).length;
    return amount === 0 ? [] : counted(amount, kind === 'volume' ? 'volume' : 'external resource');
  });
  return `${listed(kinds)}: ${listed(effects.map(({ id, lost }) => lost ?? named(id)))}`;
}

/** Departures that no capture holds, where the manifest itself shows that something is at stake. */
export function uncheckedOf(departures: readonly PruneCandidate[], { old, next, captured }: Comparison): Raised[] {
  const seen = new Set<Resource>();
  return departures.flatMap(({ node, via, origin, path, fate, because }) => {
    const stake =
      node.live || fate === 'kept' ? undefined : old.graph.first(node, (kind) => kind.dataAtRisk?.(node, old.graph));
    if (stake === undefined || seen.has(node)) return [];
    seen.add(node);
    const unseen = captured.graph ? 'The capture does not hold it' : 'no capture shows what is lost';
    const message = `${nameOf(node)} ${fate === 'maybe' ? 'may be' : 'is'} deleted (${because}), and with it ${stake}. ${capitalized(unseen)}.`;
    // The old side's paths differ from run to run, and must not reach the fingerprint.
    return {
      rule: uncheckedDeletion,
      graph: next.graph,
      report: { object: origin, path, message, related: via && [via], key: '' },
    };
  });
}
