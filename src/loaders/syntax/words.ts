// A dump repeats a few thousand words. Sharing them saves memory, and the engine finds a known key sooner.
import type { Lazy } from './deferred.js';
import type { Json } from '../../model/json.js';
import { resolveKey, resolvePlain } from './scalars.js';

const SLOTS = 0x2000;
const LONGEST = 64;

/** Remembers the meaning of the latest word with each hash. */
export class WordTable<T extends Json> {
  private readonly spellings = new Uint8Array(SLOTS * LONGEST);
  private readonly lengths = new Uint8Array(SLOTS);
  private readonly meanings = new Array<T | undefined>(SLOTS).fill(undefined);

  constructor(readonly resolve: (word: string) => T) {}

  /** `codes` holds one Latin-1 character in each byte. */
  find(codes: Buffer, from: number, end: number, hash: number): T {
    const length = end - from;
    if (length === 0 || length > LONGEST) return this.resolve(codes.toString('latin1', from, end));
    const { spellings } = this;
    const slot = (hash ^ (hash >>> 13)) & (SLOTS - 1);
    const offset = slot * LONGEST - from;
    let at = from;
    if (this.lengths[slot] === length) while (at < end && spellings[offset + at] === codes[at]) at += 1;
    const known = this.meanings[slot];
    if (at === end && known !== undefined) return known;
    for (; at < end; at += 1) spellings[offset + at] = codes[at] ?? 0;
    this.lengths[slot] = length;
    return (this.meanings[slot] = this.resolve(codes.toString('latin1', from, end)));
  }

  forget(): void {
    this.meanings.fill(undefined);
  }
}

/** The engine's own copy of a property name, which it can store under without a look-up. */
function asPropertyName(key: string): string {
  const holder = Object.create(null) as Record<string, boolean>;
  holder[key] = true;
  return Object.keys(holder)[0] ?? key;
}

export const keys = new WordTable((word) => asPropertyName(resolveKey(word)));
export const values = new WordTable(resolvePlain);
/** These are mostly times, which the objects of one rollout share. */
export const quotedValues = new WordTable((word) => word);

/** The `fieldsV1` texts that are known to be valid. Objects of one kind from one controller mostly have the same. */
export const fieldSets = new Map<string, Lazy>();

/** Releases what was remembered about the input. */
export function forgetWords(): void {
  values.forget();
  quotedValues.forget();
  fieldSets.clear();
}
