// Finds a field's line by indentation alone, which is ten times faster than scanning the object again.
import type { Path } from '../../model/json.js';
import { toCodes } from './codes.js';
import { COLON, DASH, HASH, NEWLINE, SPACE, TAB } from './characters.js';

/** A longer text, such as one with a large inventory, is asked about many times, and is better served by an outline. */
const LONGEST_TEXT = 50_000;
const STARTS_PLAIN_KEY = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));

// An entry is a dash, or the first word after the dashes of a line. It is stored as these numbers in a row.
const OFFSET = 0;
const LINE = 1;
const FIRST_CHARACTER = 2;
/** Twice the entry's column, and one more for a dash, because a list may have its dashes in its key's column. */
const LEVEL = 3;
/** The position of the first entry that is not inside this one. Until that is known, it is that of the one around it. */
const END = 4;
const SIZE = 5;

/** The first entry stands for the whole text. Every other takes at least two characters of it. */
const scratch = new Int32Array((LONGEST_TEXT / 2 + 2) * SIZE);

function readEntries(text: string): Int32Array {
  const { bytes } = toCodes(text);
  let [open, used] = [0, SIZE];
  const closeFrom = (level: number): void => {
    while (open > 0 && (scratch[open + LEVEL] ?? 0) >= level) {
      const around = scratch[open + END] ?? 0;
      scratch[open + END] = used;
      open = around;
    }
  };
  for (let line = 0, start = 0, at = 0; at < text.length;) {
    while (bytes[at] === SPACE) at += 1;
    const code = bytes[at] ?? 0;
    const isDash = code === DASH && (bytes[at + 1] === SPACE || bytes[at + 1] === NEWLINE);
    if (code !== NEWLINE && code !== HASH && code !== TAB) {
      const level = 2 * (at - start) + (isDash ? 1 : 0);
      closeFrom(level);
      scratch[used + OFFSET] = at;
      scratch[used + LINE] = line;
      scratch[used + FIRST_CHARACTER] = code;
      scratch[used + LEVEL] = level;
      scratch[used + END] = open;
      open = used;
      used += SIZE;
    }
    if (isDash) at += 1;
    else {
      at = start = text.indexOf('\n', at) + 1 || text.length;
      line += 1;
    }
  }
  closeFrom(0);
  scratch[END] = used;
  return scratch.slice(0, used);
}

/** The text must be one that the block scanner has read. */
export class IndentedText {
  private readonly entries: Int32Array;

  constructor(private readonly text: string) {
    this.entries = readEntries(text.length > LONGEST_TEXT ? '' : text);
  }

  /**
   * How many lines lie above the field. Returns undefined unless the field exists, and the way to it is laid out as
   * kubectl does it, with plain keys and no brackets.
   */
  findLine(path: Path): number | undefined {
    let entry: number | undefined = 0;
    for (let depth = 0; depth < path.length && entry !== undefined; depth += 1) {
      const step = path[depth] ?? '';
      entry =
        typeof step === 'number' ? this.findItem(entry, step) : this.findKey(entry, step, depth + 1 < path.length);
    }
    return entry && this.entries[entry + LINE];
  }

  private findItem(parent: number, position: number): number | undefined {
    const { entries } = this;
    const end = entries[parent + END] ?? 0;
    let entry = parent + SIZE;
    if ((entries[entry + LEVEL] ?? 0) % 2 === 0) return undefined;
    for (let passed = 0; passed < position && entry < end; passed += 1) entry = entries[entry + END] ?? end;
    return entry < end && position >= 0 ? entry : undefined;
  }

  /** Of two equal keys, the last one counts. One such as `on` is stored under another spelling, and so is not found. */
  private findKey(parent: number, key: string, isEntered: boolean): number | undefined {
    const { entries, text } = this;
    const [end, first] = [entries[parent + END] ?? 0, key.charCodeAt(0)];
    let found: number | undefined;
    for (let entry = parent + SIZE; entry < end; entry = entries[entry + END] ?? end) {
      const code = entries[entry + FIRST_CHARACTER] ?? 0;
      if (STARTS_PLAIN_KEY[code] !== 1) return undefined;
      if (code !== first) continue;
      const offset = entries[entry + OFFSET] ?? 0;
      const colon = text.charCodeAt(offset + key.length);
      if ((colon !== COLON && colon !== SPACE) || text.slice(offset, offset + key.length) !== key) continue;
      // What follows a key on its own line is a scalar or is in brackets, whatever the next lines look like.
      const next = text.charCodeAt(offset + key.length + 1);
      if (colon === SPACE || (next !== NEWLINE && (isEntered || next !== SPACE))) return undefined;
      found = entry;
    }
    return found;
  }
}
