// Collects the secret values that objects hold, so that they can be masked wherever else they appear.
import {
  holdsCredential,
  isCredentialName,
  isOrdinaryValue,
  isPlaceholder,
  looksLikePassword,
  mayNameCredential,
  nameInside,
  nameOfPointer,
  PRIVATE_JWK_MEMBERS,
} from '../model/credential-names.js';
import { takesPassword, USER_FLAG } from '../model/credential-flags.js';
import { findCredentials } from '../model/credentials.js';
import { isMadeOfWords } from '../model/plain-language.js';
import { getRecord, getString, isRecord, type Json, type JsonObject } from '../model/json.js';

/** Longer values are files. A message quotes a credential from inside one, not the whole file. */
const LONGEST_VALUE = 4096;
/** A Helm record, gzipped and in base64 twice. Helm's controller reads the values in it. */
const PACKED = 'SDRzSU';

/** The keys of a Secret with their decoded values. A value that is stored in more than `longest` characters is left out. */
export function entriesOfSecret(body: Json | undefined, longest = Infinity): [key: string, value: string][] {
  return (['data', 'stringData'] as const).flatMap((field) =>
    Object.entries(getRecord(body, field)).flatMap(([key, value]): [string, string][] => {
      if (typeof value !== 'string' || value.length > longest || value.startsWith(PACKED)) return [];
      return [[key, field === 'data' ? Buffer.from(value, 'base64').toString() : value]];
    }),
  );
}

/**
 * The credentials in a Secret, including those inside its config files and URLs. Secrets also hold host names, regions
 * and bucket names, which answers need to show, so an ordinary value counts only under a credential's name.
 */
export function valuesOfSecret(body: Json | undefined): string[] {
  return entriesOfSecret(body).flatMap(([key, text]) => {
    const value = text.trim();
    // Certificates are public, and the same ones are in ConfigMaps and webhook configurations.
    if (value.startsWith('-----BEGIN ') && !value.includes('PRIVATE KEY')) return [];
    const isWhole = isCredentialName(key) || (value.length >= 8 && looksLikePassword(value) && !isPlainUrl(value));
    const whole = isWhole && value.length <= LONGEST_VALUE && !isPlaceholder(value) ? [value] : [];
    // The line break makes a file of one line read as a config file instead of as a sentence.
    return [...whole, ...credentialsInText(`${value}\n`).flatMap(withBasicAuthPassword)];
  });
}

function isPlainUrl(value: string): boolean {
  return /^[a-z]+:\/\/[\w.:-]+(\/[\w.-]{0,23})*$/.test(value);
}

/** Docker's config file and the Authorization header hold `user:password` in base64. */
function withBasicAuthPassword(value: string): string[] {
  const password = /^[\w.@$-]+:([!-~]+)$/.exec(Buffer.from(value, 'base64').toString('latin1'))?.[1];
  return password === undefined ? [value] : [value, password];
}

function credentialsInText(text: string): string[] {
  return findCredentials(text).map(([start, end]) => text.slice(start, end));
}

/** The name that says what a field holds: for `{ name: DB_PASSWORD, value: x }`, that of `value` is `DB_PASSWORD`. */
export function nameOfField(parent: JsonObject, key: string, parentName: string): string {
  if (key === 'value' || key === 'values' || key === 'default') {
    const pointer = parent.op === undefined ? undefined : getString(parent, 'path');
    if (pointer !== undefined) return nameOfPointer(pointer, getString(parent, key) ?? '');
    const name = getString(parent, 'name') ?? getString(parent, 'key');
    if (name === undefined && key === 'values') return key;
    return name === undefined ? parentName : nameInside(parentName, name);
  }
  if (key.length <= 2 && parent.kty !== undefined && PRIVATE_JWK_MEMBERS.includes(key)) return 'privateKey';
  // These often name a Secret or a key of one, but not beside the id that they belong to.
  if (/^secret(_?key)?$/i.test(key) && Object.keys(parent).some((other) => CLIENT_ID.test(other))) return 'password';
  return nameInside(parentName, key);
}

