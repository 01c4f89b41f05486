import { describe, expect, it } from 'vitest';
import { traceOf } from '../../../src/index.js';
import { cluster, conditions, helmRecord, minutesAgo, object, reference, writer } from '../../support/objects.js';

const CLAIM = 'Storage.storage.acme.io/platform/storage-prod';
const XR = 'XStorage.storage.acme.io/storage-prod-7m4k9';
const MR = 'Bucket.s3.aws.upbound.io/my-bucket';
const CONFIG = 'ProviderConfig.aws.upbound.io/default';
const SECRET = 'Secret/vault/aws';
const LABELS = {
  'crossplane.io/composite': 'storage-prod-7m4k9',
  'crossplane.io/claim-name': 'storage-prod',
  'crossplane.io/claim-namespace': 'platform',
};

const claim = (more = {}, spec = {}) =>
  object(CLAIM, {
    finalizers: ['finalizer.apiextensions.crossplane.io'],
    spec: { resourceRef: reference(XR, {}), ...spec },
    ...more,
  });
const composite = (more = {}) =>
  object(XR, {
    finalizers: ['composite.apiextensions.crossplane.io'],
    labels: LABELS,
    spec: { claimRef: reference(CLAIM, { namespace: 'platform' }) },
    ...more,
  });
const bucket = (more = {}, spec = {}) =>
  object(MR, { finalizers: ['finalizer.managedresource.crossplane.io'], spec: { forProvider: {}, ...spec }, ...more });
const config = (
  credentials: object = { source: 'Secret', secretRef: { namespace: 'vault', name: 'aws', key: 'creds' } },
) => object(CONFIG, { finalizers: ['in-use.crossplane.io'], spec: { credentials } });
const secret = object(SECRET, { data: { creds: 'eA==' } });

it.each([
  ['Composition.apiextensions.crossplane.io/bucket', {}, 'system', 'high'],
  ['Provider.pkg.crossplane.io/aws', {}, 'system', 'high'],
  ['Usage.protection.crossplane.io/a/b', {}, 'system', 'high'],
  ['Provider.spaces.upbound.io/crossplane-system/aws', {}, 'system', 'medium'],
  [CLAIM, { finalizers: ['finalizer.apiextensions.crossplane.io'] }, 'claim', 'high'],
  [XR, { spec: { resourceRefs: [] } }, 'composite', 'medium'],
  ['Database.acme.io/shop/db', { spec: { crossplane: {} } }, 'composite', 'medium'],
  [MR, { finalizers: ['finalizer.managedresource.crossplane.io'] }, 'managed resource', 'high'],
  ['Bucket.s3.aws.crossplane.io/crossplane-system/b', { spec: { forProvider: {} } }, 'managed resource', 'medium'],
  ['Provider.notification.toolkit.fluxcd.io/crossplane-system/slack', {}, undefined, undefined],
])('gives %s its role', async (id, fields, name, confidence) => {
  const { role } = (await cluster([object(id, fields)])).explain(id);
  expect(role?.name).toBe(name);
  expect(role?.confidence).toBe(confidence);
});

