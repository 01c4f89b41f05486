// Cuts a bracketed document, JSON or KYAML, at the items of its list.
import { refuseDepth } from '../limits.js';
import type { FileProblem } from '../problems.js';
import type { PieceSink, Window } from './window.js';
import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  DOUBLE_QUOTE,
  HASH,
  NEWLINE,
  OPEN_BRACE,
  OPEN_BRACKET,
  SINGLE_QUOTE,
  SPACE,
} from '../syntax/characters.js';

/** `items` is just inside the list's bracket; `cut` is where the text breaks off. */
type Stop = { at: number; reason: 'end' | 'items' | 'cut' } | undefined;

const ITEMS_KEY = /[{,\s]["']?items["']?\s*:\s*$/;
const NEXT_DOCUMENT = /\{|---|```|==== START/y;
const GAP = /(?:[ \t\n]+|#.*\n)*/y;
const MISSING_COMMA: FileProblem = {
  code: 'invalid-syntax',
  message: 'invalid JSON: a comma is missing between two items',
};

export class FlowCutter {
  private state: 'head' | 'items' | 'tail' | 'done' = 'head';
  private bare = false;
  private needsComma = false;

  constructor(
    private readonly window: Window,
    private readonly sink: PieceSink,
  ) {}

  /** Says whether the document has ended. If not, more bytes are needed. */
  run(): boolean {
    while (this.state !== 'done') {
      if (!(this.state === 'items' ? this.nextItem() : this.fields())) return false;
    }
    return true;
  }

  private fields(): boolean {
    const { window, sink } = this;
    const isHead = this.state === 'head';
    if (isHead && window.text.charCodeAt(window.at) === OPEN_BRACKET) {
      sink.startItems((this.bare = true), window.line);
      window.at += 1;
      this.state = 'items';
      return true;
    }
    const stop = this.findStop(isHead ? 0 : 1, isHead);
    if (!stop) return false;
    if (stop.reason === 'cut') return this.breakOff(stop.at);
    const piece = window.take(stop.at, 'flow');
    if (stop.reason === 'items') {
      sink.fields({ ...piece, offset: undefined, text: `${piece.text}]}` });
      sink.startItems(false, window.line);
      this.state = 'items';
      return true;
    }
    sink.fields(isHead ? piece : { ...piece, offset: undefined, text: `{"items":[]${piece.text}` });
    sink.endDocument('closed', window.line);
    this.state = 'done';
    return true;
  }

  private nextItem(): boolean {
    const { window, sink } = this;
    GAP.lastIndex = window.at;
    GAP.test(window.text);
    window.skipTo(GAP.lastIndex);
    if (window.at >= window.text.length) return window.done && this.breakOff(window.at);
    const code = window.text.charCodeAt(window.at);
    if (code === HASH) return false;
    if (code === COMMA) {
      window.at += 1;
      this.needsComma = false;
    } else if (code === CLOSE_BRACKET) {
      window.at += 1;
      this.state = this.bare ? 'done' : 'tail';
      if (this.bare) sink.endDocument('closed', window.line);
    } else {
      const stop = this.findStop(0, false);
      if (!stop) return false;
      if (stop.reason === 'cut' || stop.at === window.at) return this.breakOff(stop.at);
      if (this.needsComma) sink.error(window.line, MISSING_COMMA);
      sink.item(window.take(stop.at, 'flow'));
      this.needsComma = true;
    }
    return true;
  }

  private breakOff(at: number): boolean {
    const { window, sink } = this;
    const { text, line } = window.take(at, 'flow');
    const message = 'the text is truncated, or a bracket or quote is not closed: what starts here was not read';
    sink.error(
      text === '' && line > 1 ? line - 1 : line,
      { code: 'truncated', message },
      /\bapiVersion"?\s*:/.test(text),
    );
    sink.endDocument('cut', window.line);
    this.state = 'done';
    return true;
  }

  /** The end of the value at the window's start, which lies inside `open` brackets. */
  private findStop(open: number, seekItems: boolean): Stop {
    const { text, limits, done } = this.window;
    let depth = open;
    // The latest character that is not white space. A quote opens a string only where a value can start.
    let last = open === 0 ? COMMA : CLOSE_BRACKET;
    for (let at = this.window.at; at < text.length; at += 1) {
      const code = text.charCodeAt(at);
      if (code <= SPACE) {
        if (code === NEWLINE && !expectsValue(last) && this.startsDocument(at + 1)) return { at, reason: 'cut' };
        continue;
      }
      if (code === DOUBLE_QUOTE || code === SINGLE_QUOTE) {
        if (!expectsValue(last) && last !== OPEN_BRACE && last !== code) continue;
        if (last === COLON && isInsideWord(text, at)) continue;
        for (at += 1; at < text.length; at += 1) {
          const inner = text.charCodeAt(at);
          if (inner === code) break;
          if (inner === BACKSLASH && code === DOUBLE_QUOTE) at += 1;
          else if (inner === NEWLINE && this.startsDocument(at + 1)) return { at, reason: 'cut' };
        }
      } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
        depth += 1;
        if (depth > limits.depth) refuseDepth(limits);
        if (seekItems && depth === 2 && code === OPEN_BRACKET && ITEMS_KEY.test(text.slice(Math.max(0, at - 40), at))) {
          return { at: at + 1, reason: 'items' };
        }
      } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
        if (depth <= 1) return { at: at + depth, reason: 'end' };
        depth -= 1;
      } else if (code === COMMA && depth === 0) return { at, reason: 'end' };
      else if (code === HASH && text.charCodeAt(at - 1) <= SPACE) {
        at = text.indexOf('\n', at);
        if (at < 0) break;
        continue;
      }
      last = code;
    }
    return done ? { at: text.length, reason: 'cut' } : undefined;
  }

  private startsDocument(at: number): boolean {
    if (this.window.text.charCodeAt(at) === SPACE) return false;
    NEXT_DOCUMENT.lastIndex = at;
    return NEXT_DOCUMENT.test(this.window.text);
  }
}

function expectsValue(last: number): boolean {
  return last === COLON || last === COMMA || last === OPEN_BRACKET;
}

/** A quote that touches a colon opens a string only after a quoted key, as in JSON. */
function isInsideWord(text: string, at: number): boolean {
  let before = at - 2;
  if (text.charCodeAt(at - 1) !== COLON) return false;
  while (text.charCodeAt(before) <= SPACE) before -= 1;
  return text.charCodeAt(before) !== DOUBLE_QUOTE && text.charCodeAt(before) !== SINGLE_QUOTE;
}
