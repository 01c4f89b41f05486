// Audit events as kube-apiserver 1.34 writes them at the level Metadata.
import { buildGraph, loadText } from '../../src/index.js';
import { parseId } from '../../src/model/id.js';
import { guessPlural } from '../../src/model/kinds.js';
import { NOW } from './objects.js';

export const account = (name: string, namespace = 'kube-system') => `system:serviceaccount:${namespace}:${name}`;
export const COLLECTOR = account('generic-garbage-collector');
export const PROVISIONER = account('csi-provisioner', 'storage');

/** `seconds` count from `NOW`. `request` is a verb and an id, such as `delete Pod/shop/web` or `patch Deployment.apps/shop/web scale`. */
export function event(seconds: number, user: string, request: string, more: Record<string, unknown> = {}) {
  const [verb, id, subresource] = request.split(' ');
  const { group, kind, namespace, name } = parseId(id);
  const { code = 200, uid, query = '', ...rest } = more;
  const program = user.startsWith(account(''))
    ? 'kube-controller-manager'
    : user.startsWith('system:')
      ? user.split(':').at(-1)
      : 'kubectl';
  return {
    kind: 'Event',
    apiVersion: 'audit.k8s.io/v1',
    level: 'Metadata',
    auditID: `${user}@${seconds}`,
    stage: 'ResponseComplete',
    requestURI: `/apis/${id}${query}`,
    verb,
    user: { username: user },
    userAgent: `${program}/v1.34.3`,
    objectRef: { resource: guessPlural(kind), namespace, name, apiGroup: group || undefined, subresource },
    responseStatus: { code, details: uid ? { uid } : undefined },
    requestReceivedTimestamp: new Date(Date.parse(NOW) + seconds * 1000).toISOString().replace('Z', '000Z'),
    ...rest,
  };
}

export const lines = (records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export async function auditGraph(events: object[]) {
  return buildGraph(await loadText(lines(events), 'audit.log'));
}
