// Finds a field's line by indentation alone, which is ten times faster than scanning the object again.
import type { Path } from '../../model/json.js';
import { countLines, findLineIndentedAtMost } from './lines.js';

/** A longer text, such as one with a large inventory, is asked about many times, and is better served by an outline. */
const LONGEST_TEXT = 50_000;
const PLAIN_KEY = /[\w][\w./-]*:[ \n]/y;

/** A key of a map, or an item of a list. */
interface Entry {
  readonly at: number;
  readonly line: number;
  /** The map or list in it, once that has been asked for. Null if it has none that can be read by indentation. */
  inner: Collection | null | undefined;
}

interface Collection {
  readonly isList: boolean;
  readonly column: number;
  readonly entries: readonly Entry[];
}

/** The text must be one that the block scanner has read. */
export class IndentedText {
  private readonly root: Collection | null;

  constructor(private readonly text: string) {
    const at = text.search(/[^ ]/);
    this.root = text.length > LONGEST_TEXT ? null : this.readCollection(at, at, 0);
  }

  /**
   * How many lines lie above the field. Returns undefined unless the field exists, and the way to it is laid out as
   * kubectl does it, with plain keys and no brackets.
   */
  findLine(path: Path): number | undefined {
    let collection = this.root;
    let entry: Entry | undefined;
    for (const step of path) {
      if (entry && collection) {
        if (entry.inner === undefined) entry.inner = this.readInner(entry, collection);
        collection = entry.inner;
      }
      if (collection?.isList !== (typeof step === 'number')) return undefined;
      entry = typeof step === 'number' ? collection.entries[step] : this.findKey(collection, step);
      // A key such as `on` or `1.0` is stored under another spelling, so an absent one is left to the outline.
      if (!entry) return undefined;
    }
    return entry?.line;
  }

  /** Of two equal keys, the last one counts. */
  private findKey({ entries }: Collection, key: string): Entry | undefined {
    const { text } = this;
    return entries.findLast(({ at }) => text[at + key.length] === ':' && text.startsWith(key, at));
  }

  /** What is inside must follow the dash on its line, or the key on the next line. */
  private readInner(entry: Entry, { isList, column }: Collection): Collection | null {
    const { text } = this;
    const after = (isList ? entry.at : text.indexOf(':', entry.at)) + 1;
    let at = after + 1;
    while (text[at] === ' ') at += 1;
    if (isList) return text[after] === ' ' ? this.readCollection(at, column + at - entry.at, entry.line) : null;
    const indent = at - after - 1;
    const isNested = text[after] === '\n' && (indent > column || (indent === column && text[at] === '-'));
    return isNested ? this.readCollection(at, indent, entry.line + 1) : null;
  }

  private readCollection(start: number, column: number, firstLine: number): Collection | null {
    const { text } = this;
    const isList = text.startsWith('- ', start);
    const entries: Entry[] = [];
    let previous = { at: start, line: firstLine };
    for (let at: number | undefined = start; at !== undefined; at = nextEntry(text, at, column, isList)) {
      PLAIN_KEY.lastIndex = at;
      if (!isList && !PLAIN_KEY.test(text)) return null;
      const entry = { at, line: previous.line + countLines(text, previous.at, at), inner: undefined };
      entries.push(entry);
      previous = entry;
    }
    return { isList, column, entries };
  }
}

/** The start of the next entry in the same column. A map's value may be a list whose dashes are in the map's column. */
function nextEntry(text: string, entry: number, column: number, isList: boolean): number | undefined {
  const search = findLineIndentedAtMost(column);
  search.lastIndex = entry;
  while (search.test(text)) {
    const start = search.lastIndex - 1;
    if (start - text.lastIndexOf('\n', start) - 1 < column) return undefined;
    const isItem = text[start] === '-' && (text[start + 1] === ' ' || text[start + 1] === '\n');
    if (isItem === isList) return start;
    if (isList) return undefined;
  }
  return undefined;
}
