// Checks a file that a user wrote, such as the config, against its JSON Schema, and says in plain words what is wrong.
import { Ajv, type ErrorObject } from 'ajv';
import type { Path } from '../model/json.js';
import { memoized } from '../model/lazy.js';

export interface Problem {
  readonly path: Path;
  /** Follows the name of the field: `is not a known key`. */
  readonly message: string;
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  number: 'a number',
  object: 'a map',
  string: 'a string',
};

const compile = memoized((schema: object) => new Ajv({ allErrors: true, allowUnionTypes: true }).compile(schema));

export function findSchemaProblems(schema: object, value: unknown): Problem[] {
  const validate = compile(schema);
  if (validate(value)) return [];
  const errors = validate.errors ?? [];
  const choices = new Set(errors.flatMap(({ keyword, instancePath }) => (keyword === 'anyOf' ? instancePath : [])));
  const causes = errors.filter(({ keyword }) => keyword !== 'anyOf');
  // Where one item or a list of them is allowed, only the errors of the form that was written are of use.
  const isOtherForm = (error: ErrorObject): boolean =>
    ['type', 'const'].includes(error.keyword) &&
    choices.has(error.instancePath) &&
    causes.some(
      ({ keyword, instancePath }) =>
        instancePath.startsWith(`${error.instancePath}/`) ||
        (instancePath === error.instancePath && keyword !== 'type' && keyword !== error.keyword),
    );
  const relevant = causes.filter((error) => !isOtherForm(error));
  return relevant.map((error) => describe(error, relevant));
}

function describe(error: ErrorObject, errors: readonly ErrorObject[]): Problem {
  const { instancePath, keyword, message = 'is not valid' } = error;
  const path = instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/')));
  const parameter = (name: string, of = error): string[] =>
    [(of.params as Record<string, string | string[]>)[name] ?? []].flat();
  if (keyword === 'additionalProperties')
    return { path: [...path, ...parameter('additionalProperty')], message: 'is not a known key' };
  if (instancePath === '/version') return { path, message: 'must be 1; a later format needs a later ownergraph' };
  if (keyword === 'required') return { path, message: `needs the key ${parameter('missingProperty').join()}` };
  if (keyword === 'enum') return { path, message: `must be one of ${parameter('allowedValues').join(', ')}` };
  if (keyword === 'const') return { path, message: `must be ${parameter('allowedValue').join()}` };
  if (keyword !== 'type') return { path, message };
  const types = errors.flatMap((other) => (other.instancePath === instancePath ? parameter('type', other) : []));
  return { path, message: `must be ${[...new Set(types)].map((type) => TYPE_NAMES[type] ?? type).join(' or ')}` };
}
