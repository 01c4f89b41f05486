import type { Graph } from '../../graph/graph.js';
import type { HealthStatus } from '../../graph/health.js';
import { stateOf, type Resource, type State } from '../../graph/resource.js';
import { memoized } from '../../model/lazy.js';
import type { Source } from '../../model/object.js';
import { toOwner, type Owner } from '../objects/entry.js';
import {
  credentialsOf,
  originsOf,
  toDependency,
  type CredentialDetail,
  type DependencyDetail,
  type OriginDetail,
} from '../objects/details.js';
import { commandToCapture } from '../capture/gaps.js';

export interface TracedDependency extends DependencyDetail {
  dependencies: TracedDependency[];
}

export interface Level {
  id: string;
  state: State;
  source: Source | null;
  role: string | null;
  health: HealthStatus;
  paused: boolean;
  /** The link to the next level. */
  owner: Owner | null;
  /** Its definition, and whatever else it needs. */
  dependencies: TracedDependency[];
  credentials: CredentialDetail[];
  /** The repository, chart or package that it deploys from. */
  origins: OriginDetail[];
}

/** One place where a change would last, instead of being reverted. */
export interface Place {
  /** `object`: the thing to edit. `definition`: the template that shapes it. */
  what: 'object' | 'definition';
  id: string;
  /** Empty when nothing in the input deploys it. */
  origins: OriginDetail[];
  /** The deployer that would apply the change, when it is paused. */
  paused?: string;
  /** The owner at which the chain ends, when that owner is absent. */
  absent?: { id: string; state: State };
  /** The file, when it is a manifest. */
  source?: Source;
}

export interface Trace {
  id: string;
  /** The object, then its owner, and so on. */
  levels: Level[];
  changeAt: Place[];
  /** The command that would capture the rest of the chain, when an owner was not captured. */
  capture?: string;
}

/** The roles of dependencies that shape what an owner creates. */
const DEFINING = new Set(['definition', 'composition']);
const MOST_DEPENDENCIES = 200;

export function traceOf(graph: Graph, object: Resource): Trace {
  const objects = [object, ...graph.chainOf(object).map(({ owner }) => owner)];
  const levels = objects.map((each, depth): Level => {
    const candidate = depth + 1 < objects.length ? graph.ownerOf(each) : undefined;
    return {
      id: each.id,
      state: stateOf(each),
      source: each.absence ? null : each.source,
      role: graph.roleOf(each)?.name ?? null,
      health: graph.healthOf(each).status,
      paused: graph.pauseOf(each) !== undefined,
      owner: candidate ? toOwner(candidate) : null,
      dependencies: dependenciesOf(each, graph, new Set(objects)),
      credentials: credentialsOf(each, graph),
      origins: originsOf(each, graph),
    };
  });
  const capture = commandToCapture(
    objects.filter(({ absence }) => absence?.state === 'not-captured'),
    graph,
  );
  return { id: object.id, levels, changeAt: placesToChange(object, graph), capture };
}

export function placesToChange(object: Resource, graph: Graph): Place[] {
  const seen = new Set<Resource>();
  const definitions = graph.chainOf(object).flatMap(({ owner: each }) => {
    const defining = graph
      .dependenciesOf(each)
      .flatMap(({ role, target }) => (DEFINING.has(role) && !seen.has(target) ? target : []));
    for (const definition of defining) seen.add(definition);
    // When an owner has both a schema and a template, as an XRD and a Composition, the template is the last.
    return defining.slice(-1);
  });
  return [
    ...placesOf(object, 'object', graph),
    ...definitions.filter(({ absence }) => !absence).flatMap((each) => placesOf(each, 'definition', graph).slice(0, 1)),
  ];
}

/** Whether the object is changed where its owner is, since that owner neither deploys it nor has a template for it. */
export function hasPlacesOfOwner(object: Resource, graph: Graph): boolean {
  const owner = graph.ownerOf(object)?.owner;
  if (!owner || owner.absence || owner.derived || originsIn(graph)(owner).length > 0) return false;
  const isInCycle = graph.chainOf(owner).length !== graph.chainOf(object).length - 1;
  return !isInCycle && !graph.dependenciesOf(owner).some(({ role }) => DEFINING.has(role));
}

function dependenciesOf(object: Resource, graph: Graph, seen: Set<Resource>): TracedDependency[] {
  return graph.dependenciesOf(object).map((need) => {
    const isExpanded = !seen.has(need.target) && need.weight === 'required' && seen.size < MOST_DEPENDENCIES;
    seen.add(need.target);
    return { ...toDependency(need, graph), dependencies: isExpanded ? dependenciesOf(need.target, graph, seen) : [] };
  });
}

const originsIn = memoized((graph: Graph) => memoized((owner: Resource) => originsOf(owner, graph)));

/**
 * The nearest owner that has a source deploys the object below it. If that source is a chart, the search goes on,
 * because the chart's values are set further up.
 */
function placesOf(object: Resource, what: Place['what'], graph: Graph): Place[] {
  const places: Place[] = [];
  if (object.absence && !graph.ownerOf(object)) return [];
  const deployedFrom = originsIn(graph);
  let below = object;
  for (const { owner } of graph.chainOf(object)) {
    if (owner.absence && !graph.ownerOf(owner))
      return [...places, { what, id: below.id, origins: [], absent: { id: owner.id, state: stateOf(owner) } }];
    const origins = deployedFrom(owner);
    const isChart = origins.some(({ type }) => type === 'chart');
    // A Helm release records only the name of its chart. The object that installed it also names the repository.
    if (owner.derived && deployedFrom(graph.ownerOf(owner)?.owner ?? owner)[0]?.url !== undefined) continue;
    const paused = graph.pauseOf(owner)?.object.id;
    if (origins.length > 0)
      places.push({ what, id: below.id, origins, paused, source: below.live ? undefined : below.source });
    if (origins.length > 0 && !isChart) return places;
    below = owner;
  }
  return [
    ...places,
    { what, id: below.id, origins: [], source: below.live || below.absence ? undefined : below.source },
  ];
}
