import { senderOf } from '../analyzers/history/audit.js';
import type { Blame, BlamedField } from '../analyzers/history/blame.js';
import { groupBy, sortedBy } from '../model/order.js';
import { named } from '../model/words.js';
import { driftInWords, driftText } from './explain.js';
import { labelled, paint, place, wrap, type Screen } from './text.js';

/** Grouped by writer, with manual edits first: Kubernetes records one time per writer, not per field. */
export function blameText({ id, source, fields, drift, note, requests = [] }: Blame, screen: Screen): string[] {
  const groups = groupBy(fields, ({ manager, operation, subresource, time }) =>
    [manager, operation, subresource, time].join(),
  );
  const rank = (group: readonly BlamedField[]): number =>
    group.some(({ revert }) => revert) ? 0 : group[0]?.subresource === 'status' ? 2 : 1;
  const writers = sortedBy(
    groups.values(),
    (group) => `${rank(group)} ${group[0]?.time ?? ''} ${group[0]?.manager ?? ''}`,
  );
  return [
    ...wrap(screen, `${paint(screen, 'bold', named(id))} (${place(source)})`, '', '  '),
    ...(fields.length === 0 ? ['', ...wrap(screen, note ?? 'No field matches.')] : []),
    ...writers.flatMap((group) => writerText(group, screen)),
    ...(requests.length > 0 ? ['', paint(screen, 'bold', 'Audit log')] : []),
    ...requests.flatMap((each) => wrap(screen, `${senderOf(each)} ${each.what}`, `  ${each.time.slice(0, 19)}Z  `)),
    '',
    ...wrap(screen, driftInWords(drift), labelled(screen, 'Drift:', 7).first),
    ...driftText(drift, screen, '  '),
  ];
}

function writerText(fields: readonly BlamedField[], screen: Screen): string[] {
  const [first] = fields;
  if (!first) return [];
  const { manager, operation, subresource, time, writer, user } = first;
  const kind = fields.some(({ revert }) => revert)
    ? paint(screen, 'yellow', 'MANUAL EDIT')
    : writer === 'unknown'
      ? 'unknown writer'
      : writer;
  const about = [kind, subresource ? `${operation} of ${subresource}` : operation, time ?? 'no time recorded'];
  return [
    '',
    ...wrap(
      screen,
      `${paint(screen, 'bold', user === undefined ? manager : `${user} with ${manager}`)}: ${about.join(', ')}`,
      '',
      '    ',
    ),
    ...[...groupBy(fields, ({ revert }) => revert?.why)].flatMap(([why, alike]) => [
      ...alike.flatMap(({ field }) => fieldLines(field, screen)),
      ...(why ? wrap(screen, why, '  -> ') : []),
    ]),
  ];
}

/** A long path breaks after a list item. */
function fieldLines(field: string, screen: Screen): string[] {
  const cut = field.length + 2 > screen.width ? field.lastIndexOf('].', screen.width - 4) + 1 : 0;
  return cut > 0 ? [`  ${field.slice(0, cut)}`, `      ${field.slice(cut)}`] : [`  ${field}`];
}
