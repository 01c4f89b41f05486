// Evaluates as much of an expression as an instance's own fields decide. What other nodes will hold is not known.
import { isPlaceholder } from '../../schema/admission.js';
import { getField, isRecord, type Json } from '../../model/json.js';
import { bindingOf, operandsOf, selectorOf, type Cel } from './cel-syntax.js';

import type { Field } from './resource-graph.js';

/** With neither field, the value is not known. */
export interface Outcome {
  readonly value?: Json;
  /** The field whose absence ends the evaluation with "no such key". */
  readonly missing?: string;
}

export type Values = ReadonlyMap<string, Json>;

const UNKNOWN: Outcome = {};

export function evaluateField({ expressions, texts, standalone, value }: Field, values: Values): Outcome {
  if (expressions.length === 0) return { value };
  const parts = expressions.map(({ ast }) => (ast ? evaluate(ast, values) : UNKNOWN));
  if (standalone) return parts[0] ?? UNKNOWN;
  return strictly(parts, (known) => {
    const words = known.filter((part) => typeof part === 'string');
    return words.length < known.length
      ? undefined
      : texts.map((text, position) => text + (words[position] ?? '')).join('');
  });
}

function evaluate(node: Cel, values: Values): Outcome {
  const of = (operand: Cel): Outcome => evaluate(operand, values);
  const binding = bindingOf(node);
  // A bound value is worked out only if it is used, and a body only if there are items.
  if (binding) return binding.macro === 'bind' ? UNKNOWN : strictly([of(binding.source)], () => undefined);
  switch (node.op) {
    case 'value':
      if (typeof node.args === 'bigint') return { value: Number(node.args) };
      return typeof node.args === 'object' ? UNKNOWN : { value: node.args };
    case 'id':
      return { value: values.get(node.args) };
    case '.':
      return select(of(node.args[0]), node.args[1], selectorOf(node));
    case '[]': {
      const { value: key } = of(node.args[1]);
      const from = of(node.args[0]);
      const owner = selectorOf(node.args[0]);
      if (typeof key !== 'string')
        return strictly([from], ([items]) => (typeof key === 'number' ? getField(items, key) : undefined));
      return select(from, key, owner === undefined ? undefined : `${owner} at the key that is asked for`);
    }
    case '?:': {
      const { value, missing } = of(node.args[0]);
      return typeof value === 'boolean' ? of(node.args[value ? 1 : 2]) : { missing };
    }
    case '&&':
    case '||':
      return either(node.args.map(of), node.op === '||');
    case 'call':
      if (node.args[0] === 'has') return has(node.args[1][0], values);
      break;
    case 'rcall':
      if (/^or(Value)?$/.test(node.args[0])) return UNKNOWN;
      break;
  }
  return strictly(operandsOf(node).map(of), (operands) => apply(node, operands));
}

/** Only `spec` is wholly as the manifest has it: servers and deployers add to the metadata. */
function select(from: Outcome, key: string, selector: string | undefined): Outcome {
  if (!isRecord(from.value)) return { missing: from.missing };
  const value = getField(from.value, key);
  if (value !== undefined) return isPlaceholder(value) ? UNKNOWN : { value };
  return selector !== undefined && /^schema\.spec\b/.test(selector) && !key.includes('__')
    ? { missing: selector }
    : UNKNOWN;
}

function has(argument: Cel | undefined, values: Values): Outcome {
  if (argument?.op !== '.') return UNKNOWN;
  const parent = evaluate(argument.args[0], values);
  if (parent.value === undefined) return parent;
  const { value, missing } = select(parent, argument.args[1], selectorOf(argument));
  return value === undefined && missing === undefined ? UNKNOWN : { value: value !== undefined };
}

/** CEL lets the deciding side win over an error on the other, whichever comes first. */
function either(sides: readonly Outcome[], deciding: boolean): Outcome {
  if (sides.some(({ value }) => value === deciding)) return { value: deciding };
  if (sides.some(({ value, missing }) => value === undefined && missing === undefined)) return UNKNOWN;
  return strictly(sides, () => !deciding);
}

function strictly(operands: readonly Outcome[], combine: (values: Json[]) => Json | undefined): Outcome {
  const failed = operands.find(({ missing }) => missing !== undefined);
  const known = operands.map(({ value }) => value).filter((value) => value !== undefined);
  return failed ?? (known.length === operands.length ? { value: combine(known) } : UNKNOWN);
}

function apply(node: Cel, operands: Json[]): Json | undefined {
  const [a = null, b = null] = operands;
  const operator = node.op === 'call' || node.op === 'rcall' ? node.args[0] : node.op;
  if (operator === 'list') return operands;
  if (operator === '!_') return typeof a === 'boolean' ? !a : undefined;
  if (operator === 'size') return Array.isArray(a) || typeof a === 'string' ? a.length : undefined;
  if (typeof a === 'object') return undefined;
  if (operator === 'string') return String(a);
  if (operator === 'in') return Array.isArray(b) && !b.some(isPlaceholder) ? b.includes(a) : undefined;
  if (typeof a !== typeof b || typeof b === 'object') return undefined;
  if (operator === '+') return typeof a === 'string' ? a + String(b) : Number(a) + Number(b);
  const comparisons = { '==': a === b, '!=': a !== b, '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b };
  return getField(comparisons, operator);
}
