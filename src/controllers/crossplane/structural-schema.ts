import { admit, FREE_FORM } from '../../schema/admission.js';
import { formatPath, isRecord, getRecord, type JsonObject, type Path } from '../../model/json.js';

const TYPES = ['string', 'integer', 'number', 'boolean', 'array', 'object'];

/** What makes the API server refuse a CRD with these fields in its schema. */
export function* structuralProblems(parent: JsonObject, at: Path): Iterable<readonly [Path, string]> {
  const children = [
    ...Object.entries(getRecord(parent, 'properties')).map(([key, field]) => [['properties', key], field] as const),
    ...['items', 'additionalProperties'].map((key) => [[key], parent[key]] as const),
  ];
  for (const [steps, field] of children) {
    if (!isRecord(field)) continue;
    const path = [...at, ...steps];
    const problem = problemOf(field);
    if (problem) yield [[...path, ...problem[0]], problem[1]];
    yield* structuralProblems(field, path);
  }
}

function problemOf(field: JsonObject): readonly [Path, string] | undefined {
  const { type, default: preset = null } = field;
  const untyped = field[FREE_FORM] === true || field['x-kubernetes-int-or-string'] === true;
  if (type === undefined && !untyped) return [['type'], 'is required'];
  if (type !== undefined && !TYPES.some((known) => known === type))
    return [['type'], `must be one of ${TYPES.join(', ')}`];
  if (type === 'array' && field.items === undefined) return [['items'], 'is required for an array'];
  if (field.required !== undefined && field.required !== null && !Array.isArray(field.required))
    return [['required'], 'must be a list of field names'];
  if (field.uniqueItems === true) return [['uniqueItems'], 'is not allowed in a CRD: use x-kubernetes-list-type: set'];
  if (Object.keys(getRecord(field, 'properties')).length > 0 && (field.additionalProperties ?? true) !== true)
    return [['additionalProperties'], 'cannot be used together with properties'];
  const [violation] = preset === null ? [] : admit(field, preset).violations;
  if (!violation) return undefined;
  return [
    ['default'],
    violation.path.length === 0 ? violation.problem : `is invalid: ${formatPath(violation.path)} ${violation.problem}`,
  ];
}
