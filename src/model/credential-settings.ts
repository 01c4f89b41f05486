// Finds the values that follow a credential's name in config files, command lines, messages and logs.
import { opensCollection, readCollection } from './credential-collections.js';
import {
  holdsCredential,
  isOpaque,
  isOrdinaryValue,
  isPlainWord,
  looksGenerated,
  mayNameCredential,
  nameOfPointer,
  PRIVATE_JWK_MEMBERS,
} from './credential-names.js';
import { isSentence } from './plain-language.js';
import { allMatches, matchAt, type Span } from './text-search.js';

/** A name in the text, with what separates it from its value. */
interface Setting {
  readonly name: string;
  readonly valueAt: number;
  /** The last characters before the name. */
  readonly before: string;
  readonly startsLine: boolean;
  /** The text has several lines, unlike a line of a log. */
  readonly isInFile: boolean;
  readonly isNameQuoted: boolean;
  /** The name is in a field of its own, so the text is certainly data and not a sentence. */
  readonly isField: boolean;
  readonly separator: string;
}

const MENTIONS_CREDENTIAL = /pass|pw|psk|pin|secret|token|key|auth|cookie|cred|salt|licen|dsn|sig=|[^a-z]pat[^a-z]/i;
/** In a config file, a command line, JSON, XML or Go's printing of a map. */
const ASSIGNMENT =
  /(?<![\w.-])(?=[\w.-]{0,100}?(?:pass|pw|psk|pin|secret|token|key|auth|cookie|cred|salt|sig|pat|licen|dsn))([\w.-]{2,100})(\\*["']\]?|)([ \t]*(?:=>|:=|[:=])[ \t]*|,[ \t]*(?:<<)?(?=\\*["'])|[ \t]+)/gi;
const JWK_MEMBER = new RegExp(String.raw`(?<![\w.-])(${PRIVATE_JWK_MEMBERS.join('|')})(\\*["']?)( ?: ?)`, 'g');
const SECRET_DATA = /(?<![\w.-])(data|stringData)(\\*["']?)(: *)/g;

/** An environment variable, header, XML property or JSON patch, whose name and value are separate fields. */
const NAME_FIELD = String.raw`\b(?:name|key|path)\\*["']?(?: ?[:=] ?|>)\\*["']?(?<name>[\w./~-]{2,100})\\*["']?`;
const VALUE_KEY = String.raw`\\*["']?value(?<quote>\\*["']?)(?<separator> ?[:=] ?|>)`;
const OTHER_FIELD = String.raw`(?:"?(?:type|op|description|required)"?(?:=|: ?)(?:"[^"\n]{0,200}"|\w+)[,\s]\s{0,40}){0,2}`;
const BETWEEN_FIELDS = String.raw`(?:(?:</\w+)?>\s{0,40}<|[,\s]\s{0,40}${OTHER_FIELD})`;
const NAME_THEN_VALUE = new RegExp(`${NAME_FIELD}${BETWEEN_FIELDS}${VALUE_KEY}`, 'gi');
/** The lookbehind makes sure that the value opens its item, so that the name is not that of the next one. */
const VALUE_THEN_NAME = new RegExp(
  String.raw`(?<=[{-] ?|<[\w:]{1,40} )${VALUE_KEY}(?=(?:"[^"\n]{1,300}"|[^\s,]{1,300})[,\s]\s{0,40}${OTHER_FIELD}["']?${NAME_FIELD})`,
  'gi',
);
/** An XML element whose own name, or whose attribute, says what its text is. */
const ELEMENTS = [
  /<(?:\w{1,40}:)?(?<name>[\w.-]{2,100})(?: [^<>]{0,200})?(?<separator>>)\s{0,100}(?:<!\[CDATA\[)?/g,
  /\b(?:name|key)="(?<name>[\w.-]{2,100})"(?<separator>>)\s{0,100}(?:<!\[CDATA\[)?/g,
];

const SECRET_KIND = /(?:^[ -]*|[{,] ?\\*"?)kind\\*"?: *\\*["']?Secret\b/m;
/** The name that stands for a Secret's data, whose keys say nothing about their values. */
const SECRET = 'secret_data_passwords';
const WORD = /\\*["']?([^\s"'\\,}]{0,4096})/y;

export function findNamedCredentials(text: string): Span[] {
  const nameInField = ({ 0: whole, groups: { name = '' } = {}, index }: RegExpExecArray): string =>
    name.startsWith('/') ? nameOfPointer(name, matchAt(WORD, text, index + whole.length)?.[1] ?? '') : name;
  const mentionsCredential = MENTIONS_CREDENTIAL.test(text);
  const hasPairs = (mentionsCredential || text.includes('path')) && /value/i.test(text);
  return [
    mentionsCredential ? search(text, ASSIGNMENT, ({ 1: name = '' }) => name) : [],
    mentionsCredential && text.includes('</') ? ELEMENTS.flatMap((pattern) => search(text, pattern, nameInField)) : [],
    hasPairs ? [NAME_THEN_VALUE, VALUE_THEN_NAME].flatMap((pattern) => search(text, pattern, nameInField)) : [],
    /\bkty\b/.test(text) ? search(text, JWK_MEMBER, () => 'privateKey') : [],
    /Secret|stringData/.test(text) ? findSecretData(text) : [],
  ].flat();
}

/** Patches and templates hold whole manifests as text. Every value in a Secret's data is secret, whatever its key. */
function findSecretData(text: string): Span[] {
  let next = 0;
  return text.split(/(?=^---|\{\s{0,40}"apiVersion")/m).flatMap((document) => {
    const [offset, isSecret] = [next, SECRET_KIND.test(document)];
    next += document.length;
    const spans = search(document, SECRET_DATA, ({ 1: field }) => (isSecret || field === 'stringData' ? SECRET : ''));
    return spans.map(([start, end]): Span => [offset + start, offset + end]);
  });
}

function search(text: string, pattern: RegExp, nameOf: (match: RegExpExecArray) => string): Span[] {
  const found: Span[][] = [];
  const [hasLines, isInFile] = [text.includes('\n'), /\n./.test(text)];
  // What lies inside a value or a collection that was read is not read again, so that the search stays linear.
  let [valueEnd, collectionEnd] = [0, 0];
  for (const match of allMatches(pattern, text)) {
    const { index: nameAt, groups } = match;
    const name = nameAt < valueEnd ? '' : nameOf(match);
    if (!mayNameCredential(name)) continue;
    const [quote, separator = ''] = groups ? [groups.quote, groups.separator] : match.slice(2);
    const valueAt = nameAt + match[0].length;
    const before = text.slice(Math.max(0, nameAt - 40), nameAt);
    const isField = groups !== undefined;
    const startsLine =
      hasLines && (/(^|\n)[ \t]*(export +|- +)?["']?$/.test(before) || (isField && match[0].includes('\n')));
    const setting = { name, valueAt, before, startsLine, isInFile, isNameQuoted: Boolean(quote), isField, separator };
    if (!isSetting(setting)) continue;
    if (!/[:=]/.test(separator) || !opensCollection(text, valueAt, startsLine)) {
      found.push(findInValue(text, setting));
      valueEnd = found.at(-1)?.at(-1)?.[1] ?? valueEnd;
    } else if (nameAt >= collectionEnd) {
      const { spans, end } = readCollection(text, { name, nameAt, valueAt, all: name === SECRET });
      found.push(spans);
      collectionEnd = end;
    }
  }
  return found.flat();
}

function isSetting({ name, before, isField, separator }: Setting): boolean {
  // A flag in a list of arguments, or the first of a pair, as in `define('DB_PASSWORD', 'x')`.
  if (separator.startsWith(',')) return name.startsWith('-') || /\(['"]$|\{$/.test(before);
  if (isField) return true;
  // In `token= user=x`, the value is empty.
  if (separator.trim() === '=') return !/^=[ \t]/.test(separator);
  // The last part of a name such as `shop/api-token` or `system:bootstrap-token` is not a key.
  return !/[\w}*][/:]$/.test(before);
}

const TRIPLE_QUOTED = /('{3}|"{3})([^]{1,4096}?)\1/y;
const QUOTED = /(\\*["'])((?:(?!\1)(?:\\.|[^\\\n])){1,4096})\1/y;
const SCHEME = /(?:Bearer|Basic|Token|Digest|ApiKey|Negotiate) +/iy;
/** A variable or a template may hold spaces and quotes. */
const UNQUOTED = /(?:\$\{[^}\n]{1,200}\}|\$\([^)\n]{1,200}\)|[^\s"'`<\\]){1,4096}/y;
const REST_OF_LINE = /[^\r\n]{1,4096}/y;

function findInValue(text: string, setting: Setting): Span[] {
  const { name, valueAt, before, startsLine, isField } = setting;
  const separator = setting.separator.trim();
  const isFlag = name.startsWith('-');
  const quoted = matchAt(TRIPLE_QUOTED, text, valueAt) ?? matchAt(QUOTED, text, valueAt);
  const opening = valueAt + (quoted?.[1]?.length ?? 0);
  const scheme = matchAt(SCHEME, text, opening)?.[0] ?? '';
  const start = opening + scheme.length;
  const toLineEnd = startsLine && !isFlag && separator !== '' && separator !== '>';
  const value = quoted?.[2]?.slice(scheme.length) ?? readUnquoted(text, start, toLineEnd, before);
  if (isMessage(value, scheme ? '' : name, quoted !== null || setting.isInFile))
    return findGeneratedWords(value, start);
  if (!holdsCredential(scheme ? 'token' : name, value) || (isFlag && separator === '' && value.startsWith('-')))
    return [];

  // In a sentence, what follows "password:" or "token" is usually the next word, or the next error of a chain.
  const isSyntax = isField || isFlag || scheme !== '' || /^[=,]/.test(separator) || toLineEnd;
  const isData =
    separator === ':' && (quoted !== null || (setting.isNameQuoted && /^\d+$/.test(value)) || /[[{]$/.test(before));
  const isDirective =
    /^(requirepass|masterauth)$/.test(name) || (name === 'password' && /\blogin \S+\s+$/.test(before));
  const isCertain = isSyntax || isData || isDirective;
  if (!isCertain && !(separator === '' ? looksGenerated(value) : couldBeCredential(value))) return [];
  return [[start, start + value.length], ...(toLineEnd && !quoted ? findFurtherLines(text, start, before) : [])];
}

/** A value in YAML may go on over lines that are indented further than its key. */
function findFurtherLines(text: string, start: number, before: string): Span[] {
  const column = before.length - before.lastIndexOf('\n') - 1;
  const further = new RegExp(String.raw`.*\r?\n {${column + 1},}(\S.*(?:\r?\n {${column + 1},}\S.*){0,100})`, 'dy');
  const span = matchAt(further, text, start)?.indices?.[1];
  return span && !/^[\w.-]+ ?[:=]( |$)|^#/m.test(text.slice(...span)) ? [span] : [];
}

function readUnquoted(text: string, start: number, toLineEnd: boolean, before: string): string {
  const value = matchAt(toLineEnd ? REST_OF_LINE : UNQUOTED, text, start)?.[0].trimEnd() ?? '';
  if (/^(\((hidden|redacted)\)|\{\{)/.test(value)) return '';
  if (toLineEnd) return value.replace(/\s+#.*/, '');
  // The next setting of a query, connection string or list follows without a space.
  const end = value.search(/[?&]$/.test(before) ? /&/ : /[;,&][\w.]+[=:]|\]\]>/);
  const whole = end < 0 ? value : value.slice(0, end);
  return /^\$(\{.*?\}|\(.*?\))(?=[,;.)\]}]*$)/.exec(whole)?.[0] ?? whole.replace(/[,;.)\]}]+$/, '');
}

/** Programs write `token: has expired` into their logs. In a file or in quotes, a password may be a sentence too. */
function isMessage(value: string, name: string, isData: boolean): boolean {
  const isPassword = /pass|pw|secret/i.test(name);
  return !(isPassword && isData) && isSentence(value, isPassword);
}

function findGeneratedWords(sentence: string, offset: number): Span[] {
  return allMatches(/[^\s"'`,;:()[\]=]*[^\s"'`,;:()[\]=.]/g, sentence).flatMap(({ 0: word, index }): Span[] => {
    const isCredential = index === 0 && /\d/.test(word) ? couldBeCredential(word) : isOpaque(word) && /\d/.test(word);
    return isCredential ? [[offset + index, offset + index + word.length]] : [];
  });
}

function couldBeCredential(value: string): boolean {
  if (value.length < 5 || value.endsWith(':') || isPlainWord(value)) return false;
  return !isOrdinaryValue(value) || /^[a-z\d-]*([a-z]\d|\d[a-z]|-\d)[a-z\d-]*$/.test(value);
}
