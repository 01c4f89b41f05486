// Finds the controllers that know a kind, so that the others are never asked about its objects.
import { refuseFullHeap } from '../model/heap.js';
import type { Controller, KindSupport } from './controller.js';
import { matchesKind, type Kind } from './dispatch.js';

export interface Match {
  readonly controller: Controller;
  readonly support: KindSupport;
}

/** Every function that a controller can offer for a kind, by its name. */
export type Hooks = Required<
  Omit<KindSupport, 'match' | 'describe' | 'fields'> & KindSupport['describe'] & KindSupport['fields']
>;

/** What is known about one kind, in the order of the controllers. */
interface Known {
  readonly type: string;
  readonly matches: readonly Match[];
  /** Most controllers lack most hooks, and asking each of them about each object would cost more than the hooks do. */
  readonly hooks: { [Name in keyof Hooks]?: readonly Hooks[Name][] };
}

const LOOKUPS_PER_HEAP_CHECK = 128;

export class Dispatcher {
  private lookups = 0;
  private readonly byType = new Map<string, Known>();
  private latest: Known | undefined;

  constructor(readonly controllers: readonly Controller[]) {}

  matchesFor(kind: Kind): readonly Match[] {
    return this.knownAbout(kind).matches;
  }

  hooksFor<Name extends keyof Hooks>(kind: Kind, name: Name): readonly Hooks[Name][] {
    const { matches, hooks } = this.knownAbout(kind);
    return hooks[name] ?? listHooks(matches, hooks, name);
  }

  private knownAbout(kind: Kind): Known {
    // Nearly all work on an object asks this, so it is the one place that notices a filling heap in every phase.
    if ((this.lookups += 1) % LOOKUPS_PER_HEAP_CHECK === 0) refuseFullHeap();
    if (this.latest?.type !== kind.type) this.latest = this.byType.get(kind.type) ?? this.match(kind);
    return this.latest;
  }

  private match(kind: Kind): Known {
    const matches = this.controllers.flatMap((controller) =>
      (controller.resources ?? [])
        .filter(({ match }) => matchesKind(match, kind))
        .map((support) => ({ controller, support })),
    );
    const known = { type: kind.type, matches, hooks: {} };
    this.byType.set(kind.type, known);
    return known;
  }
}

function listHooks<Name extends keyof Hooks>(
  matches: readonly Match[],
  lists: { [Each in Name]?: readonly Hooks[Each][] },
  name: Name,
): readonly Hooks[Name][] {
  const offered = matches.map(({ support }): Partial<Hooks> => ({
    ...support,
    ...support.describe,
    ...support.fields,
  }));
  return (lists[name] = offered.map((hooks) => hooks[name]).filter((hook) => hook !== undefined));
}
