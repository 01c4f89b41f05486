// Runs the part of Go's text/template that deployers use: pipelines, variables, `if`, `with` and `range`.
// https://pkg.go.dev/text/template
import { parseTemplate, type Delimiter } from '../../model/go-template.js';
import { getField, isRecord, parseJson, type Json } from '../../model/json.js';
import { compareText } from '../../model/order.js';
import { callFunction, isTruthy, toText, UnsupportedTemplate, type Functions, type Value } from './functions.js';

type Words = readonly string[];

interface Branch {
  /** The action that opens the branch, without a leading `else`. Empty for a plain `else`. */
  readonly words: Words;
  readonly body: Part[];
}

/** Text, an action, or a block with its `else` branches. */
type Part = string | { readonly words: Words } | { readonly branches: Branch[] };

/** What one deployer's templates have beyond Go's own. */
export interface Dialect {
  readonly delimiter?: Delimiter;
  readonly functions?: Functions;
  /** Gives the value of a key that a map does not have, or throws. */
  readonly onMissingKey?: (key: string) => Value;
}

interface Scope extends Dialect {
  readonly dot: Value;
  /** Innermost block first. */
  readonly variables: readonly Map<string, Value>[];
  readonly budget: { steps: number };
}

const MOST_STEPS = 100_000;
const MOST_WORDS = 500;

export function executeTemplate(source: string, data: Json, dialect: Dialect = {}): string {
  const variables = [new Map<string, Value>([['$', data]])];
  return execute(parse(source, dialect), { ...dialect, dot: data, variables, budget: { steps: MOST_STEPS } });
}

function parse(source: string, { delimiter }: Dialect): Part[] {
  const { actions, fault } = parseTemplate(source, delimiter);
  if (fault) throw new UnsupportedTemplate('syntax that Go may refuse');
  const top: Part[] = [];
  const open: Branch[][] = [];
  const add = (part: Part): void => void (open.at(-1)?.at(-1)?.body ?? top).push(part);
  const textBetween = (from: number, to: number): string => {
    const text = source.slice(from, to);
    const trimmed = /^\s-..$/.test(source.slice(Math.max(from - 4, 0), from)) ? text.trimStart() : text;
    return /^..-\s/.test(source.slice(to, to + 4)) ? trimmed.trimEnd() : trimmed;
  };
  let position = 0;
  for (const { start, end, words } of actions) {
    add(textBetween(position, start));
    position = end;
    const [keyword = ''] = words;
    if (words.length > MOST_WORDS) throw new UnsupportedTemplate('a very long action');
    if (keyword === 'end') open.pop();
    else if (keyword === 'else') open.at(-1)?.push({ words: words.slice(1), body: [] });
    else if (['if', 'with', 'range'].includes(keyword)) {
      const branches = [{ words, body: [] }];
      add({ branches });
      open.push(branches);
    } else if (words.length > 0) add({ words });
  }
  add(textBetween(position, source.length));
  return top;
}

function execute(parts: readonly Part[], outer: Scope): string {
  const scope = { ...outer, variables: [new Map<string, Value>(), ...outer.variables] };
  scope.budget.steps -= parts.length + 1;
  if (scope.budget.steps < 0) throw new UnsupportedTemplate('very many loops');
  const texts = parts.map((part) => {
    if (typeof part === 'string') return part;
    if ('branches' in part) return executeBlock(part.branches, scope);
    const { names, pipeline, declares } = splitAssignment(part.words);
    const value = evaluatePipeline(pipeline, scope);
    const [name] = names;
    if (name === undefined) return toText(value);
    scope.variables.find((variables) => declares || variables.has(name))?.set(name, value);
    return '';
  });
  return texts.join('');
}

