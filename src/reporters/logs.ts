import type { Log } from '../analyzers/objects/logs.js';
import { parseId } from '../model/id.js';
import { named } from '../model/words.js';
import { firstRows, paint, safe, widthOf, wrap, type Screen } from './text.js';

/** Colour codes, which many programs write to their logs. In an answer that was cleaned, the first byte is escaped. */
// eslint-disable-next-line no-control-regex -- a colour code starts with the escape character
const COLOUR = /(?:\u001b|\\u001b)\[[\d;]*m/g;
/** A line that a failing program wrote can be a whole JSON document. */
const MOST_ROWS_OF_A_LINE = 3;

/** The lines as they are, apart from characters that would act on a terminal. */
export function* logText({ pod, container, lines }: Log, withPrefix = false): Iterable<string> {
  const prefix = withPrefix ? safe(`[pod/${parseId(pod).name}/${container ?? ''}] `) : '';
  for (const line of lines) yield prefix + line.replace(COLOUR, '').split('\t').map(safe).join('\t');
}

/** The end of a failing container's log in at most `mostLines` rows. Each line of the log starts with a bar. */
export function logTailText(log: Log | undefined, screen: Screen, indent: string, mostLines = Infinity): string[] {
  if (!log) return [];
  const first = `${indent}${paint(screen, 'dim', 'log |')} `;
  const rest = ' '.repeat(widthOf(first) + 2);
  const blocks = log.lines.map((line) => {
    const text = line.replace(COLOUR, '').replace(/(\s|\\u0009)+/g, ' ');
    const most = Math.max(1, Math.min(MOST_ROWS_OF_A_LINE, mostLines));
    // A word that is longer than all the rows, such as an encoded payload, has to be cut somewhere.
    const longest = most * screen.width;
    const kept = text.length > longest ? `${text.slice(0, longest).replace(/ \S{0,60}$/, '')} …` : text;
    return firstRows(wrap(screen, safe(kept.trim()), first, rest), most, screen);
  });
  // When not all fit, the last line that reports an error says more than the usage text or stack trace after it.
  const fitsWhole = blocks.flat().length <= mostLines;
  const error = log.lines.findLastIndex((line) => /\b(error|fatal|panic|failed)\b|exception/i.test(line));
  const candidates = fitsWhole || error < 0 ? blocks : blocks.slice(0, error + 1);
  const shown: string[] = [];
  for (const block of candidates.toReversed()) {
    if (shown.length + block.length > mostLines) break;
    shown.unshift(...block);
  }
  return shown;
}

/** Which log it is. The Pod is named unless it is `subject`, the object that the reader asked about. */
export function logHeading({ pod, container, previous }: Log, subject?: string): string {
  const parts = [container !== null && `container ${container}`, pod !== subject && named(pod)].filter(Boolean);
  return `${parts.join(' of ') || 'its container'}${previous ? ', before its last restart' : ''}`;
}