describe('the chain', () => {
  it('goes through a nested composite, which the root label skips', async () => {
    const inner = 'XPolicy.storage.acme.io/inner';
    const { explain } = await cluster([
      claim(),
      composite(),
      object(inner, { owners: [XR], labels: LABELS, spec: { resourceRefs: [] } }),
      bucket({ owners: [inner], labels: LABELS }),
    ]);
    expect(explain(MR).chain).toEqual([inner, XR, CLAIM]);
  });

  it('holds for a namespaced composite beside a legacy one', async () => {
    const [modern, made] = ['Database.acme.io/shop/db', 'Deployment.apps/shop/db'];
    const spec = { crossplane: { resourceRefs: [reference(made, {})] } };
    const { owner } = await cluster([
      claim(),
      composite(),
      object(modern, { labels: { 'crossplane.io/composite': 'db' }, spec }),
      object(made),
    ]);
    expect(owner(made)).toBe(`crossplane ${modern}`);
    expect(owner(modern)).toBeNull();
    expect(owner(XR)).toBe(`crossplane ${CLAIM}`);
  });

  it('reaches the claim by labels when the composite is not captured', async () => {
    const { explain } = await cluster([claim({ spec: {} }), bucket({ owners: [XR], labels: LABELS })], {
      coverage: 'partial',
    });
    expect(explain(MR)).toMatchObject({ chain: [XR, CLAIM], ownedBy: 'Crossplane composite' });
  });

  it("finds an orphan's parent by the hash in its manager", async () => {
    // The vector is the reference's.
    const writers = [
      'apiextensions.crossplane.io/composed/11967337c3c80e7f5d8e7c524d1a23c2ba658d76373cdc7b2becd85feae43c13',
    ];
    const { owner } = await cluster([
      composite(),
      bucket({ labels: { 'crossplane.io/composite': 'some-root' }, writers }),
    ]);
    expect(owner(MR)).toBe(`crossplane ${XR}`);
  });

  it.each([
    [
      'a claim label alone',
      { labels: { 'crossplane.io/claim-name': 'x', 'crossplane.io/claim-namespace': 'team' } },
      'crossplane ?/team/x not-captured',
    ],
    [
      'a slot annotation alone',
      { annotations: { 'crossplane.io/composition-resource-name': 'bucket' } },
      'crossplane ?/? not-captured',
    ],
    [
      'a reference into a Crossplane group',
      { owners: ['Thing.aws.upbound.io/t'] },
      'crossplane Thing.aws.upbound.io/t not-captured',
    ],
    [
      'a reference into a look-alike group',
      { owners: ['Thing.notupbound.io/t'] },
      'kubernetes Thing.notupbound.io/t not-captured',
    ],
    [
      'the empty claim labels of 1.x',
      { labels: { 'crossplane.io/claim-name': '', 'crossplane.io/claim-namespace': '' } },
      null,
    ],
    ['a manager alone', { writers: ['apiextensions.crossplane.io/managed'] }, null],
  ])('reads %s', async (_, marks, expected) => {
    expect((await cluster([bucket(marks)], { coverage: 'partial' })).owner(MR)).toBe(expected);
  });

  it("does not give a claim another claim's composite", async () => {
    const other = 'Storage.storage.acme.io/platform/other';
    const { explain } = await cluster([
      claim(),
      composite(),
      object(other, {
        finalizers: ['finalizer.apiextensions.crossplane.io'],
        spec: { resourceRef: reference(XR, {}) },
      }),
    ]);
    expect(explain(XR)).toMatchObject({ owner: { id: CLAIM }, claims: [] });
  });
});

it.each([
  ...['composite', 'composed', 'composed-9f3a2b', `composed/${'a'.repeat(64)}`, 'claim', 'managed'].map((end) => [
    `apiextensions.crossplane.io/${end}`,
    'controller-drift',
  ]),
  ...[
    'managed.crossplane.io/api-simple-reference-resolver',
    'crossplane',
    'provider',
    'provider-helm',
    'crossplane-kubernetes-provider',
  ].map((name) => [name, 'controller-drift']),
  ['apiextensions.crossplane.io/composedly', 'unknown'],
  ['acme-sync', 'unknown'],
  ['kubectl-edit', 'manual-edit'],
])('takes a write by %s for %s', async (manager, cause) => {
  const { explain } = await cluster([composite(), bucket({ owners: [XR], writers: [manager] })]);
  expect(explain(MR).mutation).toMatchObject({ cause, manager });
});

it.each([
  ['present', [config(), secret], 'complete'],
  ['missing', [config()], 'complete'],
  ['missing', [config(), object(SECRET, { data: { other: 'eA==' } })], 'complete'],
  ['unreadable', [config()], 'partial'],
  ['unresolved', [], 'partial'],
  ['unresolved', [config({ source: 'Secret', secretRef: { key: 'creds' } })], 'complete'],
  ['not-needed', [config({ source: 'IRSA' })], 'complete'],
] as const)('traces credentials in another namespace as %s (case %#)', async (state, objects, coverage) => {
  const { graph, node } = await cluster([bucket(), ...objects], { coverage });
  expect(traceOf(graph, node(MR)).levels[0].credentials.map((each) => each.state)).toEqual([state]);
});

it.each([
  ['healthy', conditions('Ready=True', 'Synced=True'), {}],
  ['progressing', conditions('Ready=False/Creating', 'Synced=True'), {}],
  ['degraded', conditions('Ready=True', 'Synced=False/ReconcileError'), {}],
  ['degraded', conditions('Ready=True', 'Synced=True', 'LastAsyncOperation=False/ApplyFailure'), {}],
  ['unknown', conditions('Ready=True', 'Synced=False/ReconcilePaused'), { 'crossplane.io/paused': 'true' }],
])('judges a resource %s by %j', async (health, status, annotations) => {
  expect((await cluster([bucket({ status, annotations }), config(), secret])).explain(MR).health).toBe(health);
});

