// Expected values follow Fleet's source at 3b2c622ce: internal/cmd/cli/apply, internal/helmdeployer and target/matcher.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildGraph } from '../../../src/controllers/index.js';
import { load } from '../../../src/loaders/load.js';
import { json } from '../../support/cli.js';
import { buildsOf, chains, configMap, graphOf, manifest, writeTree, type Files } from '../../manifests/support.js';

const gitRepo = (spec: object) =>
  manifest('fleet.cattle.io/v1alpha1', 'GitRepo', 'fleet-default/shop', {
    spec: { repo: 'https://git.example.org/fleet.git', paths: ['apps'], targets: [{ clusterName: 'east' }], ...spec },
  });
const claim = manifest('v1', 'PersistentVolumeClaim', 'data', {
  spec: { resources: { requests: { storage: '1Gi' } } },
});
const FILES: Files = {
  'repo.yaml': gitRepo({}),
  'apps/web/fleet.yaml': { defaultNamespace: 'web' },
  'apps/web/a.yaml': configMap('a', { size: 'small' }),
};

/** Each ConfigMap as `cluster: name size`. */
async function placed(files: Files, options = {}) {
  const { placements } = (await graphOf(files, options)).index.repository!;
  return placements
    .filter(({ object, by }) => by && object.kind === 'ConfigMap')
    .map(
      ({ object, targetCluster }) =>
        `${targetCluster.remote.slice(1)}: ${object.name} ${(object.body.data as never)['size']}`,
    )
    .sort();
}

test('each folder with a fleet.yaml is a bundle, and so is the rest of a path', async () => {
  expect(await chains({ ...FILES, 'apps/b.yaml': configMap('b') })).toEqual([
    'default/b < shop-apps < shop-apps < shop',
    'web/a < shop-apps-web < shop-apps-web < shop',
  ]);
});

test('a glob leads through links to shared bundles', async () => {
  const root = writeTree({ ...FILES, 'repo.yaml': gitRepo({ paths: ['sites/east/*'] }), 'sites/east/README.md': '' });
  symlinkSync('../../apps/web', join(root, 'sites/east/web'));
  const graph = buildGraph(await load([root]));
  expect(graph.ownerOf(graph.index.get('ConfigMap/web/a')!)?.owner.name).toBe('shop-sites-east-web');
});

test('the first customization that matches applies, and one that may match is a cluster of its own', async () => {
  const overlay = (name: string, match: object) => ({ name, ...match, yaml: { overlays: [name] } });
  const targetCustomizations = [
    overlay('other', { clusterName: 'west' }),
    overlay('big', { clusterSelector: { matchLabels: { size: 'big' } } }),
    overlay('own', { clusterName: 'east' }),
  ];
  const files = {
    ...FILES,
    'apps/web/fleet.yaml': { targetCustomizations },
    'apps/web/overlays/other/b.yaml': configMap('b', { size: 'other' }),
    'apps/web/overlays/big/a_patch.yaml': { data: { size: 'big' } },
    'apps/web/overlays/own/a.yaml': configMap('a', { size: 'own' }),
  };
  expect(await placed(files)).toEqual(['east/big: a big', 'east: a own']);
  expect(await placed(files, { clusters: [{ name: 'east', labels: { size: 'big' } }] })).toEqual(['east: a big']);
});

test("a chart gets the bundle's values, then its files, then those of the customization", async () => {
  const helm = {
    chart: 'db',
    repo: 'https://charts.example.org',
    values: { a: 1, b: 1, c: 1 },
    valuesFiles: ['v.yaml'],
  };
  const targetCustomizations = [{ clusterName: 'east', helm: { version: '2.0.0', values: { c: 3 } } }];
  const files = { ...FILES, 'apps/web/fleet.yaml': { helm, targetCustomizations }, 'apps/web/v.yaml': { b: 2, c: 2 } };
  expect((await buildsOf(files)).charts).toMatchObject([
    { name: 'db', version: '2.0.0', repository: 'https://charts.example.org', values: { a: 1, b: 2, c: 3 } },
  ]);
});

test('a GitRepo is assumed for bundles that have none, but not for a file that only shares the name', async () => {
  expect(await placed({ ...FILES, 'repo.yaml': undefined })).toEqual(['${cluster}: a small']);
  expect(await placed({ ...FILES, 'repo.yaml': undefined, 'apps/web/fleet.yaml': { ships: 3 } })).toEqual([]);
});

const STORED = {
  ...FILES,
  'apps/db/fleet.yaml': { defaultNamespace: 'db' },
  'apps/db/a.yaml': configMap('a'),
  'apps/db/claim.yaml': claim,
};
const KEPT = { ...STORED, 'repo.yaml': gitRepo({ keepResources: true }) };
const withoutBundle = { 'apps/db/fleet.yaml': undefined, 'apps/db/a.yaml': undefined, 'apps/db/claim.yaml': undefined };

test.each<[string, Files, Files, boolean]>([
  ['a bundle is removed', STORED, withoutBundle, true],
  ['a path is dropped', STORED, { 'repo.yaml': gitRepo({ paths: ['apps/web'] }) }, true],
  ['a target is dropped', STORED, { 'repo.yaml': gitRepo({ targets: [{ clusterName: 'west' }] }) }, true],
  ['a claim leaves a bundle, even with keepResources', KEPT, { 'apps/db/claim.yaml': undefined }, true],
  ['a bundle is removed under keepResources', KEPT, withoutBundle, false],
])('whether data is lost when %s', async (_, before, edits, isLost) => {
  const { findings } = await json(['diff', writeTree(before), writeTree({ ...before, ...edits })]);
  expect(findings.map(({ rule }: { rule: string }) => rule)).toEqual(isLost ? ['merge-destroys-data'] : []);
});

test('a repository of nothing but fleet.yaml files is judged too', async () => {
  const helm = {
    chart: 'db',
    repo: 'https://charts.example.org',
    values: { persistence: { enabled: true, size: '1Gi' } },
  };
  const web = { 'web/fleet.yaml': { helm: { chart: 'oci://registry.example.org/web' } } };
  const { verdict } = await json(['diff', writeTree({ ...web, 'db/fleet.yaml': { helm } }), writeTree(web)]);
  expect(verdict).toBe('blocked');
});
