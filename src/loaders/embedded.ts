import type { Json } from '../model/json.js';
import type { Locator } from '../model/object.js';
import { scaleLimits, Unreadable } from './limits.js';
import { createContext, parseGeneral } from './syntax/general.js';
import { countLines, Outline } from './syntax/outline.js';

export interface ParsedDocument {
  value: Json;
  locator: Locator;
  line: number;
  error?: { line: number; message: string };
}

export function parseDocuments(text: string): ParsedDocument[] {
  let next = 1;
  return text.split(/^---.*$/m).flatMap((part): ParsedDocument[] => {
    const top = next;
    next += countLines(part);
    const start = part.search(/^ *[^\s#]/m);
    if (start < 0) return [];
    const line = top + countLines(part, 0, start);
    const outline = new Outline(part);
    try {
      const value = parseGeneral(part, createContext(scaleLimits(10)), outline);
      return [{ value, line, locator: { lineOf: (path) => top + (outline.find(path) ?? line - top) } }];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const problem = { line: top + countLines(part, 0, error.offset), message: error.message };
      return [{ value: null, line, locator: { lineOf: () => line }, error: problem }];
    }
  });
}
