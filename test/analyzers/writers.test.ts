import { describe, expect, it } from 'vitest';
import { blameOf, timelineOf } from '../../src/index.js';
import { cluster, minutesAgo, object, writer } from '../support/objects.js';

const [OWNER, WEB] = ['WebApp.kro.run/shop/web', 'Deployment.apps/shop/web'];
const owned = (writers: object[], fields = {}) => [
  object(OWNER),
  object(WEB, {
    labels: { 'kro.run/instance-id': OWNER },
    creationTimestamp: minutesAgo(60),
    writers: [writer('kro.run/applyset', ['spec.a'], { time: minutesAgo(60) }), ...writers],
    ...fields,
  }),
];
const raw = (manager, fieldsV1, minutes = 1) => ({ manager, operation: 'Update', time: minutesAgo(minutes), fieldsV1 });

it('reads every key form of managedFields, with the line of each field', async () => {
  const spec = { ports: [{ port: 80, name: 'http' }], tags: ['a', 'b'], list: ['x'] };
  const fields = {
    'f:spec': {
      'f:ports': { 'k:{"port":80,"protocol":"TCP"}': { '.': {}, 'f:name': {}, 'f:port': {} } },
      'f:tags': { 'v:"b"': {} },
      'f:list': { 'i:0': {} },
    },
  };
  const objects = [object(WEB, { spec, writers: [raw('x', fields)] })];
  const { graph, node } = await cluster(objects);
  const lines = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects }, null, 1).split('\n');
  expect(blameOf(graph, node(WEB)).fields.map(({ field, line }) => [field, lines[line - 1].trim()])).toEqual([
    ['spec.list[0]', '"x"'],
    ['spec.ports[port=80,protocol=TCP].name', '"name": "http"'],
    ['spec.tags[="b"]', '"b"'],
  ]);
  expect(blameOf(graph, node(WEB), 'spec.ports.name').fields).toHaveLength(1);
});

it.each([
  ['an edit', raw('kubectl-edit', { 'f:spec': { 'f:replicas': {} } }), 'manual-edit'],
  [
    'a scale',
    { ...raw('kubectl', { 'f:spec': { 'f:replicas': {} } }), subresource: 'scale', time: undefined },
    'manual-edit',
  ],
  ['a pause of the rollout', raw('kubectl-rollout', { 'f:spec': { 'f:paused': {} } }), 'manual-edit'],
  [
    'a restart',
    raw('kubectl-rollout', { 'f:metadata': { 'f:annotations': { 'f:kubectl.kubernetes.io/restartedAt': {} } } }),
    'controller-drift',
  ],
  ['its creation', raw('kubectl-client-side-apply', { 'f:spec': { 'f:replicas': {} } }, 60), 'controller-drift'],
  [
    'a write to status',
    { ...raw('kubectl-patch', { 'f:status': { 'f:x': {} } }), subresource: 'status' },
    'controller-drift',
  ],
  ['a stranger', raw('acme-sync', { 'f:spec': { 'f:replicas': {} } }), 'unknown'],
  ['a generic name that kro does not use', raw('manager', { 'f:spec': { 'f:replicas': {} } }), 'unknown'],
])('judges %s', async (_, entry, cause) => {
  expect((await cluster(owned([entry]))).explain(WEB).mutation.cause).toBe(cause);
});

it('says how to capture writers when there are none', async () => {
  const { mutation, drift } = (await cluster([object(WEB)])).explain(WEB);
  expect([mutation.cause, drift.verdict]).toEqual(['unknown', 'unknown']);
  expect(mutation.why).toContain('--show-managed-fields');
});

it.each([
  [1, 'maybe'],
  [30, 'no'],
])('infers from an edit that has lasted %i minutes under a forcing owner: %s', async (minutes, reverted) => {
  const { explain } = await cluster(owned([raw('kubectl-edit', { 'f:spec': { 'f:replicas': {} } }, minutes)]), {
    coverage: 'partial',
  });
  expect(explain(WEB).mutation.revert?.reverted).toBe(reverted);
});

describe('drift', () => {
  const drifted = async (applied, live, id = WEB) => {
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(applied) };
    return (await cluster([object(id, { annotations, ...live })]))
      .explain(id)
      .drift.fields.map(({ field, applied: was, live: now }) => `${field}: ${was} -> ${now}`);
  };

  it('is not what the server defaults, reorders or rewrites', async () => {
    const applied = {
      env: [
        { name: 'A', value: '' },
        { name: 'B', value: '1' },
      ],
      memory: '1024Mi',
      interval: '5m',
      paused: false,
      volumes: [],
      targetPort: 0,
    };
    const live = {
      env: [{ name: 'B', value: '1' }, { name: 'A' }],
      memory: '1Gi',
      interval: '5m0s',
      dnsPolicy: 'ClusterFirst',
      targetPort: 80,
    };
    expect(await drifted({ spec: applied }, { spec: live })).toEqual([]);
  });

  it('shows values, but not those that could be secrets', async () => {
    const spec = (value) => ({
      spec: {
        replicas: value.length,
        env: [
          { name: 'DB_PASSWORD', value },
          { name: 'MODE', value },
        ],
      },
    });
    expect(await drifted(spec('old'), spec('newer'))).toEqual([
      'spec.replicas: 3 -> 5',
      'spec.env[name=DB_PASSWORD].value: (hidden) -> (hidden)',
      'spec.env[name=MODE].value: old -> newer',
    ]);
    const variable = (value) => ({ spec: { env: [{ name: 'SENTRY', value }] } });
    expect(await drifted(variable('500'), variable('a1b2c3d4'))).toEqual([
      'spec.env[name=SENTRY].value: 500 -> (hidden)',
    ]);
    expect(
      await drifted(
        { stringData: { a: 'same', b: 'old' } },
        { data: { a: btoa('same'), b: btoa('new') } },
        'Secret/a/b',
      ),
    ).toEqual(['data.b: (hidden) -> (hidden)']);
  });
});

describe('the timeline', () => {
  const event = (name, minutes, group = '') =>
    object(`Event${group}/shop/${name}`, {
      [group ? 'regarding' : 'involvedObject']: {
        apiVersion: 'apps/v1',
        kind: 'Deployment',
        namespace: 'shop',
        name: 'web',
      },
      reason: 'Slow',
      [group ? 'note' : 'message']: 'again',
      eventTime: minutesAgo(minutes),
    });
  const objects = [
    ...owned([raw('kubectl-edit', { 'f:spec': { 'f:replicas': {} } }, 20)], { deletionTimestamp: minutesAgo(2) }),
    event('a', 10),
    event('a', 10, '.events.k8s.io'),
    event('b', 5),
  ];
  const told = async (options = {}) => {
    const { graph, node } = await cluster(objects);
    return timelineOf(graph, node(OWNER), options).happenings.map(({ type, count }) =>
      [type, count].filter(Boolean).join(' x'),
    );
  };

  it('orders a tree, and folds repeats without counting an Event twice', async () => {
    expect(await told()).toEqual(['created', 'edit', 'event x2', 'deleted']);
  });

  it('keeps to a span', async () => {
    expect(await told({ since: Date.parse(minutesAgo(30)), until: Date.parse(minutesAgo(15)) })).toEqual(['edit']);
  });
});
