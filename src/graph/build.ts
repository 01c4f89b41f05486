import { refuseMixedClusters } from '../model/mixed-clusters.js';
import { BUILT_IN_KINDS } from '../model/kinds.js';
import { once } from '../model/lazy.js';
import type { Snapshot } from '../model/snapshot.js';
import { parseTime } from '../model/time.js';
import { newestTime } from '../model/capture-time.js';
import type { Controller } from './controller.js';
import { Dispatcher, type Hooks } from './dispatcher.js';
import { Edges } from './edges.js';
import { ownerCandidate, type Fact, type OwnerCandidate } from './facts.js';
import { Graph } from './graph.js';
import { installationsOf } from './installations.js';
import { kindsOfCrds, KindTable } from '../model/kind-table.js';
import { Index } from './object-index.js';
import type { Resource } from './resource.js';
import { placeObjects, type PlacementOptions } from '../manifests/placement.js';

export interface GraphOptions extends Omit<PlacementOptions, 'capture'> {
  /** The capture time, in RFC 3339, when the input's own is not wanted. */
  readonly at?: string;
  /** Controller versions by system, for when the input does not show them. */
  readonly versions?: Readonly<Record<string, string | undefined>>;
  /** A capture that supplies definitions and versions. */
  readonly cluster?: Graph;
  /** Finds owners and dependencies only when an answer first needs one. */
  readonly deferEdges?: boolean;
}

export function assembleGraph(snapshot: Snapshot, controllers: readonly Controller[], options: GraphOptions): Graph {
  refuseMixedClusters(snapshot);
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
  const deployers = controllers.flatMap(({ system, deployer }) =>
    deployer?.delivery ? { ...deployer, system, delivery: deployer.delivery } : [],
  );
  const { objects, repository } = placeObjects(snapshot, deployers, kinds, {
    ...options,
    capture: options.cluster?.snapshot,
  });
  const index: Index = new Index({
    snapshot,
    repository,
    kinds,
    cluster,
    time: once(() => parseTime(options.at ?? snapshot.capturedAt) ?? newestTime(snapshot.objects)),
    version: (system) =>
      cluster?.version(system) ?? chooseVersion(versions.get(system)?.(), options.versions?.[system]),
  });
  index.add(objects);
  for (const controller of controllers) index.add(controller.derivedObjects?.(index) ?? []);
  return graphOf(index, controllers, deployersOfManifests(index), options.deferEdges);
}

/** Asks the controllers about each object. `known` are facts that the objects themselves do not show. */
export function graphOf(
  index: Index,
  controllers: readonly Controller[],
  known: readonly Fact[],
  deferEdges = false,
): Graph {
  const dispatcher = new Dispatcher(controllers);
  const systems = controllers.map(({ system }) => system);
  const edges = once(() => new Edges(factsOf(index, dispatcher, known), systems));
  if (!deferEdges) edges();
  return new Graph(index, dispatcher, edges);
}

function factsOf(index: Index, dispatcher: Dispatcher, known: readonly Fact[]): Fact[] {
  const facts = [...known];
  const forEveryObject = dispatcher.controllers.flatMap((controller) => controller.owners?.bind(controller) ?? []);
  const addFacts = (hooks: readonly Hooks['facts'][], object: Resource): void => {
    for (const hook of hooks) for (const fact of hook(object, index)) facts.push(fact);
  };
  for (const object of index.objects) {
    addFacts(forEveryObject, object);
    addFacts(dispatcher.hooksFor(object, 'facts'), object);
  }
  return facts;
}

/** A manifest is owned by the deployer whose path includes it. */
function deployersOfManifests({ repository }: Index): OwnerCandidate[] {
  return (repository?.placements ?? []).flatMap(({ object: child, by }) => {
    if (!by) return [];
    const { deployer: owner, system, delivery } = by.run;
    const proofs = [by.followedPath.sourcePath.proof];
    const reconcilePolicy = delivery.reconcilePolicy(child);
    return ownerCandidate({ child, owner, system, strength: 'inventory', proofs, reconcilePolicy });
  });
}

function versionOf(controller: Controller, index: Index): string | undefined {
  const [image] = controller.images ?? [];
  const running = image === undefined ? undefined : installationsOf(image, index).find(({ version }) => version);
  return running?.version ?? controller.version?.(index);
}

/** The version in the input wins over the config's, unless the input shows only the major version. */
function chooseVersion(seen: string | undefined, configured: string | undefined): string | undefined {
  return seen === undefined || configured?.replace(/^v/, '').startsWith(`${seen}.`)
    ? configured?.replace(/^v/, '')
    : seen;
}
