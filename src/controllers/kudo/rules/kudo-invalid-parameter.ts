import type { Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { getField, getBoolean, getList, getString, type Json } from '../../../model/json.js';
import { listPackages, chooseSeverity } from '../packages.js';
import { asParameterValue, PARAMETER_TYPES, parameterType, valueProblem } from '../parameter-values.js';

/** `fatal`: it also stops a plan, and not only the CLI's verifier. */
type ParameterMistake = readonly [field: string, problem: string, fatal?: boolean];

export const kudoInvalidParameter: Rule = {
  id: 'kudo-invalid-parameter',
  severity: 'error',
  summary: 'A parameter is declared twice, or with a default that does not fit',
  description:
    "The CLI's verifier refuses such a package. An OperatorVersion still deploys, with the bad default rendered as it is, so there it is a warning.",
  remedy:
    'Give each parameter a distinct name, a default of its type and in its enum, and a default or `required` if it is immutable.',
  *check({ index }) {
    for (const pkg of listPackages(index)) {
      const seen = new Set<string>();
      for (const [position, parameter] of (pkg.parameters ?? []).entries()) {
        const name = getString(parameter, 'name');
        const problems = [...problemsOf(parameter, !pkg.object)];
        if (name === undefined) problems.push(['name', 'has no name']);
        else if (seen.has(name.toLowerCase())) problems.push(['name', 'is declared twice, ignoring case']);
        else if (/[;,]/.test(name)) problems.push(['name', 'has a ; or a , in its name']);
        seen.add(name?.toLowerCase() ?? '');
        for (const [field, problem, fatal = false] of problems) {
          const message = `parameter ${name ?? position + 1} ${problem}`;
          yield { ...pkg.place('parameters', position, field), severity: chooseSeverity(pkg, fatal), message };
        }
      }
    }
  },
};

function* problemsOf(parameter: Json, packaged: boolean): Iterable<ParameterMistake> {
  const type = parameterType(parameter);
  const defaultValue = getField(parameter, 'default') ?? null;
  if (!PARAMETER_TYPES.includes(type) && !packaged)
    yield ['value-type', `has a type that is not one of ${PARAMETER_TYPES.join(', ')}`];
  // In a package an omitted `required` means true.
  if (getBoolean(parameter, 'immutable') && defaultValue === null && !(getBoolean(parameter, 'required') ?? packaged))
    yield ['immutable', 'is immutable, but is not required and has no default'];
  const choices = getList(parameter, 'enum').map(asParameterValue);
  const invalidChoice = choices.map((choice) => valueProblem({ type }, choice)).find(Boolean);
  if (Array.isArray(getField(parameter, 'enum')) && choices.length === 0) yield ['enum', 'has an empty enum'];
  else if (invalidChoice !== undefined) yield ['enum', `has an enum whose items ${invalidChoice}`];
  else if (defaultValue !== null && !isPlaceholder(defaultValue)) {
    const problem = valueProblem(parameter, asParameterValue(defaultValue));
    // A list or a map is parsed before any template is rendered.
    if (problem !== undefined) yield ['default', `has a default that ${problem}`, problem.includes('YAML')];
  }
}
