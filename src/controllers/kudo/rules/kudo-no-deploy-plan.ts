import type { Rule } from '../../../graph/rule.js';
import { getField } from '../../../model/json.js';
import { listPackages, chooseSeverity } from '../packages.js';

export const kudoNoDeployPlan: Rule = {
  id: 'kudo-no-deploy-plan',
  severity: 'error',
  summary: 'An operator has no deploy plan',
  description:
    'Creating an Instance always runs `deploy`, so the webhook refuses every Instance of such an operator. An OperatorVersion with no plans, tasks or templates at all may have been trimmed, and is a warning.',
  remedy: 'Add a plan named `deploy`.',
  *check({ index }) {
    for (const pkg of listPackages(index)) {
      if (getField(pkg.spec, 'plans', 'deploy')) continue;
      const whole = ['plans', 'tasks', 'templates'].some((key) => getField(pkg.spec, key));
      const message = 'there is no plan named deploy, so no Instance can be created';
      yield { ...pkg.place('plans'), severity: chooseSeverity(pkg, whole), message };
    }
  },
};
