// What a team has decided about findings: severities, waivers and a baseline.
import type { Severity } from '../../graph/rule.js';
import { matchesPattern } from '../../model/pattern.js';
import { parseId } from '../../model/id.js';
import { withClusters } from '../cluster/names.js';
import { groupIntoFindings, SEVERITIES, severityOf, sourceOf } from './findings.js';
import type { Finding, Grouped, Locate } from './findings.js';
import type { Raised } from './raised.js';
import { fingerprintOf } from './fingerprint.js';
import { earlierFingerprintsOf, earlierIdsOf, findMove } from './migration.js';

export interface Waiver {
  readonly rule: string;
  /** An id, in which `*` stands for any text. Without it, every object. */
  readonly object?: string;
  /** A cluster of the repository, by its name or the last part of its folder. `*` stands for any text. Without it, every cluster. */
  readonly cluster?: string;
  /**
   * Why the finding is acceptable.
   * @pattern \S
   */
  readonly reason: string;
}

export interface Baseline {
  readonly version: 1;
  readonly findings: readonly {
    readonly fingerprint: string;
    readonly rule?: string;
    readonly object?: string | null;
  }[];
}

export interface Policy {
  readonly rules?: Readonly<Record<string, Severity | 'off' | undefined>>;
  readonly waivers?: readonly Waiver[];
  readonly baseline?: Baseline;
  readonly locate?: Locate;
  /** Keeps only the findings that name an object in this namespace, and those about the input itself. */
  readonly namespace?: string;
}

export interface Verdict {
  findings: Finding[];
  waived: (Finding & { reason: string })[];
  /** Findings that the baseline already has. */
  known: Finding[];
  /** With a namespace, how many errors and warnings are about the rest of the cluster. */
  elsewhere?: number;
}

/** Followed by a rule's id, with the reason as the value. */
const WAIVER_ANNOTATION = 'waive.ownergraph/';

export function applyPolicy(
  raised: readonly Raised[],
  { rules = {}, waivers = [], baseline, locate, namespace }: Policy = {},
): Verdict {
  const remaining: Raised[] = [];
  const waived: Verdict['waived'] = [];
  for (const item of raised.map((each) => withClusters(each))) {
    const severity = rules[item.rule.id];
    if (severity === 'off') continue;
    const graded = severity ? { ...item, report: { ...item.report, severity } } : item;
    const reason = reasonToWaive(item, waivers);
    if (reason === undefined) remaining.push(graded);
    else waived.push(...groupIntoFindings([graded], locate).map(({ finding }) => ({ ...finding, reason })));
  }
  const recorded = new Set(baseline?.findings.map(({ fingerprint }) => fingerprint));
  const verdict: Verdict = { findings: [], waived, known: [] };
  for (const group of groupIntoFindings(remaining, locate)) {
    const isKnown = recorded.size > 0 && fingerprintsOf(group, locate).some((each) => recorded.has(each));
    (isKnown ? verdict.known : verdict.findings).push(group.finding);
  }
  return namespace === undefined ? verdict : within(namespace, verdict);
}

function within(namespace: string, { findings, waived, known }: Verdict): Verdict {
  const isInside = ({ object, related }: Finding): boolean =>
    object === null ||
    [object, ...related].some((id) => id === `Namespace/${namespace}` || parseId(id).namespace === namespace);
  return {
    findings: findings.filter(isInside),
    waived: waived.filter(isInside),
    known: known.filter(isInside),
    elsewhere: findings.filter((finding) => finding.severity !== 'note' && !isInside(finding)).length,
  };
}

/**
 * The fingerprints under which a baseline may hold the finding. A later release can find a better report to lead it, so
 * the other reports count too, but only those that are as severe and about the same object.
 */
function fingerprintsOf({ finding, reports }: Grouped, locate: Locate | undefined): string[] {
  const aliases = reports.flatMap((each, position) => {
    const isSameSubject = each.report.object?.id === finding.object || reports[0]?.report.summarizes === true;
    if (!isSameSubject || severityOf(each) !== finding.severity) return [];
    const ruleIds = [position > 0 ? each.rule.id : [], findMove(each)?.from ?? []].flat();
    const { file } = sourceOf(each, locate);
    return [...ruleIds.map((id) => fingerprintOf(each, () => file, id)), ...earlierFingerprintsOf(each, file)];
  });
  return [finding.fingerprint, ...aliases];
}

/** A waiver that gives no reason does not count. */
function reasonToWaive(raised: Raised, waivers: readonly Waiver[]): string | undefined {
  const {
    rule,
    report: { object },
    graph,
  } = raised;
  const move = findMove(raised);
  const namesRule = ({ rule: id, object: pattern = '*' }: Waiver): boolean =>
    id === rule.id || (id === move?.from && !(move.needsNamedObject && pattern === '*'));
  const namesObject = ({ object: pattern = '*' }: Waiver): boolean =>
    matchesPattern(pattern, object?.id ?? '') || earlierIdsOf(raised).includes(pattern);
  const annotated = [rule.id, move?.from ?? rule.id]
    .map((id) => object?.annotations[WAIVER_ANNOTATION + id]?.trim())
    .find(Boolean);
  if (annotated) return graph.quote(annotated);
  const matching = waivers.filter((waiver) => namesRule(waiver) && waiver.reason.trim() !== '' && namesObject(waiver));
  // A finding about several clusters stays until each of them is waived.
  const { clusters = [] } = raised;
  const chosen = (clusters.length > 0 ? clusters : ['']).map((name) =>
    matching.find(({ cluster = '*' }) =>
      [name, ...name.split(/\/| > /).slice(-1)].some((each) => matchesPattern(cluster, each)),
    ),
  );
  return chosen.every(Boolean) ? chosen[0]?.reason : undefined;
}

export function baselineOf({ findings, known }: Verdict): Baseline {
  const entries = [...findings, ...known].map(({ fingerprint, rule, object }) => ({ rule, object, fingerprint }));
  const key = (entry: (typeof entries)[number]): string => `${entry.rule} ${entry.object ?? ''} ${entry.fingerprint}`;
  return { version: 1, findings: entries.sort((a, b) => (key(a) < key(b) ? -1 : 1)) };
}

export function fails({ findings }: Pick<Verdict, 'findings'>, threshold: Severity | 'never'): boolean {
  if (threshold === 'never') return false;
  return findings.some(({ severity }) => SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold));
}
