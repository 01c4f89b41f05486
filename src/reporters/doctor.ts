import { stepsIn } from '../model/remedy.js';
import type { Capture, Cause, Diagnosis } from '../analyzers/doctor.js';
import { groupBy, unique } from '../model/order.js';
import boxes from 'cli-table3';
import { counted, listed, named, shellWord } from '../model/words.js';
import { advice, command, paint, verdict, wrap, type Screen } from './text.js';

/** The causes get this many lines, which with the rest fills a tall terminal. */
const ROOM = 24;

export interface DoctorView {
  /** The arguments that name the input, to make commands that can be pasted. */
  readonly input: readonly string[];
  /** Every cause in full, with its remedy. */
  readonly all?: boolean;
}

export function doctorText(diagnosis: Diagnosis, screen: Screen, { input, all = false }: DoctorView): string[] {
  const { causes, gaps, notes } = diagnosis;
  const run = (...args: string[]): string => ['ownergraph', ...[...args, ...input].map(shellWord)].join(' ');
  const lines: string[] = [];
  let shown = 0;
  for (const cause of causes) {
    const more = causeText(cause, shown + 1, run(...cause.next), all, screen);
    if (!all && shown > 0 && lines.length + more.length > ROOM) break;
    lines.push(...more);
    shown += 1;
  }
  const rest = [...groupBy(causes.slice(shown), ({ rule }) => rule)].map(([rule, alike]) => {
    const [first = '', ...others] = alike.map(
      ({ next: [, handle], object, source }) => handle ?? object ?? source.file,
    );
    return [
      verdict(screen, alike[0]?.severity ?? ''),
      rule,
      others.length > 0 ? `${first} and ${others.length} more` : first,
    ];
  });
  const errors = causes.filter(({ severity }) => severity === 'error').length;
  const quiet = [notes > 0 && counted(notes, 'note'), diagnosis.waived > 0 && `${diagnosis.waived} waived`].filter(
    Boolean,
  );
  const noted = quiet.length > 0 ? ` ${quiet.join(' and ')}: see check.` : '';
  const clear = !diagnosis.capture.live
    ? 'No mistake was found. Health cannot be judged from manifests.'
    : diagnosis.waived > 0
      ? 'Nothing is wrong but what is waived.'
      : 'All clear: nothing in the input is stuck, failing, paused or abandoned.';
  const found = `${counted(causes.length, 'cause')} (${counted(errors, 'error')}, ${counted(causes.length - errors, 'warning')}), most harmful first.`;
  return [
    ...captureBox(diagnosis.capture, screen),
    ...gaps.flatMap(({ what }, position) => wrap(screen, what, position === 0 ? 'Lacks: ' : '       ')),
    ...unique(gaps.flatMap((gap) => gap.command ?? []))
      .slice(0, 1)
      .flatMap((each) => command(screen, each, '  ')),
    ...wrap(screen, `${paint(screen, 'bold', causes.length === 0 ? clear : found)}${noted}`),
    ...lines,
    ...(rest.length > 0
      ? [
          '',
          `${causes.length - shown} more:`,
          ...rest
            .map((row) => `    ${row.slice(0, 2).join(' ')}: ${row[2] ?? ''}`)
            .flatMap((row) => wrap(screen, row.trim(), '    ', '      ')),
          ...command(screen, run('doctor', '--all'), '    $ '),
        ]
      : []),
  ];
}

function causeText(
  { severity, message, symptoms, related, remedy, remedySteps }: Cause,
  rank: number,
  next: string,
  all: boolean,
  screen: Screen,
): string[] {
  const said = [message, ...symptoms.map((symptom) => symptom.message)].join(' ');
  const unmentioned = related.map(named).filter((name) => !(all ? said : message).includes(name));
  const folded = all ? symptoms.map((symptom) => symptom.message) : [];
  return [
    '',
    ...wrap(screen, `${verdict(screen, severity)}: ${message}`, `${rank}.`.padEnd(4)),
    ...[...folded, ...(unmentioned.length > 0 ? [`Affects ${listed(unmentioned, all ? 6 : 2)}.`] : [])].flatMap(
      (each) => wrap(screen, each, '    └ '),
    ),
    ...(all ? advice(screen, stepsIn({ remedy, remedySteps }), '    Fix: ') : []),
    ...command(screen, next, '    $ ').map((line) => paint(screen, 'cyan', line)),
  ];
}

function sizeInWords(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= 1e6 ? ['MB', 1e6] : ['kB', 1e3];
  return `${(bytes / size).toFixed(1)} ${unit}`;
}

function captureBox({ inputs, time, objects, passedOver, serverVersion, systems }: Capture, screen: Screen): string[] {
  const facts = [
    listed(unique(inputs.map(({ format }) => format))),
    counted(objects, 'object'),
    sizeInWords(inputs.reduce((sum, { bytes }) => sum + bytes, 0)),
    time && `as of ${time}`,
    passedOver > 0 && `${counted(passedOver, 'other file')} passed over`,
  ];
  const names = systems.flatMap(({ system, title, version }) =>
    system === 'kubernetes' ? [] : [title, version].filter(Boolean).join(' '),
  );
  const inner = { ...screen, width: Math.min(screen.width, 100) - 14 };
  const Box = boxes;
  const box = new Box({ style: { head: [], border: [], compact: true } });
  box.push(
    ['Capture', wrap(inner, facts.filter(Boolean).join(', ')).join('\n')],
    ['Systems', wrap(inner, [['Kubernetes', serverVersion].filter(Boolean).join(' '), ...names].join(', ')).join('\n')],
  );
  return box.toString().split('\n');
}
