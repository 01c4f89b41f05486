// Bracketed collections, for the fast scanner: JSON, KYAML, and `{ a: b }` in a manifest.
import type { Json, JsonObject } from '../../model/json.js';
import { refuseDepth, type Limits } from '../limits.js';
import type { Outline } from './outline.js';
import { resolveKey, resolvePlain, setField } from './scalars.js';
import {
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
} from './characters.js';
import { IRREGULAR, Tokens } from './tokens.js';

// Finds the end, as a pattern for the whole scalar would use stack for every character.
const PLAIN_END = /[\n,[\]{}]|:[\n ,[\]{}]|(?<! ) +[\n,:#[\]{}]/g;
/** YAML allows an implicit key 1024 characters. */
export const LONGEST_KEY = 1000;

export class FlowScanner extends Tokens {
  constructor(
    text: string,
    protected readonly limits: Limits,
    protected readonly outline: Outline | undefined,
  ) {
    super(text);
  }

  protected flowValue(parent: number, depth: number): Json {
    if (depth > this.limits.depth) refuseDepth(this.limits, this.at);
    const code = this.codes[this.at];
    if (code === OPEN_BRACE) return this.flowMap(parent, depth);
    if (code === OPEN_BRACKET) return this.flowList(parent, depth);
    return code === DOUBLE_QUOTE || code === SINGLE_QUOTE ? this.quoted(parent) : resolvePlain(this.flowPlain());
  }

  private flowMap(parent: number, depth: number): JsonObject {
    const result: JsonObject = {};
    this.at += 1;
    while (this.nextToken(parent) !== CLOSE_BRACE) {
      const start = this.at;
      const code = this.codes[start];
      const key = code === DOUBLE_QUOTE || code === SINGLE_QUOTE ? this.quoted(Infinity) : resolveKey(this.flowPlain());
      this.at = this.skipSpaces(this.at);
      if (this.codes[this.at] !== COLON || key === '<<' || key.includes('\n')) throw IRREGULAR;
      this.at += 1;
      this.nextToken(parent);
      const entry = this.outline?.open(key, start);
      setField(result, key, this.flowValue(parent, depth + 1));
      if (entry !== undefined) this.outline?.close(entry);
      this.separator(parent, CLOSE_BRACE);
    }
    this.at += 1;
    return result;
  }

  private flowList(parent: number, depth: number): Json[] {
    const result: Json[] = [];
    this.at += 1;
    while (this.nextToken(parent) !== CLOSE_BRACKET) {
      const entry = this.outline?.open(result.length, this.at);
      result.push(this.flowValue(parent, depth + 1));
      if (entry !== undefined) this.outline?.close(entry);
      this.separator(parent, CLOSE_BRACKET);
    }
    this.at += 1;
    return result;
  }

  private flowPlain(): string {
    const start = this.at;
    PLAIN_END.lastIndex = start;
    if (!this.startsPlain(start)) throw IRREGULAR;
    this.at = PLAIN_END.exec(this.text)?.index ?? this.text.length;
    const source = this.copy(start, this.at);
    if (source === '-') throw IRREGULAR;
    return source;
  }

  private separator(parent: number, closing: number): void {
    const code = this.nextToken(parent);
    if (code === COMMA) this.at += 1;
    else if (code !== closing) throw IRREGULAR;
  }

  private nextToken(parent: number): number {
    const { text, codes } = this;
    let at = this.skipSpaces(this.at);
    for (;;) {
      if (at >= text.length) throw IRREGULAR;
      const code = codes[at] ?? 0;
      if (code === HASH && codes[at - 1] === SPACE) at = text.indexOf('\n', at);
      else if (code === NEWLINE) {
        const line = at + 1;
        at = this.skipSpaces(line);
        if (at - line <= parent && codes[at] !== NEWLINE) throw IRREGULAR;
      } else {
        this.at = at;
        return code;
      }
    }
  }
}
