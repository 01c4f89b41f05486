import { BUILT_IN_KINDS } from '../model/kinds.js';
import { once } from '../model/lazy.js';
import type { Snapshot } from '../model/snapshot.js';
import { parseTime } from '../model/time.js';
import { newestTime } from './capture-time.js';
import type { Controller } from './controller.js';
import type { Fact } from './facts.js';
import { Graph } from './graph.js';
import { installationsOf } from './installations.js';
import { kindsOfCrds, KindTable } from './kind-table.js';
import { Index } from './object-index.js';
import { addPlaced, placementClaims, placeObjects } from './placement.js';

export interface GraphOptions {
  /** For manifests that name no namespace and that no deployer gives one. Defaults to `default`. */
  readonly defaultNamespace?: string;
  /** The capture time, in RFC 3339, when the input's own is not wanted. */
  readonly at?: string;
  /** Controller versions by system, for when the input does not show them. */
  readonly versions?: Readonly<Record<string, string | undefined>>;
  /** A capture that supplies definitions and versions. */
  readonly cluster?: Graph;
}

export function assembleGraph(snapshot: Snapshot, controllers: readonly Controller[], options: GraphOptions): Graph {
  const cluster = options.cluster?.index;
  const kinds = new KindTable();
  kinds.add(BUILT_IN_KINDS);
  kinds.add(kindsOfCrds(snapshot.objects));
  kinds.add(snapshot.kinds);
  for (const controller of controllers) kinds.add(controller.kinds?.(snapshot.objects) ?? []);
  kinds.add(cluster?.kinds.all ?? []);
  kinds.addSeen(snapshot.objects);

  const versions = new Map(
    controllers.map((controller) => [controller.system, once(() => versionOf(controller, index))]),
  );
  const index: Index = new Index({
    snapshot,
    kinds,
    cluster,
    time: once(() => parseTime(options.at ?? snapshot.capturedAt) ?? newestTime(snapshot.objects)),
    version: (system) => cluster?.version(system) ?? preciser(versions.get(system)?.(), options.versions?.[system]),
  });
  addPlaced(index, placeObjects(snapshot, controllers, kinds, options.defaultNamespace ?? 'default'));
  for (const controller of controllers) index.add(controller.nodes?.(index) ?? []);
  return new Graph(index, controllers, factsOf(index, controllers));
}

function* factsOf(index: Index, controllers: readonly Controller[]): Iterable<Fact> {
  yield* placementClaims(index);
  for (const object of index.objects) {
    for (const controller of controllers) {
      const facts = controller.facts(object, index);
      if (facts.length > 0) yield* facts;
    }
  }
}

function versionOf(controller: Controller, index: Index): string | undefined {
  const [image] = controller.images ?? [];
  const running = image === undefined ? undefined : installationsOf(image, index).find(({ version }) => version);
  return running?.version ?? controller.version?.(index);
}

/** The input outranks the config, unless all that it shows is the major version. */
function preciser(seen: string | undefined, configured: string | undefined): string | undefined {
  return seen === undefined || configured?.replace(/^v/, '').startsWith(`${seen}.`)
    ? configured?.replace(/^v/, '')
    : seen;
}
