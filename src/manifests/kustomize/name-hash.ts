// The suffix that kustomize adds to the name of a generated ConfigMap or Secret.
// https://github.com/kubernetes-sigs/kustomize/blob/kustomize/v5.8.1/api/hasher/hasher.go
import { sha256 } from '../../model/hash.js';
import { isRecord, type Json, type JsonObject } from '../../model/json.js';
import { compareText } from '../../model/order.js';
import type { Rendered } from '../delivery.js';
import { withBody, withValue } from '../edit.js';

/** kustomize swaps these characters so that a hash never spells a word. */
const SWAPPED: Readonly<Record<string, string>> = { 0: 'g', 1: 'h', 3: 'k', a: 'm', e: 't' };

export function withHashedName(item: Rendered): Rendered {
  if (!item.needsHash) return item;
  const { body, kind, name } = item.object;
  // The name is always empty here, because kustomize looks it up under a key that no object has.
  const hashed: JsonObject = { kind, name: '', data: body.data ?? '' };
  if (kind === 'Secret') hashed.type = body.type ?? '';
  const extra = kind === 'Secret' ? 'stringData' : 'binaryData';
  if (isRecord(body[extra])) hashed[extra] = body[extra];
  const suffix = sha256(toGoJson(hashed))
    .slice(0, 10)
    .replace(/[013ae]/g, (character) => SWAPPED[character] ?? character);
  return withBody(item, withValue(body, ['metadata', 'name'], `${name}-${suffix}`));
}

/** Go sorts the keys of a map, and escapes the characters that are unsafe in HTML. */
function toGoJson(value: Json): string {
  if (!isRecord(value)) {
    const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, escape);
  }
  const keys = Object.keys(value).sort(compareText);
  return `{${keys.map((key) => `${toGoJson(key)}:${toGoJson(value[key] ?? null)}`).join(',')}}`;
}
