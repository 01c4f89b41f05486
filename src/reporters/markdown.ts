// Text from inputs stays text: it cannot become a link, a mention, HTML or a new table cell.
import type { RemedyStep } from '../model/remedy.js';
import { safe } from './text.js';

/** GitHub refuses a comment of more than 65,536 characters. */
const LONGEST_COMMENT = 65_000;

export function escaped(source: string): string {
  return safe(source)
    .replace(/[\\`*_[\]|~$!]/g, '\\$&')
    .replace(/[&<]|(?<!-)>/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[@#](?=\w)(?<!&#)|:(?=\/\/|(?!\d\d:\d)\w+:)|(?<=www)\./gi, '$&&#8203;')
    .replace(/^[-+=#]/, '\\$&');
}

export function code(source: string): string {
  const inner = safe(source).replaceAll('|', '\\|');
  const fence = '`'.repeat(1 + Math.max(0, ...(inner.match(/`+/g) ?? []).map(({ length }) => length)));
  return fence.length > 1 ? `${fence} ${inner} ${fence}` : `${fence}${inner}${fence}`;
}

/** A remedy on one line, with its commands as code. */
export function withCommands(steps: readonly RemedyStep[]): string {
  return steps
    .map(({ text, command }) => `${escaped(text)}${command === undefined ? '' : ` ${code(command)}`}`)
    .join(' ');
}

/** The cells are Markdown already. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
}

/** Drops whole lines from the end until the text fits in a comment, and says so. */
export function withinComment(lines: readonly string[]): string[] {
  let length = 0;
  const fitting = lines.findIndex((line) => (length += Buffer.byteLength(line) + 1) > LONGEST_COMMENT);
  if (fitting < 0) return [...lines];
  return [
    ...lines.slice(0, fitting),
    '',
    `_${lines.length - fitting} more lines did not fit. Run ownergraph for all of it._`,
  ];
}
