// The functions of Go templates and of Sprig that deployers' templates commonly use.
// https://masterminds.github.io/sprig/
import { posix } from 'node:path';
import { stringify } from 'yaml';
import { parseDocuments } from '../../loaders/embedded.js';
import { sha256 } from '../../model/hash.js';
import { getField, getList, getRecord, isRecord, type Json } from '../../model/json.js';

/** Undefined stands for a key that a map does not have. */
export type Value = Json | undefined;

/** The message names what the template uses: `the function until`. */
export class UnsupportedTemplate extends Error {}

const LONGEST_TEXT = 1_000_000;

export function isTruthy(value: Value): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

export function toText(value: Value): string {
  if (value === undefined || value === null) return '<no value>';
  if (Array.isArray(value)) return `[${value.map(toText).join(' ')}]`;
  if (!isRecord(value)) return String(value);
  const keys = Object.keys(value).sort();
  return `map[${keys.map((key) => `${key}:${toText(value[key])}`).join(' ')}]`;
}

type TemplateFunction = (...values: Value[]) => Value;
export type Functions = Readonly<Record<string, TemplateFunction>>;

/** For a function all of whose arguments are text. */
export function onText(run: (...texts: string[]) => Value): TemplateFunction {
  return (...values) => run(...values.map((value) => toText(value ?? '')));
}

function indent(width: string, text: string): string {
  return text.replace(/^/gm, ' '.repeat(Math.min(Math.abs(Number(width)) || 0, 200)));
}

function printf(format: Value, ...values: Value[]): string {
  return toText(format).replace(/%[^]/g, (verb) => {
    if (verb === '%%') return '%';
    if (!/[svdq]/.test(verb)) throw new UnsupportedTemplate(`printf with ${verb}`);
    return verb === '%q' ? JSON.stringify(toText(values.shift())) : toText(values.shift());
  });
}

function index(value: Value, ...keys: Value[]): Value {
  return getField(value, ...keys.map((key) => (typeof key === 'number' ? key : toText(key))));
}

/** Writes YAML as Go does: no line is folded, and quotes inside a string are left alone where they can be. */
export function toYaml(value: Value): string {
  return stringify(value ?? null, { version: '1.1', lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false });
}

function withKeys(map: Value, isKept: (key: string) => boolean): Value {
  return Object.fromEntries(Object.entries(getRecord(map)).filter(([key]) => isKept(key)));
}

const FUNCTIONS: Functions = {
  not: (value) => !isTruthy(value),
  eq: (value, ...others) => others.includes(value),
  ne: (a, b) => a !== b,
  lt: (a, b) => Number(a) < Number(b),
  gt: (a, b) => Number(a) > Number(b),
  le: (a, b) => Number(a) <= Number(b),
  ge: (a, b) => Number(a) >= Number(b),
  add: (...values) => values.reduce<number>((sum, value) => sum + Number(value), 0),
  sub: (a, b) => Number(a) - Number(b),
  mul: (...values) => values.reduce<number>((product, value) => product * Number(value), 1),
  int: (value) => Math.trunc(Number(value)) || 0,
  len: (value) => (typeof value === 'string' ? value.length : Object.keys(value ?? {}).length),
  index,
  printf,
  print: (...values) => values.map(toText).join(''),

  default: (fallback, value) => (isTruthy(value) ? value : fallback),
  coalesce: (...values) => values.find(isTruthy),
  empty: (value) => !isTruthy(value),
  ternary: (yes, no, test) => (isTruthy(test) ? yes : no),
  dig: (...values) => index(values.at(-1), ...values.slice(0, -2)) ?? values.at(-2),
  get: (map, key) => index(map, key) ?? '',
  hasKey: (map, key) => index(map, key) !== undefined,
  keys: (map) => Object.keys(getRecord(map)).sort(),
  omit: (map, ...keys) => withKeys(map, (key) => !keys.includes(key)),
  pick: (map, ...keys) => withKeys(map, (key) => keys.includes(key)),
  dict: (...values) =>
    Object.fromEntries(values.flatMap((key, at) => (at % 2 === 0 ? [[toText(key), values[at + 1]]] : []))),

  list: (...values) => values.map((value) => value ?? null),
  append: (list, item) => [...getList(list), item ?? null],
  concat: (...lists) => lists.flatMap((list) => getList(list)),
  first: (list) => getList(list).at(0),
  last: (list) => getList(list).at(-1),
  rest: (list) => getList(list).slice(1),
  initial: (list) => getList(list).slice(0, -1),
  has: (item, list) => getList(list).includes(item ?? null),
  join: (separator, list) => getList(list).map(toText).join(toText(separator)),
  slice: (list, from, to) => getList(list).slice(Number(from ?? 0), to === undefined ? undefined : Number(to)),

  toJson: (value) => JSON.stringify(value ?? null),
  toYaml: (value) => toYaml(value).trimEnd(),
  b64enc: onText((text = '') => Buffer.from(text).toString('base64')),
  b64dec: onText((text = '') => Buffer.from(text, 'base64').toString()),
  fromJson: onText((text = '') => parseDocuments(text)[0]?.value),
  fromYaml: onText((text = '') => parseDocuments(text)[0]?.value),
  toString: toText,
  base: onText((path = '') => posix.basename(path)),
  dir: onText((path = '') => posix.dirname(path)),
  contains: onText((part = '', text = '') => text.includes(part)),
  hasPrefix: onText((part = '', text = '') => text.startsWith(part)),
  hasSuffix: onText((part = '', text = '') => text.endsWith(part)),
  indent: onText((width = '', text = '') => indent(width, text)),
  nindent: onText((width = '', text = '') => `\n${indent(width, text)}`),
  lower: onText((text = '') => text.toLowerCase()),
  upper: onText((text = '') => text.toUpperCase()),
  quote: onText((text = '') => JSON.stringify(text)),
  squote: onText((text = '') => `'${text}'`),
  replace: onText((old = '', wanted = '', text = '') => text.replaceAll(old, () => wanted)),
  sha256sum: onText((text = '') => sha256(text)),
  splitList: onText((separator = '', text = '') => text.split(separator)),
  split: onText((separator = '', text = '') =>
    Object.fromEntries(text.split(separator).map((part, at) => [`_${at}`, part])),
  ),
  trim: onText((text = '') => text.trim()),
  trimPrefix: onText((part = '', text = '') => (text.startsWith(part) ? text.slice(part.length) : text)),
  trimSuffix: onText((part = '', text = '') => (text.endsWith(part) ? text.slice(0, text.length - part.length) : text)),
  trunc: onText((length = '', text = '') =>
    Number(length) < 0 ? text.slice(Number(length)) : text.slice(0, Number(length)),
  ),
};

export function callFunction(name: string, values: readonly Value[], own: Functions = {}): Value {
  const run = [own, FUNCTIONS].find((functions) => Object.hasOwn(functions, name))?.[name];
  if (!run) throw new UnsupportedTemplate(`the function ${name}`);
  const result = run(...values);
  if ((typeof result === 'string' || Array.isArray(result)) && result.length > LONGEST_TEXT)
    throw new UnsupportedTemplate('very long text');
  return result;
}
