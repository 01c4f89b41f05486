// Go's text/template, as far as static checks need it: actions, their words, and which of them open a block.

export interface Action {
  readonly start: number;
  readonly end: number;
  readonly line: number;
  /** Field chains, variables, literals with their quotes, and `(`, `)`, `|`, `:=`, `=` and `,`. */
  readonly words: readonly string[];
  /** Whether `.` is still the template's data, because no `range`, `with` or `define` has changed it. */
  readonly atRoot: boolean;
  /** Inside a `define` or `block`, where even `$` is whatever the caller passes. */
  readonly inDefinition: boolean;
  /** How many blocks it is inside. */
  readonly depth: number;
}

export interface Template {
  readonly actions: readonly Action[];
  /** Why Go cannot parse it. */
  readonly fault?: { readonly line: number; readonly problem: string };
}

const OPENERS = ['if', 'range', 'with', 'define', 'block'];

/** The braces of most templates, or the `<<` and `>>` of Flux Operator's. */
export type Delimiter = keyof typeof SYNTAXES;

export function parseTemplate(source: string, delimiter: Delimiter = '{{'): Template {
  const actions: Action[] = [];
  const blocks: { keyword: string; moved: boolean; line: number }[] = [];
  let line = 1;
  let counted = 0;
  const failing = (problem: string, where = line): Template => ({ actions, fault: { line: where, problem } });

  for (let start = source.indexOf(delimiter); start >= 0;) {
    for (; counted < start; counted += 1) if (source[counted] === '\n') line += 1;
    const read = readAction(source, start, delimiter);
    if (!read) return failing('has an action that is never closed');
    const { words, end } = read;
    const [keyword = ''] = words;
    if (keyword === 'end' || keyword === 'else') {
      const block = blocks.at(-1);
      if (!block) return failing(`has an ${keyword} outside any block`);
      if (keyword === 'end') blocks.pop();
      else block.moved = false;
    }
    const inDefinition = blocks.some((block) => block.keyword === 'define' || block.keyword === 'block');
    actions.push({
      start,
      end,
      line,
      words,
      inDefinition,
      atRoot: !blocks.some(({ moved }) => moved),
      depth: blocks.length,
    });
    if (OPENERS.includes(keyword)) blocks.push({ keyword, moved: keyword !== 'if', line });
    else if (keyword === 'else' && words[1] === 'with') Object.assign(blocks.at(-1) ?? {}, { moved: true });
    if (blocks.length > MAX_DEPTH) return { actions };
    start = source.indexOf(delimiter, end);
  }
  const open = blocks.at(-1);
  return open ? failing(`never ends its ${open.keyword}`, open.line) : { actions };
}

const MAX_DEPTH = 200;
const SYNTAXES = { '{{': syntaxClosedBy('}}'), '<<': syntaxClosedBy('>>') };

function syntaxClosedBy(close: string): { close: string; tokens: RegExp } {
  const commentOrLiteral = /\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)+'/.source;
  const word = `[^\\s()|,=:"'\`{${close}]+`;
  return { close, tokens: new RegExp(`\\s+-${close}|${close}|\\s+|${commentOrLiteral}|:=|[()|,=]|${word}`, 'y') };
}

function readAction(source: string, start: number, delimiter: Delimiter): { words: string[]; end: number } | undefined {
  const { close, tokens } = SYNTAXES[delimiter];
  const words: string[] = [];
  tokens.lastIndex = start + (/^-\s/.test(source.slice(start + 2, start + 4)) ? 3 : 2);
  for (let match = tokens.exec(source); match; match = tokens.exec(source)) {
    const [token] = match;
    if (token.trim() === close || token.trim() === `-${close}`) return { words, end: tokens.lastIndex };
    // In `(x).y` the field is not read from dot.
    if (token.startsWith('.') && source[match.index - 1] === ')') words.push(`)${token}`);
    else if (token.trim() !== '' && !token.startsWith('/*')) words.push(token);
  }
  return undefined;
}

/** The fields that a word reads from the template's data, if it surely starts there: `.Params.X` or `$.Params.X`. */
export function rootFields(word: string, { atRoot, inDefinition }: Action): string[] | undefined {
  if (word.startsWith('$.') && !inDefinition) return word.slice(2).split('.');
  return /^\.[a-z_]/i.test(word) && atRoot ? word.slice(1).split('.') : undefined;
}
