import type { Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { getField, getRecord, getString } from '../../../model/json.js';
import { parameterNamed } from '../packages.js';
import { instanceManifests } from '../instance-manifests.js';
import { valueProblem } from '../parameter-values.js';

const PARAMETERS = ['spec', 'parameters'];

export const kudoInvalidInstance: Rule = {
  id: 'kudo-invalid-instance',
  severity: 'error',
  summary: "An Instance's parameters do not fit its OperatorVersion",
  description:
    'The webhook refuses an Instance that lacks a required parameter, or whose value is not of its type or in its enum. An undeclared parameter is ignored when the Instance is created and refused when it changes; that is a warning.',
  remedy: 'Set each required parameter, by its exact name, to a string that fits. Write a list as `"[a, b]"`.',
  *check({ index }) {
    for (const { object, version, pkg } of instanceManifests(index)) {
      for (const parameter of pkg.parameters ?? []) {
        const name = getString(parameter, 'name');
        const value = getField(object.body, ...PARAMETERS, name ?? '') ?? '';
        if (name === undefined || typeof value !== 'string' || isPlaceholder(value)) continue;
        const problem = valueProblem(parameter, value);
        if (problem !== undefined)
          yield { object, path: [...PARAMETERS, name], message: `parameter ${name} ${problem}` };
      }
      for (const name of Object.keys(getRecord(object.body, ...PARAMETERS))) {
        if (parameterNamed(name, pkg) !== undefined) continue;
        const message = `parameter ${name} has no effect: OperatorVersion ${version.name} does not declare it`;
        yield { object, path: [...PARAMETERS, name], severity: 'warning', message };
      }
    }
  },
};
