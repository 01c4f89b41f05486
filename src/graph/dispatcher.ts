// Finds the controllers that know a kind, so that the others are never asked about its objects.
import { refuseFullHeap } from '../model/heap.js';
import type { Controller, KindSupport } from './controller.js';
import { matchesKind, type Kind } from './dispatch.js';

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