it.each([
  [CLAIM, 'true', 'active'],
  [CLAIM, 'True', 'ineffective'],
  ['Provider.pkg.crossplane.io/aws', 'true', 'active'],
  ['Composition.apiextensions.crossplane.io/bucket', 'true', 'ineffective'],
  ['Deployment.apps/shop/db', 'true', 'ineffective'],
])('reads a pause on %s of %s as %s', async (id, value, state) => {
  const { explain } = await cluster([object(id, { annotations: { 'crossplane.io/paused': value } })]);
  expect(explain(id).pauses.map((pause) => pause.state)).toEqual([state]);
});

describe('provider-kubernetes and provider-helm', () => {
  const [wrapper, target] = ['Object.kubernetes.crossplane.io/settings', 'ConfigMap/apps/settings'];
  const manifest = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { namespace: 'apps' }, data: { size: 'small' } };
  const wrapping = (spec = {}) => object(wrapper, { spec: { forProvider: { manifest }, ...spec } });
  const local = (group) =>
    object(`ProviderConfig.${group}/default`, { spec: { credentials: { source: 'InjectedIdentity' } } });

  it.each([
    [
      'its own manager',
      [wrapping(), object(target, { writers: ['provider-kubernetes/settings'] })],
      `crossplane ${wrapper}`,
    ],
    ['an injected identity', [wrapping(), local('kubernetes.crossplane.io'), object(target)], `crossplane ${wrapper}`],
    ['a namesake in what may be another cluster', [wrapping(), object(target)], null],
    [
      'an Object that only observes',
      [wrapping({ managementPolicies: ['Observe'] }), local('kubernetes.crossplane.io'), object(target)],
      null,
    ],
  ])('judges a target by %s', async (_, objects, expected) => {
    expect((await cluster(objects)).owner(target)).toBe(expected);
  });

  it('compares a target with the manifest', async () => {
    const { explain } = await cluster([
      wrapping(),
      local('kubernetes.crossplane.io'),
      object(target, { data: { size: 'huge' }, writers: [writer('kubectl-edit', ['data.size'])] }),
    ]);
    expect(explain(target)).toMatchObject({
      drift: { fields: [{ field: 'data.size', applied: 'small', live: 'huge' }] },
      mutation: { revert: { reverted: 'yes' } },
    });
  });

  it('joins a Helm release by its external name', async () => {
    const release = object('Release.helm.crossplane.io/wrapped', {
      annotations: { 'crossplane.io/external-name': 'web' },
      spec: { forProvider: { namespace: 'apps' } },
    });
    const { owner } = await cluster([release, local('helm.crossplane.io'), helmRecord('apps/web', 1, {})]);
    expect(owner('Release.helm.sh/apps/web')).toBe('crossplane Release.helm.crossplane.io/wrapped');
  });
});

