import type { Finding } from '../analyzers/check/findings.js';
import type { Change, Diff, HealthChange, Highlight, NeededChart, Unread } from '../analyzers/diff/index.js';
import { dataDestroyed } from '../analyzers/diff/rules.js';
import { groupBy } from '../model/order.js';
import { capitalized, counted, listed, named } from '../model/words.js';
import { effectsText, outcomeInWords } from './effects.js';
import { findingText, tally } from './findings.js';
import { columns, paint, verdict, wrap, type Screen, type Style } from './text.js';

const MOST_FIELDS = 6;
/** How many entries of each list about two captures are shown without `--all`. */
const MOST_SHOWN = 20;
const STYLES: Readonly<Record<Change['change'], Style>> = {
  added: 'green',
  removed: 'red',
  modified: 'yellow',
  moved: 'cyan',
};

/** The new findings of `check` that do not count toward the verdict. */
export function uncountedFindings({ findings, introduced }: Diff): Finding[] {
  const counting = new Set(findings.map(({ fingerprint }) => fingerprint));
  return introduced.filter(({ fingerprint }) => !counting.has(fingerprint));
}

function describeFindings(answer: Diff): string[] {
  const uncounted = uncountedFindings(answer);
  const counts = answer.findings.length > 0 ? [tally(answer)] : [];
  if (uncounted.length > 0) {
    const label = answer.compared === 'captures' ? 'New' : 'New in check';
    return [...counts, `${label}: ${tally({ findings: uncounted, waived: [], known: [] })}`];
  }
  return answer.compared === 'captures' && counts.length === 0 ? ['No new findings.'] : [tally(answer)];
}

