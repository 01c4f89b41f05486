// The functions of Go templates, of Sprig and of Argo CD itself that ApplicationSets commonly use.
// https://masterminds.github.io/sprig/
import { posix } from 'node:path';
import { parseDocuments } from '../../../loaders/embedded.js';
import { sha256 } from '../../../model/hash.js';
import { getField, getList, getRecord, isRecord, type Json } from '../../../model/json.js';
import { normalizeName } from './expansion.js';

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

/** For a function all of whose arguments are text. */
function onText(run: (...texts: string[]) => Value): TemplateFunction {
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

/** JSON is YAML too, and on one line it fits wherever a template puts a block. */
function toJson(value: Value): string {
  return JSON.stringify(value ?? null);
}

const FUNCTIONS: Readonly<Record<string, TemplateFunction>> = {
  not: (value) => !isTruthy(value),
  eq: (value, ...others) => others.includes(value),
  ne: (a, b) => a !== b,
  lt: (a, b) => Number(a) < Number(b),
  gt: (a, b) => Number(a) > Number(b),
  le: (a, b) => Number(a) <= Number(b),
  ge: (a, b) => Number(a) >= Number(b),
  add: (...values) => values.reduce<number>((sum, value) => sum + Number(value), 0),
  sub: (a, b) => Number(a) - Number(b),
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
  dict: (...values) =>
    Object.fromEntries(values.flatMap((key, at) => (at % 2 === 0 ? [[toText(key), values[at + 1]]] : []))),

  list: (...values) => values.map((value) => value ?? null),
  first: (list) => getList(list).at(0),
  last: (list) => getList(list).at(-1),
  rest: (list) => getList(list).slice(1),
  initial: (list) => getList(list).slice(0, -1),
  has: (item, list) => getList(list).includes(item ?? null),
  join: (separator, list) => getList(list).map(toText).join(toText(separator)),
  slice: (list, from, to) => getList(list).slice(Number(from ?? 0), to === undefined ? undefined : Number(to)),

  toJson,
  toYaml: toJson,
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
  normalize: onText((text = '') => normalizeName(text)),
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

export function callFunction(name: string, values: readonly Value[]): Value {
  const run = Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name] : undefined;
  if (!run) throw new UnsupportedTemplate(`the function ${name}`);
  const result = run(...values);
  if (typeof result === 'string' && result.length > LONGEST_TEXT) throw new UnsupportedTemplate('very long text');
  return result;
}
