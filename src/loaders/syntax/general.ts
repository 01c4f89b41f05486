// All of YAML, through the `yaml` package. It is the authority on syntax; the meaning of scalars and merges is kubectl's.
import { isRecord, type Json, type JsonObject } from '../../model/json.js';
import * as yaml from 'yaml';
import { OverLimit, refuseDepth, Unreadable, type Limits } from '../limits.js';
import type { Outline } from './outline.js';
import { resolvePlain, setField } from './scalars.js';

/** What the pieces of one file share: an item of a List may name an anchor of an earlier item. */
export interface Context {
  readonly limits: Limits;
  readonly anchors: Map<string, { value: Json; size: number; height: number }>;
  aliased: number;
  /** How many texts held a redaction mask. */
  masked: number;
}

export function createContext(limits: Limits): Context {
  return { limits, anchors: new Map(), aliased: 0, masked: 0 };
}

// The package's own messages quote the input, so only its codes are used.
const CAUSES: Partial<Record<yaml.ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'a double-quoted string has an unknown escape',
  BAD_INDENT: 'the indentation does not line up, or a bracket is not closed',
  BAD_SCALAR_START: 'a value starts with a reserved character and needs quotes',
  BLOCK_AS_IMPLICIT_KEY: 'a line is indented wrongly, or a value holds ": " and needs quotes',
  BLOCK_IN_FLOW: 'a bracket is not closed, or a comma is missing',
  MISSING_CHAR: 'a closing quote, bracket, comma, colon or dash is missing',
  MULTILINE_IMPLICIT_KEY: 'a key has no colon, or a line is indented wrongly',
  TAB_AS_INDENT: 'a tab is used for indentation',
};

// Troubleshoot writes its masks unquoted, where a star would start an alias. The stand-in is as long as what it hides.
const MASK = /\*(?=\*\*(?:HIDDEN|TOKEN_\w+)\*\*\*)/g;
const STAND_IN = '\uf8f0';
const BARE_MASK = /[:-] \*\*\*(?:HIDDEN|TOKEN_\w+)\*\*\*/;

export function parseGeneral(text: string, context: Context, outline?: Outline): Json {
  refuseBulk(text, context.limits);
  if (BARE_MASK.test(text)) context.masked += 1;
  const document = yaml.parseDocument(text.replace(MASK, STAND_IN), {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
  });
  const [error] = document.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') refuseDepth(context.limits);
  if (error) {
    const isJson = /^\s*[[{][[{\s]*"/.test(text);
    const line = text.slice(text.lastIndexOf('\n', error.pos[0]) + 1);
    const cause =
      CAUSES[/^ *\t/.test(line) && !/^\s*[[{]/.test(text) ? 'TAB_AS_INDENT' : error.code] ??
      'there is text where none can stand';
    throw new Unreadable('invalid-syntax', `invalid ${isJson ? 'JSON' : 'YAML'}: ${cause}`, error.pos[0]);
  }
  return new Converter(text, context, outline).convert(document.contents, 0);
}

function refuseBulk(text: string, { generalValues }: Limits): void {
  const separators = /[\n,[{]|[-?] /g;
  for (let count = 0; separators.test(text); count += 1) {
    if (count > generalValues) throw new OverLimit(`a document of irregular YAML has over ${generalValues} values`);
  }
}

class Converter {
  private size = 0;
  private deepest = 0;

  constructor(
    private readonly text: string,
    private readonly context: Context,
    private readonly outline: Outline | undefined,
  ) {}

  convert(node: yaml.ParsedNode | null, depth: number): Json {
    if (node === null) return null;
    if (yaml.isAlias(node)) return this.expand(node, depth);
    const { size, deepest } = this;
    this.size += 1;
    this.deepest = depth;
    if (depth > this.context.limits.depth) refuseDepth(this.context.limits, node.range[0]);
    let value: Json;
    if (yaml.isMap(node)) value = this.convertPairs(node.items, depth);
    else if (yaml.isSeq(node)) value = this.convertItems(node, depth);
    else value = convertScalar(node);
    if (node.anchor)
      this.context.anchors.set(node.anchor, { value, size: this.size - size, height: this.deepest - depth });
    this.deepest = Math.max(deepest, this.deepest);
    return value;
  }

  private expand(alias: yaml.Alias.Parsed, depth: number): Json {
    const { context } = this;
    const [offset] = alias.range;
    const anchor = context.anchors.get(alias.source);
    // Only the outline is wanted then, and the anchor may lie in another item.
    if (!anchor && this.outline) return {};
    if (!anchor)
      throw new Unreadable(
        'invalid-syntax',
        'invalid YAML: an alias has no anchor; a value that starts with * needs quotes',
        offset,
      );
    this.size += anchor.size;
    this.deepest = Math.max(this.deepest, depth + anchor.height);
    context.aliased += anchor.size;
    if (this.deepest > context.limits.depth) refuseDepth(context.limits, offset);
    if (context.aliased > context.limits.aliasValues) {
      throw new OverLimit(`aliases expand to more than ${context.limits.aliasValues} values`, offset);
    }
    return anchor.value;
  }

  private convertItems(sequence: yaml.YAMLSeq.Parsed, depth: number): Json[] {
    let searched = sequence.range[0];
    return sequence.items.map((item, position) => {
      const [start, end] = item.range;
      const dash = sequence.flow ? -1 : this.text.slice(searched, start).search(/(?<=^[ \t]*)-/m);
      const entry = this.outline?.open(position, dash < 0 ? start : searched + dash);
      const value = this.convert(item, depth + 1);
      if (entry !== undefined) this.outline?.close(entry);
      searched = end;
      return value;
    });
  }

  private convertPairs(pairs: yaml.YAMLMap.Parsed['items'], depth: number): JsonObject {
    const result: JsonObject = {};
    for (const pair of pairs) {
      const [offset] = pair.key.range;
      const key = this.convert(pair.key, depth + 1);
      if (typeof key === 'object' && key !== null)
        throw new Unreadable('invalid-syntax', 'invalid YAML: a key is a map or a list', offset);
      const entry = this.outline?.open(String(key), offset);
      const value = this.convert(pair.value, depth + 1);
      if (entry !== undefined) this.outline?.close(entry);
      if (key === '<<' && yaml.isScalar(pair.key) && pair.key.type === 'PLAIN') merge(result, value, offset);
      else setField(result, String(key), value);
    }
    return result;
  }
}

/** A merge acts in position and overwrites earlier keys. Within a list of maps the first wins. */
function merge(target: JsonObject, value: Json, offset: number): void {
  for (const source of Array.isArray(value) ? value.toReversed() : [value]) {
    if (!isRecord(source))
      throw new Unreadable('invalid-syntax', 'invalid YAML: a merge key (<<) needs a map or a list of maps', offset);
    for (const [key, field] of Object.entries(source)) setField(target, key, field);
  }
}

function convertScalar({ source, tag, type }: yaml.Scalar.Parsed): Json {
  const text = source.replaceAll(STAND_IN, '*');
  if (tag === undefined) return type === 'PLAIN' ? resolvePlain(text) : text;
  if (tag === 'tag:yaml.org,2002:binary') return Buffer.from(text, 'base64').toString();
  return /^tag:yaml\.org,2002:(int|float|bool|null)$/.test(tag) ? resolvePlain(text) : text;
}
