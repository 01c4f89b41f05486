import { describe, expect, it } from 'vitest';
import { treeOf } from '../../../src/index.js';
import { cluster, conditions, minutesAgo, object, reference } from '../../support/objects.js';

const RGD = 'ResourceGraphDefinition.kro.run/webapp';
const APP = 'WebApp.kro.run/default/my-app';
const CHILD = 'Deployment.apps/default/web';
const FINALIZER = { finalizers: ['kro.run/finalizer'] };

const node = (id, more = {}) => ({
  id,
  template: { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: id } },
  ...more,
});
const definition = (resources = [node('web')], more = {}, schema = {}) =>
  object(RGD, { ...FINALIZER, spec: { schema: { apiVersion: 'v1', kind: 'WebApp', ...schema }, resources }, ...more });
const child = (id = CHILD, labels = {}, more = {}) =>
  object(id, { labels: { 'kro.run/instance-id': APP, ...labels }, writers: ['kro.run/applyset'], ...more });
const app = (more = {}) => object(APP, { ...FINALIZER, ...more });

describe('joins a child to its instance', () => {
  it.each([
    ['the uid label', { labels: { 'kro.run/instance-id': APP } }],
    [
      'the computed ApplySet id',
      { labels: { 'applyset.kubernetes.io/part-of': 'applyset-9sHw3-6HBl2VO07VeDzfkQhwSs1_MRB3IBzTC1N-yt8-v1' } },
    ],
    [
      'name and kind labels',
      {
        labels: {
          'kro.run/instance-name': 'my-app',
          'kro.run/instance-namespace': 'default',
          'kro.run/instance-kind': 'WebApp',
        },
      },
    ],
    [
      'the definition label of old versions',
      { labels: { 'kro.run/instance-name': 'my-app', 'kro.run/resource-graph-definition-name': 'webapp' } },
    ],
    ['the documented alias', { labels: { 'kro.run/instance': 'my-app' } }],
    ['an annotation', { annotations: { 'kro.run/instance': 'my-app' } }],
    ['a reference without a uid', { owners: [reference(APP, { uid: undefined })] }],
    [
      'a name, when the uid is that of an earlier instance',
      { labels: { 'kro.run/instance-id': 'old', 'kro.run/instance-name': 'my-app' } },
    ],
  ])('by %s', async (_, marks) => {
    expect((await cluster([definition(), app(), object(CHILD, marks)])).owner(CHILD)).toBe(`kro ${APP}`);
  });

  it.each([
    ['an empty label', { 'kro.run/foo': '' }],
    ['a look-alike domain', { 'notkro.run/instance': 'my-app' }],
    ["kro's own installation", { 'app.kubernetes.io/part-of': 'kro' }],
    ["kubectl's ApplySet", { 'applyset.kubernetes.io/part-of': 'applyset-other-v1' }],
  ])('but not by %s', async (_, labels) => {
    expect((await cluster([definition(), app(), object(CHILD, { labels })])).owner(CHILD)).toBeNull();
  });

  it('by the same name whatever the order of its labels', async () => {
    const labels = Object.entries({
      'kro.run/owned': 'true',
      'kro.run/node-id': 'web',
      'kro.run/instance-name': 'my-app',
    });
    for (const order of [labels, labels.toReversed()]) {
      expect((await cluster([app(), object(CHILD, { labels: Object.fromEntries(order) })])).owner(CHILD)).toBe(
        `kro ${APP}`,
      );
    }
  });

  it('as far as the system, when no label is a name', async () => {
    const { owner } = await cluster([object(CHILD, { labels: { 'kro.run/applyset-id': 'applyset-7m4k9' } })]);
    expect(owner(CHILD)).toBe('kro ?/default/? not-captured');
  });
});

it('tells instances from definitions, in any API group, and a definition owns no instance', async () => {
  const custom = 'WebApp.acme.io/default/my-app';
  const { explain } = await cluster([
    definition(undefined, {}, { group: 'acme.io' }),
    object(custom),
    object('WebApp.notkro.run/default/x'),
  ]);
  expect(explain(custom)).toMatchObject({
    role: { system: 'kro', name: 'instance' },
    owner: null,
    dependencies: [{ id: RGD, role: 'definition' }],
  });
  expect(explain(RGD).role).toMatchObject({ system: 'kro', name: 'definition' });
  expect(explain('WebApp.notkro.run/default/x').role).toBeNull();
});

it('gives a definition its CRD and its revisions', async () => {
  const [crd, revision] = [
    'CustomResourceDefinition.apiextensions.k8s.io/webapps.kro.run',
    'GraphRevision.internal.kro.run/webapp-r00001',
  ];
  const labels = { 'kro.run/owned': 'true', 'kro.run/resource-graph-definition-name': 'webapp' };
  const { owner, explain } = await cluster([
    definition(),
    object(crd, { labels }),
    object(revision, { labels, owners: [RGD] }),
  ]);
  expect(owner(crd)).toBe(`kro ${RGD}`);
  expect(owner(revision)).toBe(`kro ${RGD}`);
  expect(explain(revision).role?.name).toBe('graph revision');
});

it('walks nested instances, and keeps Flux above kro rather than instead of it', async () => {
  const [inner, flux] = ['Inner.kro.run/default/inner', 'Kustomization.kustomize.toolkit.fluxcd.io/flux-system/apps'];
  const labels = { 'kustomize.toolkit.fluxcd.io/name': 'apps', 'kustomize.toolkit.fluxcd.io/namespace': 'flux-system' };
  const { explain } = await cluster([
    object(flux),
    app({ labels }),
    child(inner, {}, FINALIZER),
    child(CHILD, { ...labels, 'kro.run/instance-id': inner, 'kro.run/node-id': 'web' }),
  ]);
  expect(explain(CHILD)).toMatchObject({
    chain: [inner, APP, flux],
    owner: { as: 'node web' },
    claims: [{ id: flux, standing: 'copied' }],
  });
});

