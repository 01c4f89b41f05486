// Tells from a field's name, and from the shape of its value, whether the field holds a credential.
import { isMadeOfWords, isSentence } from './plain-language.js';

const MENTIONS_CREDENTIAL =
  /pass(w|phrase|$|[^a-z])|pwd|secret|token|credential|api.?key|private.?key|access.?key|(^|[^a-z])(auth|authorization|cookie|dsn|salt|pw|sk|login)($|[^a-z])|key($|[^a-z])|^keys$|kubeconfig|connection.?string|licen[cs]e/i;

/** Names that end like this hold the credential itself, unlike `secretName`, `tokenFile` or `passwordPolicy`. */
const ENDS_IN_CREDENTIAL = new RegExp(
  `(?:${[
    'passwords?|passwd|passphrase|passcode|requirepass|masterauth|secret_id|(?:store|key)pass|(?:bind|root)pw|secrets?|tokens?|apikeys?|secretkey|accesskey|privatekey',
    '(?:^|_)(?:pass|pwd|pw|pin|psk|auth|authorization|cookie|credentials?|salt|sig|pat)',
    '(?:^|_)(?:api|access|private|unseal)_keys|(?:^|_)(?:api|access|secret|private|license|licence|encryption|signing|master|account|auth|client|app|admin|shared|session|routing|integration|ssh|tls|hmac|unseal|preshared)_key',
  ].join('|')})(?:_?(?:data|base|b64|base64|hash|value|plain|plaintext|text|raw|by_[a-z]+|\\d+))?$`,
);

/** `DB_PASSWORD`, `db.password` and `dbPassword` all become `db_password`. */
function toSnakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^A-Za-z\d]+/g, '_')
    .toLowerCase();
}

/** Whether the name has anything to do with credentials. Use it to leave a value out when showing it matters little. */
export function isCredentialName(name: string): boolean {
  return MENTIONS_CREDENTIAL.test(name.replace(/([a-z])([A-Z])/g, '$1_$2'));
}

/**
 * - `credential`: it holds one, as `dbPassword` does.
 * - `credential-or-name`: charts and operators also use names such as `existingSecret` and `secretKey` for references.
 * - `related`: it only mentions credentials, as `licence`, `key` and `PASSWORD_PROD` do, so the value has to decide.
 */
type NameKind = 'credential' | 'credential-or-name' | 'related' | 'other';

const MAY_BE_REFERENCE =
  /(?<!(client|api|app|jwt|shared|webhook|session|cookie)_)secrets?$|secret_(key|id)$|credentials?$|(^|_)(auth|pin)$/;
const ENDS_IN_SETTING =
  /(^|_)(names?|ref|file|path|dir|url|uri|id|arn|type|policy|mode|method|version|prefix|header|(?<=_)keys)$/;

const LONGEST_NAME = 200;
const MOST_REMEMBERED = 20_000;
const kindsOfNames = new Map<string, NameKind>();

/** A capture has millions of fields but few distinct names, so each name is classified once. */
function classifyName(name: string): NameKind {
  let kind = kindsOfNames.get(name);
  if (kind === undefined) {
    // The prefix of an annotation names its author, and says nothing about its value.
    const words = toSnakeCase(name.slice(name.lastIndexOf('/') + 1).slice(-LONGEST_NAME));
    if (ENDS_IN_CREDENTIAL.test(words)) kind = MAY_BE_REFERENCE.test(words) ? 'credential-or-name' : 'credential';
    else kind = isCredentialName(words) && !ENDS_IN_SETTING.test(words) ? 'related' : 'other';
    if (kindsOfNames.size >= MOST_REMEMBERED) kindsOfNames.clear();
    kindsOfNames.set(name, kind);
  }
  return kind;
}

export function mayNameCredential(name: string): boolean {
  return classifyName(name) !== 'other';
}

/** Whether a field, variable, flag or header of this name, with this value, holds a credential. */
export function holdsCredential(name: string, value: string): boolean {
  const kind = classifyName(name);
  if (kind === 'other' || isPlaceholder(value)) return false;
  if (kind === 'related') return isOpaque(value.replace(/^[a-z]{1,20}:/, '')) || (UUID.test(value) && name !== 'key');
  if (kind === 'credential')
    return !(/^[\d.]{1,6}$/.test(value) && (value.length < 3 || COUNTS_CREDENTIALS.test(name)));
  return !isReference(value) && !(/(auth|credentials?)$/i.test(name) && isSentence(value));
}

const CONSTANT = /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$/;
export const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** `maxTokens: 4096` is a limit. */
const COUNTS_CREDENTIALS = /^-*(max|min|num)|(tokens|secrets|keys|passwords)$|^sig$/i;

/** Whether the value could name a Secret, a key of one or a chart's version. A generated suffix may follow the words. */
function isReference(value: string): boolean {
  const written = value.replace(EXPRESSIONS, 'name');
  if (isVersion(written) || CONSTANT.test(written) || /^\d{1,4}$|^arn:/.test(written)) return true;
  if (looksLikePassword(written) || UUID.test(written) || /^\d+$/.test(written)) return false;
  return written.split(/[._:/,-]/).some((part) => /^[a-z]{2}/i.test(part) && isMadeOfWords(part));
}

/** Every entry of a map with such a name is a credential, whatever its key. cloud-init lists them under `chpasswd`. */
const HOLDS_MANY = /(passwords(_?by\w+)?|passphrases|tokens|(api|access|private|unseal)[_-]?keys|^chpasswd)$/i;
/** Keys that describe a credential or refer to one. */
const DESCRIBES_CREDENTIAL =
  /(^|_)(names?|namespace|kind|ref|from|selector|file|path|dir|url|uri|id|arn|type|policy|mode|method|version|user|users|username|role|scopes?|audiences?|enabled|length|ttl|duration|at|time|seconds|message|reason|description|source|provider)$|^key$/;

