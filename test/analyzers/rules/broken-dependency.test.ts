import { expect, test } from 'vitest';
import { brokenDependency } from '../../../src/analyzers/rules/broken-dependency.js';
import { configMap, flux, helmRelease, reportsOf, type Files } from '../../manifests/support.js';

const after = (name: string, namespace?: string) => ({ dependsOn: [{ name, namespace }] });
const cluster = (...objects: object[]): Files => ({
  'clusters/a/all.yaml': [flux('root', './clusters/a'), ...objects],
  'apps/x.yaml': configMap('web/x'),
});
const release = (place: string, spec = {}) => helmRelease(place, 'chart', spec, 'HelmRepository');
const store = flux('store', './apps');
const vendor = flux('vendor', './deploy', { sourceRef: { kind: 'OCIRepository', name: 'vendor' } });

const REPORTED: Record<string, [string, Files]> = {
  'a misspelt name': ['error', cluster(store, flux('web', './apps', after('stroe')))],
  'the wrong namespace': ['error', cluster(store, flux('web', './apps', after('store', 'other')))],
  'a HelmRelease that names a Kustomization': ['error', cluster(store, release('flux-system/web', after('store')))],
  'one that only another cluster has': [
    'error',
    { ...cluster(flux('web', './apps', after('store'))), 'clusters/b/all.yaml': [flux('root', './clusters/b'), store] },
  ],
  'a cycle': ['error', cluster(flux('store', './apps', after('web')), flux('web', './apps', after('store')))],
  'one that a source outside the input may apply': ['warning', cluster(vendor, flux('web', './apps', after('store')))],
};

const SILENT: Record<string, Files> = {
  'a sibling': cluster(store, flux('web', './apps', after('store'))),
  'two that wait for a third': cluster(
    store,
    flux('a', './apps', after('store')),
    flux('b', './apps', { dependsOn: [{ name: 'a' }, { name: 'store' }] }),
  ),
  'a release in another namespace': cluster(release('db/store'), release('web/web', after('store', 'db'))),
  'a name with an unknown variable': cluster(flux('web', './apps', after('${store}'))),
  'a deployer that no root applies': { ...cluster(store), 'retired/web.yaml': flux('web', './apps', after('cache')) },
  'one file without its repository': { 'web.yaml': flux('web', './apps', after('store')) },
};

test.each(Object.entries(REPORTED))('reported: %s', async (_, [severity, files]) => {
  const expected = { severity, object: { name: 'web' }, path: ['spec', 'dependsOn', 0] };
  expect(await reportsOf(brokenDependency, files)).toMatchObject([expected]);
});

test.each(Object.entries(SILENT))('silent: %s', async (_, files) => {
  expect(await reportsOf(brokenDependency, files)).toEqual([]);
});
