// The shell-like variable syntax of Flux.
// https://github.com/fluxcd/pkg/blob/e2cfd1a2d1815a81b3e77ef750e6528282ccccd6/envsubst/README.md

/** A variable with an undefined value is set, to something that is not known or must not be shown. */
export type Variables = ReadonlyMap<string, string | undefined>;

const DEFAULT_OPERATORS = ['-', ':-', '=', ':='];
const EXPRESSION = /^(#?)([A-Za-z_]\w*)(:[-=]|[-=]|\^\^?|,,?|##?|%%?|\/[/#%]?|:|$)([^]*)$/;
const DEEPEST = 20;

/** Each is told of the variables that are not set: those whose default is used, and those that have none. */
interface Listeners {
  readonly onDefault?: (name: string) => void;
  readonly onUnset?: (name: string) => void;
}

export function expandVariables(text: string, variables: Variables, { onDefault, onUnset }: Listeners = {}): string {
  const outer: string[] = [];
  const evaluate = (expression: string): string | undefined => {
    const [, length, name, operator = '', argument = ''] = EXPRESSION.exec(expression) ?? [];
    if (name === undefined) return undefined;
    const value = variables.get(name);
    if (DEFAULT_OPERATORS.includes(operator)) {
      if (!variables.has(name)) onDefault?.(name);
      return !variables.has(name) || value === '' ? argument : value;
    }
    if (!variables.has(name) && operator === '' && outer.length === 0) onUnset?.(name);
    if (value === undefined || argument.includes('${')) return undefined;
    return length ? String(value.length) : applyOperator(value, operator, argument);
  };

  // Each `${` starts a new buffer, so inner expressions are evaluated first.
  let buffer = '';
  for (const token of text.split(/(\$\$|\$\{|\})/)) {
    if (token === '${' && outer.length < DEEPEST) {
      outer.push(buffer);
      buffer = '';
    } else if (token === '}' && outer.length > 0) {
      buffer = `${outer.pop() ?? ''}${evaluate(buffer) ?? `\${${buffer}}`}`;
    } else buffer += token === '$$' ? '$' : token;
  }
  return [...outer, buffer].join('${');
}

/** Returns undefined for a pattern with wildcards. */
function applyOperator(value: string, operator: string, argument: string): string | undefined {
  if (/^[#%]/.test(operator) && /[*?[]/.test(argument)) return undefined;
  const [pattern = '', ...rest] = operator.startsWith('/') ? argument.split('/') : [argument];
  const replacement = rest.join('/');
  switch (operator) {
    case '^':
      return value.charAt(0).toUpperCase() + value.slice(1);
    case '^^':
      return value.toUpperCase();
    case ',':
      return value.charAt(0).toLowerCase() + value.slice(1);
    case ',,':
      return value.toLowerCase();
    case ':': {
      const [start = 0, count] = argument.split(':').map(Number);
      return value.slice(start).slice(0, count);
    }
    case '#':
    case '##':
    case '/#':
      return value.startsWith(pattern) ? replacement + value.slice(pattern.length) : value;
    case '%':
    case '%%':
    case '/%':
      return value.endsWith(pattern) ? value.slice(0, value.length - pattern.length) + replacement : value;
    case '/':
      return value.replace(pattern, () => replacement);
    case '//':
      return value.replaceAll(pattern, () => replacement);
    default:
      return value;
  }
}
