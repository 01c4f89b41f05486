export interface Interpolation {
  /** The CEL between each `${` and its `}`. */
  readonly sources: readonly string[];
  /** The text around them: always one more than there are sources. */
  readonly texts: readonly string[];
  /** An expression holds an unquoted `${`, which kro refuses. */
  readonly nested: boolean;
}

/** Each unclosed `${` costs a scan to the end of the text, so their number is limited. */
const MAX_UNCLOSED = 64;

export function splitInterpolation(value: string): Interpolation {
  const sources: string[] = [];
  const texts: string[] = [];
  let taken = 0;
  let unclosed = 0;
  for (let start = value.indexOf('${'); start >= 0 && unclosed < MAX_UNCLOSED;) {
    const end = closingBrace(value, start + 2);
    if (end === 'nested') return { sources: [], texts: [value], nested: true };
    if (end === undefined) unclosed += 1;
    else {
      texts.push(value.slice(taken, start));
      sources.push(value.slice(start + 2, end));
      taken = end + 1;
    }
    start = value.indexOf('${', Math.max(taken, start + 2));
  }
  return { sources, texts: [...texts, value.slice(taken)], nested: false };
}

/**
 * A definition that Flux or envsubst will fill in writes its own expressions as `$${...}`. This gives the text as kro
 * will get it, with `$(var)` for each variable.
 */
export function afterSubstitution(source: string): string {
  if (!source.includes('$${schema.') || /(?<!\$)\$\{schema\./.test(source)) return source;
  return source.replace(/\$\$\{|\$\{(\w+)[^}"\\]*\}/g, (_, name?: string) =>
    name === undefined ? '${' : `$(${name})`,
  );
}

/** kro skips a brace inside double quotes, but not one inside CEL's single quotes. */
function closingBrace(value: string, from: number): number | 'nested' | undefined {
  let depth = 1;
  let quoted = false;
  for (let position = from; position < value.length; position += 1) {
    const character = value[position];
    if (character === '"') quoted = !quoted;
    else if (quoted) position += character === '\\' ? 1 : 0;
    else if (value.startsWith('${', position)) return 'nested';
    else if (character === '{') depth += 1;
    else if (character === '}' && (depth -= 1) === 0) return position;
  }
  return undefined;
}
