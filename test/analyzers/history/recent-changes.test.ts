import { describe, expect, it } from 'vitest';
import { findRecentChanges } from '../../../src/analyzers/history/recent-changes.js';
import { cluster, helmRecord, minutesAgo, object, writer } from '../../support/objects.js';

const [WEB, POD] = ['Deployment.apps/shop/web', 'Pod/shop/web-new-1'];
const FAILED = 10;
const template = (container: object) => ({ spec: { containers: [{ name: 'web', image: 'web:1', ...container }] } });
const replicaSet = (name: string, revision: number, minutes: number, container: object, more = {}) =>
  object(`ReplicaSet.apps/shop/${name}`, {
    owners: [WEB],
    creationTimestamp: minutesAgo(minutes),
    annotations: { 'deployment.kubernetes.io/revision': String(revision) },
    spec: { template: { metadata: { labels: { 'pod-template-hash': name } }, ...template(container) } },
    ...more,
  });
const pod = (owner: string, more = {}) =>
  object(POD, { owners: [owner], creationTimestamp: minutesAgo(FAILED), ...more });

async function changesIn(objects: object[]) {
  const { graph, node } = await cluster(objects, { coverage: 'partial' });
  return findRecentChanges(graph, node(POD), minutesAgo(FAILED)).map(({ what, secondsBefore, fields }) => [
    `${secondsBefore / 60}m ${what}`,
    ...fields.map(({ field, before, after }) => `${field}: ${before} -> ${after}`),
  ]);
}

describe('a new revision', () => {
  const rollout = (minutes: number, old = {}) => [
    object(WEB),
    replicaSet('web-old', 1, 9000, { args: ['serve'] }, old),
    replicaSet('web-new', 2, minutes, { image: 'web:2', env: [{ name: 'API_TOKEN', value: 'abc' }] }),
    pod('ReplicaSet.apps/shop/web-new'),
  ];

  it('comes with what was changed, removed and added, masked', async () => {
    expect(await changesIn(rollout(12))).toEqual([
      [
        '2m Deployment shop/web rolled out revision 2',
        'spec.template.spec.containers[name=web].args: ["serve"] -> null',
        'spec.template.spec.containers[name=web].env: null -> [{"name":"API_TOKEN","value":"(hidden)"}]',
        'spec.template.spec.containers[name=web].image: web:1 -> web:2',
      ],
    ]);
  });

  it('is left out when it is days old', async () => {
    expect(await changesIn(rollout(5000))).toEqual([]);
  });

  it('is kept when it is days old but its rollout never finished', async () => {
    expect(await changesIn(rollout(5000, { status: { readyReplicas: 1 } }))).toHaveLength(1);
  });

  it('is read from the ControllerRevision that a Pod runs', async () => {
    const owners = ['StatefulSet.apps/shop/db'];
    const revision = (number: number, minutes: number) =>
      object(`ControllerRevision.apps/shop/db-${number}`, {
        owners,
        creationTimestamp: minutesAgo(minutes),
        revision: number,
        data: { spec: { template: { $patch: 'replace', ...template({ image: `db:${number}` }) } } },
      });
    const failing = pod(owners[0], { labels: { 'controller-revision-hash': 'db-2' } });
    expect(await changesIn([object(owners[0]), revision(1, 900), revision(2, 11), revision(3, 2), failing])).toEqual([
      ['1m StatefulSet shop/db rolled out revision 2', 'spec.template.spec.containers[name=web].image: db:1 -> db:2'],
    ]);
  });
});

describe('an edit of a dependency', () => {
  const edited = (minutes: number, name = 'settings') => [
    object(POD, { spec: { containers: [{ name: 'web', envFrom: [{ configMapRef: { name: 'settings' } }] }] } }),
    object(`ConfigMap/shop/${name}`, {
      creationTimestamp: minutesAgo(9000),
      annotations: { 'kubectl.kubernetes.io/last-applied-configuration': '{"data":{"workers":"2"}}' },
      writers: [writer('kubectl-edit', ['data.workers'], { time: minutesAgo(minutes) })],
      data: { workers: '200' },
    }),
  ];

  it('is listed with its old and new value', async () => {
    expect(await changesIn(edited(15))).toEqual([
      ['5m kubectl-edit changed ConfigMap shop/settings', 'data.workers: 2 -> 200'],
    ]);
  });

  it.each([
    ['came after the failure', edited(5)],
    ['came a day before it', edited(1500)],
    ['is of an object that the Pod does not use', edited(15, 'other')],
  ])('is left out when it %s', async (_, objects) => {
    expect(await changesIn(objects)).toEqual([]);
  });
});

it('lists the Helm revision that was the newest when the failure began', async () => {
  const manifest = 'apiVersion: v1\nkind: Pod\nmetadata: {name: web-new-1}';
  const record = (version: number, minutes: number, status: string) =>
    helmRecord('shop/web', version, { manifest, info: { last_deployed: minutesAgo(minutes) } }, status);
  const changes = await changesIn([object(POD), record(1, 30, 'superseded'), record(2, 13, 'deployed')]);
  expect(changes).toEqual([[expect.stringMatching(/^3m Release shop\/web: Helm revision 2/)]]);
});
