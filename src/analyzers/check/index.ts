import type { Graph } from '../../graph/graph.js';
import type { Controller } from '../../graph/controller.js';
import type { Rule } from '../../graph/rule.js';
import { memoized } from '../../model/lazy.js';
import { GENERAL_RULES } from '../rules/index.js';
import { REPOSITORY_RULES } from '../rules/repository.js';
import type { Raised } from './raised.js';
import { applyPolicy, type Policy, type Verdict } from './policy.js';
import { lowerIfUnapplied } from './unapplied.js';

export function rulesOf(controllers: readonly Controller[]): Rule[] {
  return [...GENERAL_RULES, ...REPOSITORY_RULES, ...controllers.flatMap(({ rules = [] }) => rules)];
}

/** Each rule runs once on a graph, however many questions are asked of it. */
const raisedIn = memoized((graph: Graph) =>
  memoized((rule: Rule): Raised[] =>
    Array.from(rule.check(graph), (report) => lowerIfUnapplied({ rule, report, graph })),
  ),
);

export function raise(graph: Graph, rules: readonly Rule[]): Raised[] {
  return rules.flatMap(raisedIn(graph));
}

/** `more` is what was raised about another input, such as a capture that supplies definitions. */
export function check(graph: Graph, policy: Policy = {}, more: readonly Raised[] = []): Verdict {
  const rules = rulesOf(graph.controllers).filter(({ id }) => policy.rules?.[id] !== 'off');
  return applyPolicy([...more, ...raise(graph, rules)], policy);
}