describe('deletion', () => {
  // The table of the reference.
  it.each([
    [{}, 'deleted external'],
    [{ deletionPolicy: 'Orphan' }, 'deleted'],
    [{ deletionPolicy: 'Orphan', managementPolicies: ['*'] }, 'deleted'],
    [{ deletionPolicy: 'Orphan', managementPolicies: ['Observe', 'Delete'] }, 'deleted external'],
    [{ deletionPolicy: 'Delete', managementPolicies: ['Observe', 'Create'] }, 'deleted'],
    [{ managementPolicies: [] }, 'stuck'],
  ])('of a resource with %j is %s', async (spec, effect) => {
    expect((await cluster([bucket({}, spec), config(), secret])).effects(MR)).toEqual({ [MR]: effect });
  });

  it.each([
    [{}, 'Set spec.keep of Storage platform/storage-prod to Orphan'],
    [{ 'crossplane.io/paused': 'true' }, 'Set spec.keep of XStorage storage-prod-7m4k9'],
  ])('says where a change of policy would reach the resource, with %j on the claim', async (annotations, remedy) => {
    const resources = [
      { name: 'bucket', patches: [{ fromFieldPath: 'spec.keep', toFieldPath: 'spec.deletionPolicy' }] },
    ];
    const composition = object('Composition.apiextensions.crossplane.io/storage', { spec: { resources } });
    const chosen = composite({ spec: { ...composite().spec, compositionRef: { name: 'storage' } } });
    const made = bucket({ owners: [XR], annotations: { 'crossplane.io/composition-resource-name': 'bucket' } });
    const { impact } = await cluster([claim({ annotations }), chosen, composition, made, config(), secret]);
    expect(impact(MR).effects[0].remedy).toContain(remedy);
  });

  it('names what is destroyed by its external name', async () => {
    const { impact } = await cluster([
      bucket({ annotations: { 'crossplane.io/external-name': 'acme-prod-logs' } }),
      config(),
      secret,
    ]);
    expect(impact(MR).effects[0].lost).toContain('acme-prod-logs');
  });

  it.each([
    ['Background', 'deleted', 'deleted'],
    ['Foreground', 'stuck', 'stuck'],
  ])('of a %s claim over a paused resource', async (compositeDeletePolicy, ofClaim, ofComposite) => {
    const { effects } = await cluster([
      claim({}, { compositeDeletePolicy }),
      composite(),
      bucket({ owners: [XR], annotations: { 'crossplane.io/paused': 'true' } }),
    ]);
    expect(effects(CLAIM)).toEqual({ [CLAIM]: ofClaim, [XR]: ofComposite, [MR]: 'stuck' });
  });

  it('needs credentials only to destroy something', async () => {
    expect((await cluster([bucket(), config()])).effects(MR)).toEqual({ [MR]: 'stuck' });
    expect((await cluster([bucket({}, { deletionPolicy: 'Orphan' }), config()])).effects(MR)).toEqual({
      [MR]: 'deleted',
    });
  });

  it('of credentials breaks their users, and a config in use is held', async () => {
    const { effects } = await cluster([bucket(), config(), secret]);
    expect(effects(SECRET)).toEqual({ [SECRET]: 'deleted', [CONFIG]: 'kept breaks', [MR]: 'kept breaks' });
    expect(effects(CONFIG)).toEqual({ [CONFIG]: 'stuck' });
    expect(effects([CONFIG, MR])).toEqual({ [CONFIG]: 'deleted', [MR]: 'deleted external' });
  });

  it('is refused under a Usage, until its user goes', async () => {
    const [usage, user] = ['ClusterUsage.protection.crossplane.io/keep', 'Cluster.eks.aws.upbound.io/prod'];
    const side = (id) => ({ ...reference(id, {}), resourceRef: { name: id.split('/')[1] } });
    const objects = [
      object(user),
      object(usage, { owners: [reference(user, {})], spec: { of: side(MR), by: side(user) } }),
      config(),
      secret,
    ];
    const { effects } = await cluster([...objects, bucket({ labels: { 'crossplane.io/in-use': 'true' } })]);
    expect(effects(MR)).toEqual({ [MR]: 'refused' });
    expect(effects([MR, user])).toEqual({ [MR]: 'deleted external', [user]: 'deleted', [usage]: 'deleted' });
  });

  it('of a Provider strands its resources, and destroys nothing', async () => {
    const [provider, revision] = ['Provider.pkg.crossplane.io/aws', 'ProviderRevision.pkg.crossplane.io/aws-1'];
    const [crd, runtime] = [
      'CustomResourceDefinition.apiextensions.k8s.io/buckets.s3.aws.upbound.io',
      'Deployment.apps/crossplane-system/aws-1',
    ];
    const spec = { group: 's3.aws.upbound.io', scope: 'Cluster', names: { kind: 'Bucket' } };
    const { effects } = await cluster([
      object(provider),
      object(revision, { owners: [provider] }),
      object(runtime, { owners: [revision] }),
      object(crd, { owners: [revision], spec }),
      bucket(),
      config(),
      secret,
    ]);
    expect(effects(provider)).toEqual({
      [provider]: 'deleted',
      [revision]: 'deleted',
      [runtime]: 'deleted',
      [crd]: 'stuck',
      [MR]: 'stuck',
    });
  });

  it.each([
    [
      'cannot connect',
      {
        conditions: [
          { type: 'Synced', status: 'False', reason: 'ReconcileError', message: 'connect failed: no route' },
        ],
      },
      secret,
    ],
    ['has credentials without their key', {}, object(SECRET, { data: { other: 'eA==' } })],
  ])('hangs when it %s', async (_, status, credentials) => {
    expect((await cluster([bucket({ status }), config(), credentials])).effects(MR)).toEqual({ [MR]: 'stuck' });
  });

  it('hangs after a create whose result was lost', async () => {
    const annotations = { 'crossplane.io/external-create-pending': minutesAgo(9) };
    const { effects } = await cluster([
      bucket({ annotations, status: conditions('Synced=False/ReconcileError') }),
      config(),
      secret,
    ]);
    expect(effects(MR)).toEqual({ [MR]: 'stuck' });
  });
});

it('makes one finding of a missing Secret that breaks five resources', async () => {
  const failing = [1, 2, 3, 4, 5].map((each) => ({
    ...bucket({ status: conditions('Synced=False/ReconcileError') }),
    metadata: { name: `b${each}`, uid: `b${each}` },
  }));
  expect((await cluster([...failing, config()])).findings()).toEqual([`error missing-dependency ${CONFIG}`]);
});
