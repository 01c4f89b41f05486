// The fast scanner: YAML as machines and most people write it, without anchors, tags or odd spacing.
import { once } from '../../model/lazy.js';
import { isRecord, type Json, type JsonObject } from '../../model/json.js';
import { refuseDepth, type Limits } from '../limits.js';
import { hashOf } from './codes.js';
import { defer, type Lazy } from './deferred.js';
import { FlowScanner, LONGEST_KEY } from './flow.js';
import type { Outline } from './outline.js';
import { setField } from './scalars.js';
import { fieldSets, keys, PLACES } from './words.js';
import {
  BAR,
  COLON,
  DASH,
  DOUBLE_QUOTE,
  GREATER_THAN,
  HASH,
  NEWLINE,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUESTION_MARK,
  SINGLE_QUOTE,
  SPACE,
} from './characters.js';
import { IRREGULAR } from './tokens.js';

const END = -1;
const FIELD_SET_LINE = /(?:\.|[fkvi]:[!-~]{1,900}):(?: \{\})?\n/y;

/** The value of one document, or undefined if it needs the general parser. It has no `---` and ends with a line break. */
export function scan(text: string, limits: Limits, outline?: Outline): Json | undefined {
  try {
    return new BlockScanner(text, limits, outline).document();
  } catch (error) {
    if (error === IRREGULAR) return undefined;
    throw error;
  }
}

function scanLater(text: string, limits: Limits): Lazy {
  return once(() => scan(text, limits));
}

class BlockScanner extends FlowScanner {
  /** The column of `at`, whenever that is at the start of a node. */
  private indent = 0;
  private lineStart = 0;

  document(): Json {
    this.nextLine(0);
    const value = this.indent === END ? null : this.node(-1, 0);
    if (this.indent !== END || this.strayTab >= 0) throw IRREGULAR;
    return value;
  }

  /** Moves to the first content at or after the start of a line. */
  private nextLine(from: number): void {
    const { text, codes } = this;
    for (let line = from; line < text.length;) {
      const at = this.skipSpaces(line);
      const code = codes[at];
      if (code !== NEWLINE && code !== HASH) {
        this.lineStart = line;
        this.at = at;
        this.indent = at - line;
        return;
      }
      line = text.indexOf('\n', at) + 1;
    }
    this.lineStart = this.at = text.length;
    this.indent = END;
  }

  /** Moves to the next line if only spaces or a comment are left on this one. */
  private leaveLine(): boolean {
    const { text, codes } = this;
    const at = (this.at = this.skipSpaces(this.at));
    const code = codes[at];
    if (code === NEWLINE) this.nextLine(at + 1);
    else if (code === HASH && codes[at - 1] === SPACE) this.nextLine(text.indexOf('\n', at) + 1);
    else return false;
    return true;
  }

  private atIndicator(code: number): boolean {
    return this.codes[this.at] === code && this.isBlank(this.at + 1);
  }

  private node(parent: number, depth: number): Json {
    if (depth > this.limits.depth) refuseDepth(this.limits, this.at);
    if (this.atIndicator(DASH)) return this.sequence(depth);
    const { at, indent, lineStart } = this;
    const key = this.key();
    if (key !== undefined) return this.mapping(indent, key, at, depth);
    this.at = at;
    const code = this.codes[at];
    // A scalar that has a line to itself may follow a comment, and `yaml` then measures its indentation differently.
    const alone = parent >= 0 && at === this.skipSpaces(lineStart);
    if (alone && (code === BAR || code === GREATER_THAN || this.followsComment(lineStart))) throw IRREGULAR;
    return this.inline(parent, depth);
  }

  private followsComment(lineStart: number): boolean {
    const above = this.text.slice(this.text.lastIndexOf('\n', lineStart - 2) + 1, lineStart);
    return above.includes('#') || above.trim() === '';
  }

  /** Stops after the colon. */
  private key(): string | undefined {
    const { text, codes, at } = this;
    let key = keys.guess(this.source, at, this.place, COLON);
    if (key !== undefined && this.isBlank(at + keys.length + 1)) this.at = at + keys.length;
    else if (this.startsPlain(at)) {
      const stop = this.plainStop(at);
      if (codes[stop] !== COLON) return undefined;
      key = this.word(keys, at, stop);
      this.at = stop;
    } else if (this.atIndicator(QUESTION_MARK)) return this.longKey();
    else {
      const code = codes[at];
      if (code !== DOUBLE_QUOTE && code !== SINGLE_QUOTE) return undefined;
      key = this.quoted(-1);
      if (!this.atIndicator(COLON)) return undefined;
      if (text.indexOf('\n', at) < this.at) throw IRREGULAR;
    }
    if (this.at - at > LONGEST_KEY || key === '<<') throw IRREGULAR;
    this.place = ((this.place << 4) ^ keys.slot) & (PLACES - 1);
    this.at += 1;
    return key;
  }

  /** kubectl writes a key of over 128 bytes as `? key`, with `: value` on the next line. */
  private longKey(): string {
    const { indent } = this;
    this.at = this.skipSpaces(this.at + 1);
    const key = this.inline(indent, 0);
    if (typeof key !== 'string' || key === '<<' || this.indent !== indent || !this.atIndicator(COLON)) throw IRREGULAR;
    this.at += 1;
    return key;
  }

