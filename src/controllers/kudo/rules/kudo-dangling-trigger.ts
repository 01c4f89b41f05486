import type { Rule } from '../../../graph/rule.js';
import { getField, getString } from '../../../model/json.js';
import { listPackages } from '../packages.js';

export const kudoDanglingTrigger: Rule = {
  id: 'kudo-dangling-trigger',
  severity: 'error',
  summary: "A parameter's trigger names no plan",
  description: 'Instances deploy as usual, and then the webhook refuses every change to that parameter.',
  remedy: 'Add the plan, or remove the trigger so that a change runs `update` or `deploy`.',
  *check({ index }) {
    for (const pkg of listPackages(index)) {
      for (const [position, parameter] of (pkg.parameters ?? []).entries()) {
        const trigger = getString(parameter, 'trigger');
        if (trigger === undefined || getField(pkg.spec, 'plans', trigger) !== undefined) continue;
        const message = `parameter ${getString(parameter, 'name') ?? position} triggers the plan ${trigger}, which is not defined`;
        yield { ...pkg.place('parameters', position, 'trigger'), message };
      }
    }
  },
};
