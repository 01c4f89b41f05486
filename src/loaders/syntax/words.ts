// A dump repeats a few thousand words. Sharing them saves memory, and the engine finds a known key sooner.
import { fourBytesAt, hashOf, type Codes } from './codes.js';
import type { Lazy } from './deferred.js';
import type { Json } from '../../model/json.js';
import { resolveKey, resolvePlain } from './scalars.js';

const SLOTS = 0x2000;
const SLOT_SIZE = 16;
const LONGEST = 4 * (SLOT_SIZE - 1);

/** Remembers the meaning of the latest word with each hash. */
export class WordTable<T extends Json> {
  /** For each slot, the length of its word, and then the word's bytes in groups of four. */
  private readonly spellings = new Int32Array(SLOTS * SLOT_SIZE);
  private readonly meanings = new Array<T | undefined>(SLOTS).fill(undefined);

  constructor(readonly resolve: (word: string) => T) {}

  find({ bytes, view }: Codes, from: number, end: number): T {
    const length = end - from;
    if (length > LONGEST) return this.resolve(bytes.toString('latin1', from, end));
    const { spellings } = this;
    const slot = hashOf(view, from, end) & (SLOTS - 1);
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
