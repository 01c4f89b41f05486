import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { alertsOf, type Alert } from '../capture/alerts.js';
import { summarizeCapture, type Capture } from '../capture/summary.js';
import { findCauseTime } from './cause-time.js';
import type { Finding } from '../check/findings.js';
import { check, rulesOf } from '../check/index.js';
import type { Policy, Verdict } from '../check/policy.js';
import { handleOf } from '../objects/find.js';
import { gapsOf, type Gap } from '../capture/gaps.js';
import { readLogTails, type Log } from '../objects/logs.js';
import { countUndescribedFinalizers, countUnreadStatuses } from './not-understood.js';
import type { UndescribedGroup, UnreadKind } from './not-understood.js';
import { findRecentChanges, type RecentChange } from '../history/recent-changes.js';

export type { Capture } from '../capture/summary.js';

export interface Cause extends Finding {
  /** The arguments of the ownergraph command to run next, without the input. */
  next: string[];
  /** What changed shortly before it began, newest first. That is no proof that a change caused it. */
  changes?: RecentChange[];
  /** The last lines that its failing container wrote, if the input has logs. Only the `doctor` command reads them. */
  log?: Log;
}

export interface Diagnosis {
  capture: Capture;
  gaps: Gap[];
  /** Errors and warnings, most harmful first. */
  causes: Cause[];
  /** The alerts that were firing, if the bundle records them. Most severe first. */
  alerts?: Alert[];
  /** How many findings are only notes. */
  notes: number;
  /** How many are waived. */
  waived: number;
  /** With a namespace, how many causes are in the rest of the cluster. */
  elsewhere?: number;
  /** The kinds with a status that could not be read, most objects first. Their health is unknown. */
  unreadStatuses?: UnreadKind[];
  /** The API groups whose objects have finalizers that no definition describes, most objects first. */
  undescribedFinalizers?: UndescribedGroup[];
}

const rulesById = memoized((graph: Graph) => new Map(rulesOf(graph.controllers).map((rule) => [rule.id, rule])));

export function diagnose(graph: Graph, policy?: Policy): Diagnosis {
  return diagnosisOf(graph, check(graph, policy), policy?.namespace);
}

export function diagnosisOf(graph: Graph, { findings, waived, elsewhere }: Verdict, namespace?: string): Diagnosis {
  const serious = findings.filter(({ severity }) => severity !== 'note');
  const causes = foldByFile(serious, graph).map((finding) => toCause(finding, graph));
  return {
    capture: summarizeCapture(graph),
    gaps: gapsOf(graph),
    causes,
    alerts: alertsOf(graph, namespace),
    notes: findings.length - serious.length,
    waived: waived.length,
    elsewhere,
    unreadStatuses: countUnreadStatuses(graph),
    undescribedFinalizers: countUndescribedFinalizers(graph),
  };
}

function foldByFile(findings: readonly Finding[], graph: Graph): Finding[] {
  const groups = groupBy(findings, (finding) =>
    rulesById(graph).get(finding.rule)?.oneCausePerFile ? `${finding.rule} ${finding.source.file}` : finding,
  );
  return [...groups.values()].flatMap(([first, ...rest]) => {
    const more = rest.map(({ rule, object, message }) => ({ rule, object, message }));
    return first ? { ...first, symptoms: [...first.symptoms, ...more] } : [];
  });
}

/** Adds the last lines of each failing container's log. It is a step of its own because it reads the input again. */
export async function withLogs(diagnosis: Diagnosis, graph: Graph): Promise<Diagnosis> {
  const { causes } = diagnosis;
  const logs = await readLogTails(
    graph,
    causes.map((cause) => findFailingObject(cause, graph)),
  );
  return { ...diagnosis, causes: causes.map((cause, position) => ({ ...cause, log: logs[position] })) };
}

function findFailingObject(finding: Finding, graph: Graph): Resource | undefined {
  const failure = [finding, ...finding.symptoms].find(({ rule }) => rulesById(graph).get(rule)?.about === 'failure');
  return graph.index.get(failure?.object ?? '');
}

export function sinceOf(finding: Finding, graph: Graph): string | undefined {
  return finding.since ?? findCauseTime(finding, rulesById(graph).get(finding.rule)?.about, graph);
}

export function toCause(finding: Finding, graph: Graph): Cause {
  const subject = subjectOf(finding, graph);
  const command = rulesById(graph).get(finding.rule)?.nextCommand;
  const since = sinceOf(finding, graph);
  const failing = findFailingObject(finding, graph);
  return {
    ...finding,
    since,
    changes: failing ? findRecentChanges(graph, failing, since, finding.sinceEstimated) : [],
    next: subject && command ? [command, handleOf(subject, graph)] : ['check'],
  };
}

/** The object to look at first. The one that is stuck in deletion says more than the one that holds it up. */
function subjectOf({ rule, object, related }: Finding, graph: Graph): Resource | undefined {
  const objects = [object, ...related].flatMap((id) => graph.index.get(id ?? '') ?? []);
  return (
    (rule === 'stuck-deletion' ? objects.find(({ deletedAt }) => deletedAt !== undefined) : undefined) ?? objects[0]
  );
}
