import type { Rule } from '../../../graph/rule.js';
import { formatPath, getList, getRecord, getString, type JsonObject, type Path } from '../../../model/json.js';
import { isKnownAndNot } from '../cel-kinds.js';
import { parseCel, usesOf } from '../cel-syntax.js';
import { inferType } from '../cel-types.js';
import { graphsToCheck, SCHEMA } from '../resource-graph.js';
import type { SchemaProblem } from '../simple-schema.js';
import { isOlderThan } from '../versions.js';

export const kroInvalidSchema: Rule = {
  id: 'kro-invalid-schema',
  severity: 'error',
  summary: 'A SimpleSchema field has a bad type, marker or default',
  description:
    'kro cannot make a CRD of such a schema. The definition is stored, turns Inactive, and serves no instances.',
  remedy: 'Write the field as `type | marker=value`, with a known type and markers, and a default that fits them.',
  *check({ index }) {
    for (const [object, { simpleSchema }] of graphsToCheck(index)) {
      const declared = getRecord(object.body, ...SCHEMA, 'spec');
      for (const { path, problem } of [
        ...simpleSchema.problems.filter(({ since }) => since === undefined || !isOlderThan(index, since)),
        ...refusedByServer(declared, simpleSchema.schema, ['spec']),
      ]) {
        const field = [...SCHEMA, ...path];
        yield {
          object,
          path: field,
          key: `${formatPath(path)} ${problem}`,
          message: `${formatPath(field)} ${problem}`,
        };
      }
    }
  },
};

/** Mistakes that kro copies into the CRD without checking, and that the API server then refuses. */
function refusedByServer(declared: JsonObject, schema: JsonObject, path: Path): SchemaProblem[] {
  return Object.entries(declared).flatMap(([key, value]) => {
    const field = getRecord(schema, 'properties', key);
    if (typeof value !== 'string') return refusedByServer(getRecord(value), field, [...path, key]);
    return [...ruleProblems(field), ...listProblems(field)].map((problem) => ({ path: [...path, key], problem }));
  });
}

// Besides `self`: the names of types and libraries that a CRD's rule may use.
const PREDECLARED = /^(self|oldSelf|u?int|double|string|bool|bytes|list|map|type|null_type|sets|format|math|google)$/;

function ruleProblems(field: JsonObject): string[] {
  return getList(field, 'x-kubernetes-validations').flatMap((entry) => {
    const { ast, error } = parseCel(getString(entry, 'rule') ?? '');
    if (error !== undefined) return 'has a validation marker that is not valid CEL';
    const problems = [...usesOf(ast, () => false).variables]
      .filter((name) => !PREDECLARED.test(name))
      .map((name) => `names "${name}", where only self is known`);
    if (ast && isKnownAndNot(inferType(ast, new Map([['self', field]]), problems, true), 'boolean'))
      problems.push('gives no boolean');
    return problems.map((problem) => `has a validation marker that ${problem}`);
  });
}

function listProblems(field: JsonObject): string[] {
  const items = getRecord(field, 'items');
  if (field['x-kubernetes-list-type'] === 'set' && items.type === 'object')
    return ['cannot be a set, since its items are maps'];
  return getList(field, 'x-kubernetes-list-map-keys').flatMap((key) => {
    if (typeof key !== 'string' || items.type === undefined || field['x-kubernetes-list-type'] !== 'map') return [];
    const isAlwaysSet =
      getList(items, 'required').includes(key) || getRecord(items, 'properties', key).default !== undefined;
    return isAlwaysSet ? [] : `has the listMapKey ${key}, which is not a required or defaulted field of its items`;
  });
}
