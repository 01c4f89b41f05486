import { isAscii } from 'node:buffer';
import { formatSize, OverLimit, type Limits } from '../limits.js';
import type { FileProblem } from '../problems.js';
import { countLines } from '../syntax/lines.js';
import type { Shape } from '../syntax/parse.js';

/** A part of a file that parses by itself. Its text has one character for each byte. */
export interface Piece {
  readonly text: string;
  readonly line: number;
  /** Where the text starts among the bytes that were written. Absent if it is not exactly those bytes. */
  readonly offset?: number;
  readonly shape: Shape;
  /** Known to need no decoding. */
  readonly ascii: boolean;
}

/** How a document ended. `open` is a block list that nothing follows, where truncation would not show. */
export type Ending = 'closed' | 'open' | 'cut';

/** Receives each document as its fields, with a List's items one by one among them. */
export interface PieceSink {
  fields(piece: Piece): void;
  /** `bare` is an array that is the whole document. */
  startItems(bare: boolean, line: number): void;
  item(piece: Piece): void;
  endDocument(ending: Ending, line: number): void;
  renderedFrom(path: string): void;
  /** `kubectl cluster-info dump` starts a container's log with this line. */
  startLog(line: number, marker: string): void;
  note(line: number, problem: FileProblem): void;
  /** `certain` says that the text was meant as Kubernetes input, even if the file holds no object. */
  error(line: number, problem: FileProblem, certain?: boolean): void;
  /** Something that was asked for may not be in the file. */
  markIncomplete(): void;
}

/**
 * The bytes that are not yet split into pieces. They are held as a Latin-1 string, which has one character for each byte, and which
 * Node keeps outside the heap once it passes a megabyte.
 */
export class Window {
  text = '';
  at = 0;
  line = 1;
  /** No more bytes will come. */
  done = false;
  /** How many bytes came before `text`. */
  private passed = 0;
  private ascii = true;
  private scratch = Buffer.alloc(0);

  constructor(readonly limits: Limits) {}

  append(bytes: Buffer, last: boolean): void {
    const rest = this.text.slice(this.at);
    const endsLine = bytes.length > 0 ? bytes.at(-1) === 0x0a : rest === '' || rest.endsWith('\n');
    const joined = rest === '' && (endsLine || !last) ? bytes : this.join(rest, bytes, last && !endsLine ? '\n' : '');
    this.text = joined.toString('latin1');
    this.ascii = isAscii(joined);
    this.passed += this.at;
    this.at = 0;
    this.done = last;
  }

  /** One buffer serves the whole file: each 64 MB of new ones makes the engine collect all of its heap. */
  private join(rest: string, bytes: Buffer, ending: string): Buffer {
    const size = rest.length + bytes.length + ending.length;
    if (size > this.scratch.length) this.scratch = Buffer.allocUnsafe(Math.ceil(1.25 * size));
    this.scratch.write(rest, 'latin1');
    this.scratch.set(bytes, rest.length);
    this.scratch.write(ending, size - ending.length);
    return this.scratch.subarray(0, size);
  }

  skipTo(end: number, lines = countLines(this.text, this.at, end)): void {
    this.line += lines;
    this.at = end;
  }

  take(end: number, shape: Shape, lines?: number): Piece {
    this.refuseSize(end);
    const piece = {
      text: this.text.slice(this.at, end),
      line: this.line,
      offset: this.passed + this.at,
      shape,
      ascii: this.ascii,
    };
    this.skipTo(end, lines);
    return piece;
  }

  refuseSize(end: number): void {
    const { documentBytes } = this.limits;
    if (end - this.at > documentBytes) throw new OverLimit(`a document is larger than ${formatSize(documentBytes)}`);
  }

  /** Enough of the line to tell what it is, or undefined if more bytes are needed. */
  peekLine(from: number): string | undefined {
    const start = this.text.slice(from, from + 400);
    const end = start.indexOf('\n');
    if (end >= 0) return start.slice(0, end);
    return start.length === 400 ? start : undefined;
  }
}
