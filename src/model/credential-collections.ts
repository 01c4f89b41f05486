// Finds the credentials in a YAML block, a list or a map that follows a credential's name in a text. The text may be a
// template, a part of a log line or cut short, so it is scanned and not parsed.
import { holdsCredential, isPlaceholder, nameInside } from './credential-names.js';
import { allMatches, matchAt, type Span } from './text-search.js';

interface Parent {
  readonly name: string;
  readonly nameAt: number;
  readonly valueAt: number;
  /** Every value below is a credential, whatever its key. */
  readonly all: boolean;
}

/** What may stand between a YAML key and the next line: an anchor, a tag, the sign of a block of text, a comment. */
const BLOCK_START = /(?:[&!]\S+ *){0,2}([|>][\d+-]{0,2})? *(?:#.*)?\r?\n/y;
/** Go prints `map[a:b]`, `[]string{"a"}` and `[a]`. Two braces open a template. */
const OPENING_BRACKET = /(?:map(?=\[)|\[\]string)?(?:\[|\{(?!\{))/y;

export interface Collection {
  readonly spans: Span[];
  readonly end: number;
}

/** Whether a block, a list or a map starts at the position, and not a plain value. */
export function opensCollection(text: string, position: number, startsLine: boolean): boolean {
  return (
    (startsLine && matchAt(BLOCK_START, text, position) !== null) || matchAt(OPENING_BRACKET, text, position) !== null
  );
}

export function readCollection(text: string, parent: Parent): Collection {
  const block = matchAt(BLOCK_START, text, parent.valueAt);
  if (block) return findInBlock(text, parent, block.index + block[0].length, block[1] !== undefined);
  const bracket = matchAt(OPENING_BRACKET, text, parent.valueAt);
  return findInBrackets(text, parent, parent.valueAt + (bracket?.[0].length ?? 0));
}

const LINE = /( *)((?:- +)*)(?:["']?([\w./-]+)["']?:(?: +|(?=\r?\n|$)))?(.*)(?:\r?\n|$)/dy;

function findInBlock(text: string, { name, nameAt, all }: Parent, start: number, isText: boolean): Collection {
  const spans: Span[] = [];
  const column = nameAt - text.lastIndexOf('\n', nameAt) - 1;
  /** The keys that enclose the current line, innermost last. */
  const keys = [{ name, column, isText }];
  let position = start;
  while (position < text.length) {
    const line = matchAt(LINE, text, position);
    if (!line) break;
    const { 0: whole, 1: indent = '', 2: dashes = '', 3: key, 4: rest = '' } = line;
    position += whole.length;
    if (whole.trim() === '') continue;
    // The items of a list may stand in the column of its key.
    const depth = indent.length + (dashes === '' ? 0 : 1);
    while (depth <= (keys.at(-1)?.column ?? -1)) keys.pop();
    const outer = keys.at(-1);
    if (!outer) return { spans, end: line.index };
    if (outer.isText) {
      // A whole config file under a name such as `credentials` is searched like any other text.
      const value = whole.trim();
      const isSetting = !all && /^[\w.-]+( ?= ?[^=]|:( |$))|^[[#]/.test(value) && !/pass/i.test(outer.name);
      const from = line.index + indent.length;
      if (!isSetting) spans.push(...spanIfCredential(outer.name, value, from, all));
      continue;
    }
    const inner = key === undefined || key === 'value' ? outer.name : nameInside(outer.name, key);
    const opensBlock = matchAt(BLOCK_START, `${rest}\n`, 0);
    if (!opensBlock)
      spans.push(...spanIfCredential(inner, rest.replace(/\s+#.*/, ''), line.indices?.[4]?.[0] ?? 0, all));
    else if (key !== undefined)
      keys.push({ name: inner, column: indent.length + dashes.length, isText: opensBlock[1] !== undefined });
  }
  return { spans, end: position };
}

/** A bracket, or a quoted or bare value with the separator that makes it a key. */
const TOKEN =
  /([[\]{}])|(?:(\\*["'])((?:(?!\2)(?:\\.|[^\\\n])){0,8192})\2|((?:(?:Bearer|Basic|Token) )?(?:\$\{[^}]{0,200}\}|[^\s,:"'[\]{}\\])+))( ?:)?/dg;

function findInBrackets(text: string, { name, all }: Parent, start: number): Collection {
  const spans: Span[] = [];
  const inside = insideBrackets(text, start);
  const names = [name];
  let current = name;
  for (const token of allMatches(TOKEN, inside)) {
    const { 1: bracket, 3: quoted, 4: bare, 5: colon, indices } = token;
    const [value, outer] = [quoted ?? bare ?? '', names.at(-1) ?? name];
    if (bracket === '[' || bracket === '{') names.push(current);
    else if (bracket !== undefined) names.pop();
    else if (colon === undefined && value !== 'map')
      spans.push(...spanIfCredential(current, value, start + ((indices?.[3] ?? indices?.[4])?.[0] ?? 0), all));
    if (colon !== undefined) current = value === 'value' ? outer : nameInside(outer, value);
    else if (value !== 'map') current = names.at(-1) ?? name;
  }
  return { spans, end: start + inside.length };
}

const STRING_OR_BRACKET = /"(?:\\.|[^"\\\n]){0,4096}"|[[\]{}]|\n(?=[^\s\]}])/g;

/** The text up to the bracket that closes the one before `start`, or up to the next line that is not indented. */
function insideBrackets(text: string, start: number): string {
  let depth = 1;
  for (let match = matchAt(STRING_OR_BRACKET, text, start); match; match = STRING_OR_BRACKET.exec(text)) {
    if (match[0].length === 1) depth += '[{'.includes(match[0]) ? 1 : -1;
    if (depth === 0 || match[0] === '\n') return text.slice(start, match.index);
  }
  return text.slice(start);
}

/** The quotes around the value and the scheme of an Authorization header stay readable. */
function spanIfCredential(name: string, written: string, at: number, isCertain: boolean): Span[] {
  const [, opening = '', scheme, value = ''] =
    /^(["']?(Bearer |Basic |Token )?)(.*?)["']?$/s.exec(written.trimEnd()) ?? [];
  const isCredential = isCertain ? !isPlaceholder(value) : holdsCredential(scheme ? 'token' : name, value);
  return isCredential ? [[at + opening.length, at + opening.length + value.length]] : [];
}
