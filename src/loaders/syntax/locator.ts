// Finds the line of a field when it is asked for, by scanning the object's text again.
import { IndentedText } from './indented-lines.js';
import type { Path } from '../../model/json.js';
import type { Locator } from '../../model/object.js';
import { Unreadable, type Limits } from '../limits.js';
import { scan } from './block.js';
import { createContext, parseGeneral } from './general.js';
import { Outline } from './outline.js';

export type Reader = 'json' | 'scanner' | 'general';

/** Text that is not kept in memory. `read` returns undefined if its file has changed since. */
export interface StoredText {
  read(): string | undefined;
}

// Questions about one object come together, so only the latest outlines are kept, and those that were wanted again.
const latest = new Array<TextLocator | undefined>(64).fill(undefined);
const BUILDS_BEFORE_KEEPING = 3;
let turn = 0;

/** Several lines of one object are usually asked for in a row, or lines of an object and of its owner in turn. */
let recentTexts = new Map<TextLocator, IndentedText>();
const MOST_RECENT_TEXTS = 128;

export class TextLocator implements Locator {
  #outlines: Map<string | undefined, Outline> | undefined;
  #builds = 0;
  // Private, so that printing or serialising an object does not show its text.
  readonly #text: string | StoredText;

  constructor(
    text: string | StoredText,
    private readonly line: number,
    private readonly reader: Reader,
    private readonly isItem: boolean,
    private readonly limits: Limits,
  ) {
    this.#text = text;
  }

  lineOf(path: Path): number {
    const [first] = path;
    if (first === undefined) return this.line;
    const whole = this.isItem ? [0, ...path] : path;
    const indented = this.reader === 'scanner' && !this.#outlines ? this.readIndented().findLine(whole) : undefined;
    if (indented !== undefined) return this.line + indented;
    const section =
      this.reader === 'scanner' && typeof first === 'string' && !path.includes('fieldsV1') ? first : undefined;
    const outline = this.#outlines?.get(section) ?? this.build(section);
    return this.line + (outline.find(whole) ?? 0);
  }

  private read(): string {
    return typeof this.#text === 'string' ? this.#text : (this.#text.read() ?? '');
  }

  private readIndented(): IndentedText {
    let text = recentTexts.get(this);
    if (!text) {
      // A Map that is only cleared keeps its texts alive until the next full garbage collection.
      if (recentTexts.size >= MOST_RECENT_TEXTS) recentTexts = new Map();
      recentTexts.set(this, (text = new IndentedText(this.read())));
    }
    return text;
  }

  private build(section: string | undefined): Outline {
    const source = this.read();
    // In JSON a tab is only white space, and it would put the text outside the fast scanner's dialect.
    const text = endWithLineBreak(this.reader === 'json' ? source.replaceAll('\t', ' ') : source);
    const only = section === undefined ? undefined : { key: section, depth: this.isItem ? 1 : 0 };
    let outline = new Outline(text, only);
    if (scan(text, this.limits, outline) === undefined) {
      outline = new Outline(text);
      try {
        parseGeneral(text, createContext(this.limits), outline);
      } catch (error) {
        // Valid JSON can be too much for the general parser. Its fields then lie on the object's first line.
        if (!(error instanceof Unreadable)) throw error;
        outline = new Outline(text);
      }
    }
    if (!this.#outlines) this.remember();
    (this.#outlines ??= new Map()).set(section, outline);
    return outline;
  }

  private remember(): void {
    this.#builds += 1;
    if (this.#builds >= BUILDS_BEFORE_KEEPING) return;
    turn = (turn + 1) % latest.length;
    const oldest = latest[turn];
    if (oldest) oldest.#outlines = undefined;
    latest[turn] = this;
  }
}

export function endWithLineBreak(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`;
}
