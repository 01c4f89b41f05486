// Parses one document or list item with the fastest reader that supports its syntax.
import { parseJson, type Json } from '../../model/json.js';
import type { Locator } from '../../model/object.js';
import { Unreadable } from '../limits.js';
import type { FileProblem } from '../problems.js';
import { scan } from './block.js';
import { parseGeneral, type Context } from './general.js';
import { endWithLineBreak, TextLocator, type Reader, type StoredText } from './locator.js';
import { indentContinuationLines } from './loose-indentation.js';

export interface Parsed {
  readonly value: Json;
  readonly line: number;
  readonly locator: Locator;
}

/** `item` is one entry of a block sequence, dash included. `flow` is bracketed, and its depth has been checked. */
export type Shape = 'block' | 'item' | 'flow';

const TEMPLATE_ACTION = /\{\{-?\s*[\w.$/(]|\{%-? /;
export const UNRENDERED_TEMPLATE: FileProblem = {
  code: 'unrendered-template',
  message: 'this is an unrendered template; render it first, as with `helm template`',
};

/** Throws `Unreadable`. With `stored`, the result does not keep the text in memory. */
export function parse(source: string, line: number, shape: Shape, context: Context, stored?: StoredText): Parsed {
  try {
    return parseStrictly(source, line, shape, context, stored);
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

function parseStrictly(source: string, line: number, shape: Shape, context: Context, stored?: StoredText): Parsed {
  let value = shape === 'flow' ? parseJson(source) : undefined;
  let reader: Reader = 'json';
  if (value === undefined) {
    value = scan(endWithLineBreak(source), context.limits);
    reader = value === undefined ? 'general' : 'scanner';
  }
  if (value === undefined) value = parseGeneral(source, context);
  if (shape === 'item') {
    if (!Array.isArray(value) || value.length !== 1) {
      throw new Unreadable('invalid-syntax', 'invalid YAML: a list item has no dash');
    }
    value = value[0] ?? null;
  }
  return { value, line, locator: new TextLocator(stored ?? source, line, reader, shape === 'item', context.limits) };
}

function isSyntaxError(error: unknown): error is Unreadable {
  return error instanceof Unreadable && error.code === 'invalid-syntax';
}

/** A template action on or above the failing line is the likelier cause of an error. One inside quotes is only a value. */
function findTemplateAction(text: string, errorOffset: number): number {
  const lineEnd = text.indexOf('\n', errorOffset);
  return (lineEnd < 0 ? text : text.slice(0, lineEnd))
    .replace(/"[^"\n]*"|'[^'\n]*'/g, (quoted) => ' '.repeat(quoted.length))
    .search(TEMPLATE_ACTION);
}
