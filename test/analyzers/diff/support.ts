import { diff, type DiffOptions } from '../../../src/analyzers/diff/index.js';
import { buildGraph } from '../../../src/controllers/index.js';
import type { Graph } from '../../../src/graph/graph.js';
import { load } from '../../../src/loaders/load.js';
import { manifest, writeTree, type Files } from '../../manifests/support.js';

export async function diffPaths(before: string, after: string, cluster?: Graph, options: DiffOptions = {}) {
  const [old, next] = [buildGraph(await load([before]), { cluster }), buildGraph(await load([after]), { cluster })];
  const result = diff(old, next, { cluster, ...options });
  const name = (id: string | null) => id?.replace(/^(\w+)[^/]*/, '$1') ?? '-';
  return {
    ...result,
    /** In short, with no API groups. */
    changed: result.changes.map(({ id, change }) => `${change} ${name(id)}`),
    gone: result.effects.filter(({ effect }) => effect !== 'kept').map(({ id, effect }) => `${effect} ${name(id)}`),
    found: result.findings.map(({ severity, rule, object }) => `${severity} ${rule} ${name(object)}`),
  };
}

/** `edits` replace or, when undefined, remove files of `before`. */
export async function diffFiles(before: Files, edits: Files, live?: object[], options?: DiffOptions) {
  const cluster = live && buildGraph(await load([writeTree({ 'cluster.yaml': capture(live) })]));
  return diffPaths(writeTree(before), writeTree({ ...before, ...edits }), cluster, options);
}

export function capture(objects: object[]) {
  const items = objects.map((object, position) => stored(object, { uid: `uid-${position}` }, true));
  return { apiVersion: 'v1', kind: 'List', items };
}

/** The object with more metadata. */
export function stored(object: object, metadata: object, asDefaults = false) {
  const own = (object as { metadata: object }).metadata;
  return { ...object, metadata: asDefaults ? { ...metadata, ...own } : { ...own, ...metadata } };
}

export const volumeClaim = (place: string, spec = {}, metadata = {}) =>
  manifest('v1', 'PersistentVolumeClaim', place, { spec }, metadata);

/** The live claim `web/data`, and a volume that goes with it. */
export const boundClaim = (metadata = {}, spec = {}) => [
  volumeClaim('web/data', { volumeName: 'disk', ...spec }, metadata),
  manifest('v1', 'PersistentVolume', 'disk', {
    spec: { persistentVolumeReclaimPolicy: 'Delete', claimRef: { namespace: 'web', name: 'data' } },
  }),
];

export const fluxLabels = (name: string) => ({
  labels: { 'kustomize.toolkit.fluxcd.io/name': name, 'kustomize.toolkit.fluxcd.io/namespace': 'flux-system' },
});

export const DATA_GONE = ['deleted PersistentVolume/disk', 'deleted PersistentVolumeClaim/web/data'];
export const DATA_LOST = ['error merge-destroys-data PersistentVolumeClaim/web/data'];
export const DATA_AT_RISK = ['warning merge-risks-data PersistentVolumeClaim/web/data'];
