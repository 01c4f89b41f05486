// The terminal: safe text, colour, wrapping and columns.
import type { State } from '../graph/resource.js';
import type { RemedyStep } from '../model/remedy.js';
import type { Evidence } from '../model/evidence.js';
import { mapStrings } from '../model/map-strings.js';
import type { Source } from '../model/object.js';
import { escapeCharacter, named } from '../model/words.js';

export interface Screen {
  readonly width: number;
  readonly colour: boolean;
}

export const PLAIN: Screen = { width: 80, colour: false };

/** Control characters, and the marks that reorder or hide text. */
const UNSAFE = /[\p{Cc}\u061c\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]/gu;

export function safe(source: string): string {
  return source.replace(UNSAFE, escapeCharacter);
}

/**
 * GitHub Actions runs a line of a job's log that starts with `::`, after any spaces. It and Azure Pipelines also run
 * `##[command]` and `##vso[command]` anywhere in a line. Inside a JSON string, the escape reads back as the original.
 */
export function withoutWorkflowCommands(lines: string): string {
  if (!lines.includes('::') && !lines.includes('##')) return lines;
  return lines.replace(/:(?=:)(?<=^[^\S\n]*:)|#(?=#(?:vso)?\[)/gm, escapeCharacter);
}

/** A copy of an answer in which no string can act on a terminal. */
export function cleaned<T>(answer: T): T {
  // A remedy has one step on each line. Reporters print `remedySteps` instead when a step has a command.
  return mapStrings(answer, (text, key) => (key === 'remedy' ? text.split('\n').map(safe).join('\n') : safe(text)));
}

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Style = keyof typeof CODES;

const STYLES: Readonly<Record<string, Style | undefined>> = {
  error: 'red',
  degraded: 'red',
  gone: 'red',
  stuck: 'red',
  deleted: 'red',
  missing: 'red',
  warning: 'yellow',
  progressing: 'yellow',
  paused: 'yellow',
  refused: 'yellow',
  deleting: 'yellow',
  healthy: 'green',
  kept: 'green',
  recreated: 'cyan',
  note: 'cyan',
};

export function paint(screen: Screen, style: Style | undefined, source: string): string {
  return screen.colour && style && source ? `\u001b[${CODES[style]}m${source}\u001b[0m` : source;
}

/** A status such as `degraded`, in the colour that it has everywhere. */
export function verdict(screen: Screen, word: string): string {
  return paint(screen, STYLES[word], word);
}

export function stateInWords(screen: Screen, state: State | undefined): string {
  return state === undefined || state === 'present' ? '' : verdict(screen, state.replace('-', ' '));
}

export function widthOf(source: string): number {
  // eslint-disable-next-line no-control-regex -- colour codes take no room
  return source.includes('\u001b') ? source.replace(/\u001b\[\d+m/g, '').length : source.length;
}

export function padded(source: string, width: number): string {
  return source + ' '.repeat(Math.max(0, width - widthOf(source)));
}

export function place({ file, line }: Source): string {
  return line > 0 ? `${file}:${line}` : file;
}

export function cite({ field, says, file, line, object }: Evidence, subject?: string): string {
  return `${field}${subject === undefined || subject === object ? '' : ` of ${named(object)}`}${says && ` ${says}`} (${place({ file, line })})`;
}

/** Breaks at spaces only, so that a name is never cut. `first` starts the first line, and `rest` the others. */
export function wrap(screen: Screen, source: string, first = '', rest = ' '.repeat(widthOf(first))): string[] {
  return fill(source.split(' '), screen.width, first, rest);
}

/** The first rows of a wrapped text. If some are left out, the last ends in an ellipsis, after a whole word. */
export function firstRows(rows: readonly string[], most: number, screen: Screen): string[] {
  const last = rows[most - 1];
  if (rows.length <= most || last === undefined) return [...rows];
  const shorter = widthOf(last) + 2 > screen.width ? last.replace(/(?<=\S) \S+$/, '') : last;
  return [...rows.slice(0, most - 1), `${shorter} …`];
}

function fill(words: readonly string[], width: number, first: string, rest: string): string[] {
  const lines: string[] = [];
  let line = first;
  let used = widthOf(first);
  let empty = true;
  for (const word of words) {
    const needed = widthOf(word);
    // A line that started with `::` would have to be escaped, so such a word stays on the line before.
    if (!empty && !word.startsWith('::') && used + 1 + needed > width) {
      lines.push(line);
      [line, used, empty] = [rest, widthOf(rest), true];
    }
    line += empty ? word : ` ${word}`;
    used += empty ? needed : needed + 1;
    empty = false;
  }
  return [...lines, line.trimEnd()];
}

/** A shell command, continued with backslashes so that it can still be pasted. */
export function command(screen: Screen, source: string, first: string): string[] {
  // A short flag stays with its value.
  const words = source.match(/(?:-[fnop] |--type )?(?:'[^']*'|"[^"]*"|\\.|[^\s'"])+/g) ?? [];
  const fits = widthOf(first) + source.length <= screen.width;
  const lines = fill(words, fits ? Infinity : screen.width - 2, first, ' '.repeat(widthOf(first) + 2));
  return lines.map((line, position) => (position + 1 < lines.length ? `${line} \\` : line));
}

/** The steps of a remedy. Each command gets lines of its own, so that it can be copied. */
export function advice(screen: Screen, steps: readonly RemedyStep[], first: string): string[] {
  const rest = ' '.repeat(widthOf(first));
  return steps.flatMap((step, position) => [
    ...wrap(screen, step.text, position === 0 ? first : rest, rest),
    ...(step.command === undefined ? [] : command(screen, step.command, `${rest}  `)),
  ]);
}

/** Aligned columns. The last one wraps; a cell too long for its column gets a line of its own rather than being cut. */
export function columns(
  screen: Screen,
  rows: readonly (readonly string[])[],
  indent = '',
  header?: readonly string[],
): string[] {
  const all = header ? [header.map((title) => paint(screen, 'dim', title)), ...rows] : rows;
  const natural: number[] = [];
  for (const row of all)
    row.forEach((cell, column) => (natural[column] = Math.max(natural[column] ?? 0, widthOf(cell))));
  const widths = natural.slice(0, -1);
  const room = screen.width - indent.length - Math.min(natural.at(-1) ?? 0, 24) - 2 * widths.length;
  for (
    let excess = widths.reduce((sum, width) => sum + width, 0) - room;
    excess > 0 && widths.length > 0;
    excess -= 1
  ) {
    const widest = widths.indexOf(Math.max(...widths));
    widths[widest] = Math.max(0, (widths[widest] ?? 0) - 1);
  }
  return all.flatMap((row) => {
    const lines: string[] = [];
    let line = indent;
    let edge = indent.length;
    for (const [column, width] of widths.entries()) {
      edge += width + 2;
      line += row[column] ?? '';
      if (widthOf(line) > edge - 2 && row.slice(column + 1).some(Boolean)) {
        lines.push(line);
        line = '';
      }
      line = padded(line, edge);
    }
    const last = row[widths.length] ?? '';
    // A word that is too long for the column, such as a field's path, moves the whole cell to a line below.
    const cramped = last.split(' ').some((word) => edge + widthOf(word) > screen.width);
    return [
      ...lines,
      ...(cramped
        ? [line.trimEnd(), ...wrap(screen, last, `${indent}    `)].filter(Boolean)
        : wrap(screen, last, line)),
    ];
  });
}

/** The prefixes for the first line beside a label and for the lines after it. */
export function labelled(screen: Screen, label: string, width = 12): { first: string; rest: string } {
  return { first: padded(paint(screen, 'bold', label), width), rest: ' '.repeat(width) };
}
