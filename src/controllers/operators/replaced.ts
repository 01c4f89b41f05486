// A user's definition replaces the built-in one of the same name. It must not switch off a loss by saying nothing.
import type { Controller } from '../../graph/controller.js';
import { matchesKind, type Kind } from '../../graph/dispatch.js';
import { compileDefinition } from './compile.js';
import type { OperatorDefinition } from './definition.js';
import { BUILT_IN_DEFINITIONS } from './index.js';

/** What the replaced definition says about deletion, for the kinds whose deletion the user's does not describe. */
export function keepReplacedDeletions({ name, resources = [] }: OperatorDefinition): Controller[] {
  const replaced = BUILT_IN_DEFINITIONS.find((definition) => definition.name === name);
  if (!replaced) return [];
  const described = resources.filter(({ finalizer, deletes, destroys }) => finalizer ?? deletes ?? destroys);
  const isDescribed = (kind: Kind): boolean => described.some(({ match }) => matchesKind(match, kind));
  const { system, title, resources: supports = [] } = compileDefinition(replaced);
  const kept = supports.map((support) => ({
    match: (kind: Kind) => matchesKind(support.match, kind) && !isDescribed(kind),
    creates: support.creates?.bind(support),
    deletion: support.deletion?.bind(support),
  }));
  return [{ system, title, resources: kept }];
}
