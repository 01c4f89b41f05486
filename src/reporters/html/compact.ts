// Writes the data about objects so that each text, and each list of keys, is in the report once. The same few ids, paths
// and sentences make up most of it. A text becomes its position in a table, and a number becomes a text.

/** A record is a list that starts with a negative number, which stands for its keys. */
export type Compact = null | boolean | number | string | Compact[];

/** The keys that a record has so far. Following these links finds a list of keys without joining it. */
interface Keys {
  readonly joined: string;
  readonly next: Map<string, Keys>;
  position?: number;
}

export class Compactor {
  private readonly positions = new Map<string, number>();
  private readonly noKeys: Keys = { joined: '', next: new Map() };

  /** The table. It grows with each call of `compact`. */
  get texts(): Iterable<string> {
    return this.positions.keys();
  }

  compact(value: unknown): Compact {
    if (typeof value === 'string') return this.positionOf(value);
    if (typeof value === 'number') return String(value);
    if (typeof value === 'boolean') return value;
    if (typeof value !== 'object' || value === null) return null;
    if (Array.isArray(value)) return value.map((item) => this.compact(item));
    const record: Compact[] = [0];
    let keys = this.noKeys;
    for (const key in value) {
      const field = (value as Record<string, unknown>)[key];
      if (field === undefined) continue;
      keys = keys.next.get(key) ?? withKey(keys, key);
      record.push(this.compact(field));
    }
    record[0] = -1 - (keys.position ??= this.positionOf(keys.joined));
    return record;
  }

  private positionOf(text: string): number {
    let position = this.positions.get(text);
    if (position === undefined) this.positions.set(text, (position = this.positions.size));
    return position;
  }
}

function withKey(keys: Keys, key: string): Keys {
  const longer: Keys = { joined: `${keys.joined},${key}`, next: new Map() };
  keys.next.set(key, longer);
  return longer;
}

export function expand(value: Compact, textAt: (position: number) => string): unknown {
  if (typeof value === 'number') return textAt(value);
  if (typeof value === 'string') return Number(value);
  if (!Array.isArray(value)) return value;
  const [first] = value;
  if (typeof first !== 'number' || first >= 0) return value.map((item) => expand(item, textAt));
  const [, ...keys] = textAt(-1 - first).split(',');
  return Object.fromEntries(keys.map((key, position) => [key, expand(value[position + 1] ?? null, textAt)]));
}
