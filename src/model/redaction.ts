// What `ownergraph redact` writes in the place of a value.
import type { Json } from './json.js';

/** Stands in for a value, or a part of one, that was taken out. */
export const REDACTED = '(redacted)';
/** The same in a Secret's `data`, which must stay valid base64. */
export const REDACTED_BASE64 = 'KHJlZGFjdGVkKQ==';

/** Such a value is unknown: it is neither equal to another value nor different from it. */
export function isRedacted(value: Json | undefined): boolean {
  return typeof value === 'string' && (value === REDACTED_BASE64 || value.includes(REDACTED));
}

/** Whether the value, or anything inside it, was taken out. */
export function holdsRedacted(value: Json | undefined): boolean {
  return typeof value === 'object' && value !== null ? Object.values(value).some(holdsRedacted) : isRedacted(value);
}

/** The annotation of an object of which an etcd snapshot shows only the name, or only the metadata. It says why. */
export const UNREADABLE = 'ownergraph.dev/unreadable';
