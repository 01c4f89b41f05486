import { describe, expect, test } from 'vitest';
import { buildGraph, findObject, impactOf, load, mayLoseData } from '../../src/index.js';
import { diff } from '../../src/analyzers/diff/index.js';
import { argo, configMap, flux, manifest, writeTree, type Files } from '../manifests/support.js';
import { boundClaim, capture, diffFiles, fluxLabels, stored, volumeClaim } from './diff/support.js';

const storage = { persistence: { enabled: true, size: '5Gi' } };
const store = manifest('example.org/v1', 'Store', 'web/orders', { spec: storage });
const release = (values = {}) =>
  manifest('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'web/wiki', {
    spec: { chart: { spec: { chart: 'wiki', sourceRef: { kind: 'HelmRepository', name: 'charts' } } }, values },
  });
const statefulSet = (whenDeleted: string) =>
  manifest('apps/v1', 'StatefulSet', 'web/db', {
    spec: {
      persistentVolumeClaimRetentionPolicy: { whenDeleted },
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: { resources: { requests: { storage: '5Gi' } } } }],
    },
  });
const crd = manifest('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'notes.example.org', {
  spec: { group: 'example.org', scope: 'Namespaced', names: { kind: 'Note', plural: 'notes' } },
});
const provider = (name: string) =>
  manifest('pkg.crossplane.io/v1', 'Provider', 'aws', { spec: { package: `example.org/upbound/${name}:v1` } });
const queue = manifest('sqs.aws.upbound.io/v1beta1', 'Queue', 'orders', { spec: { forProvider: {} } });
const namespace = manifest('v1', 'Namespace', 'web');
const other = configMap('web/other');

const open = async (files: Files, options = {}) => buildGraph(await load([writeTree(files)]), options);

/** Removes the first object, by hand and by a merge. */
async function remove([object, ...rest], options = {}) {
  const before = await open({ 'object.yaml': object, 'rest.yaml': [other, ...rest] }, options);
  const after = await open({ 'rest.yaml': [other, ...rest] }, options);
  const impact = impactOf(before, [{ node: findObject(before, `${object.kind}/${object.metadata.name}`) }]);
  return { verdict: diff(before, after).verdict, stops: mayLoseData(impact) };
}

test.each<[string, object[], string]>([
  ['a StatefulSet that deletes its claims', [statefulSet('Delete')], 'blocked'],
  ['a StatefulSet that retains them', [statefulSet('Retain')], 'passed'],
  ['the Namespace of that StatefulSet', [namespace, statefulSet('Retain')], 'blocked'],
  ['a Namespace of ConfigMaps', [namespace], 'passed'],
  ['a custom resource that asks for storage', [store], 'blocked'],
  ['a release that asks for storage', [release(storage)], 'blocked'],
  ['a release that does not say', [release()], 'unchecked'],
  ['a CRD whose object is still declared', [crd, manifest('example.org/v1', 'Note', 'web/a')], 'blocked'],
  ['a CRD with no declared object', [crd], 'unchecked'],
  ['the provider of a declared resource', [provider('provider-aws-sqs'), queue], 'blocked'],
  ['the provider of another service', [provider('provider-aws-s3'), queue], 'unchecked'],
  [
    'a Namespace that another repository deploys into',
    [namespace, argo('web', { repoURL: 'https://example.org/shop.git', path: 'k8s' }, {}, {})],
    'unchecked',
  ],
  [
    'a k3s HelmChart whose values ask for storage',
    [manifest('helm.cattle.io/v1', 'HelmChart', 'web/wiki', { spec: { valuesContent: JSON.stringify(storage) } })],
    'blocked',
  ],
  [
    'a k3s HelmChart that does not say',
    [manifest('helm.cattle.io/v1', 'HelmChart', 'web/wiki', { spec: {} })],
    'unchecked',
  ],
])('impact and diff agree on %s', async (_, objects, verdict) => {
  expect(await remove(objects)).toEqual({ verdict, stops: verdict !== 'passed' });
});

test('a chart that is declared stateless passes, unless its values ask for storage', async () => {
  expect(await remove([release()], { stateless: ['wi*'] })).toEqual({ verdict: 'passed', stops: false });
  expect(await remove([release(storage)], { stateless: ['wi*'] })).toEqual({ verdict: 'blocked', stops: true });
});

test.each([
  ['Delete', 'blocked'],
  ['Retain', 'passed'],
])('without a capture, scaling a StatefulSet down with whenScaled: %s is %s', async (whenScaled, verdict) => {
  const set = statefulSet('Retain');
  const scaled = (replicas: number) => ({
    'db.yaml': { ...set, spec: { ...set.spec, replicas, persistentVolumeClaimRetentionPolicy: { whenScaled } } },
  });
  expect((await diffFiles(scaled(3), scaled(2))).verdict).toBe(verdict);
  expect((await diffFiles(scaled(2), scaled(3))).verdict).toBe('passed');
});

