import { ParseError, type ASTNode } from '@marcbachmann/cel-js';
import { celEnvironment } from '../../schema/cel-rules.js';
import { FUNCTIONS, NAMESPACES } from './cel-library.js';

export type Cel = ASTNode;

/** With no field set, the expression may be valid CEL that this parser cannot read. */
export interface Parsed {
  readonly ast?: Cel;
  /** Evaluates it. Absent if the source had to be rewritten for the parser, which may change its meaning. */
  readonly program?: (variables: Record<string, unknown>) => unknown;
  readonly error?: string;
}

const MAX_REPAIRS = 200;

export function parseCel(source: string, repairs = 0): Parsed {
  try {
    const program = celEnvironment().parse(source);
    return { ast: program.ast, program: repairs === 0 ? program : undefined };
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    if (error.code === 'limit_exceeded' || repairs > MAX_REPAIRS) return {};
    const repaired = repair(source, error.range?.start ?? 0);
    if (repaired !== undefined) return parseCel(repaired, repairs + 1);
    // cel-go accepts the name `prototype`, raw byte strings, and raw strings that end in a backslash.
    return /\bprototype\b|\b(br|rb)["']|\br(["']).*\\\2/i.test(source) ? {} : { error: error.summary };
  }
}

/** Rewrites the syntax that cel-go accepts and this parser does not: `[?a]`, `{?k: v}` and `.5`. */
function repair(source: string, position: number): string | undefined {
  const [before, after] = [source.slice(0, position), source.slice(position)];
  if (after.startsWith('?') && /[[{,]$/.test(before.trimEnd())) return before + after.slice(1);
  return /^\.\d/.test(after) ? `${before}0${after}` : undefined;
}

// How many variables each macro binds, by its number of arguments.
const MACROS = new Map<string, readonly (number | undefined)[]>([
  ...['all', 'exists', 'exists_one', 'existsOne'].map((name) => [name, [0, 0, 1, 2]] as const),
  ...['filter', 'sortBy', 'optMap', 'optFlatMap'].map((name) => [name, [0, 0, 1]] as const),
  ...['transformList', 'transformMap', 'transformMapEntry'].map((name) => [name, [0, 0, 0, 2, 2]] as const),
  ['map', [0, 0, 1, 1]],
]);

/** A macro call. In `items.map(x, x.name)`, `source` is `items`, `names` has `x` and `bodies` has `x.name`. */
export interface Binding {
  readonly macro: string;
  readonly names: readonly string[];
  readonly source: Cel;
  readonly bodies: readonly Cel[];
}

export function bindingOf(node: Cel): Binding | undefined {
  if (node.op !== 'rcall') return undefined;
  const [macro, receiver, args] = node.args;
  const [first, value, body] = args;
  if (macro === 'bind' && receiver.args === 'cel' && first?.op === 'id' && value && body)
    return { macro, names: [first.args], source: value, bodies: [body] };
  const amount = MACROS.get(macro)?.[args.length] ?? 0;
  const names = args.slice(0, amount).flatMap((arg) => (arg.op === 'id' ? arg.args : []));
  return amount > 0 && names.length === amount
    ? { macro, names, source: receiver, bodies: args.slice(amount) }
    : undefined;
}

export function operandsOf(node: Cel): readonly Cel[] {
  switch (node.op) {
    case 'value':
    case 'id':
      return [];
    case '!_':
    case '-_':
      return [node.args];
    case '.':
    case '.?':
      return [node.args[0]];
    case 'call':
      return node.args[1];
    case 'rcall':
      return [node.args[1], ...node.args[2].flatMap((arg) => argumentParts(node.args[0], arg))];
    case 'map':
      return node.args.flat();
    default:
      return node.args;
  }
}

/** The keys of a new condition are field names, and may be written bare. */
function argumentParts(method: string, arg: Cel): readonly Cel[] {
  return method === 'newCondition' && arg.op === 'map' ? arg.args.map(([, value]) => value) : [arg];
}

export interface Uses {
  /** Identifiers that the expression does not bind itself. */
  readonly variables: ReadonlySet<string>;
  readonly functions: ReadonlySet<string>;
  readonly methods: ReadonlySet<string>;
}

/** `isDeclared` is needed because a node or an iterator may have the name of a library, such as `json`. */
export function usesOf(ast: Cel | undefined, isDeclared: (name: string) => boolean): Uses {
  const uses = { variables: new Set<string>(), functions: new Set<string>(), methods: new Set<string>() };
  const visit = (node: Cel, bound: readonly string[]): void => {
    const binding = bindingOf(node);
    if (binding) {
      visit(binding.source, bound);
      for (const body of binding.bodies) visit(body, [...bound, ...binding.names]);
      return;
    }
    let operands = operandsOf(node);
    if (node.op === 'id' && !bound.includes(node.args)) uses.variables.add(node.args);
    else if (node.op === 'call') uses.functions.add(node.args[0]);
    else if (node.op === 'rcall') {
      const [method, receiver] = node.args;
      const name = receiver.op === 'id' ? receiver.args : '';
      const isVariable = !NAMESPACES.has(name) || isDeclared(name) || bound.includes(name);
      if (isVariable && !FUNCTIONS.has(`${name}.${method}`)) uses.methods.add(method);
      else {
        uses.functions.add(`${name}.${method}`);
        operands = operands.slice(1);
      }
    }
    for (const operand of operands) visit(operand, bound);
  };
  if (ast) visit(ast, []);
  return uses;
}

/** The expression as text, such as `schema.spec.size`, if it only selects fields. */
export function selectorOf(node: Cel): string | undefined {
  if (node.op === 'id') return node.args;
  if (node.op !== '.' && node.op !== '.?') return undefined;
  const parent = selectorOf(node.args[0]);
  return parent === undefined ? undefined : `${parent}.${node.args[1]}`;
}
