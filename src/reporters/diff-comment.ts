// The answer of `diff` as a pull-request comment: about 15 visible lines, with everything else folded.
import type { Finding } from '../analyzers/check/findings.js';
import type { Change, Diff } from '../analyzers/diff/index.js';
import { mergeDestroysData } from '../analyzers/diff/rules.js';
import { groupBy } from '../model/order.js';
import { counted, shortened } from '../model/words.js';
import { describeChange, summarize, uncountedFindings, withoutRemedies } from './diff.js';
import { effectsMarkdown } from './effects.js';
import { findingsTable } from './findings.js';
import { code, escaped, table, withinComment } from './markdown.js';
import { place } from './text.js';

const MOST_BULLETS = 6;
const LONGEST_BULLET = 400;

/** `blocked` is whether the findings fail the run. */
export function diffMarkdown(answer: Diff, blocked: boolean): string[] {
  const uncounted = uncountedFindings(answer);
  const shown = [...answer.findings, ...(answer.compared === 'captures' ? uncounted : [])];
  const accepted = answer.waived.filter(({ rule }) => rule === mergeDestroysData.id);
  const bullets = toBullets(shown, accepted);
  const lines = withinComment([
    `**ownergraph diff: ${describeVerdict(answer, blocked)}** ${escaped(summarize(answer))}`,
    ...(bullets.length > 0 ? ['', ...bullets] : []),
    ...toDetails(answer, uncounted),
  ]);
  // A comment that was cut short has lost its closing tag.
  const isOpen = lines.findLast((line) => /^<\/?details>/.test(line))?.startsWith('<details>') ?? false;
  return isOpen ? [...lines, '', '</details>'] : lines;
}

function describeVerdict({ compared, findings }: Diff, blocked: boolean): string {
  if (compared === 'captures') return 'two captures.';
  const outcome = blocked ? 'blocked' : 'passed';
  const destroys = findings.some(({ rule }) => rule === mergeDestroysData.id);
  return destroys ? `${outcome}. This merge destroys data.` : `${outcome}.`;
}

/** Each loss gets a line, as far as there is room. Other findings get one line for each rule. */
function toBullets(findings: readonly Finding[], accepted: readonly Finding[]): string[] {
  const losses = findings.filter(({ rule }) => rule === mergeDestroysData.id);
  const others = findings.filter(({ rule }) => rule !== mergeDestroysData.id);
  const groups = [...groupBy(others, ({ severity, rule }) => `${severity} ${rule}`).values()];
  const room = MOST_BULLETS - Math.min(groups.length + Math.sign(accepted.length), MOST_BULLETS / 2);
  const entries = [
    ...[...losses.slice(0, room - 1).map((loss) => [loss]), losses.slice(room - 1)].map((group) => ({
      label: 'Data loss',
      group,
    })),
    { label: 'Accepted loss', group: accepted },
    ...groups.map((group) => ({ label: group[0]?.severity ?? '', group })),
  ];
  const bullets = entries.flatMap(({ label, group: [first, ...rest] }) => {
    if (!first) return [];
    const rule = first.rule === mergeDestroysData.id ? '' : ` ${code(first.rule)}`;
    const repeats = rest.length > 0 ? ` **And ${rest.length} more like it.**` : '';
    const message = escaped(shortened(first.message, LONGEST_BULLET));
    return `- **${label}**${rule}: ${message}. ${code(place(first.source))}${repeats}`;
  });
  if (bullets.length <= MOST_BULLETS) return bullets;
  const hidden = bullets.length - MOST_BULLETS + 1;
  return [...bullets.slice(0, MOST_BULLETS - 1), `- And ${counted(hidden, 'more kind')} of finding, listed below.`];
}

/** The changes come last, because they are what can best be cut from a comment that is too long. */
function toDetails(answer: Diff, uncounted: readonly Finding[]): string[] {
  const { findings, waived, resolved, health, changes, caveats } = answer;
  const part = (title: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : ['', `### ${title}`, ...lines];
  const rows = (header: readonly string[], cells: readonly (readonly string[])[]): string[] =>
    cells.length === 0 ? [] : ['', ...table(header, cells)];
  const summaries = (list: readonly Finding[]): string[][] =>
    list.map(({ rule, source, message }) => [code(rule), code(place(source)), escaped(message)]);
  const healthRows = health.map(({ id, from, to, reason }) => [code(id), from ?? 'new', to, escaped(reason)]);
  return [
    ...fold('All findings, and how to fix them', [
      ...findingsTable(findings),
      ...part('New findings of check', findingsTable(uncounted)),
      ...part('Waived', rows(['Rule', 'Where', 'Finding'], summaries(waived))),
      ...part('Resolved', rows(['Rule', 'Where', 'Finding'], summaries(resolved))),
    ]),
    ...fold(
      answer.effects.length > 0 ? 'What happens in the cluster' : 'What could not be seen',
      effectsMarkdown({ effects: withoutRemedies(answer), caveats }),
    ),
    ...fold(counted(changes.length, 'change'), [
      ...rows(['Object', 'Health before', 'Health after', 'Reason'], healthRows),
      ...rows(['Change', 'Object', 'Details'], changes.map(toChangeRow)),
    ]),
  ];
}

function toChangeRow(change: Change): string[] {
  const show = (value: string | null): string => (value === null ? 'not set' : code(value || '""'));
  const values = (change.values ?? []).map(
    ({ field, before, after }) => `${code(field)}: ${show(before)} → ${show(after)}`,
  );
  const details = describeChange(change.values ? { ...change, fields: [] } : change, escaped, code);
  return [change.change, code(change.id), [details, ...values].filter(Boolean).join('<br>')];
}

function fold(summary: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', `<details><summary>${summary}</summary>`, ...lines, '', '</details>'];
}
