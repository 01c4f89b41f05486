// Cuts a stream of text into JSON records. They may be one to a line, follow a time stamp, be indented, or be the items
// of an array or of an export's wrapper, so that no form of a log has to fit in memory.
import { parseJson, type Json } from '../../model/json.js';

export interface RecordSink {
  record(value: Json, line: number): void;
  /** A record that starts on this line is cut short or is not JSON. */
  damaged(line: number): void;
  /** Whether a whole line can be dropped without being parsed. */
  skips(line: string): boolean;
}

/** The start of an export, up to the array that holds its records. */
const WRAPPER =
  /\{(?:\s*"\w+"\s*:\s*(?:"[^"\\\n]*"|\[[^[\]{}]*\]|\{\}),)*\s*"(?:events|logEvents|records|entries|items)"\s*:\s*\[/y;
const LONGEST_WRAPPER = 2048;
/** An API server that restarts after a crash goes on writing in the middle of the line that was cut. */
const EVENT_START = '{"kind":"Event","apiVersion":"audit.k8s.io/';

const NEWLINE = 10;
const QUOTE = 34;
const BACKSLASH = 92;
const OPENING_BRACE = 123;
const CLOSING_BRACE = 125;

export class RecordCutter {
  private rest = '';
  private line = 1;
  /** The start of this line was given up, so the remainder is too. */
  private dropsLine = false;

  constructor(
    private readonly sink: RecordSink,
    private readonly longestRecord: number,
  ) {}

  write(chunk: string, isLast: boolean): void {
    const text = this.rest + chunk;
    let position = 0;
    let lineEnd = endOfLine(text, 0);
    let triedLine = 0;
    const moveTo = (next: number): void => {
      for (position = next; lineEnd < position; lineEnd = endOfLine(text, lineEnd + 1)) this.line += 1;
    };
    if (this.dropsLine) moveTo(lineEnd);
    this.dropsLine &&= lineEnd === text.length;

    for (;;) {
      const start = text.indexOf('{', position);
      moveTo(start < 0 ? text.length : start);
      if (start < 0 || (!isLast && text.length - start < LONGEST_WRAPPER)) break;
      WRAPPER.lastIndex = start;
      if (!text.startsWith(EVENT_START, start) && WRAPPER.test(text)) {
        triedLine = this.line;
        moveTo(WRAPPER.lastIndex);
        continue;
      }
      // Nearly always the rest of the line is the record, and then the search for its end can be saved.
      const isUntried = triedLine !== this.line && lineEnd < text.length;
      triedLine = this.line;
      if (isUntried && this.readLine(text.slice(start, lineEnd))) {
        moveTo(lineEnd);
        continue;
      }
      const end = findEnd(text, start);
      if (end === undefined && !isLast && text.length - start <= this.longestRecord) break;
      const value = end === undefined ? undefined : parseJson(text.slice(start, end));
      if (end !== undefined && value !== undefined) {
        this.sink.record(value, this.line);
        moveTo(end);
        continue;
      }
      this.sink.damaged(this.line);
      const glued = text.slice(start + 1, lineEnd).indexOf(EVENT_START);
      this.dropsLine = glued < 0 && lineEnd === text.length;
      moveTo(glued < 0 ? lineEnd : start + 1 + glued);
    }
    this.rest = text.slice(position);
  }

  private readLine(line: string): boolean {
    if (!line.endsWith('}')) return false;
    if (this.sink.skips(line) && !line.includes(EVENT_START, 1)) return true;
    const value = parseJson(line);
    if (value !== undefined) this.sink.record(value, this.line);
    return value !== undefined;
  }
}

function endOfLine(text: string, from: number): number {
  const found = text.indexOf('\n', from);
  return found < 0 ? text.length : found;
}

/** Where the record ends or plainly breaks off. Returns undefined if the text ends first. */
function findEnd(text: string, start: number): number | undefined {
  let depth = 0;
  let isInString = false;
  for (let position = start; position < text.length; position += 1) {
    const character = text.charCodeAt(position);
    if (character === NEWLINE) {
      if (isInString || text.charCodeAt(position + 1) === OPENING_BRACE) return position;
    } else if (character === QUOTE) isInString = !isInString;
    else if (isInString) position += character === BACKSLASH ? 1 : 0;
    else if (character === OPENING_BRACE) depth += 1;
    else if (character === CLOSING_BRACE && (depth -= 1) === 0) return position + 1;
  }
  return undefined;
}
