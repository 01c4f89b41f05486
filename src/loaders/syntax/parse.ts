// One document or list item to its value, by the fastest reader that can be trusted with it.
import { parseJson, type Json, type Path } from '../../model/json.js';
import type { Locator } from '../../model/object.js';
import { Unreadable, type Limits } from '../limits.js';
import type { Problem } from '../problems.js';
import { scan } from './block.js';
import { createContext, parseGeneral, type Context } from './general.js';
import { indentContinuationLines } from './loose-indentation.js';
import { Outline } from './outline.js';

export interface Parsed {
  readonly value: Json;
  readonly line: number;
  readonly locator: Locator;
}

/** `item` is one entry of a block sequence, dash included. `flow` is bracketed, and its depth has been checked. */
export type Shape = 'block' | 'item' | 'flow';

type Reader = 'json' | 'scanner' | 'general';

const TEMPLATE_ACTION = /\{\{-?\s*[\w.$/(]|\{%-? /;
export const UNRENDERED_TEMPLATE: Problem = {
  code: 'unrendered-template',
  message: 'this is an unrendered template; render it first, as with `helm template`',
};

/** Throws `Unreadable`. */
export function parse(source: string, line: number, shape: Shape, context: Context): Parsed {
  try {
    return parseStrictly(source, line, shape, context);
  } catch (error) {
    if (!isSyntaxError(error)) throw error;
    const indented = indentContinuationLines(source);
    try {
      if (indented !== source) return parseStrictly(indented, line, shape, context);
    } catch (secondError) {
      // The first error is the one to report, because its offset is into the text as it was written.
      if (!isSyntaxError(secondError)) throw secondError;
    }
    const action = findTemplateAction(source, error.offset);
    throw action < 0 ? error : new Unreadable(UNRENDERED_TEMPLATE.code, UNRENDERED_TEMPLATE.message, action);
  }
}

function parseStrictly(source: string, line: number, shape: Shape, context: Context): Parsed {
  let value = shape === 'flow' ? parseJson(source) : undefined;
  let reader: Reader = 'json';
  if (value === undefined) {
    value = scan(terminate(source), context.limits);
    reader = value === undefined ? 'general' : 'scanner';
  }
  if (value === undefined) value = parseGeneral(source, context);
  if (shape === 'item') {
    if (!Array.isArray(value) || value.length !== 1) {
      throw new Unreadable('invalid-syntax', 'invalid YAML: a list item has no dash');
    }
    value = value[0] ?? null;
  }
  return { value, line, locator: new TextLocator(source, line, shape, reader, context.limits) };
}

function isSyntaxError(error: unknown): error is Unreadable {
  return error instanceof Unreadable && error.code === 'invalid-syntax';
}

function terminate(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`;
}

/** A template action on or above the failing line is the likelier cause of an error. One inside quotes is only a value. */
function findTemplateAction(text: string, errorOffset: number): number {
  const lineEnd = text.indexOf('\n', errorOffset);
  return (lineEnd < 0 ? text : text.slice(0, lineEnd))
    .replace(/"[^"\n]*"|'[^'\n]*'/g, (quoted) => ' '.repeat(quoted.length))
    .search(TEMPLATE_ACTION);
}

// Questions about one object come together, so only the latest outlines are kept, and those that were wanted again.
const latest = new Array<TextLocator | undefined>(64).fill(undefined);
const BUILDS_BEFORE_KEEPING = 3;
let turn = 0;

class TextLocator implements Locator {
  #outlines: Map<string | undefined, Outline> | undefined;
  #builds = 0;
  // Private, so that printing or serialising an object does not show its text.
  readonly #text: string;

  constructor(
    text: string,
    private readonly line: number,
    private readonly shape: Shape,
    private readonly reader: Reader,
    private readonly limits: Limits,
  ) {
    this.#text = text;
  }

  lineOf(path: Path): number {
    const [first] = path;
    if (first === undefined) return this.line;
    const section =
      this.reader === 'scanner' && typeof first === 'string' && !path.includes('fieldsV1') ? first : undefined;
    const outline = this.#outlines?.get(section) ?? this.build(section);
    return this.line + (outline.find(this.shape === 'item' ? [0, ...path] : path) ?? 0);
  }

  private build(section: string | undefined): Outline {
    // In JSON a tab is only white space, and it would put the text outside the fast scanner's dialect.
    const text = terminate(this.reader === 'json' ? this.#text.replaceAll('\t', ' ') : this.#text);
    const only = section === undefined ? undefined : { key: section, depth: this.shape === 'item' ? 1 : 0 };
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
