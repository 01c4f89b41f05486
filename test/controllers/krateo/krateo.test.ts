import { describe, expect, it } from 'vitest';
import { cluster, conditions, helmRecord, minutesAgo, object } from '../../support/objects.js';

const APP = 'MyApp.composition.krateo.io/demo/shop';
const DEFINITION = 'CompositionDefinition.core.krateo.io/krateo-system/my-app';
const RELEASE = 'Release.helm.sh/demo/shop-746vfx52';
const REPO = 'Repo.git.krateo.io/demo/shop';
const UID = '3f2a9c1e-0000-4000-8000-000000000000';
const GLOBAL = {
  compositionId: UID,
  compositionName: 'shop',
  compositionNamespace: 'demo',
  compositionKind: 'MyApp',
  compositionInstalledVersion: 'v1-2-0',
};
const LABELS = {
  'krateo.io/composition-id': UID,
  'krateo.io/composition-name': 'shop',
  'krateo.io/composition-kind': 'MyApp',
};
const [PAUSED, REQUEST, TIME] = [
  { 'krateo.io/paused': 'true' },
  { 'krateo.io/gracefully-paused': 'true' },
  { 'krateo.io/gracefully-paused-time': minutesAgo(9) },
];

const definition = (more = {}) =>
  object(DEFINITION, {
    status: { kind: 'MyApp', apiVersion: 'composition.krateo.io/v1-2-0', resource: 'myapps' },
    ...more,
  });
const app = (annotations = {}, labels = {}) =>
  object(APP, {
    uid: UID,
    annotations,
    finalizers: ['composition.krateo.io/finalizer'],
    labels: { 'krateo.io/composition-version': 'v1-2-0', ...labels },
  });
const MANIFEST = 'apiVersion: git.krateo.io/v1\nkind: Repo\nmetadata: {name: shop}\n';
const record = (global = {}, revision = 1, manifest = MANIFEST) =>
  helmRecord('demo/shop-746vfx52', revision, { config: { global: { ...GLOBAL, ...global } }, manifest });
const repo = (more = {}, labels = {}) => object(REPO, { labels: { ...LABELS, ...labels }, ...more });

describe('the chain', () => {
  it('runs through the release, whose default name comes from the uid', async () => {
    const { explain } = await cluster([definition(), app(), record(), repo()]);
    expect(explain(REPO).chain).toEqual([RELEASE, APP]);
    expect(explain(APP)).toMatchObject({ owner: null, dependencies: [{ id: DEFINITION }] });
  });

  it('needs no more than the id label', async () => {
    expect((await cluster([app(), object(REPO, { labels: { 'krateo.io/composition-id': UID } })])).owner(REPO)).toBe(
      `krateo ${APP}`,
    );
  });

  it('takes the id on a nested Composition for its parent', async () => {
    const inner = 'Db.composition.krateo.io/demo/db';
    const { explain } = await cluster([
      app(),
      object(inner, { labels: LABELS }),
      object(REPO, { labels: { 'krateo.io/composition-id': inner } }),
    ]);
    expect(explain(REPO).chain).toEqual([inner, APP]);
  });

  it('joins a release to a Composition that is gone', async () => {
    expect((await cluster([record(), repo()])).owner(RELEASE)).toBe(`krateo ${APP} gone`);
  });

  it("has nothing to do with Crossplane's Composition", async () => {
    const id = 'Composition.apiextensions.crossplane.io/x';
    expect((await cluster([object(id)])).explain(id).role?.system).toBe('crossplane');
  });
});

it.each([
  ['v1-2-0', []],
  ['1.2.0', []],
  [
    'v1-1-0',
    ['compositionInstalledVersion disagrees: the release has v1-2-0, the labels v1-1-0, and MyApp demo/shop v1-2-0.'],
  ],
])('compares the injected values with a version label of %s', async (version, notes) => {
  const { section } = await cluster([
    definition(),
    app(),
    record(),
    repo({}, { 'krateo.io/composition-installed-version': version }),
  ]);
  expect(section(APP, 'Injected')?.notes).toEqual(notes);
});

