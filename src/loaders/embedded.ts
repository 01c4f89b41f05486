// YAML or JSON that arrives as a string: a Helm release's manifest, a kustomization, a KUDO package's files.
import type { Json } from '../model/json.js';
import type { Locator } from '../model/object.js';
import { scaleLimits, Unreadable } from './limits.js';
import { createContext } from './syntax/general.js';
import { countLines } from './syntax/lines.js';
import { parse } from './syntax/parse.js';

export interface ParsedDocument {
  value: Json;
  locator: Locator;
  line: number;
  error?: { line: number; message: string };
}

/** Empty documents are left out. One that cannot be read has an `error`, and null for its value. */
export function parseDocuments(text: string): ParsedDocument[] {
  const context = createContext(scaleLimits());
  const parts = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .split(/^(?:---|\.\.\.(?=\s|$)).*$/m);
  let next = 1;
  return parts.flatMap((part): ParsedDocument[] => {
    const top = next;
    next += countLines(part);
    const start = part.search(/^[ \t]*[^\s#%]/m);
    if (start < 0) return [];
    const line = top + countLines(part, 0, start);
    const source = part.slice(start);
    context.anchors.clear();
    try {
      return [parse(source, line, 'block', context)];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const problem = { line: line + countLines(source, 0, error.offset), message: error.message };
      return [{ value: null, line, locator: { lineOf: () => line }, error: problem }];
    }
  });
}
