import Table from 'cli-table3';
import type { Capture, Cause, Diagnosis } from '../analyzers/diagnosis/doctor.js';
import { KUBERNETES } from '../graph/controller.js';
import { parseId } from '../model/id.js';
import { groupBy, unique } from '../model/order.js';
import { stepsIn } from '../model/remedy.js';
import { formatDuration, parseTime } from '../model/time.js';
import { counted, listed, named, shellWord } from '../model/words.js';
import { describeNoCause, describeNotUnderstood, describeSystem } from './diagnosis-words.js';
import { logTailText } from './logs.js';
import { recentChangesText } from './recent-changes.js';
import { advice, command, firstRows, paint, place, verdict, wrap, type Screen } from './text.js';

/** Causes are shown in full until they fill this many lines. After that, each error gets a few lines, and warnings are counted by rule. */
const CAUSE_LINES = 24;
/** With these, the first cause fits on a screen of 24 rows. */
const CHANGE_LINES = 5;
const LOG_LINES = 3;
/** Critical alerts are all shown. */
const MOST_ALERTS = 3;

export interface DoctorView {
  /** The arguments that name the input, to make commands that can be pasted. */
  readonly input: readonly string[];
  /** The arguments that narrowed the answer down. */
  readonly filter?: readonly string[];
  /** Every cause in full, with its remedy. */
  readonly all?: boolean;
}

export function doctorText(diagnosis: Diagnosis, screen: Screen, view: DoctorView): string[] {
  const limits = [...alertsText(diagnosis, screen, view), ...limitsText(diagnosis, screen, view)];
  return [
    ...captureBox(diagnosis.capture, screen),
    ...wrap(screen, headline(diagnosis, screen)),
    ...causesText(diagnosis, screen, view),
    ...(limits.length > 0 && diagnosis.causes.length > 0 ? [''] : []),
    ...limits,
  ];
}

function commandLine(args: readonly string[], { input }: DoctorView): string {
  return ['ownergraph', ...[...args, ...input].map(shellWord)].join(' ');
}

