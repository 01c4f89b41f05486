// Fields that are parsed at their first use. A getter of its own on each object would make V8 store the object as a
// slow, large dictionary. So all share one getter, which finds the text in a private field that no enumeration sees.
import type { Json, JsonObject } from '../../model/json.js';

/** Returns the field's value, which it parses at the first call. Holders with the same text can share one. */
export type Lazy = () => Json | undefined;

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- lets a subclass put its field on a plain object
class Adopter {
  constructor(target: object) {
    return target;
  }
}

class Holder extends Adopter {
  #lazy: Lazy;

  constructor(target: object, lazy: Lazy) {
    super(target);
    this.#lazy = lazy;
  }

  static holds(target: object): boolean {
    return #lazy in target;
  }

  static readonly accessor: PropertyDescriptor = {
    enumerable: true,
    configurable: true,
    get(this: Holder): Json | undefined {
      return this.#lazy();
    },
    set(this: Holder, value: Json): void {
      this.#lazy = () => value;
    },
  };
}

/** An object can have only one such field. Returns false if it has one already. */
export function defer(target: JsonObject, key: string, lazy: Lazy): boolean {
  if (Holder.holds(target)) return false;
  Object.defineProperty(new Holder(target, lazy), key, Holder.accessor);
  return true;
}
