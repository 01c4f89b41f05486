// YAML requires the further lines of a bracketed or quoted value to be indented past its key. The Go parser behind
// kubectl and kustomize does not, so people commit files in which they are not.

/** A line up to where its value starts: dashes, a key, and an anchor or a tag. */
const VALUE_START = /( *)(?:- +)*(?:(?:"[^"\n]*"|'[^'\n]*'|[^\s"'[{#][^\n#]{0,1000}?):[ \t]+)?(?:[&!]\S* +)*/y;
/** What matters between brackets: a quote where a value can start, a comment, and the brackets themselves. */
const FLOW_TOKEN = /(?<=[[{,:\s])["']|(?<=\s)#.*|[[\]{}]/g;
const DOUBLE_QUOTED_TOKEN = /\\[^]|"/g;
const SINGLE_QUOTED_TOKEN = /''?/g;

/** Indents those lines, which changes no value and no line number. */
export function indentContinuationLines(text: string): string {
  const parts: string[] = [];
  let blockScalarIndent = Infinity;
  for (let lineStart = 0; lineStart < text.length;) {
    VALUE_START.lastIndex = lineStart;
    const [prefix = '', indent = ''] = VALUE_START.exec(text) ?? [];
    const start = lineStart + prefix.length;
    const isInBlockScalar = indent.length > blockScalarIndent || text[lineStart + indent.length] === '\n';
    if (!isInBlockScalar) {
      blockScalarIndent = /[|>]/.test(text.charAt(start)) ? findParentColumn(prefix) : Infinity;
    }
    const valueEnd = isInBlockScalar ? start : findValueEnd(text, start);
    const lineEnd = text.indexOf('\n', valueEnd) + 1 || text.length;
    const padding = ' '.repeat(Math.min(findParentColumn(prefix) + 1, 200));
    parts.push(text.slice(lineStart, valueEnd).replace(/\n(?!\n)/g, `\n${padding}`), text.slice(valueEnd, lineEnd));
    lineStart = lineEnd;
  }
  return parts.join('');
}

/** The column of the key, or else of the last dash, that the value belongs to. */
function findParentColumn(prefix: string): number {
  const key = prefix.search(/[^ -]/);
  return key >= 0 ? key : prefix.includes('-') ? prefix.lastIndexOf('-') : prefix.length;
}

/** The end of a bracketed or quoted value. One that is never closed runs to the end, and any other value ends at once. */
function findValueEnd(text: string, start: number): number {
  if (/["']/.test(text.charAt(start))) return findClosingQuote(text, start);
  if (!/[[{]/.test(text.charAt(start))) return start;
  let depth = 0;
  FLOW_TOKEN.lastIndex = start;
  for (let token = FLOW_TOKEN.exec(text); token; token = FLOW_TOKEN.exec(text)) {
    if (/^["']/.test(token[0])) FLOW_TOKEN.lastIndex = findClosingQuote(text, token.index);
    else if (/^[[{]/.test(token[0])) depth += 1;
    else if (/^[\]}]/.test(token[0])) depth -= 1;
    if (depth === 0) return FLOW_TOKEN.lastIndex;
  }
  return text.length;
}

function findClosingQuote(text: string, start: number): number {
  const tokens = text[start] === '"' ? DOUBLE_QUOTED_TOKEN : SINGLE_QUOTED_TOKEN;
  tokens.lastIndex = start + 1;
  // A token of two characters is an escape.
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (token[0].length === 1) return tokens.lastIndex;
  }
  return text.length;
}
