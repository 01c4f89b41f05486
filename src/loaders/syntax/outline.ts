import type { Path } from '../../model/json.js';

/** Where each key and list item of a text lies, in the order written. Flat, as one is built for every object asked about. */
export class Outline {
  private readonly steps: (string | number)[] = [];
  private readonly lines: number[] = [];
  /** For each entry, the position of the first entry that is not inside it. */
  private readonly ends: number[] = [];
  private line = 0;
  private nextBreak: number;

  constructor(private readonly text: string) {
    this.nextBreak = text.indexOf('\n');
  }

  /** Offsets must not decrease from call to call. */
  open(step: string | number, offset: number): number {
    while (this.nextBreak >= 0 && this.nextBreak < offset) {
      this.line += 1;
      this.nextBreak = this.text.indexOf('\n', this.nextBreak + 1);
    }
    this.lines.push(this.line);
    this.ends.push(0);
    return this.steps.push(step) - 1;
  }

  close(entry: number): void {
    this.ends[entry] = this.steps.length;
  }

  /** How many lines lie above the field, or above its nearest ancestor. */
  find(path: Path): number | undefined {
    let found = -1;
    let end = this.steps.length;
    for (const step of path) {
      let match = -1;
      // Of two equal keys the last counts.
      for (let entry = found + 1; entry < end; entry = this.ends[entry] ?? end) {
        if (this.steps[entry] === step) match = entry;
      }
      if (match < 0) break;
      found = match;
      end = this.ends[match] ?? end;
    }
    return this.lines[found];
  }
}

export function countLines(text: string, from = 0, to = text.length): number {
  // The slice keeps each search from running past the end, which would be quadratic on one long line.
  const span = text.slice(from, to);
  let count = 0;
  for (let at = span.indexOf('\n'); at >= 0; at = span.indexOf('\n', at + 1)) count += 1;
  return count;
}
