import { expect, test } from 'vitest';
import { configMap, manifest } from '../../manifests/support.js';
import { boundClaim, DATA_GONE, diffFiles, stored, volumeClaim } from './support.js';

const deployment = (app: string, metadata = {}) =>
  manifest('apps/v1', 'Deployment', 'web/api', { spec: { selector: { matchLabels: { app } } } }, metadata);
const sized = (storage: string) => volumeClaim('web/data', { resources: { requests: { storage } } });
const sealed = (a: string) => ({ ...configMap('web/a', { a }), immutable: true });
const hook = { annotations: { 'helm.sh/hook': 'pre-upgrade' } };
const xrd = (version: string, spec = {}) =>
  manifest(`apiextensions.crossplane.io/${version}`, 'CompositeResourceDefinition', 'dbs.example.org', {
    spec: { group: 'example.org', names: { kind: 'Db', plural: 'dbs' }, ...spec },
  });
const chart = (version?: string) =>
  manifest('core.krateo.io/v1alpha1', 'CompositionDefinition', 'web/site', { spec: { chart: { url: 'u', version } } });
const site = (name: string) =>
  manifest('composition.krateo.io/v1', 'Site', 'web/site', {}, { labels: { 'krateo.io/release-name': name } });
const release = (spec = {}) => manifest('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'web/cache', { spec });

test.each<[string, object, object, string[]]>([
  ['a selector', deployment('a'), deployment('b'), ['refused-update']],
  ['the selector of a hook', deployment('a', hook), deployment('b', hook), []],
  ['a smaller claim', sized('1Gi'), sized('1G'), ['refused-update']],
  ['a larger claim', sized('900Mi'), sized('1Gi'), []],
  ['a default written out', volumeClaim('web/data'), volumeClaim('web/data', { volumeMode: 'Filesystem' }), []],
  ['immutable data', sealed('1'), sealed('2'), ['refused-update']],
  ['the scope of an XRD', xrd('v2'), xrd('v2', { scope: 'Cluster' }), ['refused-update']],
  ['claim names for an XRD', xrd('v1'), xrd('v1', { claimNames: { kind: 'DbClaim' } }), []],
  ['a dropped chart version', chart('1.0.0'), chart(), ['refused-update']],
  ['a new chart version', chart('1.0.0'), chart('1.1.0'), []],
  ['a Krateo release name', site('a'), site('b'), ['ineffective-change']],
  ['a Flux release name', release(), release({ releaseName: 'store' }), ['unchecked-deletion', 'ineffective-change']],
  ['the same name written out', release(), release({ releaseName: 'cache' }), []],
])('%s', async (_, before, after, rules) => {
  const { findings } = await diffFiles({ 'a.yaml': before }, { 'a.yaml': after });
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});

test('a class that the cluster has filled in may be written out', async () => {
  const after = volumeClaim('web/data', { storageClassName: 'fast' });
  const live = boundClaim({}, { storageClassName: 'fast' });
  expect((await diffFiles({ 'a.yaml': volumeClaim('web/data') }, { 'a.yaml': after }, live)).found).toEqual([]);
});

test.each([
  ['Delete', DATA_GONE.map((each) => each.replace('web/data', 'web/data-db-1'))],
  ['Retain', []],
])('scaling a StatefulSet down, with whenScaled: %s', async (whenScaled, gone) => {
  const volumeClaimTemplates = [{ metadata: { name: 'data' } }];
  const set = (replicas: number) =>
    manifest('apps/v1', 'StatefulSet', 'web/db', {
      spec: { replicas, volumeClaimTemplates, persistentVolumeClaimRetentionPolicy: { whenScaled } },
    });
  const [claim, volume] = boundClaim();
  const live = [set(2), volumeClaim('web/data-db-0'), stored(claim!, { name: 'data-db-1' }), volume!];
  expect((await diffFiles({ 'a.yaml': set(2) }, { 'a.yaml': set(1) }, live)).gone).toEqual(gone);
});

test.each<[string, object, string[]]>([
  [
    'a new Pod template replaces the Pods',
    { template: { spec: { containers: [{ image: 'api:2' }] } } },
    ['deleted Pod/web/api-1-a'],
  ],
  ['scaling to zero deletes them', { replicas: 0 }, ['deleted Pod/web/api-1-a']],
  ['a paused rollout leaves them', { paused: true, template: { spec: { containers: [{ image: 'api:2' }] } } }, []],
  ['so does scaling up', { replicas: 3 }, []],
])('%s', async (_, change, expected) => {
  const spec = { replicas: 1, template: { spec: { containers: [{ image: 'api:1' }] } } };
  const deployment = (more = {}) => manifest('apps/v1', 'Deployment', 'web/api', { spec: { ...spec, ...more } });
  const ownedBy = (kind: string, name: string) => ({
    ownerReferences: [{ apiVersion: 'apps/v1', kind, name, controller: true }],
  });
  const live = [
    deployment(),
    manifest('apps/v1', 'ReplicaSet', 'web/api-1', {}, ownedBy('Deployment', 'api')),
    manifest('v1', 'Pod', 'web/api-1-a', {}, ownedBy('ReplicaSet', 'api-1')),
  ];
  expect(await diffFiles({ 'a.yaml': deployment() }, { 'a.yaml': deployment(change) }, live)).toMatchObject({
    gone: expected,
    found: [],
  });
});
