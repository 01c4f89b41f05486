// A cautious type checker: types are OpenAPI schemas, and whatever it cannot be sure of is dynamic and passes.
import { fieldOf, isOpen, TYPE_NAMES } from '../../graph/schema-check.js';
import { isRecord, record, text, type JsonObject } from '../../model/json.js';
import { bindingOf, operandsOf, type Binding, type Cel } from './cel-syntax.js';

export type Scope = ReadonlyMap<string, JsonObject>;

const DYNAMIC: JsonObject = {};
const [STRING, INTEGER, NUMBER, BOOLEAN] = [
  { type: 'string' },
  { type: 'integer' },
  { type: 'number' },
  { type: 'boolean' },
];
const SCALARS = ['string', 'integer', 'number', 'boolean'];
const LITERALS: Record<string, JsonObject | undefined> = {
  string: STRING,
  bigint: INTEGER,
  number: NUMBER,
  boolean: BOOLEAN,
};
const RESULTS = new Map<string, JsonObject>([
  ...'string lowerAscii upperAscii trim replace substring join format'
    .split(' ')
    .map((name) => [name, STRING] as const),
  ...'has bool contains startsWith endsWith matches hasValue'.split(' ').map((name) => [name, BOOLEAN] as const),
  ...'int size'.split(' ').map((name) => [name, INTEGER] as const),
  ['double', NUMBER],
  ['split', listOf(STRING)],
]);
const STRING_METHOD = /^(lowerAscii|upperAscii|trim|replace|substring|split|contains|startsWith|endsWith|matches)$/;

export function listOf(items: JsonObject): JsonObject {
  return { type: 'array', items };
}

function optionalOf(items: JsonObject): JsonObject {
  return { type: 'optional', items };
}

export function unwrapped(type: JsonObject): JsonObject {
  return type.type === 'optional' ? record(type, 'items') : type;
}

/** Nothing for a dynamic type, or for a string that CEL sees as a time or as bytes. */
export function kindOf(type: JsonObject): string | undefined {
  const special =
    type['x-kubernetes-int-or-string'] === true || /^(date|duration|byte)/.test(text(type, 'format') ?? '');
  return special ? undefined : text(type, 'type');
}

export function nameOfType(type: JsonObject): string {
  return type.type === 'optional' ? 'an optional value' : (TYPE_NAMES[kindOf(type) ?? ''] ?? 'a value');
}

function isScalar(type: JsonObject): boolean {
  return SCALARS.includes(kindOf(type) ?? '');
}

/** Two types that no operator takes together. */
function clash(a: JsonObject, b: JsonObject): boolean {
  return (isScalar(a) || isScalar(b)) && kindOf(a) !== undefined && kindOf(b) !== undefined && kindOf(a) !== kindOf(b);
}

/** `schema.spec.size`, if the expression is no more than that. */
export function selectorOf(node: Cel): string | undefined {
  if (node.op === 'id') return node.args;
  if (node.op !== '.' && node.op !== '.?') return undefined;
  const parent = selectorOf(node.args[0]);
  return parent === undefined ? undefined : `${parent}.${node.args[1]}`;
}

