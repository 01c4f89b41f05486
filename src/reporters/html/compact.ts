// Writes the data about objects so that each text, and each list of keys, is in the report once. The same few ids, paths
// and sentences make up most of it. A value starts with one whole number, in groups of seven bits as in Protocol Buffers.
// The remainder of that number says what sort of value it is, and the quotient is described below.
import { Numbering } from '../../analyzers/report/numbering.js';

/** The position of the text. */
const TEXT = 0;
/** The position of the text that lists the keys. The values follow. */
const RECORD = 1;
/** The length. The items follow. */
const LIST = 2;
/** The number itself, if it is whole and not negative. */
const COUNT = 3;
/** The position of its JSON, for a boolean, null or any other number. */
const OTHER = 4;
const SORTS = 5;

/** The keys that a record has so far. Following these links finds a list of keys without joining it. */
class Keys {
  readonly next = new Map<string, Keys>();
  position: number | undefined;
  /** Records that are alike follow each other, so the next key and this key's value are often the same as last time. */
  latest: Keys | undefined;
  value: unknown;
  code = -1;

  constructor(
    readonly key = '',
    readonly joined = '',
  ) {}

  with(key: string): Keys {
    if (this.latest?.key === key) return this.latest;
    let longer = this.next.get(key);
    if (!longer) this.next.set(key, (longer = new Keys(key, `${this.joined},${key}`)));
    return (this.latest = longer);
  }
}

export class Compactor {
  private readonly table = new Numbering();
  private readonly noKeys = new Keys();
  private readonly codes: number[] = [];
  private length = 0;

  /** The table. It grows with each call of `compact`. */
  get texts(): Iterable<string> {
    return this.table.numbers.keys();
  }

  compact(values: readonly unknown[]): Uint8Array {
    this.length = 0;
    for (const value of values) this.add(value);
    const bytes = new Uint8Array(this.length * 5);
    let end = 0;
    for (let at = 0; at < this.length; at += 1) {
      let code = this.codes[at] ?? 0;
      for (; code > 127; code >>>= 7) bytes[end++] = code | 128;
      bytes[end++] = code;
    }
    return bytes.subarray(0, end);
  }

  private add(value: unknown): number {
    const at = this.length++;
    // A record's keys are known only after its values, so its place is taken first.
    this.codes[at] = 0;
    return (this.codes[at] = this.codeOf(value));
  }

  private codeOf(value: unknown): number {
    if (typeof value === 'string') return this.table.numberOf(value) * SORTS + TEXT;
    if (typeof value === 'number' && value === (value & 0xfffffff)) return value * SORTS + COUNT;
    if (typeof value !== 'object' || value === null) return this.table.numberOf(jsonOf(value)) * SORTS + OTHER;
    if (Array.isArray(value)) {
      for (const item of value) this.add(item);
      return value.length * SORTS + LIST;
    }
    let keys = this.noKeys;
    for (const key in value) {
      const field = (value as Record<string, unknown>)[key];
      if (field === undefined) continue;
      keys = keys.with(key);
      if (field === keys.value) this.codes[this.length++] = keys.code;
      else if (typeof field === 'object' && field !== null) this.add(field);
      else {
        keys.value = field;
        keys.code = this.add(field);
      }
    }
    return (keys.position ??= this.table.numberOf(keys.joined)) * SORTS + RECORD;
  }
}

function jsonOf(value: unknown): string {
  return typeof value === 'boolean' || Number.isFinite(value) ? String(value) : 'null';
}

/** The values of one block. */
export function expand(bytes: Uint8Array, textAt: (position: number) => string): unknown[] {
  let at = 0;
  const read = (): unknown => {
    let code = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) code |= ((byte = bytes[at++] ?? 0) & 127) << shift;
    const [sort, number] = [code % SORTS, Math.floor(code / SORTS)];
    if (sort === COUNT) return number;
    if (sort === LIST) return Array.from({ length: number }, read);
    const text = textAt(number);
    if (sort !== RECORD) return sort === TEXT ? text : JSON.parse(text);
    const [, ...keys] = text.split(',');
    return Object.fromEntries(keys.map((key) => [key, read()]));
  };
  const values: unknown[] = [];
  while (at < bytes.length) values.push(read());
  return values;
}