  private mapping(indent: number, firstKey: string, firstAt: number, depth: number): JsonObject {
    const { outline } = this;
    const result: JsonObject = {};
    if (depth >= this.limits.depth) refuseDepth(this.limits, this.at);
    for (let key: string | undefined = firstKey, at = firstAt; ; at = this.at, key = this.key()) {
      if (key === undefined) throw IRREGULAR;
      const entry = outline?.open(key, at);
      if (this.codes[at] === QUESTION_MARK) setField(result, key, this.compact(indent, depth + 1));
      else if (outline?.omits(key, depth)) this.skipValue(indent);
      else if (!this.leaveLine()) setField(result, key, this.inline(indent, depth + 1));
      else if (this.indent > indent) this.nested(result, key, indent, depth + 1);
      else setField(result, key, this.indent === indent && this.atIndicator(DASH) ? this.sequence(depth + 1) : null);
      if (entry !== undefined) outline?.close(entry);
      if (this.indent < indent) return result;
      if (this.indent > indent) throw IRREGULAR;
    }
  }

  /** Bulky values are checked now, so that no fault goes unreported, but are kept as text. */
  private nested(target: JsonObject, key: string, parent: number, depth: number): void {
    if (this.outline || (key !== 'fieldsV1' && key !== 'openAPIV3Schema')) {
      setField(target, key, this.node(parent, depth));
      return;
    }
    const { lineStart, limits } = this;
    let lazy = key === 'fieldsV1' ? this.skipFieldSet(parent, depth) : undefined;
    if (lazy === undefined) {
      const value = this.node(parent, depth);
      if (!isRecord(value)) {
        setField(target, key, value);
        return;
      }
      lazy = scanLater(this.copy(lineStart, this.lineStart), limits);
    }
    if (!defer(target, key, lazy)) throw IRREGULAR;
  }

  /** Steps over a field set, which is a quarter of a dump. Returns undefined unless it has the usual form. */
  private skipFieldSet(parent: number, depth: number): Lazy | undefined {
    const { text, lineStart } = this;
    // A blank line or a comment ends this too early. What follows it is then left to the general parser.
    let end = lineStart;
    while (this.skipSpaces(end) - end > parent) end = text.indexOf('\n', end) + 1;
    const hash = hashOf(this.source.view, lineStart, end);
    let known = fieldSets.get(hash);
    if (known?.text !== text.slice(lineStart, end)) {
      if (!this.isUsualFieldSet(end, depth)) return undefined;
      const span = this.copy(lineStart, end);
      fieldSets.set(hash, (known = { text: span, lazy: scanLater(span, this.limits) }));
    }
    this.nextLine(end);
    return known.lazy;
  }

  private isUsualFieldSet(end: number, depth: number): boolean {
    const { text, codes, indent: first } = this;
    const deepest = first + 2 * (this.limits.depth - depth - 1);
    let allowed = first;
    for (let line = this.lineStart; line < end;) {
      const at = this.skipSpaces(line);
      const indent = at - line;
      FIELD_SET_LINE.lastIndex = at;
      if (indent < first || indent > allowed || indent > deepest || (indent - first) % 2 !== 0) return false;
      if (!FIELD_SET_LINE.test(text)) return false;
      line = FIELD_SET_LINE.lastIndex;
      allowed = codes[line - 2] === COLON ? indent + 2 : indent;
    }
    return true;
  }

  /** Only for text that has been scanned once, where indentation alone shows the end of a value. */
  private skipValue(indent: number): void {
    do this.nextLine(this.text.indexOf('\n', this.at) + 1);
    while (this.indent > indent || (this.indent === indent && this.atIndicator(DASH)));
    if (this.strayTab >= 0) this.strayTab = this.text.indexOf('\t', this.at);
  }

  private sequence(depth: number): Json[] {
    const { indent, outline } = this;
    let result: Json[] | undefined;
    do {
      const entry = outline?.open(result?.length ?? 0, this.at);
      this.at += 1;
      const item = this.compact(indent, depth + 1);
      // A push onto an empty array reserves room for seventeen, and most lists hold one.
      if (result) result.push(item);
      else result = [item];
      if (entry !== undefined) outline?.close(entry);
    } while (this.indent === indent && this.atIndicator(DASH));
    if (this.indent > indent) throw IRREGULAR;
    return result.length > 1 ? result.slice() : result;
  }

  /** What follows a dash, where a collection may start on the same line. */
  private compact(parent: number, depth: number): Json {
    if (!this.leaveLine()) this.indent = this.at - this.lineStart;
    else if (this.indent <= parent) return null;
    return this.node(parent, depth);
  }

  private inline(parent: number, depth: number): Json {
    const code = this.codes[this.at];
    let value: Json;
    // The names of Prometheus's recording rules often start with a colon.
    if (this.startsPlain(this.at) || (code === COLON && !this.isBlank(this.at + 1))) value = this.plain(parent);
    else if (code === DOUBLE_QUOTE || code === SINGLE_QUOTE) value = this.quoted(parent);
    else if (code === OPEN_BRACE || code === OPEN_BRACKET) value = this.flowValue(parent, depth);
    else {
      value = this.blockScalar(parent);
      this.nextLine(this.at);
      return value;
    }
    if (!this.leaveLine()) throw IRREGULAR;
    return value;
  }
}