describe("a user's definition", () => {
  const define = (name: string, rule: object) => ({ operators: [{ version: 1, name, resources: [rule] }] });
  const match = 'Store.example.org';
  const keep = { field: 'spec.persistence.enabled', equals: true };

  test.each<[string, object, string]>([
    ['names only a Secret', { match, owns: { kind: 'Secret', name: '{name}-auth' } }, 'blocked'],
    ['names only a finalizer', { match, finalizer: 'example.org/clean' }, 'blocked'],
    ['says why the volume is kept', { match, destroys: { kind: 'volume', unless: keep } }, 'passed'],
  ])('that %s', async (_, rule, verdict) => {
    expect(await remove([store], define('store', rule))).toMatchObject({ verdict });
  });

  test.each(['Notes.example.org', 'note.example.org', 'notes', 'Note', 'notes.v1.example.org', '*.Example.org'])(
    'matches a kind that it writes as %s',
    async (spelling) => {
      const options = define('notes', { match: spelling, destroys: { what: 'the note' } });
      expect(await remove([manifest('example.org/v1', 'Note', 'web/a')], options)).toMatchObject({
        verdict: 'blocked',
      });
      expect(await remove([manifest('example.com/v1', 'Memo', 'web/a')], options)).toMatchObject({ verdict: 'passed' });
    },
  );

  const queue = manifest('example.org/v1', 'Queue', 'web/a');

  test.each(['Qeue', 'Qeueu', 'Queeue', 'Quewe'])('is refused when it writes Queue as %s', async (kind) => {
    await expect(remove([queue], define('queues', { match: `${kind}.example.org` }))).rejects.toThrow(
      `resources[0].match names ${kind}.example.org, which is not in the input; did you mean Queue.example.org?`,
    );
  });

  test.each<[string | string[], string]>([
    ['Qeue.example.com', 'Queue'],
    [['Qeue.example.org', 'Queue.example.org'], 'Queue'],
    ['Route.example.org', 'Router'],
    ['Role.example.org', 'Rule'],
    ['MySQLUser.example.org', 'MSSQLUser'],
    ['StreamV1.example.org', 'StreamV2'],
  ])('may describe %s while the input has only a %s', async (match, kind) => {
    const removed = await remove([manifest('example.org/v1', kind, 'web/a')], define('queues', { match }));
    expect(removed).toMatchObject({ verdict: 'passed' });
  });

  test.each<[string, object]>([
    [
      'fleet',
      manifest('fleet.cattle.io/v1alpha1', 'GitRepo', 'fleet-local/apps', {
        spec: { repo: 'https://example.org/a', paths: ['apps'] },
      }),
    ],
    ['strimzi', manifest('kafka.strimzi.io/v1beta2', 'KafkaTopic', 'web/orders', { spec: {} })],
  ])('does not switch off %s by taking its name', async (name, object) => {
    const rule = {
      match: `${object.kind}.${object.apiVersion.split('/')[0]}`,
      pauses: { annotation: 'example.org/paused' },
    };
    expect(await remove([object], define(name, rule))).toMatchObject({ stops: true });
  });
});

describe('a capture that is older than the base', () => {
  const root = flux('root', './clusters/a');
  const web = flux('web', './web');
  const running = (deployer: object) =>
    stored(deployer, { ...fluxLabels('root'), finalizers: ['finalizers.fluxcd.io'] });
  const live = [running(root), running(web), ...boundClaim(fluxLabels('web'))];
  const files = (object: object) => ({
    'clusters/a/root.yaml': root,
    'clusters/a/web.yaml': web,
    'web/data.yaml': volumeClaim('web/data'),
    'web/new.yaml': object,
  });

  test.each<[string, object, object[]]>([
    ['a claim', volumeClaim('web/uploads'), []],
    ['a release', release(storage), []],
    ['the storage of a custom resource', store, [stored({ ...store, spec: {} }, fluxLabels('web'))]],
  ])('does not hide the loss of %s that it lacks', async (_, object, more) => {
    const { found } = await diffFiles(files(object), { 'web/new.yaml': undefined }, [...live, ...more]);
    expect(found).toEqual([expect.stringContaining('error merge-destroys-data')]);
  });

  test('does not pass the removal of an unrendered chart because its deployer was suspended', async () => {
    const suspended = [running(root), running(flux('web', './web', { suspend: true }))];
    expect((await diffFiles(files(release()), { 'web/new.yaml': undefined }, suspended)).verdict).toBe('unchecked');
  });
});

describe('a capture without volume claims', () => {
  const stops = async (query: string, objects: object[]) => {
    const graph = await open({ 'cluster.yaml': capture(objects) });
    return mayLoseData(impactOf(graph, [{ node: findObject(graph, query) }]));
  };

  test('does not pass what would delete them', async () => {
    expect(await stops('sts/db', [statefulSet('Delete')])).toBe(true);
    expect(await stops('store/orders', [store])).toBe(true);
    expect(await stops('ns/web', [namespace, other])).toBe(true);
  });

  test('does not pass a resource whose inventory names an object that it lacks', async () => {
    const spec = { resourceRefs: [{ apiVersion: 's3.aws.upbound.io/v1beta1', kind: 'Bucket', name: 'files' }] };
    const composite = (fields: object) =>
      stored(manifest('example.org/v1', 'XSite', 'a', { spec: fields }), {
        finalizers: ['composite.apiextensions.crossplane.io'],
      });
    expect(await stops('xsite/a', [composite(spec)])).toBe(true);
    expect(await stops('xsite/a', [composite({ resourceRefs: [] })])).toBe(false);
  });

  test('passes what would not', async () => {
    expect(await stops('sts/db', [statefulSet('Retain')])).toBe(false);
    expect(await stops('cm/other', [namespace, other])).toBe(false);
  });
});