/** The type of an expression. Each fault is added to `problems`, as words that follow the field's name. */
export function inferType(root: Cel, outer: Scope, problems: string[]): JsonObject {
  function fail(problem: string): JsonObject {
    problems.push(problem);
    return DYNAMIC;
  }

  function infer(node: Cel, scope: Scope): JsonObject {
    const binding = bindingOf(node);
    if (binding) return inferMacro(binding, scope);
    const types = operandsOf(node).map((operand) => infer(operand, scope));
    const [a = DYNAMIC, b = DYNAMIC, c = DYNAMIC] = types;
    switch (node.op) {
      case 'value':
        return LITERALS[typeof node.args] ?? DYNAMIC;
      case 'id':
        return scope.get(node.args) ?? DYNAMIC;
      case '.':
      case '.?':
        return lifted(node.op === '.?', a, select(unwrapped(a), node.args[1], selectorOf(node.args[0])));
      case '[]':
      case '[?]':
        return lifted(node.op === '[?]', a, elementOf(unwrapped(a)));
      case 'call':
        if (node.args[0] !== 'has' || /^\.\??$/.test(node.args[1][0]?.op ?? ''))
          return RESULTS.get(node.args[0]) ?? DYNAMIC;
        return fail('passes has() something other than a field selection');
      case 'rcall':
        return inferMethod(node.args[0], a, b);
      case 'list':
        return listOf(isScalar(a) && types.every((type) => type.type === a.type) ? a : DYNAMIC);
      case 'map':
        return { type: 'object', additionalProperties: DYNAMIC };
      case '?:':
        needBoolean('?:', [a]);
        if (clash(b, c)) return fail(`chooses between ${nameOfType(b)} and ${nameOfType(c)}`);
        return isScalar(b) && isScalar(c) ? b : DYNAMIC;
      case '!_':
      case '&&':
      case '||':
        return needBoolean(node.op.replace('_', ''), types);
      case 'in':
        return BOOLEAN;
      case '-_':
        return a;
      default:
        return inferOperator(node.op, a, b);
    }
  }

  function needBoolean(operator: string, types: readonly JsonObject[]): JsonObject {
    const other = types.find((type) => clash(type, BOOLEAN));
    if (other) fail(`applies ${operator} to ${nameOfType(other)}`);
    return BOOLEAN;
  }

  function inferOperator(operator: string, a: JsonObject, b: JsonObject): JsonObject {
    const orders = /^[<>]/.test(operator);
    const numbers = [a, b].every((type) => type.type === 'integer' || type.type === 'number');
    if (clash(a, b) && !(orders && numbers))
      return fail(`applies ${operator} to ${nameOfType(a)} and ${nameOfType(b)}`);
    if (orders || operator.endsWith('=')) return BOOLEAN;
    if (kindOf(a) === 'array' && kindOf(b) === 'array') return listOf(DYNAMIC);
    return isScalar(a) && isScalar(b) ? a : DYNAMIC;
  }

  function select(type: JsonObject, key: string, owner: string | undefined): JsonObject {
    const selector = owner === undefined ? `the field ${key}` : `${owner}.${key}`;
    if (kindOf(type) === 'array' || isScalar(type))
      return fail(`reads ${selector}, but ${nameOfType(type)} has no fields`);
    // Kubernetes escapes awkward field names with double underscores.
    const unsure = isOpen(type, key) || key.includes('__') || !isRecord(type.properties);
    return fieldOf(type, key) ?? (unsure ? DYNAMIC : fail(`reads ${selector}, which is not declared`));
  }

  function inferMethod(method: string, receiver: JsonObject, argument: JsonObject): JsonObject {
    if (STRING_METHOD.test(method) && clash(receiver, STRING))
      return fail(`calls ${method}() on ${nameOfType(receiver)}`);
    if (method !== 'orValue') return RESULTS.get(method) ?? DYNAMIC;
    if (isScalar(receiver)) return fail(`calls orValue() on ${nameOfType(receiver)} that is not optional`);
    const inner = receiver.type === 'optional' ? unwrapped(receiver) : DYNAMIC;
    if (clash(inner, argument)) return fail(`falls back from ${nameOfType(inner)} to ${nameOfType(argument)}`);
    return kindOf(argument) === undefined ? DYNAMIC : inner;
  }

  function inferMacro({ macro, names, source, bodies }: Binding, scope: Scope): JsonObject {
    const over = infer(source, scope);
    if (macro !== 'bind' && isScalar(over)) fail(`calls ${macro}() on ${nameOfType(over)}`);
    const item = over.type === 'array' || over.type === 'optional' ? record(over, 'items') : DYNAMIC;
    const values = macro === 'bind' ? [over] : names.length === 1 ? [item] : [DYNAMIC, elementOf(over)];
    const inner = new Map([...scope, ...names.map((name, position) => [name, values[position] ?? DYNAMIC] as const)]);
    const result = bodies.map((body) => infer(body, inner)).at(-1) ?? DYNAMIC;
    if (macro === 'bind') return result;
    if (/^(all|exists)/.test(macro)) return BOOLEAN;
    if (macro === 'filter' || macro === 'sortBy') return listOf(item);
    if (macro === 'optMap') return optionalOf(result);
    return macro === 'map' || macro === 'transformList' ? listOf(result) : DYNAMIC;
  }

  return infer(root, outer);
}

export function elementOf(type: JsonObject): JsonObject {
  return record(type, type.type === 'array' ? 'items' : 'additionalProperties');
}

/** Once a step is optional, so is the rest of the chain. */
function lifted(optional: boolean, from: JsonObject, result: JsonObject): JsonObject {
  return optional || from.type === 'optional' ? optionalOf(result) : result;
}
