export function countLines(text: string, from = 0, to = text.length): number {
  // The slice keeps each search from running past the end, which would be quadratic on one long line.
  const span = text.slice(from, to);
  let count = 0;
  for (let at = span.indexOf('\n'); at >= 0; at = span.indexOf('\n', at + 1)) count += 1;
  return count;
}

const searches = new Map<number, RegExp>();

/** A search for the line break before the next line with content that is indented no further than this. */
export function findLineIndentedAtMost(indent: number): RegExp {
  let search = searches.get(indent);
  if (!search) searches.set(indent, (search = new RegExp(`\\n {0,${indent}}[^ \\t\\n#]`, 'g')));
  return search;
}
