// Turns the reports of the rules into findings: one for each cause, most harmful first.
import { toAdvice, type Advice } from '../../model/remedy.js';
import type { Resource } from '../../graph/resource.js';
import type { Severity, Urgency } from '../../graph/rule.js';
import { formatPath, type Path } from '../../model/json.js';
import type { Source } from '../../model/object.js';
import { compareText, groupBy, unique } from '../../model/order.js';
import type { Raised } from './raised.js';
import { fingerprintOf } from './fingerprint.js';

export interface Finding extends Advice {
  rule: string;
  severity: Severity;
  /** The cause, or what refers to it when the cause is absent. */
  object: string | null;
  /** The objects that it affects, and all of their owners. */
  related: string[];
  /** The clusters of a repository that it is about, by their folders or their names in the config. */
  clusters?: string[];
  message: string;
  source: Source;
  field?: string;
  /** What other reports of the same cause said. */
  symptoms: { rule: string; object: string | null; message: string }[];
  /** When the fault began, if the input shows it. */
  since?: string;
  /** Present when that time is worked out from a count of restarts, because nothing records it. */
  sinceEstimated?: boolean;
  /** Stays the same when lines move. */
  fingerprint: string;
}

/** Finds the place in a template that a rendered field came from. */
export type Locate = (object: Resource, path: Path) => Source | undefined;

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

export function severityOf({ rule, report }: Raised): Severity {
  return report.severity ?? rule.severity;
}

export function sourceOf({ report: { source, object, path } }: Raised, locate?: Locate): Source {
  if (source ?? !object) return source ?? { file: '', line: 1 };
  return (
    locate?.(object, path ?? []) ?? {
      file: object.source.file,
      line: path ? object.locator.lineOf(path) : object.source.line,
    }
  );
}

const URGENCIES: readonly Urgency[] = ['first', 'platform', 'normal', 'last'];

/** Orders reports of equal severity, before the order of the rules does. */
function urgencyOf({ rule, report }: Raised): number {
  return URGENCIES.indexOf(report.urgency ?? rule.urgency ?? 'normal');
}

/** A finding, with the reports that it was made from. The one that leads comes first. */
export interface Grouped {
  readonly finding: Finding;
  readonly reports: readonly Raised[];
}

/** Most harmful first: by severity, by urgency, by the order of the rules, and then by how many objects are affected. */
export function groupIntoFindings(raised: readonly Raised[], locate?: Locate): Grouped[] {
  const rules = unique(raised.map(({ rule }) => rule.id));
  const groups = groupByCause(raised).flatMap((reports) => {
    const [lead] = reports.sort(
      (a, b) =>
        SEVERITIES.indexOf(severityOf(a)) - SEVERITIES.indexOf(severityOf(b)) ||
        Number(a.report.symptom ?? false) - Number(b.report.symptom ?? false) ||
        urgencyOf(a) - urgencyOf(b) ||
        rules.indexOf(a.rule.id) - rules.indexOf(b.rule.id) ||
        compareText(a.report.message, b.report.message),
    );
    const urgency = reports.reduce((most, each) => Math.min(most, urgencyOf(each)), Infinity);
    return lead ? { finding: toFinding(lead, reports.slice(1), locate), reports, urgency } : [];
  });
  groups.sort(
    ({ finding: a, urgency }, { finding: b, urgency: otherUrgency }) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      urgency - otherUrgency ||
      rules.indexOf(a.rule) - rules.indexOf(b.rule) ||
      b.related.length - a.related.length ||
      compareText(a.object ?? a.source.file, b.object ?? b.source.file) ||
      compareText(a.source.file, b.source.file) ||
      a.source.line - b.source.line ||
      compareText(a.message, b.message),
  );
  for (const duplicates of groupBy(groups, ({ finding }) => finding.fingerprint).values()) {
    duplicates.slice(1).forEach(({ finding }, position) => (finding.fingerprint += `:${position + 2}`));
  }
  return groups;
}

function groupByCause(raised: readonly Raised[]): Raised[][] {
  const causesOf = ({ report }: Raised): readonly string[] => [report.cause ?? []].flat();
  const byCause = groupBy(
    raised.flatMap((item) => causesOf(item).map((cause) => ({ cause, item }))),
    ({ cause }) => cause,
  );
  const placed = new Set<Raised>();
  return raised.flatMap((first) => {
    if (placed.has(first)) return [];
    const group = new Set([first]);
    for (const member of group) {
      placed.add(member);
      for (const cause of causesOf(member)) {
        for (const { item } of byCause.get(cause) ?? []) group.add(item);
        byCause.delete(cause);
      }
    }
    return [[...group]];
  });
}

function toFinding(lead: Raised, rest: readonly Raised[], locate: Locate | undefined): Finding {
  const { rule, report } = lead;
  // A webhook or a Node that is affected matters more than the owners of the object, so it is named first.
  const related = new Set(
    rest.flatMap(({ report: each }) => (each.urgency === 'platform' && each.object ? each.object.id : [])),
  );
  for (const { report: each, graph } of [lead, ...rest]) {
    for (const object of [...(each.object ? [each.object] : []), ...(each.related ?? [])]) {
      related.add(object.id);
      for (const { owner } of graph.chainOf(object)) related.add(owner.id);
    }
  }
  if (report.object) related.delete(report.object.id);
  const source = sourceOf(lead, locate);
  const clusters = unique([lead, ...rest].flatMap((each) => each.clusters ?? [])).sort();
  return {
    rule: rule.id,
    severity: severityOf(lead),
    object: report.object?.id ?? null,
    related: [...related],
    clusters: clusters.length > 0 ? clusters : undefined,
    message: report.message,
    source,
    field: report.path && report.path.length > 0 ? formatPath(report.path) : undefined,
    ...toAdvice(report.remedy ?? rule.remedy),
    symptoms: rest.map((each) => ({
      rule: each.rule.id,
      object: each.report.object?.id ?? null,
      message: each.report.message,
    })),
    since: report.since,
    sinceEstimated: report.sinceEstimated,
    fingerprint: fingerprintOf(lead, () => source.file),
  };
}
