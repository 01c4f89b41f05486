import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { blameOf, buildGraph, impactOf, load, mapOf, timelineOf, type Graph } from '../../../src/index.js';
import { search, UNOWNED } from '../../../src/reporters/html/page/search.js';
import { chainOf, type Store } from '../../../src/reporters/html/page/store.js';
import { folderWith, hasShared, run, SAMPLE, SHARED } from '../../support/cli.js';
import { object, writer } from '../../support/objects.js';
import { everythingIn, listOf, storeOf } from './support.js';

const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

/** The word in base64 at each of the three places where it can start within a group of bytes. */
const CANARY = /CANARY-|Q0FOQVJZ|NBTkFSWS|DQU5BUlkt/;

function holdsTheSameAnswers(path: string) {
  let html: string;
  let store: Store;
  let graph: Graph;
  beforeAll(async () => {
    html = (await run(['report', path])).stdout;
    store = storeOf(html);
    graph = buildGraph(await load([path]));
  });

  it("has map's owner, chain and health for every object", () => {
    const entries = mapOf(graph).objects.filter(({ id }) => graph.index.get(id));
    expect(entries.length).toBeGreaterThan(20);
    for (const { id, source, owner, chain, health, paused } of entries) {
      const item = store.copiesOf(id).find((each) => store.detailsOf(each).source.file === source.file)!;
      expect(store.detailsOf(item)).toMatchObject(plain({ id, source, owner }));
      expect(chainOf(item).map(({ row }) => row.id)).toEqual([id, ...chain]);
      expect([item.row.health ?? 'unknown', item.row.paused ?? false]).toEqual([health, paused]);
    }
  });

  it('filters as map does', () => {
    const found = (system: string) => search(store, { system }).map(({ row }) => row.id);
    const mapped = (options: object) =>
      mapOf(graph, { hideSystemGenerated: true, ...options }).objects.map(({ id }) => id);
    for (const { system } of graph.controllers) expect(found(system)).toEqual(mapped({ owner: system }));
    expect(found(UNOWNED)).toEqual(mapped({ unowned: true }));
  });

  it('finds an object by each of its labels, and first by its id', () => {
    const found = (q: string) => search(store, { q }).map(({ row }) => row.id);
    for (const { id, labels } of graph.index.objects) {
      expect(found(id)[0].toLowerCase()).toContain(id.toLowerCase());
      for (const [key, value] of Object.entries(labels).slice(0, 2)) expect(found(`${key}=${value}`)).toContain(id);
    }
  });

  it("has blame's fields and reverts, and the whole timeline", () => {
    for (const node of graph.index.objects.filter(({ live }) => live)) {
      const { writers } = store.detailsOf(store.copiesOf(node.id)[0]);
      const held = writers.flatMap((entry) =>
        store.fieldsOf(entry).map((field) => `${entry.manager} ${field} ${new Map(entry.edits).get(field)?.why}`),
      );
      const blamed = blameOf(graph, node).fields.map(
        ({ manager, field, revert }) => `${manager} ${field} ${revert?.why}`,
      );
      expect(held.sort()).toEqual(blamed.sort());
    }
    expect(store.timeline()).toEqual(plain(timelineOf(graph).happenings));
  });

  it.each(['background', 'foreground', 'orphan'] as const)("gives impact's answer for every object, %s", (cascade) => {
    for (const { id } of graph.index.objects) {
      const expected = impactOf(graph, [{ node: graph.index.get(id)!, cascade }]);
      expect(plain(store.impactOf(store.copiesOf(id)[0], cascade))).toEqual(plain(expected));
    }
  });

  it('holds no secret value, packed or not', () => {
    expect(CANARY.exec(everythingIn(html))?.[0]).toBeUndefined();
  });
}

describe('a report of the sample', () => {
  holdsTheSameAnswers(SAMPLE);
  it('had secrets to leave out', () => expect(CANARY.test(readFileSync(SAMPLE, 'utf8'))).toBe(true));
});

describe('a report of manifests', () => holdsTheSameAnswers('samples/manifests'));

describe.skipIf(!hasShared)('a report of the whole incident', () => {
  const path = join(SHARED, 'captures/incident/cluster.yaml.gz');
  holdsTheSameAnswers(path);
  it('had secrets to leave out', () => expect(CANARY.test(gunzipSync(readFileSync(path)).toString())).toBe(true));
});

