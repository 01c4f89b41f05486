// The answer of `diff` as a pull-request comment: about 15 visible lines, with everything else folded.
import type { Finding } from '../analyzers/check/findings.js';
import type { Change, Diff, Highlight, PolicyChange, ValueChange } from '../analyzers/diff/index.js';
import { mergeDestroysData } from '../analyzers/diff/rules.js';
import { isUnchecked } from '../analyzers/diff/verdict.js';
import { groupBy, unique } from '../model/order.js';
import { stepsIn } from '../model/remedy.js';
import { counted, listed, named, shortened } from '../model/words.js';
import { describeChange, describeChart, summarize, uncountedFindings, withoutRemedies } from './diff.js';
import { effectsMarkdown } from './effects.js';
import { findingsTable } from './findings.js';
import { code, escaped, table, withCommands, withinComment } from './markdown.js';
import { place } from './text.js';

const MOST_BULLETS = 6;
const MOST_VALUES = 3;
const LONGEST_BULLET = 400;

export function diffMarkdown(answer: Diff): string[] {
  const uncounted = uncountedFindings(answer);
  const shown = [...answer.findings, ...(answer.compared === 'captures' ? uncounted : [])];
  const bullets = [
    ...toBullets(shown, answer.waived),
    ...toPolicyBullets(answer.policyChanges),
    ...toHighlightBullets(answer.highlights),
  ];
  const lines = withinComment([
    `**ownergraph diff: ${describeVerdict(answer)}** ${escaped(summarize(answer))}`,
    ...(bullets.length > 0 ? ['', ...bullets] : []),
    ...toDetails(answer, uncounted),
  ]);
  // A comment that was cut short has lost its closing tag.
  const isOpen = lines.findLast((line) => /^<\/?details>/.test(line))?.startsWith('<details>') ?? false;
  return isOpen ? [...lines, '', '</details>'] : lines;
}

function describeVerdict({ compared, findings, verdict }: Diff): string {
  if (compared === 'captures') return 'two captures.';
  if (findings.some(({ rule }) => rule === mergeDestroysData.id)) return `${verdict}. This merge destroys data.`;
  return verdict === 'unchecked' ? 'unchecked. A loss of data cannot be ruled out.' : `${verdict}.`;
}

/** Each loss gets a line, as far as there is room. Other findings get one line for each rule. */
function toBullets(findings: readonly Finding[], waived: Diff['waived']): string[] {
  const isLoss = ({ rule }: Finding): boolean => rule === mergeDestroysData.id;
  const losses = findings.filter(isLoss);
  const others = findings.filter((finding) => !isLoss(finding));
  const groups = [...groupBy(others, ({ severity, rule }) => `${severity} ${rule}`).values()];
  const waivers = [...groupBy(waived, ({ rule, reason }) => `${rule} ${reason}`).values()];
  const room = MOST_BULLETS - Math.min(groups.length + waivers.length, MOST_BULLETS / 2);
  const toBullet = ([first, ...rest]: readonly (Finding & { reason?: string })[]): string[] => {
    if (!first) return [];
    const rule = isLoss(first) ? '' : ` ${code(first.rule)}`;
    const repeats = rest.length > 0 ? ` **And ${rest.length} more like it.**` : '';
    const message = escaped(shortened(first.message, LONGEST_BULLET));
    const reason = first.reason === undefined ? '' : ` Reason: ${escaped(shortened(first.reason))}.`;
    const needsAdvice = first.reason === undefined && (isLoss(first) || isUnchecked(first));
    const advice = needsAdvice ? `<br>${withCommands(stepsIn(first))}` : '';
    return [`- **${labelOf(first)}**${rule}: ${message}. ${code(place(first.source))}${reason}${repeats}${advice}`];
  };
  const ofLosses = [...losses.slice(0, room - 1).map((loss) => [loss]), losses.slice(room - 1)];
  const bullets = [...ofLosses, ...groups, ...waivers].flatMap(toBullet);
  if (bullets.length <= MOST_BULLETS) return bullets;
  const hidden = bullets.length - MOST_BULLETS + 1;
  return [...bullets.slice(0, MOST_BULLETS - 1), `- And ${counted(hidden, 'more kind')} of finding, listed below.`];
}

function labelOf(finding: Finding & { reason?: string }): string {
  const isLoss = finding.rule === mergeDestroysData.id;
  if (finding.reason !== undefined) return isLoss ? 'Accepted loss' : 'Waived';
  if (isUnchecked(finding)) return 'Unchecked';
  return isLoss ? 'Data loss' : finding.severity;
}

