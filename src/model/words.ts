import { parseId, UNKNOWN, type Ref } from './id.js';

/** `Deployment shop/mailer`: how prose names an object. */
export function nameOf({ kind, namespace, name }: Ref): string {
  if (name === UNKNOWN) return kind === UNKNOWN ? 'an unnamed owner' : `an unnamed ${kind}`;
  const place =
    namespace === '' || namespace === UNKNOWN ? onOneLine(name) : `${onOneLine(namespace)}/${onOneLine(name)}`;
  return kind === UNKNOWN ? `"${place}" (kind unknown)` : `${kind} ${place}`;
}

/** Remedies have one step on each line, so a line break in a name must not start another. */
function onOneLine(name: string): string {
  return /[\n\r]/.test(name) ? name.replace(/[\n\r]/g, escapeCharacter) : name;
}

export function named(id: string): string {
  return nameOf(parseId(id));
}

/** `1 object`, `2 objects`. */
export function counted(amount: number, noun: string, plural = `${noun}s`): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')} ${amount === 1 ? noun : plural}`;
}

/** `a, b and 3 more`. */
export function listed(items: readonly string[], most = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1) ?? ''}`;
}

export function capitalized(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** One line of at most `most` characters, with no full stop, so that it can be part of a sentence. */
export function shortened(message: string, most = 240): string {
  const line = message
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<!\.)\.{1,2}$/, '');
  if (line.length <= most) return line;
  // Go's wrapped errors have their cause at the end, so the middle is left out. A text with no space is cut anywhere.
  const headLength = Math.floor(most / 3);
  const head = line.slice(0, headLength + 1);
  const tail = line.slice(headLength + 2 - most);
  const wholeHead = head.includes(' ') ? head.slice(0, head.lastIndexOf(' ')) : head.slice(0, -1);
  return `${wholeHead} … ${tail.slice(Math.max(0, tail.indexOf(' ')) + 1)}`;
}

/** A line break becomes `\u000a`. */
export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Safe to paste into a POSIX shell, whatever an input called the thing. */
export function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  // No Kubernetes name has a line break. Escaping it keeps the command on one line, whichever format shows it.
  const oneLine = word.replace(/[\p{Cc}\u2028\u2029]/gu, escapeCharacter);
  return `'${oneLine.replaceAll("'", "'\\''")}'`;
}

/** The object as kubectl's arguments: `webapp.kro.run/beta -n labs`. */
export function kubectlTarget({ group, kind, namespace, name }: Ref): string {
  const target = shellWord(`${kind.toLowerCase()}${group === '' ? '' : `.${group}`}/${name}`);
  return namespace === '' ? target : `${target} -n ${shellWord(namespace)}`;
}