describe('search', async () => {
  const store = storeOf((await run(['report', SAMPLE, 'samples/manifests'])).stdout);
  const found = (q: string) => search(store, { q }).map(({ row }) => row.id);

  it.each([
    ['deploy/mailer', 'Deployment.apps/shop/mailer'],
    ['deployment.apps/mailer', 'Deployment.apps/shop/mailer'],
    ['deployments.v1.apps/mailer -n shop', 'Deployment.apps/shop/mailer'],
    ['apps/shop/mailer.yaml:1', 'Deployment.apps/shop/mailer'],
    ['degraded ratings-web pod', 'Pod/labs/ratings-web-76d69f4767-49mqz'],
    ['pvc uploads', 'PersistentVolumeClaim/shop/uploads'],
    ['deployments/shop/mailer', 'Deployment.apps/shop/mailer'],
    ['cold-storage.yaml', 'Bucket.storage.example.org/archive/cold-storage'],
    ['ImagePullBackOff', 'Pod/labs/ratings-web-76d69f4767-49mqz'],
  ])('finds %s', (words, id) => {
    expect(found(words)[0]).toBe(id);
  });

  it.each(['degraded', 'healthy', 'paused', 'not captured'])(
    'finds the objects that are %s, and no others',
    (state) => {
      const expected = search(store, { state, all: '1' }).map(({ row }) => row.id);
      expect(expected).not.toEqual([]);
      expect(found(state).sort()).toEqual(expected);
    },
  );

  it('matches a label as a whole', async () => {
    const items = ['api', 'api-v2'].map((app, at) => object(`Pod/a/p${at}`, { labels: { app, 'x/app': 'web' } }));
    const pods = storeOf((await run(['report', '-'], { input: listOf(items) })).stdout);
    const names = (q: string) => search(pods, { q }).map(({ ref }) => ref.name);
    expect(['app=api', 'api', 'app=web', 'app!=api', 'app=api-v2,x/app=web'].map(names)).toEqual([
      ['p0'],
      ['p0'],
      [],
      ['p1'],
      ['p1'],
    ]);
  });

  it("does not match every object by a word of the capture's path", () => {
    expect([found('samples'), found('incident')]).toEqual([[], []]);
  });

  it('does not take one kind for another', () => {
    expect(found('pvc/mailer')).toEqual([]);
  });

  it('does not count an absent object as having no owner', () => {
    expect(search(store, { all: '1' }).some(({ row }) => row.absent && row.owner === undefined)).toBe(true);
    expect(search(store, { system: UNOWNED, all: '1' }).filter(({ row }) => row.absent)).toEqual([]);
  });
});

it('follows a manifest to the volume that it would create, which has no row of its own', async () => {
  const store = {
    apiVersion: 'example.org/v1',
    kind: 'Store',
    metadata: { name: 'a', namespace: 'default' },
    spec: { storage: { size: '5Gi' } },
  };
  const report = storeOf((await run(['report', '.'], { cwd: folderWith({ 'a.yaml': JSON.stringify(store) }) })).stdout);
  expect(report.items).toHaveLength(1);
  expect(report.impactOf(report.items[0], 'background').effects).toContainEqual(
    expect.objectContaining({ loss: 'volume', inferred: true }),
  );
  expect(report.block('risks').risks).toMatchObject([{ destroyedBy: ['Store.example.org/default/a'] }]);
});

it('answers for each of two deployers that have one id', async () => {
  const cluster = (name, prune) => ({
    [`clusters/${name}/apps.yaml`]: JSON.stringify({
      apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
      kind: 'Kustomization',
      metadata: { name: 'apps', namespace: 'flux-system' },
      spec: { path: `./apps/${name}`, prune, sourceRef: { kind: 'GitRepository', name: 'flux-system' } },
    }),
    [`apps/${name}/settings.yaml`]: 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings, namespace: shop}\n',
  });
  const cwd = folderWith({ ...cluster('prod', false), ...cluster('staging', true) });
  const store = storeOf((await run(['report', '.'], { cwd })).stdout);
  const effects = store
    .copiesOf('Kustomization.kustomize.toolkit.fluxcd.io/flux-system/apps')
    .map(
      (item) => store.impactOf(item, 'background').effects.find(({ id }) => id === 'ConfigMap/shop/settings').effect,
    );
  // Only staging prunes. The Kustomization that Flux's bootstrap made for that folder then applies it again.
  expect(effects).toEqual(['kept', 'recreated']);
});

it('puts the group in a command only where another group has an object of that kind and name', async () => {
  const ids = ['Widget.a.example.org/a/one', 'Widget.b.example.org/b/one', 'Widget.b.example.org/b/two'];
  const store = storeOf((await run(['report', '-'], { input: listOf(ids.map((id) => object(id))) })).stdout);
  expect(ids.map((id) => store.detailsOf(store.copiesOf(id)[0]).handle)).toEqual([ids[0], ids[1], 'Widget/b/two']);
});

describe('what a report leaves out', () => {
  const secret = 'CANARY-0123456789';
  const contentsOf = async (...items: object[]) =>
    everythingIn((await run(['report', '-'], { input: listOf(items) })).stdout);

  it("masks a Secret's value where labels, messages and Events repeat it", async () => {
    const status = { conditions: [{ type: 'Ready', status: 'False', message: `login with ${secret} failed` }] };
    const contents = await contentsOf(
      object('Secret/a/login', { data: { password: Buffer.from(secret).toString('base64') } }),
      object('Widget.example.org/a/one', { labels: { copied: secret }, status }),
      object('Event/a/one.1', {
        involvedObject: { apiVersion: 'example.org/v1', kind: 'Widget', namespace: 'a', name: 'one' },
        lastTimestamp: '2026-03-01T12:00:00Z',
        message: `tried ${secret}`,
      }),
    );
    for (const masked of ['copied=(hidden)', 'login with (hidden) failed', 'tried (hidden)'])
      expect(contents).toContain(masked);
    expect(CANARY.exec(contents)?.[0]).toBeUndefined();
  });

  it('names the fields of an object, but holds none of their values', async () => {
    const contents = await contentsOf(
      object('ConfigMap/a/one', {
        annotations: { remark: 'BODY-1' },
        data: { setting: 'BODY-2' },
        writers: [writer('some-tool', ['data.setting'])],
      }),
    );
    expect(contents).toContain('data.setting');
    expect(/BODY-\d/.exec(contents)?.[0]).toBeUndefined();
  });
});
