// A dump repeats a few thousand words. Sharing them saves memory, and the engine finds a known key sooner.
import { fourBytesAt, mix, type Codes } from './codes.js';
import type { Lazy } from './deferred.js';
import type { Json } from '../../model/json.js';
import { resolveKey, resolvePlain } from './scalars.js';

const SLOTS = 0x2000;
const SLOT_SIZE = 16;
export const LONGEST_WORD = 4 * (SLOT_SIZE - 1);
export const PLACES = 0x4000;

/**
 * Remembers the meaning of the latest word with each hash. It also remembers which word stood in each place, where a
 * place is a number below `PLACES` that stands for the keys before it. Neighbours in a dump are alike, so checking
 * that guess usually saves finding the word's end and its hash.
 */
export class WordTable<T extends Json> {
  /** The slot of the word that was guessed or found last. */
  slot = 0;
  /** For each slot, the length of its word, and then the word's bytes in groups of four. */
  private readonly spellings = new Int32Array(SLOTS * SLOT_SIZE);
  private readonly meanings = new Array<T | undefined>(SLOTS).fill(undefined);
  private readonly slotsByPlace = new Uint16Array(PLACES);

  constructor(readonly resolve: (word: string) => T) {}

  /** The meaning of the word that stood in this place last time, if it stands at `from` and `ending` follows it. */
  guess({ bytes, view, exact }: Codes, from: number, place: number, ending: number): T | undefined {
    const { spellings } = this;
    const slot = (this.slot = this.slotsByPlace[place] ?? 0);
    let position = slot * SLOT_SIZE;
    const end = from + (spellings[position] ?? 0);
    if (bytes[end] !== ending || !exact) return undefined;
    for (let at = from; at < end; at += 4)
      if (spellings[(position += 1)] !== fourBytesAt(view, at, end)) return undefined;
    return this.meanings[slot];
  }

  /** The length of the word that was guessed. */
  get length(): number {
    return this.spellings[this.slot * SLOT_SIZE] ?? 0;
  }

  find({ bytes, view }: Codes, from: number, end: number, place: number): T {
    const length = end - from;
    if (length > LONGEST_WORD) return this.resolve(bytes.toString('latin1', from, end));
    const { spellings } = this;
    // The start, the middle and the end tell most words apart, and take no loop.
    const ends = mix(mix(length, fourBytesAt(view, from, end)), fourBytesAt(view, Math.max(from, end - 4), end));
    const slot = mix(ends, fourBytesAt(view, from + (length >> 1), end)) & (SLOTS - 1);
    this.slot = this.slotsByPlace[place] = slot;
    let position = slot * SLOT_SIZE;
    let difference = (spellings[position] ?? 0) ^ length;
    spellings[position] = length;
    for (let at = from; at < end; at += 4) {
      const group = fourBytesAt(view, at, end);
      difference |= (spellings[(position += 1)] ?? 0) ^ group;
      spellings[position] = group;
    }
    const known = this.meanings[slot];
    if (difference === 0 && known !== undefined) return known;
    return (this.meanings[slot] = this.resolve(bytes.toString('latin1', from, end)));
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

/**
 * The `fieldsV1` texts that are known to be valid, by their `hashOf`, which is quicker than the hash of a long string.
 * Objects of one kind from one controller mostly have the same.
 */
export const fieldSets = new Map<number, { readonly text: string; readonly lazy: Lazy }>();

/** Releases what was remembered about the input. */
export function forgetWords(): void {
  values.forget();
  quotedValues.forget();
  fieldSets.clear();
}
