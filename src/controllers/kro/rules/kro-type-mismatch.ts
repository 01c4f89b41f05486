import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { formatPath, type JsonObject } from '../../../model/json.js';
import { DYNAMIC, elementOf, kindOf, nameOfType, unwrapped } from '../cel-kinds.js';
import { typedFields, type TypedField } from '../field-types.js';
import { isOlderThan } from '../versions.js';
import { graphsToCheck, type Field } from '../resource-graph.js';

const NEEDED: Partial<Record<Field['place'], JsonObject>> = {
  readyWhen: { type: 'boolean' },
  includeWhen: { type: 'boolean' },
  forEach: { type: 'array' },
};

/** What a field takes although an operator would not. */
const CONVERTED = ['integer number', 'map object', 'object map', 'null object'];

export const kroTypeMismatch: Rule = {
  id: 'kro-type-mismatch',
  severity: 'error',
  summary: 'An expression reads an undeclared field, or has the wrong type',
  description:
    'From 0.6 kro checks the types of expressions against the schema and the kinds of its nodes, and converts nothing by itself. A mismatch turns the definition Inactive.',
  remedy: 'Declare the field in `spec.schema.spec`, or convert the value, as in `${string(schema.spec.port)}`.',
  *check({ index }) {
    for (const [object] of graphsToCheck(index)) {
      for (const [field, typed] of typedFields(object, index)) {
        const place = formatPath(field.path);
        for (const problem of typed.problems.length > 0 ? typed.problems : resultProblems(field, typed, index))
          yield {
            object,
            path: field.path,
            key: `${String(field.path.at(-1))} ${problem}`,
            message: `${place} ${problem}`,
          };
      }
    }
  },
};

function resultProblems({ place, standalone }: Field, { types, wanted }: TypedField, index: Index): string[] {
  const [only = {}] = types;
  const needed = NEEDED[place];
  if (needed && standalone && only === DYNAMIC)
    return [`gives ${nameOfType(only)} where ${nameOfType(needed)} is needed`];
  if (standalone) return mismatch(place === 'forEach' ? only : unwrapped(only), needed ?? wanted, 'gives');
  if (needed) return [];
  // From 0.9 text and expressions are joined with CEL's `+`, which takes no optional value.
  const pieces = isOlderThan(index, '0.9') ? types.map(unwrapped) : types;
  const other = pieces.find((type) => (kindOf(type) ?? 'string') !== 'string');
  return other
    ? [`sets ${nameOfType(other)} into text, which takes only strings`]
    : mismatch({ type: 'string' }, wanted, 'gives');
}

function mismatch(given: JsonObject, wanted: JsonObject, verb: string): string[] {
  const [have, want] = [kindOf(given), kindOf(wanted)];
  if (have === undefined || want === undefined || CONVERTED.includes(`${have} ${want}`)) return [];
  if (have !== want) return [`${verb} ${nameOfType(given)} where ${nameOfType(wanted)} is needed`];
  return mismatch(unwrapped(elementOf(given)), elementOf(wanted), 'holds');
}
