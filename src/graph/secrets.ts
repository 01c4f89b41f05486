import { getRecord, type Json } from '../model/json.js';

export const MASK = '(hidden)';

const CREDENTIAL_NAME =
  /pass(w|phrase|$|[^a-z])|pwd|secret|token|credential|api.?key|private|access.?key|(^|[^a-z])(auth|dsn|salt|pw|sk|login)($|[^a-z])|key($|[^a-z])|kubeconfig|connection.?string|licen[cs]e/i;
const CREDENTIAL_VALUE = /:\/\/[^/\s:@]*:[^/\s@]+@|-----BEGIN |\beyJ[\w-]{10,}\.|\b(AKIA|gh[pousr]_|xox[abp]-)\w{10,}/;

export function isCredentialName(name: string): boolean {
  return CREDENTIAL_NAME.test(name.replace(/([a-z])([A-Z])/g, '$1_$2'));
}

export function isCredentialValue(value: string): boolean {
  return CREDENTIAL_VALUE.test(value);
}

/** Drops the user, password and query of every URL in the text. */
export function withoutUrlSecrets(source: string): string {
  return source.replace(
    /\b(https?|oci|ssh|git|[a-z][\w+]*(?=:\/\/[^/\s@]*:)):\/\/(?:([^/\s@]+)@)?([^\s?"']*)(\?[^\s"']*)?/g,
    (_, scheme: string, user: string | undefined, rest: string, query: string | undefined) => {
      const account = user === undefined ? '' : `${user === 'git' ? user : MASK}@`;
      return `${scheme}://${account}${rest}${query === undefined ? '' : `?${MASK}`}`;
    },
  );
}

/** The values in a Secret that could not be mistaken for an ordinary word. */
export function valuesOfSecret(body: Json | undefined): string[] {
  const decode = (value: string): string => Buffer.from(value, 'base64').toString();
  return (['data', 'stringData'] as const).flatMap((field) =>
    Object.entries(getRecord(body, field)).flatMap(([key, value]) => {
      if (typeof value !== 'string' || value.length > 2000) return [];
      const plain = (field === 'data' ? decode(value) : value).trim();
      return isCredentialName(key) || plain.length >= 16 ? [plain] : [];
    }),
  );
}

/** The strings in a tree of settings that look like credentials, by their key or by themselves. */
export function credentialsIn(value: Json | undefined, key = ''): string[] {
  if (typeof value === 'string') return isCredentialName(key) || isCredentialValue(value) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => credentialsIn(item, key));
  return Object.entries(getRecord(value)).flatMap(([name, item]) => credentialsIn(item, name));
}

const SHORTEST = 6;

/** Masks each of the values, plain or in base64, wherever a text holds it. */
export function createScrubber(values: Iterable<string>): (source: string) => string {
  const byStart = new Map<string, Set<string>>();
  for (const value of values) {
    if (value.length < SHORTEST) continue;
    for (const form of [value, Buffer.from(value).toString('base64')]) {
      const start = form.slice(0, SHORTEST);
      byStart.set(start, (byStart.get(start) ?? new Set<string>()).add(form));
    }
  }
  return (source) => {
    let result = '';
    let position = 0;
    while (position < source.length) {
      let longest = 0;
      for (const form of byStart.get(source.slice(position, position + SHORTEST)) ?? []) {
        if (source.startsWith(form, position)) longest = Math.max(longest, form.length);
      }
      result += longest > 0 ? MASK : source.charAt(position);
      position += Math.max(longest, 1);
    }
    return withoutUrlSecrets(result);
  };
}
