import type { Span } from '../model/credentials.js';

/** Shorter values turn up in other text by chance. */
const SHORTEST = 6;
const HASH_BITS = 20;

/** Finds any of many values in a text, in time that does not grow with the number of values. */
export class ValueFinder {
  private readonly values = new Set<string>();
  /** The lengths of the values, by the hash of their first characters. */
  private readonly lengths = new Map<number, Set<number>>();
  /** Whether `lengths` has a hash. It is asked at every position of every text, and a Map is too slow for that. */
  private readonly isKnown = new Uint8Array(1 << HASH_BITS);

  /** Also finds the value as it is written in base64, in a URL and in a quoted string. */
  add(value: string): void {
    if (value.length < SHORTEST || this.values.has(value)) return;
    const bytes = Buffer.from(value);
    const inUrl = encodeURIComponent(bytes.toString());
    for (const form of [value, bytes.toString('base64'), inUrl, JSON.stringify(value).slice(1, -1)]) {
      let hash = 0;
      for (let position = 0; position < SHORTEST; position += 1) hash = roll(hash, form.charCodeAt(position));
      this.values.add(form);
      this.isKnown[hash] = 1;
      this.lengths.set(hash, (this.lengths.get(hash) ?? new Set<number>()).add(form.length));
    }
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    if (this.values.size === 0) return spans;
    let hash = 0;
    for (let position = 0; position < text.length; position += 1) {
      hash = roll(hash, text.charCodeAt(position));
      const start = position + 1 - SHORTEST;
      if (this.isKnown[hash] === 0 || start < 0) continue;
      for (const length of this.lengths.get(hash) ?? []) {
        const end = start + length;
        if (end <= text.length && this.values.has(text.slice(start, end))) spans.push([start, end]);
      }
    }
    return spans;
  }
}

/** Each step shifts the hash by four bits, so it depends on the last five characters only. */
function roll(hash: number, character: number): number {
  return ((hash << 4) ^ character) & ((1 << HASH_BITS) - 1);
}
