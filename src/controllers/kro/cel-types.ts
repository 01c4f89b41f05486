// A type checker for CEL. It reports only what is certainly wrong, so anything of unknown type passes.
import { FREE_FORM, isOpen } from '../../schema/admission.js';
import { fieldOf } from '../../schema/fields.js';
import { isRecord, getRecord, type JsonObject } from '../../model/json.js';
import {
  BOOLEAN,
  areIncompatible,
  DYNAMIC,
  elementOf,
  INTEGER,
  isKnownAndNot,
  isScalar,
  kindOf,
  listOf,
} from './cel-kinds.js';
import { nameOfType, NUMBER, optionalOf, STRING, UNKNOWN_TYPE, unwrapped } from './cel-kinds.js';
import { bindingOf, operandsOf, selectorOf, type Binding, type Cel } from './cel-syntax.js';

export type Scope = ReadonlyMap<string, JsonObject>;

const LITERALS: Record<string, JsonObject | undefined> = {
  string: STRING,
  bigint: INTEGER,
  number: NUMBER,
  boolean: BOOLEAN,
};

// Names, the kinds that their receiver or first argument may have, and their result.
const SIGNATURES = new Map(
  (
    [
      ['lowerAscii upperAscii trim replace substring format', 'string', STRING],
      ['contains startsWith endsWith matches', 'string', BOOLEAN],
      ['split', 'string', listOf(STRING)],
      ['join', 'array', STRING],
      ['size', 'string bytes array map', INTEGER],
      ['string', 'string bytes integer number boolean', STRING],
      ['int', 'string integer number', INTEGER],
      ['double', 'string integer number', NUMBER],
      ['bool', 'string boolean', BOOLEAN],
      ['hasValue', 'optional', BOOLEAN],
      ['orValue', 'optional', UNKNOWN_TYPE],
    ] as const
  ).flatMap(([names, takes, gives]) => names.split(' ').map((name) => [name, { takes, gives }] as const)),
);

/**
 * The type of an expression. Each error is added to `problems`, as words that follow the field's name. Baselines use those words as a key.
 * `mixesNumbers`: the API server lets a rule order an integer against a float, and kro does not.
 */
