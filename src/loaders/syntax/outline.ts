import type { Path } from '../../model/json.js';

const WORTH_INDEXING = 256;

/** Where each key and list item of a text lies, in the order written. Flat, as one is built for every object asked about. */
export class Outline {
  private readonly steps: (string | number)[] = [];
  private readonly lines: number[] = [];
  /** For each entry, the position of the first entry that is not inside it. */
  private readonly ends: number[] = [];
  private line = 0;
  private nextBreak: number;
  /** The children of long collections, such as an inventory, that were asked about. */
  private indexes: Map<number, Map<string | number, number>> | undefined;

  /** With `only`, a scanner may leave out field sets, and every field at that depth but the one named. */
  constructor(
    private readonly text: string,
    private readonly only?: { readonly key: string; readonly depth: number },
  ) {
    this.nextBreak = text.indexOf('\n');
  }

  omits(key: string, depth: number): boolean {
    return this.only !== undefined && (depth === this.only.depth ? key !== this.only.key : key === 'fieldsV1');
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
    for (const step of path) {
      const match = this.child(found, step);
      if (match === undefined) break;
      found = match;
    }
    return this.lines[found];
  }

  /** Of two equal keys the last counts. */
  private child(parent: number, step: string | number): number | undefined {
    const known = this.indexes?.get(parent);
    if (known) return known.get(step);
    const end = this.ends[parent] ?? this.steps.length;
    const index = end - parent > WORTH_INDEXING ? new Map<string | number, number>() : undefined;
    let match: number | undefined;
    for (let entry = parent + 1; entry < end; entry = this.ends[entry] ?? end) {
      if (this.steps[entry] === step) match = entry;
      index?.set(this.steps[entry] ?? '', entry);
    }
    if (index) (this.indexes ??= new Map()).set(parent, index);
    return match;
  }
}
