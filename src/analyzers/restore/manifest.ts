// Turns a captured object into a manifest that the API server accepts and that controllers leave alone.
import type { Resource } from '../../graph/resource.js';
import { getRecord, getString, isRecord, type Json, type JsonObject, type StringMap } from '../../model/json.js';

/** With the binder's annotations, a new claim counts as bound already and becomes Lost. */
const BOOKKEEPING =
  /^(?:pv\.kubernetes\.io\/(?:bind-completed|bound-by-controller)|volume\.(?:beta\.)?kubernetes\.io\/(?:storage-provisioner|selected-node|storage-resizer)|kubectl\.kubernetes\.io\/last-applied-configuration|deployment\.kubernetes\.io\/revision|deprecated\.daemonset\.template\.generation)$/;

/** What the cluster chose for the object, and may have given to another since. */
const ASSIGNED: Partial<Record<string, (spec: JsonObject) => JsonObject>> = {
  Service(spec) {
    const kept = omit(spec, 'healthCheckNodePort', ...(spec.clusterIP === 'None' ? [] : ['clusterIP', 'clusterIPs']));
    // Clients depend on the ports of a NodePort Service, but not on those behind a load balancer.
    if (spec.type !== 'LoadBalancer' || !Array.isArray(spec.ports)) return kept;
    return { ...kept, ports: spec.ports.map((port) => (isRecord(port) ? omit(port, 'nodePort') : port)) };
  },
  Pod: (spec) => omit(spec, 'nodeName', 'priority', 'ephemeralContainers'),
  PersistentVolumeClaim: (spec) => omit(spec, 'volumeName', 'dataSource', 'dataSourceRef'),
  // With the old claim's uid the volume would be Released again, and with the policy Delete then destroyed.
  PersistentVolume: (spec) => ({
    ...spec,
    claimRef: omit(getRecord(spec, 'claimRef'), 'uid', 'resourceVersion'),
    persistentVolumeReclaimPolicy: 'Retain',
  }),
};

export interface Changes {
  readonly annotations?: Readonly<Record<string, string | undefined>>;
  readonly spec?: JsonObject;
  /** Labels and annotations to leave out. */
  readonly without?: readonly (string | number)[];
}

/**
 * Of the metadata, only the name, labels and annotations are kept. An old ownerReference would have the garbage collector
 * delete the object at once, since its owner comes back under a new uid.
 */
export function toManifest(object: Resource, changes: Changes = {}): JsonObject {
  const { apiVersion, kind, type, body, labels, annotations } = object;
  const clean = (entries: StringMap): JsonObject | undefined => {
    const kept = Object.entries(entries).filter(
      ([key, value]) => value !== undefined && !BOOKKEEPING.test(key) && !changes.without?.includes(key),
    );
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  };
  const metadata = Object.entries({
    name: object.name,
    namespace: object.namespace || undefined,
    labels: clean(labels),
    annotations: clean({ ...annotations, ...changes.annotations }),
  }).filter(([, value]) => value !== undefined);
  const spec = isRecord(body.spec) ? { ...(ASSIGNED[type]?.(body.spec) ?? body.spec), ...changes.spec } : body.spec;
  return {
    apiVersion,
    kind,
    metadata: Object.fromEntries(metadata),
    ...omit(body, 'apiVersion', 'kind', 'metadata', 'status'),
    ...(spec !== undefined && { spec }),
  };
}

function omit(record: JsonObject, ...keys: string[]): JsonObject {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

/** The Pod template of a built-in workload, or a Pod itself. */
export function podTemplateOf({ type, body }: Resource): Json | undefined {
  if (type === 'Pod') return body;
  const template = getRecord(
    type === 'CronJob.batch' ? getRecord(body, 'spec', 'jobTemplate') : body,
    'spec',
    'template',
  );
  return getString(template, 'spec', 'containers', 0, 'name') === undefined ? undefined : template;
}
