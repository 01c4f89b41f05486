/** About 4,000 tokens, which leaves an assistant room for many answers. */
export const PAGE_CHARACTERS = 16_000;

/** The part of an answer that starts at `offset`. If more follows, its last line says how to get it. */
export function pageOf(answer: string, offset: number): string {
  if (offset > 0 && offset >= answer.length) return `The answer has only ${answer.length} characters.`;
  if (answer.length - offset <= PAGE_CHARACTERS) return answer.slice(offset);
  const most = answer.slice(offset, offset + PAGE_CHARACTERS);
  // A page ends with a whole line if there is one, and never in the middle of a surrogate pair.
  const page = most.slice(0, most.lastIndexOf('\n') + 1) || most.replace(/[\ud800-\udbff]$/, '');
  const next = offset + page.length;
  return `${page}\n[${answer.length - next} more characters. Narrow the question, or repeat the call with offset=${next}.]`;
}
