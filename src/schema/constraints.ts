// A field's bounds, enum, pattern and format.
import type { ErrorObject, ValidateFunction } from 'ajv';
import { getList, type Json, type JsonObject, type Path } from '../model/json.js';
import { memoized, once } from '../model/lazy.js';
import * as ajvPackage from 'ajv';
import { shortened } from '../model/words.js';
import { isCredentialName } from '../model/credential-names.js';
import { compileGoRegexp } from './go-regexp.js';

const NESTING = ['allOf', 'anyOf', 'oneOf', 'not'];
// Ajv is given one field's constraints at a time, because compiling a whole CRD of a megabyte takes it seconds.
const CONSTRAINTS = [
  ...'enum pattern format minimum maximum multipleOf minLength maxLength'.split(' '),
  ...'minItems maxItems minProperties maxProperties'.split(' '),
  ...NESTING,
];

const FORMATS = {
  date: /^\d{4}-\d\d-\d\d$/,
  'date-time': /^(\d{4}-\d\d-\d\d[Tt]\d\d:\d\d.*)?$/,
  email: /@/,
  ipv4: /^[\da-f:]*\d+(\.\d+){3}$/i,
  cidr: /^[\da-f:.]+\/\d+$/i,
  uuid: /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i,
};

const ajv = once(() => {
  const regExp = Object.assign((source: string) => goPattern(source), { code: 'goPattern' });
  const lenient = { strict: false, meta: false, validateSchema: false, logger: false } as const;
  return new ajvPackage.Ajv({
    ...lenient,
    allErrors: true,
    multipleOfPrecision: 9,
    formats: FORMATS,
    code: { regExp },
  });
});
const metaValidator = once(() => new ajvPackage.Ajv());
const compiled = new Map<string, ValidateFunction | undefined>();

const validatorOf = memoized((schema: JsonObject): ValidateFunction | undefined => {
  const own: JsonObject = {};
  for (const keyword of CONSTRAINTS) if (schema[keyword] !== undefined) own[keyword] = schema[keyword];
  // Ajv compares maps by calling their `toString` and `valueOf`, which in input can be fields of any type.
  if (getList(own, 'enum').some((choice) => typeof choice === 'object' && choice !== null)) delete own.enum;
  if (typeof own.format === 'string' && !Object.hasOwn(FORMATS, own.format)) delete own.format;
  if (Object.keys(own).length === 0) return undefined;
  // OpenAPI 3.0 has flags where JSON Schema has bounds.
  if (schema.exclusiveMinimum === true) own.exclusiveMinimum = schema.minimum;
  if (schema.exclusiveMaximum === true) own.exclusiveMaximum = schema.maximum;
  const key = JSON.stringify(own);
  if (!compiled.has(key)) compiled.set(key, compile(own));
  return compiled.get(key);
});

/** Returns undefined for constraints that are not valid themselves, such as a minimum that is a string. */
function compile(constraints: JsonObject): ValidateFunction | undefined {
  const compiler = ajv();
  // Ajv checks the type of each keyword's value, but trips over malformed schemas nested inside one.
  const isNested = NESTING.some((keyword) => keyword in constraints);
  if (isNested && metaValidator().validateSchema(constraints) === false) return undefined;
  try {
    return compiler.compile(constraints);
  } catch (error) {
    // Ajv refuses a schema with a plain Error. A TypeError or the like would be a bug, and is let through.
    const isPlain = error instanceof Error && error.constructor === Error;
    if (isPlain || error instanceof ajvPackage.MissingRefError) return undefined;
    throw error;
  }
}

/** Says which constraint of the field the value breaks, if any, as a clause that follows the field's name. */
export function brokenConstraints(schema: JsonObject, value: Json, path: Path): string[] {
  const validate = validatorOf(schema);
  if (!validate || validate(value)) return [];
  const errors = (validate.errors ?? []).filter(({ schemaPath }) => !/\/(anyOf|oneOf)\/\d+\//.test(schemaPath));
  return errors.slice(0, 1).map((error) => describe(error, schema, isCredentialName(String(path.at(-1)))));
}

function describe({ keyword, message = '', instancePath }: ErrorObject, schema: JsonObject, secret: boolean): string {
  if (instancePath !== '' || ['anyOf', 'oneOf', 'not'].includes(keyword))
    return 'is not in a form that the schema allows';
  if (keyword !== 'enum' || secret || schema.enum === undefined) return shortened(message.replace('NOT', 'not'));
  const choices = getList(schema, 'enum').map((choice) =>
    typeof choice === 'string' ? choice : JSON.stringify(choice),
  );
  return `must be one of ${shortened(choices.join(', '))}`;
}

/** The API server refuses a CRD whose pattern Go cannot compile, so such a pattern says nothing about an object. */
function goPattern(source: string): { test(value: string): boolean; toString(): string } {
  const pattern = compileGoRegexp(source);
  return { test: (value) => pattern?.test(value) ?? true, toString: () => source };
}
