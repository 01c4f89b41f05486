// The ways in which a team says that a loss is intended.
import type { Graph } from '../../graph/graph.js';
import type { Raised } from '../check/findings.js';
import { applyPolicy, type Policy } from '../check/policy.js';
import { mergeDestroysData, mergeRisksData, uncheckedDeletion } from './rules.js';

export function withLossesAccepted(policy: Policy): Policy {
  const reason = 'The loss was accepted with --accept-loss.';
  const waivers = [mergeDestroysData, mergeRisksData, uncheckedDeletion].map(({ id }) => ({ rule: id, reason }));
  return { ...policy, waivers: [...(policy.waivers ?? []), ...waivers] };
}

/**
 * Earlier releases reported a loss that only the manifests show as `unchecked-deletion`. A baseline entry or a waiver
 * that accepted that finding for one object still accepts the loss. A waiver for all objects does not.
 */
export function honourEarlierAcceptance(raised: Raised, graph: Graph, { waivers = [], baseline }: Policy): Raised {
  const earlier = { rule: uncheckedDeletion, report: raised.report, graph };
  const named = waivers.filter(({ object }) => object !== undefined && object !== '*');
  return applyPolicy([earlier], { waivers: named, baseline }).findings.length === 0 ? earlier : raised;
}
