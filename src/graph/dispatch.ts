// How a controller says which kinds it knows.
import type { Ref } from '../model/id.js';
import { isBuiltInGroup } from '../model/kinds.js';
import { matchesPattern } from '../model/pattern.js';

/** `type` is `Kind.group`, as in an id. */
export type Kind = Pick<Ref, 'group' | 'kind'> & { readonly type: string };

/**
 * A type such as `Bucket.s3.services.k8s.aws`, a suffix such as `*.services.k8s.aws`, a list of those, or a test of
 * the kind. A test runs once per kind, not once per object.
 */
export type KindMatch = string | readonly string[] | ((kind: Kind) => boolean);

/** For what a system knows about its children, which can be of any kind. */
export const EVERY_KIND = '*';

/** For systems whose users define their own kinds, in any API group. */
export function isCustomKind({ group }: Kind): boolean {
  return !isBuiltInGroup(group);
}

export function matchesKind(match: KindMatch, kind: Kind): boolean {
  if (typeof match === 'function') return match(kind);
  if (typeof match !== 'string') return match.some((each) => matchesKind(each, kind));
  return matchesPattern(match, kind.type);
}