export function inferType(root: Cel, outer: Scope, problems: string[], mixesNumbers = false): JsonObject {
  function fail(problem: string): JsonObject {
    problems.push(problem);
    return UNKNOWN_TYPE;
  }

  function infer(node: Cel, scope: Scope): JsonObject {
    const binding = bindingOf(node);
    if (binding) return inferMacro(binding, scope);
    const types = operandsOf(node).map((operand) => infer(operand, scope));
    const [a = UNKNOWN_TYPE, b = UNKNOWN_TYPE, c = UNKNOWN_TYPE] = types;
    switch (node.op) {
      case 'value':
        return node.args === null ? { type: 'null' } : (LITERALS[typeof node.args] ?? UNKNOWN_TYPE);
      case 'id':
        return scope.get(node.args) ?? UNKNOWN_TYPE;
      case '.':
      case '.?':
        return wrapIfOptional(node.op === '.?', a, select(unwrapped(a), node.args[1], selectorOf(node.args[0])));
      case '[]':
      case '[?]':
        if (isKnownAndNot(unwrapped(a), 'array map null')) return fail(`uses [] on ${nameOfType(unwrapped(a))}`);
        return wrapIfOptional(node.op === '[?]', a, elementOf(unwrapped(a)));
      case 'call':
        if (node.args[0] !== 'has') return inferCall(node.args[0], a, b);
        return /^\.\??$/.test(node.args[1][0]?.op ?? '')
          ? BOOLEAN
          : fail('passes has() something other than a field selection');
      case 'rcall':
        return inferCall(node.args[0], a, b);
      case 'list':
        return listOf(isScalar(a) && types.every((type) => kindOf(type) === kindOf(a)) ? a : UNKNOWN_TYPE);
      case 'map':
        return { type: 'object', additionalProperties: UNKNOWN_TYPE };
      case '?:':
        needBoolean('?:', [a]);
        if (areIncompatible(b, c)) return fail(`chooses between ${nameOfType(b)} and ${nameOfType(c)}`);
        return isScalar(b) && isScalar(c) ? b : UNKNOWN_TYPE;
      case '!_':
      case '&&':
      case '||':
        return needBoolean(node.op.replace('_', ''), types);
      case 'in':
        if (isKnownAndNot(b, 'array map')) return fail(`applies in to ${nameOfType(b)}`);
        return kindOf(b) === 'array' && areIncompatible(a, elementOf(b))
          ? fail(`looks for ${nameOfType(a)} in a list of another type`)
          : BOOLEAN;
      case '-_':
        return a;
      default:
        return inferOperator(node.op, a, b);
    }
  }

  function needBoolean(operator: string, types: readonly JsonObject[]): JsonObject {
    const other = types.find((type) => isKnownAndNot(type, 'boolean'));
    if (other) fail(`applies ${operator} to ${nameOfType(other)}`);
    return BOOLEAN;
  }

  function inferOperator(operator: string, a: JsonObject, b: JsonObject): JsonObject {
    if (mixesNumbers && /^[<>]/.test(operator) && ![a, b].some((type) => isKnownAndNot(type, 'integer number')))
      return BOOLEAN;
    if (areIncompatible(a, b)) return fail(`applies ${operator} to ${nameOfType(a)} and ${nameOfType(b)}`);
    if (/^[<>=!]/.test(operator)) return BOOLEAN;
    if (kindOf(a) === 'array' && kindOf(b) === 'array') return listOf(UNKNOWN_TYPE);
    const other = [a, b].find((type) =>
      isKnownAndNot(type, operator === '+' ? 'integer number string bytes array' : 'integer number'),
    );
    if (other) return fail(`applies ${operator} to ${nameOfType(other)}`);
    return isScalar(a) && isScalar(b) ? a : UNKNOWN_TYPE;
  }

  function select(type: JsonObject, key: string, owner: string | undefined): JsonObject {
    const selector = owner === undefined ? `the field ${key}` : `${owner}.${key}`;
    if (isKnownAndNot(type, 'object map')) return fail(`reads ${selector}, but ${nameOfType(type)} has no fields`);
    const field = fieldOf(type, key);
    if (field) return field;
    if (!isRecord(type.properties)) return type === DYNAMIC || type[FREE_FORM] === true ? DYNAMIC : UNKNOWN_TYPE;
    // Kubernetes escapes awkward field names with double underscores.
    return isOpen(type, key) || key.includes('__') ? UNKNOWN_TYPE : fail(`reads ${selector}, which is not declared`);
  }

  function inferCall(name: string, subject: JsonObject, argument: JsonObject): JsonObject {
    const signature = SIGNATURES.get(name);
    if (signature && isKnownAndNot(subject, signature.takes)) return fail(`calls ${name}() on ${nameOfType(subject)}`);
    if (name !== 'orValue' || subject.type !== 'optional') return signature?.gives ?? UNKNOWN_TYPE;
    const inner = unwrapped(subject);
    if (areIncompatible(inner, argument))
      return fail(`falls back from ${nameOfType(inner)} to ${nameOfType(argument)}`);
    return kindOf(argument) === undefined ? UNKNOWN_TYPE : inner;
  }

  function inferMacro({ macro, names, source, bodies }: Binding, scope: Scope): JsonObject {
    const over = infer(source, scope);
    if (macro !== 'bind' && isKnownAndNot(over, macro.startsWith('opt') ? 'optional' : 'array map'))
      fail(`calls ${macro}() on ${nameOfType(over)}`);
    const item = over.type === 'array' || over.type === 'optional' ? getRecord(over, 'items') : UNKNOWN_TYPE;
    const values = macro === 'bind' ? [over] : names.length === 1 ? [item] : [UNKNOWN_TYPE, elementOf(over)];
    const inner = new Map([
      ...scope,
      ...names.map((name, position) => [name, values[position] ?? UNKNOWN_TYPE] as const),
    ]);
    const result = bodies.map((body) => infer(body, inner)).at(-1) ?? UNKNOWN_TYPE;
    if (macro === 'bind') return result;
    if (/^(all|exists|filter)/.test(macro)) needBoolean(`${macro}()`, [result]);
    if (/^(all|exists)/.test(macro)) return BOOLEAN;
    if (macro === 'filter' || macro === 'sortBy') return listOf(item);
    if (macro === 'optMap') return optionalOf(result);
    return macro === 'map' || macro === 'transformList' ? listOf(result) : UNKNOWN_TYPE;
  }

  return infer(root, outer);
}

/** Once a step is optional, so is the rest of the chain. */
function wrapIfOptional(optional: boolean, from: JsonObject, result: JsonObject): JsonObject {
  return optional || from.type === 'optional' ? optionalOf(result) : result;
}
