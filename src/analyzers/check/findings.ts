// From what rules report to findings: one per cause, with a fingerprint that survives moved lines.
import { toAdvice, type Advice } from '../../model/remedy.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Report, RuleInfo, Severity } from '../../graph/rule.js';
import { sha256 } from '../../model/hash.js';
import { getField, formatPath, getString, type Path } from '../../model/json.js';
import type { Source } from '../../model/object.js';
import { compareText, groupBy, unique } from '../../model/order.js';

export interface Finding extends Advice {
  rule: string;
  severity: Severity;
  /** The cause, or what refers to it when the cause is absent. */
  object: string | null;
  /** What suffers from it, up to the top of each chain. */
  related: string[];
  message: string;
  source: Source;
  field?: string;
  /** What other reports of the same cause said. */
  symptoms: { rule: string; object: string | null; message: string }[];
  /** Stays the same when lines move. */
  fingerprint: string;
}

/** A report, with its rule and the graph that its nodes are in. */
export interface Raised {
  readonly rule: RuleInfo;
  readonly report: Report;
  readonly graph: Graph;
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

/** Most harmful first: by severity, then by the order of the rules, then by how much suffers. */
export function toFindings(raised: readonly Raised[], locate?: Locate): Finding[] {
  const rules = unique(raised.map(({ rule }) => rule.id));
  const rank = (severity: Severity, rule: string): number =>
    SEVERITIES.indexOf(severity) * rules.length + rules.indexOf(rule);
  const findings = groupByCause(raised).flatMap((group) => {
    const [lead, ...rest] = group.sort(
      (a, b) =>
        SEVERITIES.indexOf(severityOf(a)) - SEVERITIES.indexOf(severityOf(b)) ||
        Number(a.report.symptom ?? false) - Number(b.report.symptom ?? false) ||
        rules.indexOf(a.rule.id) - rules.indexOf(b.rule.id) ||
        compareText(a.report.message, b.report.message),
    );
    return lead ? toFinding(lead, rest, locate) : [];
  });
  findings.sort(
    (a, b) =>
      rank(a.severity, a.rule) - rank(b.severity, b.rule) ||
      b.related.length - a.related.length ||
      compareText(a.object ?? a.source.file, b.object ?? b.source.file) ||
      compareText(a.source.file, b.source.file) ||
      a.source.line - b.source.line ||
      compareText(a.message, b.message),
  );
  for (const twins of groupBy(findings, ({ fingerprint }) => fingerprint).values()) {
    twins.slice(1).forEach((twin, position) => (twin.fingerprint += `:${position + 2}`));
  }
  return findings;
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
  const related = new Set<string>();
  for (const { report: each, graph } of [lead, ...rest]) {
    for (const node of [...(each.object ? [each.object] : []), ...(each.related ?? [])]) {
      related.add(node.id);
      for (const { owner } of graph.chainOf(node)) related.add(owner.id);
    }
  }
  if (report.object) related.delete(report.object.id);
  const source = sourceOf(lead, locate);
  return {
    rule: rule.id,
    severity: severityOf(lead),
    object: report.object?.id ?? null,
    related: [...related],
    message: report.message,
    source,
    field: report.path && report.path.length > 0 ? formatPath(report.path) : undefined,
    ...toAdvice(report.remedy ?? rule.remedy),
    symptoms: rest.map((each) => ({
      rule: each.rule.id,
      object: each.report.object?.id ?? null,
      message: each.report.message,
    })),
    fingerprint: fingerprintOf(lead),
  };
}

function fingerprintOf(raised: Raised): string {
  const { rule, report, graph } = raised;
  const { object, path = [], key } = report;
  // A list item is known by its name where it has one, so that reordering changes nothing.
  const steps = path.map((step, depth) => {
    const item = typeof step === 'number' ? getField(object?.body, ...path.slice(0, depth + 1)) : undefined;
    return (
      getString(item, 'id') ??
      getString(item, 'name') ??
      getString(item, 'step') ??
      (typeof step === 'number' ? '' : step)
    );
  });
  const file = object && graph.index.copiesOf(object.id).length <= 1 ? '' : sourceOf(raised).file.replace(/^\.\//, '');
  return sha256(JSON.stringify([rule.id, object?.id, key ?? steps, file])).slice(0, 20);
}
