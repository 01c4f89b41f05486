// The ways in which a team says that a loss is intended.
import type { Policy } from '../check/policy.js';
import { mergeDestroysData, mergeRisksData, uncheckedDeletion } from './rules.js';

export function withLossesAccepted(policy: Policy): Policy {
  const reason = 'The loss was accepted with --accept-loss.';
  const waivers = [mergeDestroysData, mergeRisksData, uncheckedDeletion].map(({ id }) => ({ rule: id, reason }));
  return { ...policy, waivers: [...(policy.waivers ?? []), ...waivers] };
}
