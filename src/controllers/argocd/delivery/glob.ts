const MOST_ALTERNATIVES = 1000;

/** A glob in which `*` also matches a slash, as in `directory.include` and the paths of a Git file generator. */
export function matchesGlob(glob: string, path: string): boolean {
  return alternativesOf(glob).some((each) => matches(each.match(/\[[^\]]+\]|[^]/g) ?? [], path));
}

function alternativesOf(glob: string): string[] {
  const open = [glob];
  const plain: string[] = [];
  for (const each of open) {
    const braces = /\{([^{}]*)\}/.exec(each);
    if (!braces) plain.push(each);
    else if (open.length < MOST_ALTERNATIVES)
      open.push(...(braces[1] ?? '').split(',').map((choice) => each.replace(braces[0], () => choice)));
  }
  return plain;
}

/** Tracks every length of the path that the tokens so far can match, so no pattern makes it backtrack. */
function matches(tokens: readonly string[], path: string): boolean {
  let ends = [0];
  for (const token of tokens) {
    const [first] = ends;
    if (first === undefined) return false;
    ends =
      token === '*'
        ? Array.from({ length: path.length - first + 1 }, (_, offset) => first + offset)
        : ends.filter((end) => end < path.length && accepts(token, path.charAt(end))).map((end) => end + 1);
  }
  return ends.includes(path.length);
}

function accepts(token: string, character: string): boolean {
  if (token.length === 1) return token === '?' || token === character;
  const negated = token[1] === '!';
  const ranges = token.slice(negated ? 2 : 1, -1).match(/.-.|./g) ?? [];
  return ranges.some((range) => character >= range.charAt(0) && character <= range.slice(-1)) !== negated;
}