it.each(['kro', 'kro.run/applyset', 'kro.run/applyset-parent', 'kro.run/applyset-parent-labeller', 'kro.run/labeller'])(
  'knows the manager %s',
  async (manager) => {
    const { explain } = await cluster([app(), child(CHILD, {}, { writers: [manager] })]);
    expect(explain(CHILD).mutation).toMatchObject({ cause: 'controller-drift', manager });
  },
);

it('does not take a manager for its own by the prefix', async () => {
  const { explain } = await cluster([app(), child(CHILD, {}, { writers: ['kro.run/applyset', 'kro.run/other'] })]);
  expect(explain(CHILD).mutation).toMatchObject({ cause: 'unknown', manager: 'kro.run/other' });
});

it.each([
  ['suspended', 'v0.9.3', 'active'],
  ['Disabled', 'v0.9.0', 'active'],
  ['suspended', 'v0.9.0', 'ineffective'],
  ['disabled', 'v0.8.5', 'ineffective'],
  ['paused', 'v0.9.3', 'ineffective'],
  ['enabled', 'v0.9.3', undefined],
])('reads kro.run/reconcile: %s on %s as %s', async (value, version, state) => {
  const { explain } = await cluster([
    definition(),
    app({ annotations: { 'kro.run/reconcile': value }, labels: { 'kro.run/kro-version': version } }),
  ]);
  expect(explain(APP).pauses.map((pause) => pause.state)).toEqual(state ? [state] : []);
});

it.each([
  ['healthy', conditions('Ready=True')],
  ['healthy', conditions('InstanceSynced=True')],
  ['healthy', { state: 'ACTIVE', ...conditions('AuthorsOwn=True') }],
  ['progressing', { state: 'IN_PROGRESS', ...conditions('Ready=False/NotReady') }],
  ['progressing', { conditions: [{ type: 'Ready', status: 'True', observedGeneration: 1 }] }],
  ['degraded', { state: 'ERROR', ...conditions('Ready=False/NotReady') }],
])('judges an instance %s by %j', async (health, status) => {
  expect((await cluster([definition(), app({ generation: 2, status })])).explain(APP).health).toBe(health);
});

it('takes an external reference for a dependency, which deletion leaves alone', async () => {
  const shared = 'ConfigMap/default/my-app-defaults';
  const external = {
    id: 'defaults',
    externalRef: { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: '${schema.metadata.name}-defaults' } },
  };
  const { owner, effects } = await cluster([definition([external]), app(), object(shared)]);
  expect(owner(shared)).toBeNull();
  expect(effects(APP)).toEqual({ [APP]: 'deleted' });
  expect(effects(shared)).toEqual({ [shared]: 'deleted', [APP]: 'kept breaks' });
});

it.each([
  ['complete', ['warning kro-collection-incomplete ' + APP], 'missing.'],
  ['partial', [], 'missing or not captured.'],
] as const)('counts the members of a collection in a %s capture', async (coverage, expected, words) => {
  const { findings, section } = await cluster(
    [definition(), app(), child(CHILD, { 'kro.run/node-id': 'web', 'kro.run/collection-size': '3' })],
    { coverage },
  );
  expect(findings()).toEqual(expected);
  expect(section(APP, 'Nodes')?.notes).toEqual([`Collection web has 1 of 3 members; the rest are ${words}`]);
});

it.each([
  ['its status', { status: { topologicalOrder: ['config', 'web'] } }],
  ['its expressions', { uid: undefined }],
])("draws a definition's nodes in the order that %s give", async (_, more) => {
  const web = {
    id: 'web',
    template: { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: '${config.metadata.name}-web' } },
  };
  const { graph, node: find } = await cluster([definition([web, node('config')], more), app()]);
  const [nodes, instances] = treeOf(graph, find(RGD)).roots[0].children;
  expect(nodes.children.map(({ label }) => label)).toEqual(['config', 'web']);
  expect(instances.children.map(({ id }) => id)).toEqual([APP]);
});

describe('deletion', () => {
  it('takes the children even when suspended and orphaning', async () => {
    const { effects } = await cluster([
      definition(),
      app({ annotations: { 'kro.run/reconcile': 'suspended' } }),
      child(),
    ]);
    expect(effects(APP, 'orphan')).toEqual({ [APP]: 'deleted', [CHILD]: 'deleted' });
    expect(effects(CHILD)).toEqual({ [CHILD]: 'deleted' });
  });

  it('stops at a held child, and so keeps what that depends on', async () => {
    const [config, status] = ['ConfigMap/default/config', { topologicalOrder: ['config', 'web'] }];
    const held = child(
      CHILD,
      { 'kro.run/node-id': 'web' },
      { finalizers: ['backup.example.org/hold'], deletionTimestamp: minutesAgo(60) },
    );
    const { effects } = await cluster([
      definition([node('web'), node('config')], { status }),
      app(),
      held,
      child(config, { 'kro.run/node-id': 'config' }),
    ]);
    expect(effects(APP)).toEqual({ [APP]: 'stuck' });
  });

  it('of a definition breaks its instances, and strands one that goes with it', async () => {
    const { effects, impact } = await cluster([definition(), app(), child()]);
    expect(effects(RGD)).toEqual({ [RGD]: 'deleted', [APP]: 'kept breaks' });
    expect(effects([RGD, APP])).toEqual({ [RGD]: 'deleted', [APP]: 'stuck' });
    expect(impact([RGD, APP]).caveats.join()).toContain('race');
  });
});
