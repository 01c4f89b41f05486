// Cuts an indented document at the items of its list, looking only at the lines that are indented least.
import { memoizedByValue } from '../../model/lazy.js';
import { repaired } from '../problems.js';
import { classifyNoise, type Noise } from './noise.js';
import type { PieceSink, Window } from './window.js';
import { SPACE } from '../syntax/characters.js';

export const DOCUMENT_MARKER = /^(?:---|\.\.\.(?: |$))/;
const DASH = /^-(?:[ \t]|$)/;
const KEY = /^["']?([\w.-]+)["']?:(?:[ \t]|$)/;
const ITEMS_KEY = /^items:[ \t]*(?:#.*)?$/;
const CONTENT = /\n *[^ \t\n#]/g;

/** A search for the line break before the next line with content that is indented no further than this. */
const findLineIndentedAtMost = memoizedByValue((indent: number) => new RegExp(`\\n {0,${indent}}[^ \\t\\n#]`, 'g'));

/** The next line of interest, by where it starts. */
interface Line {
  readonly at: number;
  readonly indent: number;
  readonly text: string;
}

/**
 * An item ends at the next line with content that is indented no further than its dash, unless a bracket closes there.
 * Its lines are counted on the way, because a second pass over a large file is slow.
 */
function measureItem(text: string, start: number, dashes: number): { end: number; lines: number } {
  let lines = 0;
  for (let end = text.indexOf('\n', start) + 1; end > 0; end = text.indexOf('\n', end) + 1) {
    lines += 1;
    let at = end;
    while (at <= end + dashes && text.charCodeAt(at) === SPACE) at += 1;
    if (at <= end + dashes && !'\t\n#]}'.includes(text.charAt(at))) return { end, lines };
  }
  return { end: text.length, lines };
}

export class BlockCutter {
  private keys: readonly string[] = [];
  /** The column of the items' dashes, while among them. */
  private dashes: number | undefined;
  private ended = false;

  /** The window is at the start of the document's first line, which is indented by `base`. */
  constructor(
    private readonly window: Window,
    private readonly sink: PieceSink,
    private readonly base: number,
    firstLine: string,
    private readonly report: (noise: Noise) => void,
  ) {
    if (!DASH.test(firstLine)) return;
    this.dashes = base;
    sink.startItems(true, window.line);
  }

  /** Says whether the document has ended. If not, more bytes are needed. */
  run(): boolean {
    while (!this.ended) {
      if (!(this.dashes === undefined ? this.fields() : this.nextItem(this.dashes))) return false;
    }
    return true;
  }

  private fields(): boolean {
    const { window, sink, base } = this;
    const keys = new Set(this.keys);
    let line = this.lineAt(window.at);
    for (; line; line = this.lineAfter(line.at, findLineIndentedAtMost(base))) {
      if (line.at > window.at && this.endsDocument(line, keys)) break;
      const key = line.indent === base ? KEY.exec(line.text)?.[1] : undefined;
      if (key === undefined) continue;
      const repeated = keys.has(key);
      keys.add(key);
      if (repeated || !ITEMS_KEY.test(line.text)) continue;
      const first = this.lineAfter(line.at, CONTENT);
      if (!first) return false;
      if (first.indent < base || !DASH.test(first.text)) continue;
      sink.fields(window.take(first.at, 'block'));
      sink.startItems(false, window.line);
      this.keys = [...keys];
      this.dashes = first.indent;
      return true;
    }
    if (!line) return false;
    sink.fields(window.take(line.at, 'block'));
    return this.end('closed', line);
  }

  private nextItem(dashes: number): boolean {
    const { window, sink } = this;
    const line = this.lineAt(window.at);
    if (!line) return false;
    const isItem = line.indent === dashes && DASH.test(line.text);
    if (!isItem && line.indent <= this.base) {
      const noise = classifyNoise(line.text);
      if (noise === 'warning' || noise === 'failure') {
        const next = this.lineAfter(line.at, CONTENT);
        if (!next) return false;
        this.report(noise);
        window.skipTo(next.at);
        return true;
      }
      if (this.endsDocument(line, new Set(this.keys))) return this.end('open', line);
      if (KEY.test(line.text)) {
        if (this.keys.length === 0) return this.end('open', line);
        this.dashes = undefined;
        return true;
      }
    }
    const { end, lines } = measureItem(window.text, line.at, dashes);
    if (!this.lineAt(end)) return false;
    sink.item(window.take(end, 'item', lines));
    return true;
  }

  private endsDocument({ at, indent, text }: Line, keys: ReadonlySet<string>): boolean {
    if (at >= this.window.text.length || DOCUMENT_MARKER.test(text) || text.startsWith('\xef\xbb\xbf')) return true;
    if (classifyNoise(text) !== undefined) return true;
    const complete = keys.has('items') || (keys.has('kind') && keys.has('metadata'));
    if (!complete || indent !== this.base) return false;
    // Dumps appended with `>>` have nothing between them, so the keys simply start again.
    const key = KEY.exec(text)?.[1];
    if (key === undefined) return /^\{(?:"|$)/.test(text);
    return keys.has(key) && (key === 'apiVersion' || key === keys.values().next().value);
  }

  private end(ending: 'closed' | 'open', next: Line): boolean {
    const { window, sink } = this;
    sink.endDocument(ending, window.line);
    if (KEY.test(next.text) && classifyNoise(next.text) === undefined) {
      sink.note(window.line, repaired('a second document starts here without `---`; both were read'));
    }
    return (this.ended = true);
  }

  private lineAfter(at: number, search: RegExp): Line | undefined {
    const { text, done } = this.window;
    search.lastIndex = at;
    const match = search.exec(text);
    if (match) return this.lineAt(match.index + 1);
    return done ? this.lineAt(text.length) : undefined;
  }

  /** The end of the file counts as an empty line. Undefined means that more bytes are needed. */
  private lineAt(at: number): Line | undefined {
    const { window } = this;
    if (at >= window.text.length) return window.done ? { at, indent: 0, text: '' } : undefined;
    let start = at;
    while (window.text.charCodeAt(start) === SPACE) start += 1;
    const text = window.peekLine(start);
    return text === undefined ? undefined : { at, indent: start - at, text };
  }
}
