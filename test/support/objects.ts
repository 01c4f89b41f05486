// Small clusters, written as objects.
import { gzipSync } from 'node:zlib';
import { buildGraph, check, explain, findObject, impactOf, loadText, type BuildOptions } from '../../src/index.js';
import { parseId } from '../../src/model/id.js';

export const NOW = '2026-03-01T12:00:00Z';
export const minutesAgo = (minutes: number) =>
  new Date(Date.parse(NOW) - minutes * 60_000).toISOString().replace('.000', '');

const META = [
  'labels',
  'annotations',
  'finalizers',
  'deletionTimestamp',
  'creationTimestamp',
  'generation',
  'generateName',
  'uid',
];

/** A live object whose uid is its id. `owners` become ownerReferences, and `writers` managedFields. */
export function object(id: string, { owners, writers, apiVersion, ...fields }: Record<string, unknown> = {}) {
  const { group, kind, namespace, name } = parseId(id);
  const entries = Object.entries(fields);
  const metadata = {
    ...{ name, namespace: namespace || undefined, uid: id },
    ownerReferences: (owners as (string | object)[])?.map((owner) =>
      typeof owner === 'string' ? reference(owner) : owner,
    ),
    managedFields: (writers as (string | object)[])?.map((each) => (typeof each === 'string' ? writer(each) : each)),
    ...Object.fromEntries(entries.filter(([key]) => META.includes(key))),
  };
  return {
    apiVersion: apiVersion ?? (group ? `${group}/v1` : 'v1'),
    kind,
    metadata,
    ...Object.fromEntries(entries.filter(([key]) => !META.includes(key))),
  };
}

export function reference(id: string, more: object = { controller: true, blockOwnerDeletion: true }) {
  const { group, kind, name } = parseId(id);
  return { apiVersion: group ? `${group}/v1` : 'v1', kind, name, uid: id, ...more };
}

/** `fields` are dotted paths. */
export function writer(manager: string, fields = ['spec.x'], more: object = {}) {
  const fieldsV1 = {};
  for (const field of fields) field.split('.').reduce((here, key) => (here[`f:${key}`] ??= {}), fieldsV1);
  return { manager, operation: 'Update', fieldsType: 'FieldsV1', fieldsV1, ...more };
}

/** Each is `Type=Status` or `Type=Status/Reason`. */
export function conditions(...said: string[]) {
  return {
    conditions: said.map((each) => each.split(/[=/]/)).map(([type, status, reason]) => ({ type, status, reason })),
  };
}

export function helmRecord(place: string, version: number, payload: object, status = 'deployed') {
  const [namespace, name] = place.split('/');
  const packed = gzipSync(JSON.stringify({ name, namespace, version, ...payload })).toString('base64');
  const labels = { owner: 'helm', name, version: String(version), status };
  return object(`Secret/${namespace}/sh.helm.release.v1.${name}.v${version}`, {
    labels,
    data: { release: btoa(packed) },
  });
}

export async function cluster(objects: object[], options: BuildOptions & { coverage?: 'complete' | 'partial' } = {}) {
  const snapshot = await loadText(
    JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects }, null, 1),
    'cluster.json',
    { coverage: options.coverage ?? 'complete' },
  );
  const graph = buildGraph(snapshot, { at: NOW, ...options });
  const about = (id: string) => explain(graph, findObject(graph, id));
  const deleting = (ids: string | string[], cascade?: 'foreground' | 'orphan') =>
    impactOf(
      graph,
      [ids].flat().map((id) => ({ node: findObject(graph, id), cascade })),
    );
  return {
    graph,
    explain: about,
    node: (id: string) => findObject(graph, id),
    /** `system id`, and the state unless it is present. */
    owner(id: string) {
      const { owner } = about(id);
      return owner && [owner.system, owner.id, owner.state].filter((word) => word !== 'present').join(' ');
    },
    section: (id: string, title: string) => about(id).sections.find((each) => each.title.startsWith(title)),
    findings: () => check(graph).findings.map(({ severity, rule, object: id }) => `${severity} ${rule} ${id}`),
    impact: deleting,
    effects: (...args: Parameters<typeof deleting>) =>
      Object.fromEntries(
        deleting(...args).effects.map(({ id, effect, loss, breaks }) => [
          id,
          [effect, loss, breaks && 'breaks'].filter(Boolean).join(' '),
        ]),
      ),
  };
}
