import type { LogText } from '../../model/container-logs.js';
import { formatSize, MEGABYTE } from '../limits.js';
import { LOG_END } from '../text/noise.js';
import { START_MARKER, type LocatedLog } from './locate.js';

export const LONGEST_LOG = 32 * MEGABYTE;

/** Takes the lines of a file one by one, and keeps the last ones of one log. */
export class LogTail {
  private lines: string[] = [];
  /** How many of `lines` are no longer wanted. They are removed in batches. */
  private dropped = 0;
  private size = 0;
  private firstLine = 1;
  private state: 'before' | 'inside' | 'after';
  private problem: string | undefined;

  constructor(
    readonly log: LocatedLog,
    private readonly tail: number,
  ) {
    this.state = log.hasMarkers ? 'before' : 'inside';
  }

  add(text: string, line: number): void {
    if (this.state === 'before' && this.isStartMarker(text)) {
      this.state = 'inside';
      this.firstLine = line + 1;
    } else if (this.state === 'inside') {
      // When a log does not end with a line break, the marker follows it on the same line.
      const end = this.log.hasMarkers ? text.indexOf(LOG_END) : -1;
      if (end >= 0) this.state = 'after';
      if (end !== 0) this.keep(end < 0 ? text : text.slice(0, end));
    }
  }

  /** `failure` says why the file could not be read to its end. */
  finish(failure: string | undefined): LogText {
    const lines = this.lines.slice(this.dropped);
    const absence = this.state === 'before' ? 'the file holds no log of this container' : undefined;
    const problem = (this.state === 'after' ? undefined : failure) ?? absence ?? this.problem;
    const text = lines.length === 0 ? '' : `${lines.join('\n')}\n`;
    return problem === undefined ? { text, line: this.firstLine } : { text, line: this.firstLine, problem };
  }

  private isStartMarker(text: string): boolean {
    const { log } = this;
    const [, container = log.container, namespace, pod] = START_MARKER.exec(text) ?? [];
    return namespace === log.namespace && pod === log.pod && container === log.container;
  }

  private keep(text: string): void {
    this.lines.push(text);
    this.size += text.length + 1;
    while (this.lines.length - this.dropped > this.tail) this.dropFirst();
    while (this.size > LONGEST_LOG && this.lines.length - this.dropped > 1) {
      this.dropFirst();
      this.problem = `only the last ${formatSize(LONGEST_LOG)} of the log were read`;
    }
    if (this.dropped > 1000 && 2 * this.dropped > this.lines.length) {
      this.lines = this.lines.slice(this.dropped);
      this.dropped = 0;
    }
  }

  private dropFirst(): void {
    this.size -= (this.lines[this.dropped]?.length ?? 0) + 1;
    this.lines[this.dropped] = '';
    this.dropped += 1;
    this.firstLine += 1;
  }
}
