import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { load, loadCaptures } from '../../../src/loaders/load.js';
import { object } from '../../support/objects.js';
import { folder } from '../support.js';

const list = (...items: object[]) => stringify({ apiVersion: 'v1', items, kind: 'List' });
const pod = object('Pod/storage/manager-0', { spec: { nodeName: 'null', containers: [{ name: 'manager' }] } });

it('reads the stamps, the lists, the logs and the "null" texts of support-bundle-kit', async () => {
  const snapshot = await load(
    folder({
      'metadata.yaml': 'kubernetesversion: v1.31.4\nbundlecreatedat: "2026-03-10T12:00:00Z"\n',
      'yamls/namespaced/storage/v1/pods.yaml': list(pod),
      'logs/storage/manager-0/manager.log': 'now\n',
      'logs/storage/manager-0/manager.log.1': 'before\n',
    }),
  );
  expect(snapshot).toMatchObject({
    inputs: [{ format: 'support-bundle-kit' }],
    capturedAt: '2026-03-10T12:00:00Z',
    serverVersion: 'v1.31.4',
    objects: [{ body: { spec: { nodeName: '' } } }],
  });
  expect(snapshot.coverage.proof('Pod', 'storage')).toBeDefined();
  expect(snapshot.coverage.proof('Secret', 'storage')).toBeUndefined();
  const texts = await snapshot.logs.read(snapshot.logs.find('storage', 'manager-0'));
  expect(texts.map(({ text }) => text)).toEqual(['now\n', 'before\n']);
});

it("gives Talos's lists their kinds", async () => {
  const untyped = (metadata: object) => stringify({ items: [{ metadata: { ...metadata, uid: 'u' } }], metadata: {} });
  const { objects, diagnostics } = await load(
    folder({
      'kubernetesResources/nodes.yaml': untyped({ name: 'one' }),
      'kubernetesResources/systemPods.yaml': untyped({ name: 'dns', namespace: 'kube-system' }),
    }),
  );
  expect([objects.map(({ id }) => id), diagnostics]).toEqual([['Node/one', 'Pod/kube-system/dns'], []]);
});

it('says so when a bundle holds no cluster resources', async () => {
  const { diagnostics } = await load(folder({ 'host-collectors/system/memory.json': '{"total": 1}' }));
  expect(diagnostics).toMatchObject([{ code: 'no-objects', message: expect.stringContaining('no cluster resources') }]);
});

it.each([
  ['north.yaml', '', true],
  ['north/cluster.json', '', true],
  ['north.yaml', list(), true],
  ['north.yaml', 'error: You must be logged in to the server (Unauthorized)\n', true],
  ['north.yaml', 'Unable to connect to the server: dial tcp 192.0.2.1:443: i/o timeout\n', true],
  ['inventory.yaml', 'clusters: [east, west]\n', false],
  ['.gitkeep', '', false],
])('takes %s with %j beside two captures for a failed one: %s', async (name, text, failed) => {
  const capture = (uid: string) => list(object('Namespace/kube-system', { uid }));
  const root = folder({ 'east.yaml': capture('e'), 'west.yaml': capture('w'), [name]: text });
  const errors = [];
  for await (const { snapshot } of loadCaptures(root))
    errors.push(...snapshot.diagnostics.filter(({ severity }) => severity === 'error').map(({ file }) => file));
  expect(errors).toEqual(failed ? [`${root}/${name}`] : []);
});

it('reports an empty file beside one whole capture, but not among the files of a capture by kind', async () => {
  const namespace = object('Namespace/kube-system');
  const codesIn = async (files: Record<string, string>) =>
    (await load(folder(files))).diagnostics.map(({ code }) => code);
  expect(await codesIn({ 'east.yaml': list(namespace, pod), 'north.yaml': '' })).toEqual(['no-objects']);
  expect(await codesIn({ 'namespaces.yaml': list(namespace), 'pods.yaml': list(pod), 'jobs.yaml': list() })).toEqual(
    [],
  );
});
