// A definition's `goesWith`: objects that an operator made from another object, and deletes when that one goes.
import type { DeletedAfter } from '../../graph/deletion-facts.js';
import { matchesKind } from '../../graph/dispatch.js';
import type { Graph } from '../../graph/graph.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import type { Proof } from '../../model/evidence.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { applies } from './checks.js';
import { titleOf, type OperatorDefinition } from './definition.js';
import { selectAll } from './selectors.js';
import type { Context } from './values.js';

/** Only the generated object names its inputs, so the links are turned around once for the whole input. */
const followersOf = memoized((definition: OperatorDefinition) =>
  memoized((index: Index) => {
    const followers = new Map<Resource, { object: Resource; proof: Proof }[]>();
    for (const rule of definition.resources?.filter(({ goesWith }) => goesWith) ?? []) {
      for (const object of index.objects) {
        const context = { definition, object, index };
        if (!matchesKind(rule.match, object) || !applies(rule, context)) continue;
        for (const { target, proof } of selectAll(rule.goesWith, context)) append(followers, target, { object, proof });
      }
    }
    return followers;
  }),
);

export function findFollowers(
  context: Context,
  graph: Graph,
  findControllers: (context: Context) => Resource[],
): DeletedAfter[] {
  const { definition, object: input, index } = context;
  return (followersOf(definition)(index).get(input) ?? []).map(({ object, proof }) => {
    const owner = graph.ownerOf(object)?.owner;
    return {
      is: 'deleted-after',
      object,
      because: `${titleOf(definition)} made it from ${nameOf(input)}, and deletes it with that`,
      proof,
      needs: findControllers({ ...context, object }),
      // Its owner, such as a policy, does not make it again without the input.
      by: owner === input ? undefined : owner,
    };
  });
}
