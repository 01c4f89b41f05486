import { buildGraph, findObject, impactOf, loadText, type BuildOptions } from '../../../src/index.js';
import { cluster, object } from '../../support/objects.js';

/** The Deployment of a controller. `container` adds to its one container. */
export function controller(place: string, image: string, container: object = {}, readyReplicas = 1) {
  return object(`Deployment.apps/${place}`, {
    spec: { replicas: readyReplicas, template: { spec: { containers: [{ name: 'main', image, ...container }] } } },
    status: {
      observedGeneration: 1,
      replicas: readyReplicas,
      updatedReplicas: readyReplicas,
      readyReplicas,
      availableReplicas: readyReplicas,
    },
  });
}

/** A volume claim, and a volume `pv-NAME` that is deleted with it. */
export function boundClaim(place: string, fields: Record<string, unknown> = {}) {
  const [namespace, name] = place.split('/');
  return [
    object(`PersistentVolumeClaim/${place}`, { spec: { volumeName: `pv-${name}` }, ...fields }),
    object(`PersistentVolume/pv-${name}`, {
      spec: { persistentVolumeReclaimPolicy: 'Delete', claimRef: { namespace, name } },
    }),
  ];
}

/** What deleting the object destroys, by name. */
export async function lostWith(id: string, objects: object[], options?: Parameters<typeof cluster>[1]) {
  const { effects, unknown } = (await cluster(objects, options)).impact(id);
  return [...effects.flatMap(({ lost }) => lost ?? []), ...unknown.map((each) => `unknown: ${each.id}`)];
}

/** The same for a manifest, which has no uid, status or finalizer. `maybe` stands for a possible loss. */
export async function lostWithManifest(id: string, fields: Record<string, unknown> = {}, options?: BuildOptions) {
  const manifest = object(id, { ...fields, uid: undefined });
  const graph = buildGraph(await loadText(JSON.stringify(manifest), 'manifest.json'), options);
  const { effects, unknown } = impactOf(graph, [{ node: findObject(graph, id.split('/').at(-1)!) }]);
  return [...effects.flatMap(({ loss }) => loss ?? []), ...unknown.map(() => 'maybe')];
}

export async function healthOf(id: string, fields: Record<string, unknown>) {
  const { graph, node } = await cluster([object(id, fields)]);
  return graph.healthOf(node(id));
}

export async function isPaused(id: string, fields: Record<string, unknown>) {
  return (await cluster([object(id, fields)])).explain(id).paused;
}
