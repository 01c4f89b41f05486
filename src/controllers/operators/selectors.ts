// Finds the objects that a selector in a definition picks: those that match it and pass its checks.
import type { Resource } from '../../graph/resource.js';
import { applies, meetsWhere } from './checks.js';
import { toList, type OneOrMany, type Selector } from './definition.js';
import { findMatching, isMatching, type Selected } from './matching.js';
import type { Context } from './values.js';

/** Does not look at the selector's `when` and `unless`. */
export function select(selector: Selector, context: Context): Selected[] {
  return findMatching(selector, context).filter(({ target }) => meetsWhere(target, selector, context));
}

/** What each selector picks if its `when` and `unless` allow it, together with that selector. */
export function selectAll<T extends Selector>(
  selectors: OneOrMany<T> | undefined,
  context: Context,
): (Selected & { selector: T })[] {
  return toList(selectors).flatMap((selector) =>
    applies(selector, context) ? select(selector, context).map((selected) => ({ ...selected, selector })) : [],
  );
}

/** Whether the selector would pick this object, in whichever namespace it is. */
export function fits(target: Resource, selector: Selector, context: Context): boolean {
  return isMatching(target, selector, context) && meetsWhere(target, selector, context);
}
