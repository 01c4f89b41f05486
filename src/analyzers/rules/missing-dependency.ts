import { causes } from '../../graph/causes.js';
import { isGone } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { groupBy, sortedBy, unique } from '../../model/order.js';
import { listed, nameOf } from '../../model/words.js';
import { aboveFailures, isFailing, withDependents } from '../diagnosis/causes.js';

export const missingDependency: Rule = {
  id: 'missing-dependency',
  severity: 'error',
  about: 'absence',
  nextCommand: 'trace',
  summary: 'Something that an object needs is gone',
  description:
    'A definition, a source, a ProviderConfig or a Secret is absent although its kind was captured. What needs it may still say Ready, because nothing updates its status.',
  remedy: 'Restore it, or point its users at another one.',
  *check(graph) {
    const unmet = graph.needs.filter(({ weight, target }) => weight !== 'optional' && isGone(target));
    for (const [target, needs] of groupBy(unmet, (need) => need.target)) {
      const [first] = sortedBy(needs, ({ weight, object }) => `${Number(weight !== 'required')} ${object.id}`);
      if (!first) continue;
      const { object, role, weight, without, proof } = first;
      const users = unique(needs.map((need) => need.object));
      const breaks =
        weight === 'required' || users.some((user) => isFailing(user, graph) || aboveFailures(graph).has(user));
      const names = listed(users.map(nameOf).sort());
      const consequence = without === undefined ? '' : users.length > 1 ? `. For each, ${without}` : `, so ${without}`;
      yield {
        object,
        path: proof.object === object ? proof.path : undefined,
        severity: breaks ? 'error' : 'warning',
        message: `${nameOf(target)} is gone. ${names} ${users.length > 1 ? 'need' : 'needs'} it as ${users.length > 1 ? 'their' : 'its'} ${role}${consequence}.`,
        related: [target, ...withDependents(users, graph)],
        remedy: `Restore ${nameOf(target)}, or point ${users.length > 1 ? 'its users' : nameOf(object)} at another one.`,
        cause: causes.absence(target),
        urgency: users.some((user) => graph.healthOf(user).platform) ? 'platform' : undefined,
        key: target.id,
      };
    }
  },
};
