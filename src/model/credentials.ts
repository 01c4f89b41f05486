// Finds credentials in free text by their form or by the name in front of them, without knowing their values.
import { unescape } from 'node:querystring';
import { findPasswordArguments } from './credential-flags.js';
import { isPlaceholder } from './credential-names.js';
import { findNamedCredentials } from './credential-settings.js';
import { allMatches, type Span } from './text-search.js';

export type { Span };

export const MASK = '(hidden)';

/** Nearly all text has none of these, and is not searched any further. */
const WORTH_SEARCHING =
  /pass|pw|secret|token|key|auth|cred|cookie|salt|licen|dsn|sig|pat[=:]|bearer|basic |user|@|:\/\/|-----|eyJ|data:|:[\d*]+:[a-z*]|\$\w{1,8}\$|(?:^|[\s"'])-[upawb]|pin|psk|identified|kty|path|add_user|mc alias|[\w-]{20}/i;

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
  /\/v3\/import\/([a-z\d]{20,})/dg, // Rancher's registration URL
  /\b(?:IDENTIFIED(?: +(?:WITH|VIA) +\w+)? +(?:BY(?: +PASSWORD)?|AS) +|PASSWORD ?\( ?)\\?['"]((?:[^'"\\\n]|''){1,300})/dgi, // SQL
  /\b(?:USER|TO) +\S{1,100}\s+IDENTIFIED BY +(?!PASSWORD\b|RANDOM\b)([^\s'"\\;]+)/dgi,
  /\bSET PASSWORD FOR \S{1,100} *= *'([^'\n]{1,300})/dgi,
  /\bdb\.auth\(\s*["'][^"']{1,100}["'],\s*["']([^"']{1,300})/dg, // MongoDB's shell
  /^user \S{1,100} on [^>\n]{0,200}>(\S+)/dgm, // Redis's access list
  /\suser_\w{1,100}="(?<=LoginModule[^;]{1,500})([^"]{1,300})"/dg, // Kafka's JAAS config
  /\bAuthorization: +[A-Z][A-Za-z-]{1,20} ((?=[a-z]*[\dA-Z])[\w.~+/-]{12,}=*)(?![\w=])/dg,
  /\b(?:(?:USER|ROLE|LOGIN) +\S{1,100} +(?:\w+ +){0,6}PASSWORD *=? *N?)'((?:[^'\n]|''){1,300})/dgi,
  /\becho +(?:-\w+ +)?["']?[\w.-]{1,40}:([^\s"']{1,200})["']? *\| *(?:sudo +)?chpasswd/dg,
  /\b(?:htpasswd +-\w*b\w*(?: +-\w+)*(?: +\S*[./]\S*)? +\S+|rabbitmqctl +(?:add_user|change_password) +\S+|mc +alias +set(?: +\S+){3}) +["']?([^\s"']+)/dg,
  /\bsqlplus +(?:-\w+ +)*["']?\w+\/([^\s"'@]+)/dg,
  /-pass(?:in|out|word)? +["']?pass:([^\s"']+)/dg, // OpenSSL
  /:(?:\d{4,5}|\*):(?<=^[\w.*-]{1,253}:[\d*]+:)[\w*-]{1,63}:[\w*.-]{1,63}:(\S+)$/dgm, // .pgpass
];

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
  return spans.concat(findNamedCredentials(text), findPasswordArguments(text));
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
