// Finds a field's line by indentation alone, which is ten times faster than scanning the object again.
import type { Path } from '../../model/json.js';
import { toCodes } from './codes.js';
import { COLON, DASH, HASH, NEWLINE, SPACE } from './tokens.js';

/** A longer text, such as one with a large inventory, is asked about many times, and is better served by an outline. */
const LONGEST_TEXT = 50_000;
const TAB = 0x09;
const STARTS_PLAIN_KEY = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));

/** The text must be one that the block scanner has read. An entry is a dash, or the first word after the dashes of a line. */
export class IndentedText {
  private readonly offsets: number[] = [];
  private readonly lines: number[] = [];
  /** Twice the entry's column, and one more for a dash, because a list may have its dashes in its key's column. */
  private readonly levels: number[] = [];

  constructor(private readonly text: string) {
    if (text.length > LONGEST_TEXT) return;
    const { bytes } = toCodes(text);
    for (let line = 0, start = 0, at = 0; at < text.length;) {
      while (bytes[at] === SPACE) at += 1;
      const code = bytes[at];
      const isDash = code === DASH && (bytes[at + 1] === SPACE || bytes[at + 1] === NEWLINE);
      if (code !== NEWLINE && code !== HASH && code !== TAB) {
        this.offsets.push(at);
        this.lines.push(line);
        this.levels.push(2 * (at - start) + Number(isDash));
      }
      if (isDash) at += 1;
      else {
        at = start = text.indexOf('\n', at) + 1 || text.length;
        line += 1;
      }
    }
  }

  /**
   * How many lines lie above the field. Returns undefined unless the field exists, and the way to it is laid out as
   * kubectl does it, with plain keys and no brackets.
   */
  findLine(path: Path): number | undefined {
    let entry: number | undefined = -1;
    let previous: Path[number] | undefined;
    for (const step of path) {
      // What follows a key on its own line is a scalar or is in brackets, whatever the next lines look like.
      if (typeof previous === 'string' && this.codeIn(entry, previous.length + 1) !== NEWLINE) return undefined;
      entry = this.findChild(entry, step);
      // A key such as `on` or `1.0` is stored under another spelling, so an absent one is left to the outline.
      if (entry === undefined) return undefined;
      previous = step;
    }
    return this.lines[entry];
  }

  /** Of two equal keys, the last one counts. */
  private findChild(parent: number, step: Path[number]): number | undefined {
    const { levels } = this;
    const level = levels[parent + 1] ?? -1;
    if ((parent >= 0 && level <= (levels[parent] ?? 0)) || level % 2 !== Number(typeof step === 'number'))
      return undefined;
    let found: number | undefined;
    for (let entry = parent + 1, position = 0; entry < levels.length; entry += 1) {
      const own = levels[entry] ?? 0;
      if (own < level) break;
      if (own > level) continue;
      if (typeof step === 'number') {
        if (position++ === step) return entry;
      } else if (STARTS_PLAIN_KEY[this.codeIn(entry, 0)] !== 1) return undefined;
      else if (this.endsKey(entry, step.length) && this.text.startsWith(step, this.offsets[entry])) {
        if (this.codeIn(entry, step.length) !== COLON) return undefined;
        found = entry;
      }
    }
    return found;
  }

  /** A key may have spaces before its colon. */
  private endsKey(entry: number, length: number): boolean {
    const code = this.codeIn(entry, length);
    const next = this.codeIn(entry, length + 1);
    return code === SPACE || (code === COLON && (next === SPACE || next === NEWLINE));
  }

  private codeIn(entry: number, position: number): number {
    return this.text.charCodeAt((this.offsets[entry] ?? 0) + position);
  }
}