/** The name that says what an entry holds. Under `passwords` each holds a password, and under `auth` any may. */
export function nameInside(parentName: string, key: string): string {
  if (!mayNameCredential(parentName) || classifyName(key) === 'credential') return key;
  // In `passwords: {user: x}`, what describes a credential elsewhere may be the name of an account.
  if (DESCRIBES_CREDENTIAL.test(toSnakeCase(key)))
    return HOLDS_MANY.test(parentName) && /^(user|name|source|role|provider)$/.test(key) ? 'credential_part' : key;
  if (HOLDS_MANY.test(parentName)) return parentName;
  return classifyName(key) === 'other' && classifyName(parentName) !== 'related' ? 'credential_part' : key;
}

/** The name that says what a JSON patch writes at this path. Only Secrets have `stringData`, or base64 in `data`. */
export function nameOfPointer(pointer: string, value: string): string {
  const [field, key = ''] = pointer.split('/').slice(1);
  const isBase64 = value.length % 4 === 0 && /^[A-Za-z\d+/]{7,}=*$/.test(value) && !isMadeOfWords(value);
  if (field === 'stringData' || (field === 'data' && isBase64)) return 'passwords';
  if (/\/env\/\d+\/value$/.test(pointer)) return 'credential_part';
  return field === 'data' ? key : (pointer.split('/').at(-1) ?? '');
}

/** The members of a JSON Web Key that are private: https://www.rfc-editor.org/rfc/rfc7518#section-7.5 */
export const PRIVATE_JWK_MEMBERS = ['d', 'p', 'q', 'dp', 'dq', 'qi', 'k'];

/** Names are words joined by hyphens, while `minio123` is how people write passwords. */
export function looksLikePassword(value: string): boolean {
  return !isOrdinaryValue(value) || /^[a-z]{4,}\d[a-z\d]*$/.test(value);
}

/** One irregular word: no sentence, constant, path, version or dotted name. */
export function isOpaque(value: string): boolean {
  if (!/^[\w+=!@#$%^&*~-]{8,}$|^[A-Za-z\d+/]{32,}=*$/.test(value) || isOrdinaryValue(value)) return false;
  return !CONSTANT.test(value) && !value.split(/[_-]/).every((word) => /^([A-Z]?[a-z]+|\d{1,3})$/.test(word));
}

/** Variables and templates that are filled in later. One with a default, `${NAME:-value}`, holds a value of its own. */
const EXPRESSIONS =
  /\$+\{(?![\w.]+:[-=]?[^\s}?=$-])(?:[^{}]|\{[^{}]{0,200}\}){1,500}\}|\$\([^()]{1,500}\)|\$?\{\{.{1,500}?\}\}/g;

const PLACEHOLDERS = [
  /^(true|false|null|nil|none|yes|no|on|off|enabled|disabled|required|optional|\*+|\W{0,2})$/i,
  /^\((hidden|redacted)\)|^\*+HIDDEN\*+$/,
  /^\$[A-Z_]+$/,
  // A public key.
  /^ssh-(rsa|ed25519) /,
  // A field's type in a schema, as kro writes it.
  /^(string|integer|number|boolean|object)( *\| *\w+=|$)/,
];

/** Whether the value only stands in for a credential, or switches one on or off. */
export function isPlaceholder(value: string): boolean {
  if (PLACEHOLDERS.some((pattern) => pattern.test(value))) return true;
  // A gap for a person to fill in, or the file that holds the credential.
  if (/^<[\w :/#-]+>$|^(\/[a-z][\w.-]*){2,}$/.test(value)) return isMadeOfWords(value.replace(/[<>#]/g, ' '));
  // Words may stand beside an expression, as in `Bearer ${TOKEN}`. Letters that touch it are part of a password.
  const marked = value.replace(EXPRESSIONS, '$');
  return marked !== value && !/[A-Za-z\d]\$|\$[A-Za-z\d]/.test(marked) && isMadeOfWords(marked.replace(/[$"'()]/g, ''));
}

/** A word such as `postgres` or `NotFound`, or a short number. Masking it everywhere would garble sentences. */
export function isPlainWord(value: string): boolean {
  return /^([a-z]{1,15}|[A-Z]{1,15}|([A-Z][a-z]{1,15}){1,5}|\d{1,7})$/.test(value);
}

/** Whether the value has the shape of a name, a list of names, a host, an image, a path, a version, an amount or a time. */
export function isOrdinaryValue(value: string): boolean {
  if (isVersion(value)) return true;
  if (isPlainWord(value) || /^\d{4}-\d\d-\d\dT[\d:.]+Z$|^[\d.]{1,8}[A-Za-z]{1,2}$|^arn:[\w:/.+=,@*-]+$/.test(value))
    return true;
  if (/^[a-z]{2,15}([A-Z][a-z]{2,15}){0,5}([A-Z][a-z]{2,15}|[A-Z]{2,4})$/.test(value)) return true;
  // A long run without a separator is how generated keys look.
  return /^[a-z\d/][a-z\d._:/,-]*$/.test(value) && !/(?=[a-z]{0,15}\d)[a-z\d]{16}/.test(value);
}

/** Whether the value is too irregular to be a name, a word or a path. */
export function looksGenerated(value: string): boolean {
  return value.length >= 8 && /\d/.test(value) && !/[\s:]/.test(value) && !isOrdinaryValue(value);
}

export function isVersion(value: string): boolean {
  return /^[v^~]?\d{1,4}\.\d{1,4}\.[\dx]{1,8}([+_-][\w.+-]{1,40})?$/.test(value);
}
