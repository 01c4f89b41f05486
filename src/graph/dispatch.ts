// Finds the controllers that know a kind, so that the others are never asked about its objects.
import { refuseFullHeap } from '../model/heap.js';
import type { Ref } from '../model/id.js';
import { isBuiltInGroup } from '../model/kinds.js';
import { matchesPattern } from '../model/pattern.js';
import type { Controller, KindSupport } from './controller.js';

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

export interface Match {
  readonly controller: Controller;
  readonly support: KindSupport;
}

const LOOKUPS_PER_HEAP_CHECK = 128;

export class Dispatcher {
  private lookups = 0;
  private readonly byType = new Map<string, readonly Match[]>();

  constructor(readonly controllers: readonly Controller[]) {}

  /** In the order of the controllers. */
  matchesFor(kind: Kind): readonly Match[] {
    // Nearly all work on an object asks this, so it is the one place that notices a filling heap in every phase.
    if ((this.lookups += 1) % LOOKUPS_PER_HEAP_CHECK === 0) refuseFullHeap();
    let matches = this.byType.get(kind.type);
    if (!matches) {
      matches = this.controllers.flatMap((controller) =>
        (controller.resources ?? [])
          .filter(({ match }) => matchesKind(match, kind))
          .map((support) => ({ controller, support })),
      );
      this.byType.set(kind.type, matches);
    }
    return matches;
  }
}
