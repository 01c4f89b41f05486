// Scalars, for the fast scanner. Whatever is in doubt is left to the general parser, so nothing here reports an error.
import type { Json } from '../../model/json.js';
import { toCodes, type Codes } from './codes.js';
import { resolvePlain } from './scalars.js';
import { LONGEST_WORD, quotedValues, values, type WordTable } from './words.js';
import { BACKSLASH, COLON, DASH, DOUBLE_QUOTE, HASH, NEWLINE, SPACE } from './characters.js';

/** Thrown on syntax that the fast scanner does not support. One instance, as a stack trace for each would cost more than the scan. */
export const IRREGULAR = new Error('the text needs the general parser');

const INDICATORS = new Uint8Array(128);
for (const character of '-?:,[]{}#&*!|>\'"%@`\n') INDICATORS[character.charCodeAt(0)] = 1;

const ESCAPES = new Map(
  Object.entries({ n: '\n', t: '\t', r: '\r', '"': '"', '\\': '\\', ' ': ' ', '/': '/', 0: '\0', a: '\x07', b: '\b' }),
);
// The last branch of each steps over a run of spaces, which would otherwise be searched again from every one of them.
const DOUBLE_QUOTED = /\\(?:\n[ \n]*|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)| *\n[ \n]*| {2,}/gs;
const SINGLE_QUOTED = /''| *\n[ \n]*| {2,}/g;
const BLOCK_HEADER = /[|>](?:([1-9])?([-+])?) *\n/y;

/** The characters at which plain text may stop. */
const STOPS = new Uint8Array(256);
for (const code of [NEWLINE, COLON, HASH]) STOPS[code] = 1;
const PLAIN_STOP = /\n|:[ \n]|#(?<= #)/;

/** The text must end with a line break. */
export class Tokens {
  protected at = 0;
  /** Stands for the latest few keys, by which the next word is guessed. */
  protected place = 0;
  /** The first tab that no block scalar accounts for. Elsewhere a tab has rules of its own. */
  protected strayTab: number;

  protected readonly codes: Buffer;
  protected readonly source: Codes;

  constructor(protected readonly text: string) {
    this.source = toCodes(text);
    this.codes = this.source.bytes;
    this.strayTab = text.indexOf('\t');
  }

  /** Unlike a slice, a copy does not keep the file's whole text in memory. Text that is not `exact` is a copy already. */
  protected copy(from: number, end: number): string {
    return this.source.exact ? this.codes.toString('latin1', from, end) : this.text.slice(from, end);
  }

  protected skipSpaces(from: number): number {
    const { codes } = this;
    let at = from;
    while (codes[at] === SPACE) at += 1;
    return at;
  }

  protected isBlank(at: number): boolean {
    const code = this.codes[at];
    return code === SPACE || code === NEWLINE;
  }

  protected startsPlain(at: number): boolean {
    const code = this.codes[at] ?? 0;
    if (code >= 128 || INDICATORS[code] === 0) return true;
    return code === DASH && !this.isBlank(at + 1);
  }

  /** Where plain text stops on its line: at the break, at a key's colon or at a comment. */
  protected plainStop(from: number): number {
    const { codes } = this;
    for (let at = from; at <= from + LONGEST_WORD; at += 1) {
      const code = codes[at] ?? NEWLINE;
      if (STOPS[code] === 0) continue;
      if (code === NEWLINE || (code === COLON ? this.isBlank(at + 1) : codes[at - 1] === SPACE)) return at;
    }
    // A long text, such as base64, is searched faster by the engine.
    const line = this.text.slice(from, this.text.indexOf('\n', from) + 1);
    return from + (line.includes(':') || line.includes('#') ? line.search(PLAIN_STOP) : line.length - 1);
  }

  protected word<T extends Json>(table: WordTable<T>, from: number, stop: number): T {
    const end = this.trimmed(stop);
    if (this.source.exact) return table.find(this.source, from, end, this.place);
    return table.resolve(this.text.slice(from, end));
  }

  private trimmed(stop: number): number {
    let end = stop;
    while (this.codes[end - 1] === SPACE) end -= 1;
    return end;
  }

