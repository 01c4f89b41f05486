// Finds credentials in free text by their form or by the name in front of them, without knowing their values.
import { unescape } from 'node:querystring';
import { holdsCredential, isOrdinaryValue, isPlaceholder, isPlainWord, mayNameCredential } from './credential-names.js';

export const MASK = '(hidden)';

/** The start and the end of a part of a text. */
export type Span = readonly [number, number];

/** Nearly all text has none of these, and is not searched any further. */
const WORTH_SEARCHING =
  /pass|pw|secret|token|key|auth|cred|cookie|salt|licen|dsn|sig|pat[=:]|bearer|basic |user|@|:\/\/|-----|eyJ|data:|:[\d*]+:[a-z*]|\$\w{1,8}\$|(?:^|[\s"'])-[upa]|[\w-]{20}/i;

/** Each is the whole credential. The prefixes are those that the issuers document for secret scanning. */
const TOKEN_FORMS = [
  String.raw`eyJ[\w-]{8,}\.[\w-]{2,}(?:\.[\w-]*){0,3}`, // JWT and JWE
  String.raw`(?:gh[pousr]_|github_pat_)\w{16,}`, // GitHub
  String.raw`gl(?:pat|ptt|dt|rt|cbt|agent)-[\w-]{16,}`, // GitLab
  String.raw`(?:AKIA|ASIA)[A-Z\d]{12,}`, // AWS
  String.raw`AIza[\w-]{30,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}`, // Google
  String.raw`xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}`, // Slack
  String.raw`[sr]k_(?:live|test)_\w{16,}|whsec_\w{20,}`, // Stripe
  String.raw`sk-(?=[\w-]{0,40}[A-Z])[\w-]{20,}`, // OpenAI and Anthropic
  String.raw`hv[sbr]\.[\w-]{20,}`, // Vault
  String.raw`SG\.[\w-]{16,}\.[\w-]{16,}`, // SendGrid
  String.raw`(?:npm_|dop_v1_|glsa_|glc_|hf_|shpat_|dckr_pat_|pypi-AgE)[\w-]{24,}`,
  String.raw`AGE-SECRET-KEY-1[A-Z\d]{20,}`,
  String.raw`sha256~[\w-]{43}`, // OpenShift
];

/** The first group that matches is the credential. Every repetition that can fail is bounded, to stay linear. */
const FORMS: readonly RegExp[] = [
  new RegExp(String.raw`(?<![\w-])(${TOKEN_FORMS.join('|')})`, 'dg'),
  // A message that was cut short may have lost the END line.
  /(-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:[\w\s+/=:,\\]|-(?!----))*(?:-----END [A-Z\d ]{0,50}-----)?)/dg,
  /(\$(?:2[abxy]|apr1|[156]|argon2id?)\$[\w./$=,+]{20,})/dg, // Password hashes
  /\b(?:Bearer|Basic) +((?=[\w.~+/-]{0,200}?[\dA-Z=_-])(?![A-Za-z][a-z-]*\b(?![\d=+/]))[\w.~+/-]{8,}=*)/dg,
  /:\/\/[^/\s:@"']{0,200}:([^\s"'/]{1,300}|(?!\d+\/)[^\s"'@]{1,300})@/dg, // scheme://user:password@host
  /\bhttps?:\/\/((?!git@)[^/\s:@"']{8,300})@/dg, // A token in the place of the user
  /@(?:tcp|unix)\((?<=\w:([^\s"':]{1,200})@\w+\()/dg, // Go's MySQL driver
  /\bjdbc:oracle:\w+:\w+\/([^\s"'@]{1,200})@/dg,
  /(?:hooks\.slack\.com\/\w+|discord(?:app)?\.com\/api\/webhooks|webhook\.office\.com\/webhookb2)\/([\w@/-]+)/dg,
  /[?&](?:key|code|jwt|[\w-]{0,20}signature)=([^\s&"']{8,})/dgi,
  /[?&](?!ref=|revision=|continue=)[\w.-]{1,40}=((?=[\w%-]{0,200}\d)(?=[\w%-]{0,200}[A-Z])[\w%-]{12,}=*)(?![\w.:%-])/dg, // A generated value in a query
  /(?<![\w-])(?:-u|--user|--proxy-user)(?:[ =]|\\?",\s*\\?")["']?(?!\d+:\d+\b)[^\s:"']{1,100}:(?!\/\/)([^\s"'\\]+)/dg,
  /\b(?:mysql\w*|mariadb[\w-]*|sshpass|(?:docker|podman|helm registry) login)\b[^\n|;&]{0,200}? -p ?["']?([^\s"'-][^\s"']*)/dg,
  /\bredis-cli\b[^\n|;&]{0,200}? -a ["']?([^\s"']+)/dg,
  /:(?:\d{4,5}|\*):(?<=^[\w.*-]{1,253}:[\d*]+:)[\w*-]{1,63}:[\w*.-]{1,63}:(\S+)$/dgm, // .pgpass
];

const MENTIONS_CREDENTIAL = /pass|pw|secret|token|key|auth|cookie|cred|salt|licen|dsn|sig=|[^a-z]pat[^a-z]/i;
/** A name and what separates it from its value, in a config file, a command line, JSON, XML or Go's printing of a map. */
const ASSIGNMENT =
  /(?<![\w.-])(?=[\w.-]{0,100}?(?:pass|pw|secret|token|key|auth|cookie|cred|salt|sig|pat|licen|dsn))([\w.-]{2,100})(\\*["']?)([ \t]*(?:=>|:=|[:=])[ \t]*|>|,[ \t]*(?=\\*")|[ \t]+)/gi;
/** An environment variable, header or parameter, whose name and value are separate fields. */
const NAME_AND_VALUE = /\b[Nn]ame\\*"?: ?\\*"?([\w.-]{2,100})\\*"?[,\s]\s{0,40}\\*"?[Vv]alue(\\*"?)(: ?)/g;

const QUOTED = /(\\*["'])((?:(?!\1)(?:\\.|[^\\\n])){1,4096})\1/y;
const SCHEME = /(?:Bearer|Basic|Token|Digest|ApiKey|Negotiate) +/iy;
const UNQUOTED = /[^\s"'`<\\]{1,4096}/y;
const REST_OF_LINE = /[^\r\n]{1,4096}/y;

/** In no particular order, and possibly overlapping. */
export function findCredentials(text: string): Span[] {
  if (!WORTH_SEARCHING.test(text)) return [];
  return [...findPlainCredentials(text), ...findEncodedCredentials(text)];
}

function findPlainCredentials(text: string): Span[] {
  const spans: Span[] = [];
  for (const form of FORMS) {
    for (const match of allMatches(form, text)) {
      const span = match.indices?.[1];
      if (span && !isPlaceholder(match[1] ?? '')) spans.push(span);
    }
  }
  if (/kind: *["']?Secret\b/.test(text)) for (const span of findSecretData(text)) spans.push(span);
  for (const pattern of MENTIONS_CREDENTIAL.test(text) ? [ASSIGNMENT, NAME_AND_VALUE] : []) {
    let end = 0;
    for (const match of allMatches(pattern, text)) {
      const span = match.index >= end && mayNameCredential(match[1] ?? '') ? findAssignedValue(text, match) : undefined;
      if (!span) continue;
      spans.push(span);
      end = span[1];
    }
  }
  return spans;
}

/** `String.matchAll` copies the pattern for each text, which takes longer than searching a short one. */
function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** Kubeconfigs hold private keys in base64, and MachineConfigs hold whole files in data URLs. */
const ENCODINGS: readonly [RegExp, (encoded: string) => string][] = [
  [/(?<![\w+/\n])([A-Za-z\d+/]{32,}=*)/dg, (encoded) => Buffer.from(encoded, 'base64').toString('latin1')],
  [/data:[\w/;=-]{0,60},([\w.~*%-]{16,})/dg, unescape],
];

function findEncodedCredentials(text: string): Span[] {
  const spans: Span[] = [];
  for (const [pattern, decode] of ENCODINGS) {
    for (const { 1: encoded = '', indices } of allMatches(pattern, text)) {
      // Most matches are hashes and certificates, which their first bytes give away.
      const start = decode(encoded.slice(0, 32));
      if (!/^[\s -~]+$/.test(start) || start.startsWith('-----BEGIN CERTIFICATE')) continue;
      if (indices?.[1] && findPlainCredentials(`${decode(encoded)}\n`).length > 0) spans.push(indices[1]);
    }
  }
  return spans;
}

const DATA_BLOCK = /^( *)(?:data|stringData): *\n((?:\1 +\S.*(?:\n|$))+)/dgm;
/** What follows a key, or a further line of a value. */
const DATA_VALUE = /^ +(?:[\w.-]+: +|(?![\w.-]+:$))(\S.*)/dgm;

/** Patches and templates hold whole manifests as text. Every value in a Secret's data is secret, whatever its key. */
function findSecretData(text: string): Span[] {
  const spans: Span[] = [];
  let offset = 0;
  for (const document of text.split(/(?=^---)/m)) {
    const blocks = /^ *kind: *["']?Secret\b/m.test(document) ? allMatches(DATA_BLOCK, document) : [];
    for (const block of blocks) {
      const start = offset + (block.indices?.[2]?.[0] ?? 0);
      for (const { 1: value = '', indices } of allMatches(DATA_VALUE, block[2] ?? '')) {
        const [from = 0, to = 0] = indices?.[1] ?? [];
        if (!isPlaceholder(value)) spans.push([start + from, start + to]);
      }
    }
    offset += document.length;
  }
  return spans;
}

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

function findAssignedValue(text: string, match: RegExpExecArray): Span | undefined {
  const [whole, name = '', quoteAfterName, spacedSeparator = ''] = match;
  const separator = spacedSeparator.trim();
  const isFlag = name.startsWith('-');
  const before = text.slice(Math.max(0, match.index - 40), match.index);
  if ((separator === ',' && !isFlag) || (separator === '>' && !before.endsWith('<'))) return undefined;
  // The last part of a name such as `shop/api-token` or `system:bootstrap-token` is not a key.
  if (separator !== '=' && /[\w}*][/:]$/.test(before)) return undefined;
  // In `token= user=x`, the value is empty.
  if (/^=[ \t]/.test(spacedSeparator)) return undefined;

  const position = match.index + whole.length;
  const quoted = matchAt(QUOTED, text, position);
  const opening = position + (quoted?.[1]?.length ?? 0);
  const scheme = matchAt(SCHEME, text, opening)?.[0] ?? '';
  const start = opening + scheme.length;
  const isConfigLine = /(^|\n)[ \t]*(export +|- +)?$/.test(before) && text.includes('\n');
  const toLineEnd = isConfigLine && !isFlag && separator !== '' && separator !== '>';
  const value = quoted?.[2]?.slice(scheme.length) ?? readUnquoted(text, start, toLineEnd, before);
  if (!holdsCredential(scheme ? 'token' : name, value) || (isFlag && separator === '' && value.startsWith('-')))
    return undefined;

  // In a sentence, what follows "password:" or "token" is usually the next word, or the next error of a chain.
  const isSyntax = isFlag || scheme !== '' || separator === '=' || separator === '>' || toLineEnd;
  const isData =
    separator === ':' && (quoted !== null || (quoteAfterName !== '' && /^\d+$/.test(value)) || /[[{]$/.test(before));
  const isDirective =
    /^(requirepass|masterauth)$/.test(name) || (name === 'password' && /\blogin \S+\s+$/.test(before));
  const isCertain = isSyntax || isData || isDirective;
  if (!isCertain && !(separator === '' ? looksGenerated(value) : couldBeCredential(value))) return undefined;
  return [start, start + value.length];
}

function readUnquoted(text: string, start: number, toLineEnd: boolean, before: string): string {
  const value = matchAt(toLineEnd ? REST_OF_LINE : UNQUOTED, text, start)?.[0].trimEnd() ?? '';
  if (value.startsWith(MASK) || /^(map)?[[{]/.test(value)) return '';
  if (toLineEnd) return value;
  // The next setting of a query, connection string or list follows without a space.
  const end = value.search(/[?&]$/.test(before) ? /&/ : /[;,&][\w.]+[=:]/);
  return (end < 0 ? value : value.slice(0, end)).replace(/[,;.)\]}]+$/, '');
}

function couldBeCredential(value: string): boolean {
  if (value.length < 5 || value.endsWith(':') || isPlainWord(value)) return false;
  return !isOrdinaryValue(value) || /^[a-z\d-]*([a-z]\d|\d[a-z]|-\d)[a-z\d-]*$/.test(value);
}

/** Whether the value is too irregular to be a name, a word or a path. */
export function looksGenerated(value: string): boolean {
  return value.length >= 8 && /\d/.test(value) && !/[\s:]/.test(value) && !isOrdinaryValue(value);
}

export function replaceSpans(text: string, spans: Span[], replacement: string): string {
  let result = '';
  let position = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= position) result += text.slice(position, start) + replacement;
    position = Math.max(position, end);
  }
  return result + text.slice(position);
}

export function isCredentialValue(value: string): boolean {
  return findCredentials(value).length > 0;
}
