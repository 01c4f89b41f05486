// What is in the input: its size, its time, and the systems that run in it.
import { matchesKind, type Kind } from '../../graph/dispatch.js';
import type { Graph } from '../../graph/graph.js';
import { installationsOf } from '../../graph/installations.js';
import type { Resource } from '../../graph/resource.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import type { Input } from '../../model/snapshot.js';
import { formatTime } from '../../model/time.js';

export interface Capture {
  inputs: Input[];
  time: string | null;
  /** Events included. */
  objects: number;
  /** Whether any object was read back from a cluster. */
  live: boolean;
  /** Files that are not manifests. */
  passedOver: number;
  serverVersion: string | null;
  /** Each system that is installed or has objects in the input, with how many objects it owns directly. */
  systems: {
    system: string;
    title: string;
    version: string | null;
    /** What `version` is the version of, if that is not the system as a whole. */
    component?: string;
    owns: number;
  }[];
}

export function summarizeCapture(graph: Graph): Capture {
  const { snapshot, index } = graph;
  const time = index.time();
  return {
    inputs: [...snapshot.inputs],
    time: time === undefined ? null : formatTime(time),
    objects: snapshot.objects.length,
    live: snapshot.objects.some(({ live }) => live),
    passedOver: snapshot.passedOver,
    serverVersion: snapshot.serverVersion ?? null,
    systems: listSystems(graph),
  };
}

function listSystems(graph: Graph): Capture['systems'] {
  const { index } = graph;
  const owned = new Map<string, number>();
  for (const object of index.objects) {
    const system = graph.ownerOf(object)?.system;
    if (system !== undefined && !object.derived) owned.set(system, (owned.get(system) ?? 0) + 1);
  }
  const samples = index.types.flatMap((type) => index.ofType(type).slice(0, 1));
  const withKinds = new Set(samples.flatMap((sample) => systemsOfKind(sample, graph)));
  return graph.controllers
    .filter(
      ({ system, images = [] }) =>
        owned.has(system) || withKinds.has(system) || images.some((image) => installationsOf(image, index).length > 0),
    )
    .map(({ system, title, versionedByComponent, images: [image] = [] }) => {
      const version = index.version(system) ?? null;
      const running = versionedByComponent && image !== undefined ? installationsOf(image, index) : [];
      const component = running.some((each) => each.version === version) ? image : undefined;
      return { system, title, version, component, owns: owned.get(system) ?? 0 };
    });
}

const ANY_CUSTOM_KIND: Kind = { group: 'example.invalid', kind: 'Example', type: 'Example.example.invalid' };

/**
 * The systems that an object's kind belongs to. Many systems know something about Secrets, Helm releases or about every custom kind,
 * and that is no sign that they are in use. Where users define the kinds, only the object's role can tell.
 */
function systemsOfKind(object: Resource, graph: Graph): string[] {
  const matches = isBuiltInGroup(object.group) ? [] : graph.matchesFor(object);
  const byKind = matches.filter(
    ({ controller, support }) =>
      !matchesKind(support.match, ANY_CUSTOM_KIND) && (!object.derived || 'derivedObjects' in controller),
  );
  const role = graph.roleOf(object);
  return [...byKind.map(({ controller }) => controller.system), ...(role ? [role.system] : [])];
}
