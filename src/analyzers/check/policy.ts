// What a team has decided about findings: severities, waivers and a baseline.
import type { Severity } from '../../graph/rule.js';
import { toFindings, type Finding, type Locate, type Raised } from './findings.js';

export interface Waiver {
  readonly rule: string;
  /** An id, in which `*` stands for any text. Without it, every object. */
  readonly object?: string;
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
}

export interface Verdict {
  findings: Finding[];
  waived: (Finding & { reason: string })[];
  /** Findings that the baseline already has. */
  known: Finding[];
}

/** Followed by a rule's id, with the reason as the value. */
const WAIVER_ANNOTATION = 'waive.ownergraph/';

export function applyPolicy(
  raised: readonly Raised[],
  { rules = {}, waivers = [], baseline, locate }: Policy = {},
): Verdict {
  const standing: Raised[] = [];
  const waived: Verdict['waived'] = [];
  for (const item of raised) {
    const severity = rules[item.rule.id];
    if (severity === 'off') continue;
    const judged = severity ? { ...item, report: { ...item.report, severity } } : item;
    const reason = reasonToWaive(item, waivers);
    if (reason === undefined) standing.push(judged);
    else waived.push(...toFindings([judged], locate).map((finding) => ({ ...finding, reason })));
  }
  const fingerprints = new Set(baseline?.findings.map(({ fingerprint }) => fingerprint));
  const all = toFindings(standing, locate);
  const isKnown = ({ fingerprint }: Finding): boolean => fingerprints.has(fingerprint);
  return { findings: all.filter((finding) => !isKnown(finding)), waived, known: all.filter(isKnown) };
}

/** A waiver without a reason is none. */
function reasonToWaive({ rule, report: { object }, graph }: Raised, waivers: readonly Waiver[]): string | undefined {
  const annotated = object?.annotations[WAIVER_ANNOTATION + rule.id]?.trim();
  if (annotated) return graph.quote(annotated);
  return waivers.find(
    (waiver) =>
      waiver.rule === rule.id && waiver.reason.trim() !== '' && matches(waiver.object ?? '*', object?.id ?? ''),
  )?.reason;
}

function matches(pattern: string, id: string): boolean {
  return new RegExp(`^${pattern.replace(/[.+?^${}()|[\]\\]/g, '\\$&').replace(/\*+/g, '.*')}$`).test(id);
}

export function baselineOf({ findings, known }: Verdict): Baseline {
  const entries = [...findings, ...known].map(({ fingerprint, rule, object }) => ({ rule, object, fingerprint }));
  const key = (entry: (typeof entries)[number]): string => `${entry.rule} ${entry.object ?? ''} ${entry.fingerprint}`;
  return { version: 1, findings: entries.sort((a, b) => (key(a) < key(b) ? -1 : 1)) };
}

export function fails({ findings }: Pick<Verdict, 'findings'>, threshold: Severity | 'never'): boolean {
  const failing = { error: ['error'], warning: ['error', 'warning'], note: ['error', 'warning', 'note'], never: [] }[
    threshold
  ];
  return findings.some(({ severity }) => failing.some((each) => each === severity));
}
