import { isCredentialName } from '../../model/credential-names.js';
import { isCredentialValue } from '../../model/credentials.js';
import { parseDocuments } from '../../loaders/embedded.js';
import { getField, getBoolean, isRecord, getList, getString, type Json } from '../../model/json.js';
import { shortened } from '../../model/words.js';

const BOOLEAN = /^(1|t|T|TRUE|true|True|0|f|F|FALSE|false|False)$/;
const FLOAT = /^([-+]?((\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?|0x[\da-f.]+p[-+]?\d+|inf|infinity)|nan)$/i;

// Values are strings, which KUDO reads with Go's strconv or as YAML.
const TYPES = new Map<string, { readonly noun: string; fits(value: string): boolean }>([
  ['string', { noun: 'a string', fits: () => true }],
  ['integer', { noun: 'an integer', fits: isInt64 }],
  ['number', { noun: 'a number', fits: (value) => FLOAT.test(value) }],
  ['boolean', { noun: 'a boolean', fits: isBooleanWord }],
  ['array', { noun: 'a YAML list', fits: (value) => isYaml(value, Array.isArray) }],
  ['map', { noun: 'a YAML map', fits: (value) => isYaml(value, isRecord) }],
]);

export const PARAMETER_TYPES: readonly string[] = [...TYPES.keys()];

export function isBooleanWord(value: string): boolean {
  return BOOLEAN.test(value);
}

/** An OperatorVersion calls it `value-type`, and a package `type`. */
export function parameterType(parameter: Json | undefined): string {
  return getString(parameter, 'value-type') ?? getString(parameter, 'type') ?? 'string';
}

/**
 * Why KUDO refuses a value for one entry of an OperatorVersion's `spec.parameters`, as words that follow the
 * parameter's name: `must be an integer`. They never hold the value. An absent value is the same as an empty one.
 */
export function valueProblem(parameter: Json | undefined, value: string | undefined): string | undefined {
  if (value === undefined || value === '') {
    const needed = getBoolean(parameter, 'required') === true && (getField(parameter, 'default') ?? null) === null;
    return needed ? 'is required and has no default' : undefined;
  }
  const type = TYPES.get(parameterType(parameter));
  if (type && !type.fits(value)) return `must be ${type.noun}`;
  if (!Array.isArray(getField(parameter, 'enum'))) return undefined;
  const choices = getList(parameter, 'enum').map(asParameterValue);
  if (choices.includes(value)) return undefined;
  const secret = isCredentialName(getString(parameter, 'name') ?? '') || choices.some(isCredentialValue);
  return secret || choices.length === 0 ? 'must be in its enum' : `must be one of ${shortened(choices.join(', '))}`;
}

/** A package may write a default or a choice as any YAML value, which the CLI turns into a string. */
export function asParameterValue(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function isInt64(value: string): boolean {
  return /^[-+]?0*\d{1,19}$/.test(value) && BigInt.asIntN(64, BigInt(value)) === BigInt(value);
}

function isYaml(source: string, fits: (value: Json) => boolean): boolean {
  const [first] = parseDocuments(source);
  return first === undefined || (first.error === undefined && (first.value === null || fits(first.value)));
}
