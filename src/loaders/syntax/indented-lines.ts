// Finds a field's line by indentation alone, which is ten times faster than scanning the object again.
import type { Path } from '../../model/json.js';
import { countLines, findLineIndentedAtMost } from './lines.js';

/** Long lists, such as an inventory, are asked about item by item, and are better served by an outline. */
const LONGEST_TEXT = 50_000;
const PLAIN_KEY = /[\w][\w./-]*:[ \n]/y;

/**
 * How many lines lie above the field. The text must be one that the block scanner has
 * read. Returns undefined unless the field exists and the way to it is laid out as kubectl does it, with plain keys and no brackets.
 */
export function findIndentedLine(text: string, path: Path): number | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  let found = 0;
  /** Where the first entry of the current collection starts, and its column. */
  let at = text.search(/[^ ]/);
  let column = at;
  for (const [depth, step] of path.entries()) {
    const isList = text.startsWith('- ', at);
    if (isList !== (typeof step === 'number')) return undefined;
    const wanted = `${step}:`;
    let match: number | undefined;
    for (let entry: number | undefined = at, position = 0; entry !== undefined; position += 1) {
      PLAIN_KEY.lastIndex = entry;
      if (!isList && !PLAIN_KEY.test(text)) return undefined;
      // Of two equal keys the last counts, so a map is read to its end.
      if (isList ? position === step : text.startsWith(wanted, entry)) match = entry;
      entry = isList && match !== undefined ? undefined : nextEntry(text, entry, column, isList);
    }
    // A key such as `on` or `1.0` is stored under another spelling, so an absent one is left to the outline.
    if (match === undefined) return undefined;
    found = match;
    if (depth + 1 === path.length) break;
    const after = match + (isList ? 1 : wanted.length);
    at = after + 1;
    while (text[at] === ' ') at += 1;
    const inner = isList ? column + at - match : at - after - 1;
    // What is inside must follow the dash on its line, or the key on the next line.
    const nested = isList
      ? text[after] === ' '
      : text[after] === '\n' && (inner > column || (inner === column && text[at] === '-'));
    if (!nested) return undefined;
    column = inner;
  }
  return countLines(text, 0, found);
}

/** The start of the next entry in the same column. A map's value may be a list whose dashes are in the map's column. */
function nextEntry(text: string, entry: number, column: number, isList: boolean): number | undefined {
  const search = findLineIndentedAtMost(column);
  search.lastIndex = entry;
  for (let line = search.exec(text); line; line = search.exec(text)) {
    const start = line.index + 1 + column;
    if (start >= search.lastIndex) return undefined;
    const isItem = text[start] === '-' && (text[start + 1] === ' ' || text[start + 1] === '\n');
    if (isItem === isList) return start;
    if (isList) return undefined;
  }
  return undefined;
}
