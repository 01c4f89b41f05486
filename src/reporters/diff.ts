import type { Change, Diff } from '../analyzers/diff/index.js';
import { counted, listed, named } from '../model/words.js';
import { effectsMarkdown, effectsText, outcomeInWords } from './effects.js';
import { findingsTable, findingText, tally } from './findings.js';
import { code, escaped, table, withinComment } from './markdown.js';
import { columns, paint, wrap, type Screen, type Style } from './text.js';

const MOST_FIELDS = 6;
const STYLES: Readonly<Record<Change['change'], Style>> = {
  added: 'green',
  removed: 'red',
  modified: 'yellow',
  moved: 'cyan',
};

function headline(answer: Diff): string {
  const amounts = Object.keys(STYLES).flatMap((kind) => {
    const amount = answer.changes.filter(({ change }) => change === kind).length;
    return amount === 0 ? [] : `${amount} ${kind}`;
  });
  const changes =
    amounts.length === 0 ? 'No changes.' : `${counted(answer.changes.length, 'change')}: ${listed(amounts, 4)}.`;
  const outcome = answer.effects.length === 0 ? '' : ` In the cluster, the merge ${outcomeInWords(answer)}.`;
  return `${tally(answer)} ${changes}${outcome}`;
}

/** `name` and `field` dress what comes from the input. */
function detailsOf(change: Change, name: (text: string) => string, field: (text: string) => string): string {
  const { from, to, fields, plan } = change;
  const owner = (id: string | null): string => (id === null ? 'no owner' : name(named(id)));
  return [
    change.change === 'moved' && `from ${owner(from)} to ${owner(to)}`,
    fields.length > 0 && listed(fields.map(field), MOST_FIELDS),
    plan !== undefined && (plan === null ? 'starts no plan' : `starts the plan ${field(plan)}`),
  ]
    .filter(Boolean)
    .join('; ');
}

/** The verdict, the findings, what changed, and what that does to live objects. */
export function diffText(answer: Diff, screen: Screen, all = false): string[] {
  const rows = answer.changes.map((each) => [
    paint(screen, STYLES[each.change], each.change),
    named(each.id),
    detailsOf(each, String, String),
  ]);
  // The findings have said what to do.
  const effects = answer.effects.map((effect) => ({ ...effect, remedy: undefined, remedySteps: undefined }));
  return [
    ...wrap(screen, paint(screen, 'bold', headline(answer))),
    ...answer.findings.flatMap((finding) => ['', ...findingText(finding, screen).slice(0, -1)]),
    ...(rows.length > 0 ? ['', ...columns(screen, rows)] : []),
    ...effectsText({ effects, caveats: answer.caveats }, screen, all),
  ];
}

/** The changes come last, as they are what can best be cut from a long comment. */
export function diffMarkdown(answer: Diff): string[] {
  const rows = answer.changes.map((each) => [each.change, code(each.id), detailsOf(each, escaped, code)]);
  const effects = answer.effects.map((effect) => ({ ...effect, remedy: undefined, remedySteps: undefined }));
  return withinComment([
    `**ownergraph diff: ${escaped(headline(answer))}**`,
    ...findingsTable(answer.findings),
    ...effectsMarkdown({ effects, caveats: answer.caveats }),
    ...(rows.length > 0 ? ['', '### Changes', '', ...table(['Change', 'Object', 'Details'], rows)] : []),
  ]);
}
