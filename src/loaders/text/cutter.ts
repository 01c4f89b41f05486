// Finds the documents in a stream of text, and steps over what lies between them.
import { OverLimit, type Limits } from '../limits.js';
import { repaired, type FileProblem } from '../problems.js';
import { UNRENDERED_TEMPLATE } from '../syntax/parse.js';
import { BlockCutter, DOCUMENT_MARKER } from './block-cutter.js';
import { FlowCutter } from './flow-cutter.js';
import { classifyNoise, describeWrongOutput, KUBECTL_ERROR, LOG_END, NOISE_NOTES, type Noise } from './noise.js';
import { Window, type PieceSink } from './window.js';

const BYTE_ORDER_MARK = '\xef\xbb\xbf';
const OPENS_FLOW = /^(?:\{(?!\{)|\[\s*(?:[[\]{"'#]|$))/;
const OPENS_BLOCK = /^(?:[-?](?:[ \t]|$)|[&!]\S|.*?:(?:[ \t]|$))/;
const SURELY_A_DOCUMENT = /^(?:(?:apiVersion|kind):|- apiVersion:|\{\s*(?:"|$)|\[$)/;
const NOT_YAML: FileProblem = {
  code: 'invalid-syntax',
  message: 'this text is neither YAML nor JSON, and was skipped',
};

export class Cutter {
  private readonly window: Window;
  private document: BlockCutter | FlowCutter | undefined;
  /** `prose` lasts until something that is surely a document. */
  private mode: 'open' | 'prose' | 'logs' = 'open';
  private fenced = false;
  private started = false;
  private skippedLines = 0;

  constructor(
    private readonly sink: PieceSink,
    limits: Limits,
  ) {
    this.window = new Window(limits);
  }

  get line(): number {
    return this.window.line;
  }

  get hasSkippedTooMuch(): boolean {
    return this.skippedLines > this.window.limits.skippedLines;
  }

  /** Whether the bytes at hand match. */
  holds(pattern: RegExp): boolean {
    return pattern.test(this.window.text);
  }

  /** Throws `OverLimit`, after which the rest of the file cannot be cut. */
  write(bytes: Buffer, last: boolean): void {
    const { window } = this;
    window.append(bytes, last);
    // Text above a fence is prose, even where it would pass for a key.
    if (!this.started && /^(?:```|~~~)/m.test(window.text.slice(0, 8192))) this.mode = 'prose';
    this.started = true;
    for (;;) {
      if (this.document?.run() === false) break;
      this.document = undefined;
      if (window.at >= window.text.length || !(this.mode === 'logs' ? this.skipLogs() : this.nextLine())) break;
    }
    window.refuseSize(window.text.length);
    if (last && this.mode === 'logs') {
      this.sink.error(window.line - 1, { code: 'truncated', message: 'the file is truncated: it ends inside a log' });
    }
  }

  private nextLine(): boolean {
    const { window, sink } = this;
    if (window.text.startsWith(BYTE_ORDER_MARK, window.at)) window.at += BYTE_ORDER_MARK.length;
    let start = window.at;
    while (window.text[start] === ' ' || window.text[start] === '\t') start += 1;
    const line = window.peekLine(start);
    if (line === undefined) return false;
    const noise = line === '' ? undefined : classifyNoise(line);
    const isMarker = DOCUMENT_MARKER.test(line);
    const isBetweenDocuments = line === '' || noise !== undefined || isMarker || /^(?:#|\/\/|%YAML|%TAG)/.test(line);
    const wrongOutput = isBetweenDocuments
      ? undefined
      : describeWrongOutput(line, window.text.slice(start, start + 1000));
    const mayOpen = this.mode === 'open' || (start === window.at && SURELY_A_DOCUMENT.test(line));
    if (!isBetweenDocuments && mayOpen && wrongOutput === undefined && this.open(line, start)) return true;

    const end = window.text.indexOf('\n', start);
    if (end < 0) return false;
    if (noise === 'logs') sink.startLog(window.line, line);
    if (noise) this.report(noise);
    else if (isMarker) this.marker(line);
    else if (line.startsWith('# Source: ')) sink.renderedFrom(line.slice('# Source: '.length).trim());
    else if (!isBetweenDocuments && this.mode === 'open') {
      const cause = line.startsWith('{{') ? UNRENDERED_TEMPLATE : NOT_YAML;
      sink.error(window.line, wrongOutput ?? cause, wrongOutput !== undefined);
      this.mode = 'prose';
    }
    window.at = end + 1;
    window.line += 1;
    this.skippedLines += 1;
    if (this.hasSkippedTooMuch)
      throw new OverLimit(`over ${window.limits.skippedLines} lines in a row hold no document`);
    return true;
  }

  private open(line: string, start: number): boolean {
    const { window, sink } = this;
    if (OPENS_FLOW.test(line)) {
      window.at = start;
      this.document = new FlowCutter(window, sink);
    } else if (OPENS_BLOCK.test(line) && !line.startsWith('{{')) {
      const indent = window.text.slice(window.at, start).search(/\t|$/);
      this.document = new BlockCutter(window, sink, indent, line, (noise) => {
        this.report(noise);
      });
    } else return false;
    this.skippedLines = 0;
    this.mode = 'open';
    return true;
  }

  private marker(line: string): void {
    this.mode = 'open';
    if (/^(?:-+|\.\.\.)[ \t]*(?:#.*)?$/.test(line)) return;
    const message = 'only a comment may follow `---` on its line; kubectl refuses anything else';
    this.sink.error(this.window.line, { code: 'invalid-syntax', message });
  }

  private report(noise: Noise): void {
    const { window, sink } = this;
    const note = NOISE_NOTES[noise];
    if (note !== undefined) sink.note(window.line, repaired(note));
    if (noise === 'logs') this.mode = 'logs';
    else if (noise === 'fence') {
      this.fenced = !this.fenced;
      this.mode = this.fenced ? 'open' : 'prose';
    } else if (noise === 'failure') {
      sink.note(window.line, KUBECTL_ERROR);
      sink.markIncomplete();
    }
  }

  /** A log may hold anything, manifests too, and its end marker may stand in the middle of a line. */
  private skipLogs(): boolean {
    const { window } = this;
    const marker = window.text.indexOf(LOG_END, window.at);
    const end = marker < 0 ? -1 : window.text.indexOf('\n', marker);
    if (end >= 0) {
      window.skipTo(end + 1);
      this.mode = 'open';
      return true;
    }
    const kept = window.done ? 0 : LOG_END.length;
    window.skipTo(marker >= 0 ? marker : Math.max(window.at, window.text.length - kept));
    return false;
  }
}
