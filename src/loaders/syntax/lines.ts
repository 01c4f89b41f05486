import { memoizedByValue } from '../../model/lazy.js';
import { countOf } from '../../model/text-search.js';

export function countLines(text: string, from = 0, to = text.length): number {
  // The slice keeps each search from running past the end, which would be quadratic on one long line.
  return countOf('\n', text.slice(from, to));
}

/** A search for the line break before the next line with content that is indented no further than this. */
export const findLineIndentedAtMost = memoizedByValue(
  (indent: number) => new RegExp(`\\n {0,${indent}}[^ \\t\\n#]`, 'g'),
);