export function summarize(answer: Diff): string {
  const { changes, resolved, health, effects, unread } = answer;
  const unreadFiles = new Set(unread.map(({ file }) => file)).size;
  const amounts = Object.keys(STYLES).flatMap((kind) => {
    const amount = changes.filter(({ change }) => change === kind).length;
    return amount === 0 ? [] : `${amount} ${kind}`;
  });
  const sentences = [
    ...describeFindings(answer),
    resolved.length > 0 && `${counted(resolved.length, 'finding')} resolved.`,
    health.length > 0 && `The health of ${counted(health.length, 'object')} changed.`,
    changes.length > 0 && `${counted(changes.length, 'change')}: ${listed(amounts, 4)}.`,
    changes.length + unreadFiles === 0 && 'No changes.',
    unreadFiles > 0 && `${counted(unreadFiles, 'changed file')} could not be followed.`,
    effects.length > 0 && `In the cluster, the merge ${outcomeInWords(answer)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** `formatName` and `formatField` escape the parts that come from the input. */
export function describeChange(
  { change, cluster, from, to, fields, plan, leftBehind }: Change,
  formatName: (text: string) => string = String,
  formatField: (text: string) => string = String,
): string {
  const owner = (id: string | null): string => (id === null ? 'no owner' : formatName(named(id)));
  const parts = [
    cluster !== undefined && `in ${formatName(cluster)}`,
    change === 'moved' && `from ${owner(from)} to ${owner(to)}`,
    leftBehind !== undefined && `stays in the cluster: ${formatName(leftBehind)}`,
    fields.length > 0 && listed(fields.map(formatField), MOST_FIELDS),
    plan !== undefined && (plan === null ? 'starts no plan' : `starts the plan ${formatField(plan)}`),
  ];
  return parts.filter(Boolean).join('; ');
}

/** Says that an object is paused or scaled to zero. Returns undefined for a value that only changes. */
export function describeHighlight({ kind, id }: Highlight): string | undefined {
  if (kind === 'value') return undefined;
  return kind === 'pause' ? `${named(id)} is paused from now on` : `${named(id)} is scaled to zero`;
}

export function describeChart({ name, version, repository }: NeededChart): string {
  return `${name} ${version ?? '(newest)'} from ${repository ?? 'a repository that the input does not name'}`;
}

/** The verdict, the findings, what changed, and what that does to live objects. */
export function diffText(answer: Diff, screen: Screen, all = false): string[] {
  const section = <T>(title: string, items: readonly T[], render: (items: readonly T[]) => string[]): string[] => {
    const shown = all ? items : items.slice(0, MOST_SHOWN);
    const more = items.length > shown.length ? [`And ${items.length - shown.length} more. --all lists them.`] : [];
    return items.length === 0 ? [] : ['', paint(screen, 'bold', title), ...render(shown), ...more];
  };
  const findingsText = (findings: readonly Finding[]): string[] =>
    findings.flatMap((finding) => ['', ...findingText(finding, screen).slice(0, -1)]);
  const bullets = (texts: readonly string[]): string[] => texts.flatMap((text) => wrap(screen, text, '  - '));
  // Two captures show what has already happened, so there is no merge to pass.
  const lost = answer.findings.some(({ rule }) => rule === dataDestroyed.id) ? 'Data was destroyed. ' : '';
  const lead = answer.compared === 'captures' ? lost : `${capitalized(answer.verdict)}. `;
  const newTitle =
    answer.compared === 'captures' ? 'New findings' : 'New findings of check, which fail only with --check';
  return [
    ...wrap(screen, paint(screen, 'bold', `${lead}${summarize(answer)}`)),
    ...findingsText(answer.findings),
    ...section('Waived', answer.waived, (findings) =>
      bullets(findings.map(({ rule, message, reason }) => `${rule}: ${message} Reason: ${reason}`)),
    ),
    ...section('Changes to the config', answer.policyChanges, (changes) =>
      bullets(changes.map(({ message }) => message)),
    ),
    ...section(
      'Worth a look',
      answer.highlights.flatMap((each) => describeHighlight(each) ?? []),
      bullets,
    ),
    ...section('Not followed', describeUnread(answer.unread, all), bullets),
    ...section('Charts to fetch for --charts', answer.neededCharts.map(describeChart), bullets),
    ...section(newTitle, uncountedFindings(answer), findingsText),
    ...section('Resolved', answer.resolved, (findings) =>
      findings.flatMap(({ rule, message }) => wrap(screen, `${rule}: ${message}`, '  - ')),
    ),
    ...section('Health', answer.health, (changes) => healthText(changes, screen)),
    ...changesText(answer.changes, screen),
    ...effectsText({ effects: withoutRemedies(answer), caveats: answer.caveats }, screen, all),
  ];
}

/** A file in which something is at risk has a finding of its own. */
function describeUnread(unread: readonly Unread[], all: boolean): string[] {
  const harmless = unread.filter(({ risk }) => risk === null);
  return [...groupBy(harmless, ({ reason, remedy }) => `${reason}. ${remedy}`)].map(([why, entries]) => {
    const files = entries.map(({ file }) => file);
    return `${listed(files, all ? Infinity : 3)}: ${why}`;
  });
}

/** The findings already say what to do. */
export function withoutRemedies({ effects }: Diff): Diff['effects'] {
  return effects.map((effect) => ({ ...effect, remedy: undefined, remedySteps: undefined }));
}

function healthText(changes: readonly HealthChange[], screen: Screen): string[] {
  const rows = changes.map(({ id, from, to, reason }) => [
    named(id),
    `${from ?? 'new'} -> ${verdict(screen, to)}`,
    reason,
  ]);
  return columns(screen, rows, '  ');
}

function changesText(changes: readonly Change[], screen: Screen): string[] {
  if (changes.length === 0) return [];
  const rowOf = (change: Change): string[] => [
    paint(screen, STYLES[change.change], change.change),
    named(change.id),
    describeChange(change.values ? { ...change, fields: [] } : change),
  ];
  if (!changes.some(({ values }) => values)) return ['', ...columns(screen, changes.map(rowOf))];
  const lines = changes.flatMap((change) => [
    ...wrap(screen, rowOf(change).filter(Boolean).join(' '), '', '  '),
    ...(change.values ?? []).flatMap(({ field, before, after }) =>
      wrap(screen, `${field}: ${before ?? '(not set)'} -> ${after ?? '(not set)'}`, '  ', '      '),
    ),
  ]);
  return ['', ...lines];
}