function executeBlock(branches: readonly Branch[], scope: Scope): string {
  for (const { words, body } of branches) {
    const [keyword, ...rest] = words;
    if (keyword === undefined) return execute(body, scope);
    const { names, pipeline } = splitAssignment(rest);
    const value = evaluatePipeline(pipeline, scope);
    if (!isTruthy(value)) continue;
    const enter = (dot: Value, values: readonly Value[]): string => {
      const declared = new Map(names.map((name, position) => [name, values.slice(-names.length)[position]]));
      return execute(body, { ...scope, dot, variables: [declared, ...scope.variables] });
    };
    if (keyword !== 'range') return enter(keyword === 'with' ? value : scope.dot, [value]);
    if (typeof value !== 'object' || value === null) throw new UnsupportedTemplate('a range over a plain value');
    const entries = Array.isArray(value)
      ? [...value.entries()]
      : Object.entries(value).sort(([a], [b]) => compareText(a, b));
    return entries.map(([key, item]) => enter(item, [key, item])).join('');
  }
  return '';
}

/** Splits `$key, $value := pipeline`. There are no names if the words are only a pipeline. */
function splitAssignment(words: Words): { names: Words; pipeline: Words; declares: boolean } {
  const at = words.findIndex((word) => word === ':=' || word === '=');
  const names = words.slice(0, Math.max(at, 0)).filter((word) => word !== ',');
  return { names, pipeline: words.slice(at + 1), declares: words[at] === ':=' };
}

/** Each operand is one word, or a pipeline in parentheses with the fields that follow it. */
function splitCommands(words: Words): Words[][] {
  const commands: string[][][] = [[]];
  let depth = 0;
  for (const word of words) {
    const operands = commands.at(-1) ?? [];
    if (depth === 0 && word === '|') commands.push([]);
    else if (depth === 0 && !word.startsWith(').')) operands.push([word]);
    else operands.at(-1)?.push(word);
    if (word === '(') depth += 1;
    if (word === ')') depth -= 1;
  }
  return commands;
}

function evaluatePipeline(words: Words, scope: Scope): Value {
  let piped: Value[] = [];
  for (const [first = [], ...operands] of splitCommands(words)) {
    const [name = ''] = first;
    if (name === 'and' || name === 'or') piped = [evaluateLogic(name, operands, piped, scope)];
    else if (!/^[a-z]\w*$/i.test(name) || ['true', 'false', 'nil'].includes(name))
      piped = [evaluateOperand(first, scope)];
    else {
      const values = [...operands.map((operand) => evaluateOperand(operand, scope)), ...piped];
      piped = [callFunction(name, values, scope.functions)];
    }
  }
  return piped[0];
}

/** Stops at the first operand that decides, so a later one may read a key that is missing. */
function evaluateLogic(name: string, operands: readonly Words[], piped: readonly Value[], scope: Scope): Value {
  let value: Value;
  for (const operand of operands) {
    value = evaluateOperand(operand, scope);
    if (isTruthy(value) === (name === 'or')) return value;
  }
  return piped.length > 0 ? piped[0] : value;
}

function evaluateOperand(words: Words, scope: Scope): Value {
  const [word = ''] = words;
  if (word === '(') {
    const close = words.lastIndexOf(')');
    return readFields(
      evaluatePipeline(words.slice(1, close), scope),
      words[close + 1]?.split('.').slice(1) ?? [],
      scope,
    );
  }
  if (word.startsWith('`')) return word.slice(1, -1);
  if (word === 'nil') return null;
  const [start = '', ...fields] = word.split('.');
  if (start === '') return readFields(scope.dot, fields.filter(Boolean), scope);
  if (start.startsWith('$'))
    return readFields(scope.variables.find((each) => each.has(start))?.get(start), fields, scope);
  const literal = parseJson(word);
  return literal === undefined ? readFields(callFunction(start, [], scope.functions), fields, scope) : literal;
}

function readFields(start: Value, fields: Words, { onMissingKey }: Scope): Value {
  let value = start;
  for (const field of fields) {
    const found = getField(value, field);
    value = found === undefined && isRecord(value) ? onMissingKey?.(field) : found;
  }
  return value;
}