function toPolicyBullets(changes: readonly PolicyChange[]): string[] {
  return [...groupBy(changes, ({ file }) => file)].map(
    ([file, own]) =>
      `- **Changes to this check** in ${code(file)}: ${own.map(({ message }) => escaped(message)).join('<br>')}`,
  );
}

/** One line for the pauses, one for the workloads that stop, and a few for values. */
function toHighlightBullets(highlights: readonly Highlight[]): string[] {
  const idsOf = (kind: Highlight['kind']): string[] =>
    unique(highlights.filter((each) => each.kind === kind).map(({ id }) => escaped(named(id))));
  const line = (label: string, names: readonly string[]): string[] =>
    names.length === 0 ? [] : [`- **${label}**: ${listed(names)}.`];
  const values = highlights.filter(({ kind }) => kind === 'value');
  const groups = [...groupBy(values, describeValue)];
  const hidden = groups.length - MOST_VALUES;
  return [
    ...line('Paused from now on', idsOf('pause')),
    ...line('Scaled to zero', idsOf('scale-to-zero')),
    ...groups
      .slice(0, MOST_VALUES)
      .map(([change, same]) => `- ${listed(unique(same.map(({ id }) => escaped(named(id)))), 2)}: ${change}`),
    ...(hidden > 0 ? [`- And ${counted(hidden, 'more value')}, listed below.`] : []),
  ];
}

function describeValue({ field, before, after }: ValueChange): string {
  const show = (value: string | null): string => (value === null ? 'not set' : code(value || '""'));
  return `${code(field)}: ${show(before)} → ${show(after)}`;
}

/** The changes come last, because they are what can best be cut from a comment that is too long. */
function toDetails(answer: Diff, uncounted: readonly Finding[]): string[] {
  const { findings, waived, resolved, health, changes, caveats, unread, neededCharts } = answer;
  const highlights = groupBy(answer.highlights, ({ id }) => id);
  const part = (title: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : ['', `### ${title}`, ...lines];
  const rows = (header: readonly string[], cells: readonly (readonly string[])[]): string[] =>
    cells.length === 0 ? [] : ['', ...table(header, cells)];
  const summarized = ({ rule, source, message }: Finding): string[] => [
    code(rule),
    code(place(source)),
    escaped(message),
  ];
  const unreadRows = unread.map(({ file, reason, remedy }) => [code(file), escaped(reason), escaped(remedy)]);
  const healthRows = health.map(({ id, from, to, reason }) => [code(id), from ?? 'new', to, escaped(reason)]);
  return [
    ...fold('All findings, and how to fix them', [
      ...findingsTable(findings),
      ...part('New findings of check', findingsTable(uncounted)),
      ...part(
        'Waived',
        rows(
          ['Rule', 'Where', 'Finding', 'Reason'],
          waived.map((each) => [...summarized(each), escaped(each.reason)]),
        ),
      ),
      ...part('Resolved', rows(['Rule', 'Where', 'Finding'], resolved.map(summarized))),
    ]),
    ...fold('Changed files that could not be followed', [
      ...rows(['File', 'Why', 'To have it read'], unreadRows),
      ...rows(
        ['Charts that were not at hand'],
        neededCharts.map((chart) => [code(describeChart(chart))]),
      ),
    ]),
    ...fold(
      answer.effects.length > 0 ? 'What happens in the cluster' : 'What could not be seen',
      effectsMarkdown({ effects: withoutRemedies(answer), caveats }),
    ),
    ...fold(counted(changes.length, 'change'), [
      ...rows(['Object', 'Health before', 'Health after', 'Reason'], healthRows),
      ...rows(
        ['Change', 'Object', 'Details'],
        changes.map((each) => toChangeRow(each, highlights.get(each.id))),
      ),
    ]),
  ];
}

/** Without `--values`, only the values that matter most are shown. */
function toChangeRow(change: Change, highlights: readonly Highlight[] = []): string[] {
  const values = change.values ?? highlights.filter(({ field }) => change.fields.includes(field));
  const fields = change.fields.filter((name) => !values.some(({ field }) => field === name));
  const details = describeChange({ ...change, fields }, escaped, code);
  return [change.change, code(change.id), [details, ...values.map(describeValue)].filter(Boolean).join('<br>')];
}

function fold(summary: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', `<details><summary>${summary}</summary>`, ...lines, '', '</details>'];
}
