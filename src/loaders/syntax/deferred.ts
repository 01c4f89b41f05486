// Fields that are parsed at their first use. A closure for each would make every holder a slow, large dictionary,
// so all share one accessor per key, and the text sits in a private field that no enumeration sees.
import type { Json, JsonObject } from '../../model/json.js';
import type { Limits } from '../limits.js';

type Parse = (text: string, limits: Limits) => Json | undefined;

interface Pending {
  text: string | undefined;
  value: Json | undefined;
  readonly limits: Limits;
  readonly parse: Parse;
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- lets a subclass put its field on a plain object
class Adopter {
  constructor(target: object) {
    return target;
  }
}

class Holder extends Adopter {
  readonly #pending: Pending;

  constructor(target: object, pending: Pending) {
    super(target);
    this.#pending = pending;
  }

  static holds(target: object): boolean {
    return #pending in target;
  }

  static readonly accessor: PropertyDescriptor = {
    enumerable: true,
    configurable: true,
    get(this: Holder): Json | undefined {
      const pending = this.#pending;
      if (pending.text !== undefined) pending.value = pending.parse(pending.text, pending.limits);
      pending.text = undefined;
      return pending.value;
    },
    set(this: Holder, value: Json): void {
      this.#pending.text = undefined;
      this.#pending.value = value;
    },
  };
}

/** An object has room for one such field. Says whether this one was taken. */
export function defer(target: JsonObject, key: string, text: string, limits: Limits, parse: Parse): boolean {
  if (Holder.holds(target)) return false;
  Object.defineProperty(new Holder(target, { text, value: undefined, limits, parse }), key, Holder.accessor);
  return true;
}