function headline(diagnosis: Diagnosis, screen: Screen): string {
  const { causes, notes, waived, elsewhere = 0 } = diagnosis;
  const errors = causes.filter(({ severity }) => severity === 'error').length;
  const summary =
    causes.length === 0
      ? describeNoCause(diagnosis)
      : `${counted(causes.length, 'cause')} (${counted(errors, 'error')}, ${counted(causes.length - errors, 'warning')}), most harmful first.`;
  const others = [notes > 0 && counted(notes, 'note'), waived > 0 && counted(waived, 'waived finding')].filter(Boolean);
  return [
    paint(screen, 'bold', summary),
    others.length > 0 && `Run check to see ${others.join(' and ')}.`,
    elsewhere > 0 && `Leave out -n to see ${counted(elsewhere, 'cause')} in the rest of the cluster.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function causesText({ causes, capture }: Diagnosis, screen: Screen, view: DoctorView): string[] {
  const lines: string[] = [];
  for (const [position, cause] of causes.entries()) {
    const more = causeText(cause, position + 1, capture, screen, view);
    if (!view.all && position > 0 && lines.length + more.length > CAUSE_LINES) {
      return [...lines, ...remainingText(causes.slice(position), position + 1, screen, view)];
    }
    lines.push(...more);
  }
  return lines;
}

function causeText(cause: Cause, rank: number, capture: Capture, screen: Screen, view: DoctorView): string[] {
  const { message, related, since, changes = [], log } = cause;
  const symptoms = view.all ? cause.symptoms.map((symptom) => symptom.message) : [];
  const shown = [message, ...symptoms].join(' ');
  const affected = related.map(named).filter((name) => !shown.includes(name));
  const details = [
    since === undefined
      ? view.all && capture.live && 'The input does not show since when.'
      : describeSince(since, cause.sinceEstimated === true, capture),
    !view.all && describeAlike(cause),
    affected.length > 0 && `Affects ${listed(affected, view.all ? 6 : 2)}.`,
  ];
  return [
    '',
    ...wrap(screen, causeLine(cause, screen), `${rank}.`.padEnd(4)),
    ...[details.filter(Boolean).join(' '), ...symptoms].filter(Boolean).flatMap((each) => wrap(screen, each, '    └ ')),
    ...recentChangesText(changes, screen, '    ', view.all ? Infinity : CHANGE_LINES),
    ...(log ? logTailText(log, screen, '    ', view.all ? Infinity : LOG_LINES) : []),
    ...(view.all ? advice(screen, stepsIn(cause), '    Fix: ') : []),
    ...command(screen, commandLine(cause.next, view), '    $ ').map((line) => paint(screen, 'cyan', line)),
  ];
}

/** A message that is about no object would not say where to look. */
function causeLine({ severity, object, source, message }: Cause, screen: Screen): string {
  const needsPlace = object === null && source.file !== '' && !message.includes(source.file);
  return `${verdict(screen, severity)}: ${needsPlace ? `${place(source)}: ` : ''}${message}`;
}

function describeSince(since: string, estimated: boolean, { time }: Capture): string {
  const age = (parseTime(time ?? undefined) ?? 0) - (parseTime(since) ?? 0);
  if (estimated) return `For about ${formatDuration(age)}, going by its restarts.`;
  return age >= 0 ? `Since ${since} (for ${formatDuration(age)}).` : `Since ${since}.`;
}

/** How many more objects the same rule reported. */
function describeAlike({ rule, object, symptoms }: Cause): string | false {
  const { kind } = parseId(object ?? '');
  const others = unique(
    symptoms.filter((each) => each.rule === rule && each.object !== object).map((each) => each.object),
  );
  const alike = others.filter((id) => parseId(id ?? '').kind === kind);
  if (alike.length === 0) return false;
  return `The same goes for ${others.length} more${alike.length === others.length ? ' of its kind' : ' objects'}.`;
}

function remainingText(causes: readonly Cause[], firstRank: number, screen: Screen, view: DoctorView): string[] {
  // Errors come before warnings, so their ranks go on from those above.
  const errors = causes
    .filter(({ severity }) => severity === 'error')
    .flatMap((cause, position) => {
      const rows = wrap(screen, causeLine(cause, screen), `${firstRank + position}.`.padEnd(4));
      return firstRows(rows, causes.length > 8 ? 2 : 3, screen);
    });
  const warnings = groupBy(
    causes.filter(({ severity }) => severity !== 'error'),
    ({ severity, rule }) => `${verdict(screen, severity)} ${rule}`,
  );
  const rows = [...warnings].map(([heading, alike]) => {
    const names = alike.map(({ next: [, handle], object, source }) => handle ?? object ?? source.file);
    return `${heading}: ${listed(names, 1)}`;
  });
  return [
    '',
    `${causes.length} more:`,
    ...errors,
    ...rows.flatMap((row) => wrap(screen, row, '    ', '      ')),
    ...command(screen, commandLine(['doctor', '--all', ...(view.filter ?? [])], view), '    $ '),
  ];
}

function alertsText({ alerts = [] }: Diagnosis, screen: Screen, { all }: DoctorView): string[] {
  const shown = alerts.filter(
    ({ severity }, position) => all === true || severity === 'critical' || position < MOST_ALERTS,
  );
  const lines = shown.flatMap(({ name, severity, namespace, since, message, count }) => {
    const facts = [
      severity,
      count > 1 && `${count} alerts`,
      namespace && `in ${namespace}`,
      all && since && `since ${since}`,
    ];
    const rows = wrap(
      screen,
      `${paint(screen, 'bold', name)} (${facts.filter(Boolean).join(', ')}): ${message}`,
      '  ',
      '    ',
    );
    return all ? rows : firstRows(rows, 2, screen);
  });
  const rest = alerts.length - shown.length;
  return alerts.length === 0
    ? []
    : ['Firing alerts:', ...lines, ...(rest > 0 ? [`  and ${rest} more, with --all`] : [])];
}

/** What the answer does not cover: what was not understood, and what the input lacks. */
function limitsText(diagnosis: Diagnosis, screen: Screen, { all }: DoctorView): string[] {
  const { gaps } = diagnosis;
  const notUnderstood = describeNotUnderstood(diagnosis, all ? Infinity : 4).flatMap((each) =>
    wrap(screen, each, '', '  '),
  );
  if (gaps.length === 0) return notUnderstood;
  if (!all) {
    const line = (most: number): string =>
      `Not captured: ${listed(
        gaps.map(({ lacks }) => lacks),
        most,
      )}. --all says how to get more.`;
    return [...notUnderstood, [4, 3, 2].map(line).find(({ length }) => length <= screen.width) ?? line(1)];
  }
  const [capture] = gaps.flatMap((gap) => gap.command ?? []);
  return [
    ...notUnderstood,
    ...gaps.flatMap(({ what }) => wrap(screen, what, '', '  ')),
    ...(capture === undefined ? [] : ['To capture more:', ...command(screen, capture, '  ')]),
  ];
}

function formatSize(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= 1e6 ? ['MB', 1e6] : ['kB', 1e3];
  return `${(bytes / size).toFixed(1)} ${unit}`;
}

function captureBox({ inputs, time, objects, passedOver, serverVersion, systems }: Capture, screen: Screen): string[] {
  const facts = [
    listed(unique(inputs.map(({ format }) => format))),
    counted(objects, 'object'),
    formatSize(inputs.reduce((sum, { bytes }) => sum + bytes, 0)),
    time && `as of ${time}`,
    passedOver > 0 && `${counted(passedOver, 'other file')} skipped`,
  ];
  const names = [
    { title: 'Kubernetes', version: serverVersion },
    ...systems.filter(({ system }) => system !== KUBERNETES),
  ].map(describeSystem);
  const inner = { ...screen, width: Math.min(screen.width, 100) - 14 };
  const box = new Table({ style: { head: [], border: [], compact: true } });
  box.push(
    ['Capture', wrap(inner, facts.filter(Boolean).join(', ')).join('\n')],
    ['Systems', wrap(inner, names.join(', ')).join('\n')],
  );
  return box.toString().split('\n');
}
