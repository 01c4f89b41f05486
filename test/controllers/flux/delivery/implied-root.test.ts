import { expect, test } from 'vitest';
import { chains, configMap, flux, graphOf, helmRelease, manifest } from '../../../manifests/support.js';

const sync = { kind: 'GitRepository', url: 'https://git.example.org/fleet.git', path: 'top' };
const below = { 'top/apps.yaml': flux('apps', './apps'), 'apps/x.yaml': configMap('web/x') };

test('a FluxInstance syncs its path, with pruning', async () => {
  const instance = manifest('fluxcd.controlplane.io/v1', 'FluxInstance', 'flux-system/flux', { spec: { sync } });
  const graph = await graphOf({ ...below, 'bootstrap/flux.yaml': instance });
  const [, root] = graph.chainOf(graph.index.get('ConfigMap/web/x')!);
  expect(root!.owner).toMatchObject({ name: 'flux-system', namespace: 'flux-system', body: { spec: { prune: true } } });
  expect(root!.proofs).toMatchObject([{ object: { kind: 'FluxInstance' }, path: ['spec', 'sync', 'path'] }]);
});

test('so does the flux-instance chart, even when what it syncs applies the release', async () => {
  const release = helmRelease(
    'flux-system/flux',
    'flux-instance',
    { values: { instance: { sync } } },
    'HelmRepository',
  );
  expect(await chains({ ...below, 'apps/flux.yaml': release })).toEqual(['web/x < apps < flux-system']);
});

test('each folder under clusters that nothing applies has a root of its own', async () => {
  const files = {
    'clusters/europe/prod/apps.yaml': flux('prod', './apps'),
    'clusters/europe/test/apps.yaml': flux('test', './apps'),
    'apps/x.yaml': configMap('web/x'),
  };
  expect(await chains(files)).toEqual(['web/x < prod < flux-system', 'web/x < test < flux-system']);
});

test.each([
  [
    'a declared root applies the folder',
    { 'clusters/a/root.yaml': flux('root', './clusters/a') },
    'web/x < apps < root',
  ],
  ['the folder holds YAML that Flux would refuse', { 'clusters/a/nodes.yaml': 'nodes: 3\n' }, 'web/x < apps'],
])('no root is assumed if %s', async (_, more, chain) => {
  const files = { 'clusters/a/apps.yaml': flux('apps', './apps'), 'apps/x.yaml': configMap('web/x'), ...more };
  expect(await chains(files)).toEqual([chain]);
});

test('no root is assumed if another deployer applies a part of the folder', async () => {
  const files = {
    'clusters/a/apps.yaml': flux('apps', './clusters/a/apps'),
    'clusters/a/apps/x.yaml': configMap('web/x'),
  };
  expect(await chains(files)).toEqual(['web/x < apps']);
});