it.each([
  ['an immediate pause', PAUSED, [], 'active', undefined],
  ['a request', REQUEST, [record({ gracefullyPaused: 'false' })], 'pending', 'requested'],
  ['a request without a record', REQUEST, [], 'pending', 'requested'],
  ['an injected string', REQUEST, [record({ gracefullyPaused: 'true' })], 'pending', 'injected into'],
  ['an injected boolean', REQUEST, [record({ gracefullyPaused: true })], 'pending', 'injected into'],
  [
    'a chart that ignores it',
    REQUEST,
    [record({ gracefullyPaused: 'true' }), record({ gracefullyPaused: 'true' }, 2)],
    'ineffective',
    'chart ignores',
  ],
  ['an active pause', { ...REQUEST, ...TIME }, [record({ gracefullyPaused: 'true' })], 'active', 'active'],
  [
    'a time that was copied in',
    { ...REQUEST, ...TIME },
    [record({ gracefullyPaused: 'false' })],
    'active,ineffective',
    'active',
  ],
  ['a time without a request', TIME, [], '', 'resuming'],
  ['both pauses', { ...REQUEST, ...PAUSED }, [], 'active,ineffective', 'requested'],
  ['another spelling of true', { 'krateo.io/paused': 'True' }, [], 'ineffective', undefined],
  ['false', { 'krateo.io/paused': 'false' }, [], '', undefined],
])('reads %s', async (_, annotations, records, states, stage) => {
  const { explain, section } = await cluster([definition(), app(annotations), ...records]);
  expect(
    explain(APP)
      .pauses.map(({ state }) => state)
      .join(),
  ).toBe(states);
  expect(explain(APP).paused).toBe(states.startsWith('active'));
  expect(section(APP, 'Graceful pause')?.title).toEqual(stage && expect.stringContaining(stage));
});

it.each([
  [repo({ annotations: PAUSED, status: conditions('Synced=False/ReconcilePaused') }), 'yes, acknowledged'],
  [repo({ annotations: PAUSED }), 'yes, not yet acknowledged'],
  [
    repo({ annotations: { 'krateo.io/paused': 'false' } }),
    'no: its template sets the annotation, but it is still "false"',
  ],
  [repo(), 'no: it keeps reconciling'],
  [object('Db.composition.krateo.io/demo/db', { labels: LABELS, annotations: PAUSED }), 'yes, but only to this level'],
  [object('Service/demo/shop', { labels: LABELS }), 'does not apply to this kind'],
])('says whether a graceful pause reached a child (case %#)', async (child, verdict) => {
  const { section } = await cluster([definition(), app({ ...REQUEST, ...TIME }), child]);
  expect(section(APP, 'Graceful pause')?.rows.map((row) => row[1])).toEqual([verdict]);
});

describe('deletion', () => {
  it.each([
    ['no pause', {}, 'deleted', 'deleted'],
    ['a pause that is only requested', REQUEST, 'deleted', 'deleted'],
    ['an immediate pause', PAUSED, 'stuck', undefined],
    ['an active graceful pause', { ...REQUEST, ...TIME }, 'deleted', 'kept'],
    ['an orphan policy', { 'krateo.io/deletion-policy': 'orphan' }, 'deleted', 'kept'],
    ['a misspelt policy', { 'krateo.io/deletion-policy': 'Delete' }, 'deleted', 'kept'],
    [
      'observe-delete over orphan',
      { 'krateo.io/deletion-policy': 'orphan', 'krateo.io/management-policy': 'observe-delete' },
      'deleted',
      'deleted',
    ],
  ])('with %s', async (_, annotations, ofApp, ofRelease) => {
    const effects = (await cluster([definition(), app(annotations), record(), repo()])).effects(APP, 'orphan');
    expect(effects[APP]).toBe(ofApp);
    expect(effects[RELEASE]).toBe(ofRelease);
    expect(effects[REPO] === 'deleted').toBe(ofRelease === 'deleted');
  });

  it('hangs when no controller serves its version label', async () => {
    const labels = {
      'krateo.io/composition-version': 'v9-0-0',
      'krateo.io/composition-definition-name': 'my-app',
      'krateo.io/composition-definition-namespace': 'krateo-system',
    };
    const { effects, findings } = await cluster([definition(), app({}, labels)]);
    expect(effects(APP)).toEqual({ [APP]: 'stuck' });
    expect(findings()).toEqual([`error unhealthy ${APP}`]);
  });

  it('of a definition takes its Compositions, and hangs on a paused one', async () => {
    const owning = definition({ finalizers: ['finalizer.managedresource.krateo.io'] });
    expect((await cluster([owning, app()])).effects(DEFINITION)).toEqual({ [DEFINITION]: 'deleted', [APP]: 'deleted' });
    expect((await cluster([owning, app(PAUSED)])).effects(DEFINITION)).toEqual({
      [DEFINITION]: 'stuck',
      [APP]: 'stuck',
    });
  });
});
