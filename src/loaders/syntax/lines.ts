import { countOf } from '../../model/text-search.js';

export function countLines(text: string, from = 0, to = text.length): number {
  // The slice keeps each search from running past the end, which would be quadratic on one long line.
  return countOf('\n', text.slice(from, to));
}
