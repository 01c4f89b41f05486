// Follows `.Values.global.gracefullyPaused` through a template's pipelines. It is the string "true" or "false".
import type { Action } from '../../model/go-template.js';

export const PAUSE_VALUE = 'gracefullyPaused';

/** `text`: still the string. `compared`: a real boolean that was made from it. */
type Value = 'text' | 'compared' | 'boolean literal' | 'other';

const KEEPS_TEXT = ['default', 'coalesce', 'toString', 'quote', 'squote', 'lower', 'trim'];
const LOOKS_UP = ['index', 'get', 'dig'];
const TRUTHY = 'the string "false" counts as true';

/** The actions that take the string for a boolean, each with what it does. */
export function truthinessTests(actions: readonly Action[]): { action: Action; problem: string }[] {
  const variables = new Map<string, Value>();
  return actions.flatMap((action) => {
    const words = action.words.filter((word, position) => position > 0 || word !== 'else');
    const keyword = /^(if|with|range)$/.test(words[0] ?? '') ? words.shift() : undefined;
    const [variable] = /^:?=$/.test(words[1] ?? '') ? words.splice(0, 2) : [];
    const problems: string[] = [];
    const value = readPipeline(words.reverse(), variables, problems);
    if (variable !== undefined) variables.set(variable, value);
    if (keyword === 'if' && value === 'text') problems.push(`is tested with if, where ${TRUTHY}`);
    return problems.slice(0, 1).map((problem) => ({ action, problem }));
  });
}

/** Takes words off the end of `stack`, up to the closing parenthesis. */
function readPipeline(stack: string[], variables: ReadonlyMap<string, Value>, problems: string[], depth = 0): Value {
  let piped: Value[] = [];
  let command: { word: string; value: Value }[] = [];
  const finish = (): Value => {
    const [head, ...rest] = command;
    const args = [...rest.map(({ value }) => value), ...piped];
    if (!head || args.length === 0) return head?.value ?? 'other';
    if (LOOKS_UP.includes(head.word)) return rest.some(({ word }) => word === `"${PAUSE_VALUE}"`) ? 'text' : 'other';
    return call(head.word, args, problems);
  };
  for (let word = stack.pop(); word !== undefined && word !== ')'; word = stack.pop()) {
    if (word === '|') [piped, command] = [[finish()], []];
    else if (word === '(' && depth < 100)
      command.push({ word, value: readPipeline(stack, variables, problems, depth + 1) });
    else if (word.startsWith(').')) command.splice(-1, 1, { word, value: valueOf(word, variables) });
    else command.push({ word, value: valueOf(word, variables) });
  }
  return finish();
}

function valueOf(word: string, variables: ReadonlyMap<string, Value>): Value {
  // `.Values.gracefullyPaused` is the chart's own, and may well be a boolean.
  if (word.endsWith(`.${PAUSE_VALUE}`))
    return word.endsWith(`.Values.${PAUSE_VALUE}`) || !/global|^\)?\.\w+$/i.test(word) ? 'other' : 'text';
  return word === 'true' || word === 'false' ? 'boolean literal' : (variables.get(word) ?? 'other');
}

function call(name: string, args: readonly Value[], problems: string[]): Value {
  if (!args.includes('text')) return args.includes('compared') ? 'compared' : 'other';
  if (name === 'not' || (name === 'ternary' && args.at(-1) === 'text'))
    problems.push(`is passed to ${name}, which needs a boolean`);
  else if (name === 'eq' || name === 'ne') {
    if (args.includes('boolean literal')) problems.push('is compared with a boolean, which fails since it is a string');
    return 'compared';
  }
  // `and $paused (eq $paused "true")` only guards the comparison.
  if (name === 'and') return args.includes('compared') ? 'compared' : 'text';
  return name === 'or' || KEEPS_TEXT.includes(name) ? 'text' : 'other';
}
