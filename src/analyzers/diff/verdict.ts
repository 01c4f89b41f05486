// Decides between the three verdicts, and lists what the decision could not be based on.
import type { Severity } from '../../graph/rule.js';
import { pathOf, below } from '../../manifests/file-tree.js';
import { groupBy, sortedBy, unique } from '../../model/order.js';
import { matchesPattern } from '../../model/pattern.js';
import { toAdvice } from '../../model/remedy.js';
import { listed, nameOf } from '../../model/words.js';
import { sourceOf, type Finding } from '../check/findings.js';
import { type Raised } from '../check/raised.js';
import { fails, type Verdict } from '../check/policy.js';
import { translatePath, type DiffInput } from './side.js';
import { mergeDestroysData, mergeRisksData, uncheckedChange, uncheckedDeletion } from './rules.js';
import type { Unread, UnreadChange, UnseenPath } from './unread/entry.js';

/**
 * `blocked`: a finding is severe enough to fail. `unchecked`: none is, but the merge removes, renames or switches off
 * something that could not be seen into.
 */
export type MergeVerdict = 'passed' | 'blocked' | 'unchecked';

/** A change that the merge makes to the config, the operator definitions or the baseline. */
export interface PolicyChange {
  file: string;
  message: string;
}

/** What only the Git repository shows about a merge. */
export interface Checkout {
  readonly policyChanges: readonly PolicyChange[];
  readonly unseenPaths: readonly UnseenPath[];
  readonly caveats: readonly string[];
}

const UNCHECKED_RULES: readonly string[] = [mergeRisksData.id, uncheckedChange.id, uncheckedDeletion.id];

/** Whether the finding says that a loss cannot be ruled out. A config may make it an error, or only a note. */
export function isUnchecked({ rule, severity }: Finding): boolean {
  return UNCHECKED_RULES.includes(rule) && severity === 'warning';
}

export function verdictOf({ findings }: Verdict, failOn: Severity = 'error'): MergeVerdict {
  if (fails({ findings: findings.filter((finding) => !isUnchecked(finding)) }, failOn)) return 'blocked';
  return findings.some(isUnchecked) ? 'unchecked' : 'passed';
}

/** Nothing is at risk in a chart that the config declares stateless. */
export function withoutStatelessRisks(changes: readonly UnreadChange[], stateless: readonly string[]): UnreadChange[] {
  const isStateless = ({ chart }: UnreadChange): boolean =>
    chart !== undefined && stateless.some((pattern) => matchesPattern(pattern, chart));
  return changes.map((each) => (isStateless(each) ? { ...each, risk: undefined } : each));
}

/** The removed manifests whose deletion could not be seen into. They have been reported already. */
export function listUnseenDeletions(raised: readonly Raised[], old: DiffInput, next: DiffInput): UnreadChange[] {
  return raised
    .filter(({ rule }) => rule === uncheckedDeletion)
    .map((each) => ({
      file: translatePath(pathOf(sourceOf(each).file), old, next),
      reason: 'the inputs do not show all that is deleted with it',
      remedy: toAdvice(each.report.remedy ?? []).remedy || uncheckedDeletion.remedy,
      risk: `deletes ${each.report.object ? nameOf(each.report.object) : 'a chart'}, or a part of what it applies`,
    }));
}

/** One entry for each file and reason, with those that put something at risk first. */
export function toUnread(changes: readonly UnreadChange[]): Unread[] {
  const entries = [...groupBy(changes, ({ file, reason }) => `${file}\n${reason}`).values()].flatMap((group) => {
    const risks = unique(group.flatMap(({ risk }) => risk ?? []));
    return group.slice(0, 1).map(({ file, reason, remedy }) => ({ file, reason, remedy, risk: listed(risks) || null }));
  });
  return sortedBy(entries, ({ file, reason, risk }) => `${Number(risk === null)} ${file}\n${reason}`);
}

/** One report for each file. `others` are the reports so far, which may already name a loss in the same place. */
export function reportRisks(
  changes: readonly UnreadChange[],
  others: readonly Raised[],
  { root, graph }: DiffInput,
): Raised[] {
  const losses = others.filter(({ rule }) => rule === mergeDestroysData || UNCHECKED_RULES.includes(rule.id));
  const reported = new Set(losses.map((each) => each.report.object?.id ?? pathOf(sourceOf(each).file)));
  const risky = changes.filter(({ risk, deployer, file }) => risk !== undefined && !reported.has(deployer?.id ?? file));
  return [...groupBy(risky, ({ file, reason }) => `${file}\n${reason}`).values()].flatMap((group) => {
    const risks = unique(group.flatMap(({ risk }) => risk ?? []));
    return group.slice(0, 1).map(({ file, reason, remedy, deployer, chart }) => {
      const stateless =
        chart === undefined
          ? ''
          : `\nIf the chart holds no data, list ${chart} under stateless in the config, in an earlier merge.`;
      const report = {
        object: deployer ?? null,
        source: { file, line: 1 },
        message: `The merge ${graph.quote(listed(risks), 400)} in ${below(root, pathOf(file))}. What that deletes is not known, because ${reason}.`,
        remedy: `${remedy}${stateless}\nIf nothing is lost, or the loss is intended, pass --accept-loss.`,
        key: risks.join('\n'),
      };
      return { rule: uncheckedChange, report, graph };
    });
  });
}
