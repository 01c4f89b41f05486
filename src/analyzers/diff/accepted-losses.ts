// The ways in which a team says that a loss is intended.
import { sha256 } from '../../model/hash.js';
import { unique } from '../../model/order.js';
import type { Finding } from '../check/findings.js';
import type { Policy, Verdict } from '../check/policy.js';
import { dataDestroyed, mergeDestroysData, mergeRisksData, uncheckedChange, uncheckedDeletion } from './rules.js';

const LOSS_RULES = [dataDestroyed, mergeDestroysData, mergeRisksData, uncheckedChange, uncheckedDeletion].map(
  ({ id }) => id,
);

export function withLossesAccepted(policy: Policy): Policy {
  const waivers = LOSS_RULES.map((rule) => ({ rule, reason: 'The loss was accepted with --accept-loss.' }));
  return { ...policy, waivers: [...(policy.waivers ?? []), ...waivers] };
}

/** Unlike a fingerprint, the id changes when the same deletion comes to take more with it. */
function idOf({ fingerprint, message, related }: Finding): string {
  return sha256(JSON.stringify([fingerprint, message, related.toSorted()])).slice(0, 12);
}

export function listLossIds({ findings }: Verdict): string[] {
  return unique(findings.filter(({ rule }) => LOSS_RULES.includes(rule)).map(idOf)).sort();
}

/** Waives only the losses that an earlier run showed under these ids. */
export function acceptOnly(verdict: Verdict, ids: readonly string[]): Verdict {
  const accepted = new Set(
    verdict.findings.filter((each) => LOSS_RULES.includes(each.rule) && ids.includes(idOf(each))),
  );
  const reason = 'The loss was shown by an earlier run, and accepted.';
  return {
    ...verdict,
    findings: verdict.findings.filter((finding) => !accepted.has(finding)),
    waived: [...verdict.waived, ...[...accepted].map((finding) => ({ ...finding, reason }))],
  };
}