  /** Each scalar reader starts at its first character and stops after its last. `parent` is the enclosing indentation. */
  protected plain(parent: number): Json {
    const { text, codes, at: first } = this;
    const guessed = values.guess(this.source, first, this.place, NEWLINE);
    let stop = guessed === undefined ? this.plainStop(first) : first + values.length;
    let folded: string[] | undefined;
    while (codes[stop] === NEWLINE) {
      let line = stop + 1;
      let start = this.skipSpaces(line);
      let breaks = 0;
      for (; codes[start] === NEWLINE; breaks += 1) {
        line = start + 1;
        start = this.skipSpaces(line);
      }
      if (start >= text.length || start - line <= parent || codes[start] === HASH) break;
      folded ??= [text.slice(first, this.trimmed(stop))];
      stop = this.plainStop(start);
      folded.push(breaks === 0 ? ' ' : '\n'.repeat(breaks), text.slice(start, this.trimmed(stop)));
    }
    // A key cannot start here, and the text before its colon must not be remembered as a value.
    if (codes[stop] === COLON) throw IRREGULAR;
    this.at = stop;
    return folded === undefined ? (guessed ?? this.word(values, first, stop)) : resolvePlain(folded.join(''));
  }

  protected quoted(parent: number): string {
    const { text, codes } = this;
    const quote = codes[this.at];
    const start = this.at + 1;
    let simple = true;
    let at = start;
    for (; ; at += 1) {
      if (at >= text.length) throw IRREGULAR;
      const code = codes[at] ?? 0;
      if (code === quote) {
        if (quote === DOUBLE_QUOTE || codes[at + 1] !== quote) break;
        simple = false;
        at += 1;
      } else if (code === BACKSLASH && quote === DOUBLE_QUOTE) {
        simple = false;
        if (codes[at + 1] !== NEWLINE) at += 1;
      } else if (code === NEWLINE) {
        simple = false;
        const next = this.skipSpaces(at + 1);
        if (next - at - 1 <= parent && codes[next] !== NEWLINE) throw IRREGULAR;
      }
    }
    this.at = at + 1;
    if (simple && this.source.exact) return quotedValues.find(this.source, start, at, this.place);
    const source = this.copy(start, at);
    return simple ? source : source.replace(quote === DOUBLE_QUOTE ? DOUBLE_QUOTED : SINGLE_QUOTED, unescape);
  }

  /** Stops at the start of the first line after the scalar. */
  protected blockScalar(parent: number): string {
    const { text } = this;
    BLOCK_HEADER.lastIndex = this.at;
    const header = BLOCK_HEADER.exec(text);
    if (!header || parent < 0) throw IRREGULAR;
    const [opening, width, chomping] = header;
    const first = BLOCK_HEADER.lastIndex;
    const indent = width === undefined ? this.skipSpaces(first) - first : parent + Number(width);
    if (indent <= parent) throw IRREGULAR;

    const lines: string[] = [];
    let filled = 0;
    let line = first;
    while (line < text.length) {
      const start = this.skipSpaces(line);
      const end = text.indexOf('\n', start);
      if (start === end) {
        if (start - line > indent || (line === first && width === undefined)) throw IRREGULAR;
        lines.push('');
      } else if (start - line < indent) break;
      else {
        if (this.strayTab >= line && this.strayTab < end) {
          if (text.slice(start, end).trim() === '') throw IRREGULAR;
          this.strayTab = text.indexOf('\t', end);
        }
        // Joining several lines copies them, but a single one would remain a slice.
        filled = lines.push(lines.length === 0 ? this.copy(line + indent, end) : text.slice(line + indent, end));
      }
      line = end + 1;
    }
    if (filled === 0) throw IRREGULAR;
    this.at = line;
    const kept = chomping === '+' ? lines.length - filled + 1 : Number(chomping !== '-');
    lines.length = filled;
    return (opening.startsWith('|') ? lines.join('\n') : fold(lines)) + '\n'.repeat(kept);
  }
}

function fold(lines: readonly string[]): string {
  if (lines[0] === '' || lines.some((line) => /^[ \t]/.test(line))) throw IRREGULAR;
  return lines.join('\n').replace(/\n+/g, (breaks) => breaks.slice(1) || ' ');
}

function unescape(match: string): string {
  if (match === "''") return "'";
  if (match.charCodeAt(0) !== BACKSLASH) {
    return match.includes('\n') ? match.replaceAll(' ', '').slice(1) || ' ' : match;
  }
  if (match.charCodeAt(1) === NEWLINE) {
    if (match.includes('\n', 2)) throw IRREGULAR;
    return '';
  }
  if (match.length > 2) return String.fromCodePoint(parseInt(match.slice(2), 16));
  const character = ESCAPES.get(match.charAt(1));
  if (character === undefined) throw IRREGULAR;
  return character;
}
