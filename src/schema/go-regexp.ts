import { RE2JS, RE2JSSyntaxException } from 're2js';

export interface GoRegexp {
  /** Whether the expression matches anywhere in the value. It takes linear time, as it does in Go. */
  test(value: string): boolean;
}

const compiled = new Map<string, GoRegexp | undefined>();

/** Compiles a regular expression in Go's syntax. Returns undefined if Go refuses it. */
export function compileGoRegexp(source: string): GoRegexp | undefined {
  if (!compiled.has(source)) compiled.set(source, compile(source));
  return compiled.get(source);
}

function compile(source: string): GoRegexp | undefined {
  try {
    return RE2JS.compile(source);
  } catch (error) {
    if (error instanceof RE2JSSyntaxException) return undefined;
    throw error;
  }
}
