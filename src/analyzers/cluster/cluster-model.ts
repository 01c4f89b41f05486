// The graph on which a deletion is simulated. It is one cluster, in which each object is live, a manifest or inferred.
import { graphOf } from '../../graph/build.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Inferred } from '../../graph/inference.js';
import type { Resource } from '../../graph/resource.js';
import { getField } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { claimsInValues } from '../../model/storage-requests.js';

const CLAIM = 'PersistentVolumeClaim';

export interface ClusterSources {
  /** The input that the manifests come from. */
  readonly input: Graph;
  /** Each manifest that is meant for the cluster, with the live object that it describes, or else with itself. */
  readonly manifests: ReadonlyMap<Resource, Resource>;
  readonly capture: Graph | undefined;
  /** Inferred objects to include whatever the capture shows. */
  readonly included?: readonly Inferred[];
}

/** What the controllers would create for an object of the graph. The first one that knows the object decides. */
export const createdBy = memoized((graph: Graph) =>
  memoized(
    (object: Resource): readonly Inferred[] => graph.first(object, 'creates', (hook) => hook(object, graph)) ?? [],
  ),
);

/**
 * A live object wins over its manifest. A manifest that the capture lacks is assumed to exist, because the capture may
 * be older than the manifests. Objects are inferred wherever the capture cannot show them.
 */
export function clusterModel(sources: ClusterSources): Graph {
  const { input, manifests, capture } = sources;
  const base = capture ?? input;
  const inferred = inferObjects(sources);
  const objects = new Set([...(capture?.index.objects ?? []), ...manifests.values(), ...inferred]);
  const links = [...findDeployers(sources), ...inferred.flatMap((object) => findCreator(object, manifests))];
  const isSameAsBase = objects.size === base.index.objects.length && (base === input || links.length === 0);
  if (isSameAsBase && inferred.length === 0) return base;
  // Definitions may be in files that no deployer applies, so the whole input supplies those that the cluster lacks.
  return graphOf(base.index.withObjects([...objects], input.index), input.controllers, links);
}

function inferObjects({ input, manifests, capture, included = [] }: ClusterSources): Inferred[] {
  const found = new Set(included);
  const add = (objects: readonly Inferred[], graph: Graph): void => {
    for (const object of objects) {
      found.add(object);
      add(createdBy(graph)(object), graph);
    }
  };
  for (const [manifest, object] of manifests) {
    const isNeeded = ({ namespace, inferred: { request } }: Inferred): boolean => {
      if (!capture || !object.live) return true;
      if (request) return !showsClaims(capture, object, manifest, namespace);
      return capture.childCandidatesOf(object).length === 0;
    };
    add(createdBy(input)(manifest).filter(isNeeded), input);
  }
  if (!capture) return [...found];
  const declared = new Set(manifests.values());
  const hasClaims = (namespace: string): boolean => capture.index.collected(CLAIM, namespace) !== undefined;
  const namespaces = new Set(capture.index.objects.map(({ namespace }) => namespace));
  for (const namespace of [...namespaces].filter((name) => name !== '' && !hasClaims(name))) {
    for (const object of capture.index.inNamespace(namespace)) {
      const objects = object.live && !declared.has(object) ? createdBy(capture)(object) : [];
      if (objects.length > 0 && !ownsClaim(capture, object)) add(objects, capture);
    }
  }
  return [...found];
}

/** Whether the capture shows the volume claims that a manifest asks for. It may be from before they were asked for. */
function showsClaims(capture: Graph, live: Resource, manifest: Resource, namespace: string): boolean {
  const countRequests = ({ body }: Resource): number => claimsInValues(getField(body, 'spec')).length;
  const requests = countRequests(live);
  if (requests < countRequests(manifest)) return false;
  return ownsClaim(capture, live) || (requests > 0 && capture.index.collected(CLAIM, namespace) !== undefined);
}

function ownsClaim(capture: Graph, object: Resource): boolean {
  return capture.descendantsOf(object).some(({ type }) => type === CLAIM);
}

/** The deployers that apply each manifest, where the capture does not already show them. */
function findDeployers({ input, manifests, capture }: ClusterSources): OwnerCandidate[] {
  const deployers = deployersIn(input);
  return [...manifests].flatMap(([manifest, child]) =>
    input.ownerCandidatesOf(manifest).flatMap((candidate) => {
      const owner = deployers.has(candidate.owner) ? manifests.get(candidate.owner) : undefined;
      if (!owner || (child.live && capture?.ownerCandidatesOf(child).some((each) => each.owner.id === owner.id)))
        return [];
      return ownerCandidate({ ...candidate, child, owner });
    }),
  );
}

const deployersIn = memoized(
  ({ index }: Graph) => new Set<Resource>(index.repository?.runs.map((run) => run.deployer)),
);

function findCreator(child: Inferred, manifests: ClusterSources['manifests']): OwnerCandidate[] {
  const { creator, deletedBy, run, proof } = child.inferred;
  const link = { child, owner: manifests.get(creator) ?? creator, strength: 'inventory', proofs: [proof] } as const;
  if (deletedBy === 'deployer' && run)
    return [ownerCandidate({ ...link, system: run.system, reconcilePolicy: run.delivery.reconcilePolicy(child) })];
  const collected = deletedBy === 'garbage-collector' ? 'plain' : undefined;
  return [ownerCandidate({ ...link, system: 'inferred', collected })];
}
