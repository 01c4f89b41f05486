// Tells text that a person composed from words, such as a name or an error message, from a generated value.

/** Parts of names that mix letters and digits: `v1beta1`, `k8s`, `s3`, `sha256`, `x86`, `10Gi`, `2xlarge`. */
const WORD_WITH_DIGITS = /^(v\d+(alpha|beta)\d+|[a-z]\d{1,2}[a-z]|\d{1,6})$/;
const CAMEL_CASE_PART = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const LONGEST_WORD = 24;
const LONGEST_ABBREVIATION = 5;

/** Whether the text is nothing but words, small numbers and the punctuation of names, as `eu-west-1` or `IfNotPresent`. */
export function isMadeOfWords(text: string): boolean {
  return /^[\w./:,=*@ -]*$/.test(text) && text.split(/[^A-Za-z\d]+/).every(isWord);
}

function isWord(token: string): boolean {
  if (token === '' || WORD_WITH_DIGITS.test(token)) return true;
  const letters = /^\d{1,5}([a-zA-Z]+)$|^([a-zA-Z]+)\d{0,3}$/.exec(token);
  const parts = (letters?.[1] ?? letters?.[2])?.match(CAMEL_CASE_PART);
  if (!parts) return false;
  // Random letters change case every second character or so, and `IfNotPresent` every fourth.
  const changesCaseRarely = parts.length === 1 || parts.join('').length >= 3 * parts.length;
  return changesCaseRarely && parts.every((part) => isPronounceable(part.toLowerCase(), parts.length === 1));
}

function isPronounceable(word: string, mayBeAbbreviation: boolean): boolean {
  if (word.length <= (mayBeAbbreviation ? LONGEST_ABBREVIATION : 3)) return true;
  const vowels = word.replace(/[^aeiouy]/g, '').length;
  const rareLetters = word.replace(/[^jqxz]/g, '').length;
  return word.length <= LONGEST_WORD && vowels * 7 >= word.length && rareLetters <= 1 && !/[^aeiouy]{6}/.test(word);
}

/** The letters that often follow each letter: the 330 commonest pairs in the words of this project's source and manual. */
const USUAL_FOLLOWERS: Readonly<Record<string, string | undefined>> = {
  a: 'bcdefgiklmnprstuvwy',
  b: 'abcefijlorsuy',
  c: 'acdehiklorstuy',
  d: 'abcdegilmorsuy',
  e: 'abcdefghilmnopqrstuvwxy',
  f: 'aefilorstuy',
  g: 'aceghilmnorsu',
  h: 'abeimorstuy',
  i: 'abcdefgklmnoprstvxz',
  j: 'eos',
  k: 'aeinsu',
  l: 'acdeilmopstuvy',
  m: 'abeilmopsu',
  n: 'acdefgiklmnoprstuvy',
  o: 'abcdfgijklmnoprstuvwxy',
  p: 'adeghiloprstu',
  q: 'lu',
  r: 'abcdefgiklmnoprstuvy',
  s: 'acefhiklmnopqrstuvwy',
  t: 'acdefhilmnoprstuwy',
  u: 'abcdefgilmnoprst',
  v: 'aeio',
  w: 'aehinors',
  x: 'ceipt',
  y: 'cdeimnopst',
  z: 'aei',
};

/** Whether a long run of letters is spelt unlike words, although it can be pronounced. An odd product name may be too. */
export function hasRandomLetters(text: string): boolean {
  return (text.match(/[A-Za-z]{8,}/g) ?? []).some((run) => {
    const words = run.match(CAMEL_CASE_PART) ?? [];
    const unusual = words.flatMap((word) =>
      [...word.toLowerCase().matchAll(/(.)(?=(.))/g)].filter(
        ([, letter = '', next = '']) => !USUAL_FOLLOWERS[letter]?.includes(next),
      ),
    );
    return unusual.length > (run.length < 14 ? 1 : 2);
  });
}

const ERROR_WORD =
  /^(no|not|cannot|can't|could|couldn't|unable|fail(ed|ure|s)?|error|invalid|incorrect|wrong|bad|expired|missing|empty|unset|unknown|unexpected|denied|refused|rejected|revoked|forbidden|unauthori[sz]ed|unauthenticated|unavailable|unsupported|malformed|mismatch|exceeded|timeout|timed|must|required|too|ok|success(ful(ly)?)?|succeeded)$/;
const COMMON_WORD =
  /^(the|an?|is|are|was|were|has|have|be|been|will|to|of|for|from|in|on|by|with|using|[a-z]{3,}(ing|ed))$/;

/** Whether the text reads as a program's message. With `strictly`, it must report an outcome, as a passphrase does not. */
export function isSentence(text: string, strictly = false): boolean {
  const words = text.split(/\s+/).map((word) => word.toLowerCase().replace(/^["'(]|["'),.:;!]+$/g, ''));
  if (words.length === 1) return !strictly && ERROR_WORD.test(words[0] ?? '');
  return words.some((word) => ERROR_WORD.test(word) || (!strictly && COMMON_WORD.test(word)));
}
