// Parses the markers of a SimpleSchema field, such as `default=3` in `integer | default=3`. See pkg/simpleschema.
import { getList, parseJson, getStrings, type Json, type JsonObject } from '../../model/json.js';
import { compileGoRegexp } from '../../schema/go-regexp.js';

export interface Marker {
  readonly key: string;
  readonly value: string;
}

export interface Markers {
  readonly markers: readonly Marker[];
  /** What is wrong with the text after the last marker. Older versions of kro ignore that text. */
  readonly trailingProblem: string | undefined;
}

/** Returns a string that says what is wrong if no version of kro can parse them. */
export function splitMarkers(source: string): Markers | string {
  const words = [''];
  let depth = 0;
  for (const [token] of source.matchAll(/"(?:[^"\\]|\\.)*"|./gs)) {
    if (token === '"') return 'has an unclosed quote';
    if (token === '[' || token === '{') depth += 1;
    else if (token === ']' || token === '}') depth -= 1;
    if (depth < 0) return 'closes a bracket that was never opened';
    const word = words.pop() ?? '';
    // Space before the `=` does not end a marker.
    if (depth > 0 || token.trim() !== '') words.push(word + token);
    else words.push(...(word.includes('=') ? [word, ''] : [word]));
  }
  if (depth > 0) return 'has an unclosed bracket';
  const markers = words
    .filter((word) => word.includes('='))
    .map((word) => {
      const [key = '', ...rest] = word.split('=');
      const value = rest.join('=');
      return { key, value: /^".*"$/s.test(value) ? value.slice(1, -1).replace(/\\(["\\])/g, '$1') : value };
    });
  return { markers, trailingProblem: describeLastWord(words) };
}

function describeLastWord(words: readonly string[]): string | undefined {
  const last = words.at(-1) ?? '';
  if (last.includes('=')) return undefined;
  if (last !== '') return 'has a marker without a value';
  return words.length === 1
    ? 'has no marker after its "|"'
    : 'ends in white space, which kro reads as a marker without a value';
}

export function readBoolean(value: string): boolean | undefined {
  if (/^(1|t|T|TRUE|true|True)$/.test(value)) return true;
  return /^(0|f|F|FALSE|false|False)$/.test(value) ? false : undefined;
}

/** What is wrong with a marker's value, if anything. */
type MarkerMistake = string | undefined;
type Apply = (schema: JsonObject, value: string, key: string) => MarkerMistake;

const INTEGER = /^[-+]?\d+$/;
const LIST_TYPE = 'x-kubernetes-list-type';
const LIST_KEYS = 'x-kubernetes-list-map-keys';

function set(schema: JsonObject, key: string, value: Json): MarkerMistake {
  schema[key] = value;
  return undefined;
}

function addRule(schema: JsonObject, rule: JsonObject): MarkerMistake {
  return set(schema, 'x-kubernetes-validations', [...getList(schema, 'x-kubernetes-validations'), rule]);
}

function whenTrue(apply: (schema: JsonObject) => MarkerMistake): Apply {
  return (schema, value) => {
    if (readBoolean(value) === undefined) return 'must be true or false';
    return readBoolean(value) ? apply(schema) : undefined;
  };
}

function onlyFor(type: 'string' | 'array', apply: Apply): Apply {
  const problem = `applies only to ${type === 'string' ? 'strings' : 'lists'}`;
  return (schema, value, key) => (schema.type === type ? apply(schema, value, key) : problem);
}

const setNumber: Apply = (schema, value, key) =>
  value !== '' && Number.isFinite(Number(value)) ? set(schema, key, Number(value)) : 'must be a number';

const setInteger: Apply = (schema, value, key) =>
  INTEGER.test(value) ? set(schema, key, Number(value)) : 'must be an integer';

function setListType(schema: JsonObject, value: string): MarkerMistake {
  if (!['atomic', 'set', 'map'].includes(value)) return 'must be atomic, set or map';
  return (schema[LIST_TYPE] ?? value) === value ? set(schema, LIST_TYPE, value) : 'contradicts an earlier marker';
}

const setDefault: Apply = (schema, value) => {
  // kro puts quotes around a string and reads it as JSON, without escaping it.
  const parsed = parseJson(schema.type === 'string' ? `"${value}"` : value);
  if (schema.type === 'string' && parsed === undefined)
    return 'holds a quote or a backslash that is not escaped for JSON';
  if (value === '' && (schema.type === 'array' || schema.type === 'object')) return undefined;
  if (schema.type === 'integer' && !INTEGER.test(value)) return 'must be an integer';
  if (schema.type === 'number' && typeof parsed !== 'number') return 'must be a number';
  if (schema.type === 'boolean' && typeof parsed !== 'boolean') return 'must be true or false';
  return parsed === undefined ? 'must be JSON' : set(schema, 'default', parsed);
};

const setEnum: Apply = (schema, value) => {
  const choices = value.split(',').map((choice) => choice.trim());
  if (choices.includes('')) return 'has an empty item';
  if (schema.type === 'string') return set(schema, 'enum', choices);
  if (schema.type !== 'integer') return 'applies only to strings and integers';
  return choices.every((choice) => INTEGER.test(choice))
    ? set(schema, 'enum', choices.map(Number))
    : 'must list integers';
};

const MARKERS = new Map<string, Apply>(
  Object.entries({
    required: whenTrue(() => undefined),
    immutable: whenTrue((schema) => addRule(schema, { rule: 'self == oldSelf' })),
    default: setDefault,
    description: (schema, value) => set(schema, 'description', value),
    minimum: setNumber,
    maximum: setNumber,
    enum: setEnum,
    pattern: onlyFor('string', (schema, value) =>
      value !== '' && compileGoRegexp(value) ? set(schema, 'pattern', value) : 'must be an RE2 regular expression',
    ),
    minLength: onlyFor('string', setInteger),
    maxLength: onlyFor('string', setInteger),
    minItems: onlyFor('array', setInteger),
    maxItems: onlyFor('array', setInteger),
    uniqueItems: onlyFor(
      'array',
      whenTrue((schema) => setListType(schema, 'set')),
    ),
    listType: onlyFor('array', setListType),
    listMapKey: onlyFor('array', (schema, value) => set(schema, LIST_KEYS, [...getStrings(schema, LIST_KEYS), value])),
    validation: (schema, rule) => (rule.trim() === '' ? 'is empty' : addRule(schema, { rule })),
  } satisfies Record<string, Apply>),
);

/** Writes the markers into the schema, and returns what is wrong with them. */
export function applyMarkers(schema: JsonObject, markers: readonly Marker[]): string[] {
  const problems = markers.flatMap(({ key, value }) => {
    const apply = MARKERS.get(key);
    // A key that is not a plain word may be the rest of an unquoted default, which could be a secret.
    if (!apply) return /^[a-zA-Z]{1,16}$/.test(key) ? `has the unknown marker "${key}"` : 'has an unknown marker';
    const problem = apply(schema, value, key);
    return problem === undefined ? [] : `has a bad marker: ${key} ${problem}`;
  });
  return problems.length > 0 ? problems : listProblems(schema);
}

function listProblems(schema: JsonObject): string[] {
  const keyed = getStrings(schema, LIST_KEYS).length > 0;
  if (keyed === (schema[LIST_TYPE] === 'map')) return [];
  return [keyed ? 'has listMapKey without listType=map' : 'has listType=map without listMapKey'];
}