const CLIENT_ID = /^(client_?id|app_?id|access_?key(_?id)?)$/i;

/** The name that says what a list item holds: the flag before it, or else the name of the list. */
export function nameOfItem(list: readonly Json[], position: number, listName: string): string {
  const [previous, item] = [position > 0 ? list[position - 1] : undefined, list[position]];
  if (typeof item !== 'string') return listName;
  if (item.startsWith('-')) return /^-[pP][^-=]+$/.test(item) && isPasswordAt(list, position) ? 'password' : listName;
  if (typeof previous !== 'string' || !/^--?[\w.-]+$/.test(previous)) return listName;
  if (/^-[pPaw]$/.test(previous) && isPasswordAt(list, position - 1)) return 'password';
  return /^(-u|--user)$/.test(previous) && /^[^:]+:(?!\d+$|\/\/)/.test(item) ? 'password' : previous;
}

/** Short flags such as `-p` take a password in some programs, and a port or a path in others. */
function isPasswordAt(list: readonly Json[], position: number): boolean {
  const words = list
    .slice(Math.max(0, position - NEARBY), position + NEARBY)
    .filter((word) => typeof word === 'string');
  const [argument, next] = [getString(list as Json[], position) ?? '', getString(list as Json[], position + 1) ?? ''];
  const [flag, isJoined] = [argument.slice(0, 2), argument.length > 2];
  const value = isJoined ? argument.slice(2) : next;
  if (words.some((word) => takesPassword(word, flag))) return true;
  // The program is often the image's entry point, and so is not among the arguments.
  if (flag !== '-w' && !isOrdinaryValue(value)) return !isJoined || !isMadeOfWords(value);
  return !isJoined && /^-p$/i.test(flag) && !/^[\d:]+$|\//.test(value) && words.some((word) => USER_FLAG.test(word));
}

/** How many arguments before and after a flag are looked at. */
const NEARBY = 30;

/**
 * The credentials in a tree of settings: whole values under a credential's name, and those inside other text. Texts
 * that are in `searched` are skipped and the others are added to it, since every replica of a Pod has the same ones.
 */
export function credentialsIn(value: Json | undefined, name = '', searched = new Set<string>()): string[] {
  const found: string[] = [];
  collectCredentials(value, name, { found, searched });
  return found;
}

/** Schemas are large, are parsed only when they are read, and describe credentials without holding any. */
const SKIPPED_KEYS = new Set(['openAPIV3Schema', 'managedFields']);
/** The shortest text with a credential inside, such as `pwd=hunter2`. */
const SHORTEST_TEXT = 10;
/** Certificates are public, and searching their base64 for tokens is slow. */
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[A-Za-z\d+/=\s]+-----END CERTIFICATE-----/g;
/** Longer texts are CA bundles, dashboards and scripts. Searching them all would take seconds on a large cluster. */
const LONGEST_TEXT = 16_384;

function collectCredentials(
  value: Json | undefined,
  name: string,
  search: { found: string[]; searched: Set<string> },
): void {
  if (typeof value === 'string') {
    if (holdsCredential(name, value)) search.found.push(value.trim());
    if (value.length < SHORTEST_TEXT || value.length > LONGEST_TEXT || search.searched.has(value)) return;
    // A token with no name beside it is recognised by its form wherever it is quoted.
    if (!/[=:\s>]/.test(value)) return;
    search.searched.add(value);
    search.found.push(...credentialsInText(`${value.replace(CERTIFICATE, '')}\n`));
  } else if (typeof value === 'number') {
    if (mayNameCredential(name) && holdsCredential(name, String(value))) search.found.push(String(value));
  } else if (Array.isArray(value)) {
    for (let position = 0; position < value.length; position += 1)
      collectCredentials(value[position], nameOfItem(value, position, name), search);
  } else if (isRecord(value)) {
    for (const key in value)
      if (!SKIPPED_KEYS.has(key)) collectCredentials(value[key], nameOfField(value, key, name), search);
  }
}
