// A definition's `shares`: objects that an operator keeps in a namespace for as long as it has work there.
import type { DeletionFact } from '../../graph/deletion-facts.js';
import { matchesKind } from '../../graph/dispatch.js';
import type { Index } from '../../graph/object-index.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';
import { applies } from './checks.js';
import { titleOf, type OperatorDefinition, type ResourceRule } from './definition.js';
import type { Selected } from './matching.js';
import { selectAll } from './selectors.js';
import type { Context } from './values.js';

function selectShared(rule: ResourceRule, context: Context): Selected[] {
  return selectAll(rule.shares, context).filter(({ target }) => isPresent(target));
}

/** For each shared object, the objects that it is kept for. */
const usersOf = memoized((definition: OperatorDefinition) =>
  memoized((index: Index) => {
    const users = new Map<Resource, Resource[]>();
    for (const rule of definition.resources?.filter(({ shares }) => shares) ?? []) {
      for (const object of index.objects.filter((each) => matchesKind(rule.match, each))) {
        const context = { definition, object, index };
        if (applies(rule, context)) for (const { target } of selectShared(rule, context)) append(users, target, object);
      }
    }
    return users;
  }),
);

export function findSharedRemovals(
  rule: ResourceRule,
  context: Context,
  controllers: readonly Resource[],
): DeletionFact[] {
  const { definition, object, index } = context;
  return selectShared(rule, context).map(({ target }) => ({
    is: 'deleted-after',
    object: target,
    because: `${titleOf(definition)} deletes it with the last ${object.kind} that uses it`,
    needs: controllers,
    lastOf: usersOf(definition)(index).get(target),
  }));
}

export function findSharedReturns({ definition, object, index }: Context): DeletionFact[] {
  return (usersOf(definition)(index).get(object) ?? []).map((by) => ({ is: 'recreated', by, because: 'at once' }));
}
