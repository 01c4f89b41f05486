import { describe, expect, it } from 'vitest';
import { treeOf, type TreeNode } from '../../../src/index.js';
import { cluster, conditions, minutesAgo, object, reference } from '../../support/objects.js';

const INSTANCE = 'Instance.kudo.dev/data/kafka';
const VERSION = 'OperatorVersion.kudo.dev/data/kafka-1.0';
const SET = 'StatefulSet.apps/data/kafka';
const ROLE = 'ClusterRole.rbac.authorization.k8s.io/kafka';
const LABELS = { heritage: 'kudo', 'kudo.dev/instance': 'kafka', 'kudo.dev/operator': 'kafka' };

const plan = (task = 'app') => ({
  strategy: 'serial',
  phases: [{ name: 'bar', strategy: 'paralel', steps: [{ name: 'qux', tasks: [task] }] }],
});
const version = (spec = {}) =>
  object(VERSION, { spec: { operator: { name: 'kafka' }, plans: { deploy: plan() }, ...spec } });
const instance = (more = {}, spec = {}, id = INSTANCE) =>
  object(id, { spec: { operatorVersion: { name: 'kafka-1.0' }, ...spec }, ...more });
const run = (status, step = status, minutes = 10, more = {}) => ({
  ...{ status, lastUpdatedTimestamp: minutesAgo(minutes), ...more },
  phases: [{ name: 'bar', status, steps: [{ name: 'qux', status: step }] }],
});
const outline = ({ id, label, note, children }: TreeNode): string[] => [
  id ?? `${label}: ${note}`,
  ...children.flatMap(outline),
];

describe('ownership', () => {
  it('links Instance, OperatorVersion and Operator as definitions, across namespaces', async () => {
    const elsewhere = 'Instance.kudo.dev/team/kafka';
    const { explain } = await cluster([
      version(),
      instance({}, { operatorVersion: { name: 'kafka-1.0', namespace: 'data' } }, elsewhere),
      object('Operator.kudo.dev/data/kafka'),
    ]);
    expect(explain(elsewhere)).toMatchObject({ owner: null, dependencies: [{ id: VERSION, state: 'present' }] });
    expect(explain(VERSION).dependencies).toMatchObject([{ id: 'Operator.kudo.dev/data/kafka', state: 'present' }]);
  });

  it('reads the first API, with frameworks and bare labels', async () => {
    const [old, framework] = ['Instance.kudo.k8s.io/data/kafka', 'FrameworkVersion.kudo.k8s.io/data/kafka-1.0'];
    const { explain, owner } = await cluster([
      object(old, { spec: { frameworkVersion: { name: 'kafka-1.0' } } }),
      object(framework),
      object(SET, { labels: { heritage: 'kudo', instance: 'kafka' } }),
    ]);
    expect(owner(SET)).toBe(`kudo ${old}`);
    expect(explain(old).dependencies[0].id).toBe(framework);
  });

  it('follows the plain reference of a dependency Instance', async () => {
    const dependency = 'Instance.kudo.dev/data/kafka-zk';
    expect(
      (await cluster([instance(), object(dependency, { owners: [reference(INSTANCE, {})] })])).owner(dependency),
    ).toBe(`kudo ${INSTANCE}`);
  });

  it('tells namesakes apart by the run that applied a cluster-scoped child', async () => {
    const twins = [
      instance({ status: { planStatus: { deploy: { uid: 'run-1' } } } }),
      instance({}, {}, 'Instance.kudo.dev/other/kafka'),
    ];
    const role = (uid) => object(ROLE, { labels: LABELS, annotations: { 'kudo.dev/last-plan-execution-uid': uid } });
    expect((await cluster([...twins, role('run-1')])).owner(ROLE)).toBe(`kudo ${INSTANCE}`);
    expect((await cluster([...twins, role('earlier')])).owner(ROLE)).toBe(
      'kudo Instance.kudo.dev/?/kafka not-captured',
    );
  });

  it.each([
    [{ ...LABELS, heritage: 'Helm' }],
    [{ 'controller-tools.k8s.io': '1.0' }],
    [{ 'kudo.dev/operator': 'kafka' }],
  ])('ignores the labels %j', async (labels) => {
    expect((await cluster([instance(), object(SET, { labels })])).owner(SET)).toBeNull();
  });

  it('takes `manager` for KUDO only under an Instance', async () => {
    const other = 'StatefulSet.apps/data/other';
    const { explain } = await cluster([
      instance(),
      object(SET, { owners: [INSTANCE], writers: ['manager'] }),
      object(other, { owners: ['Instance.acme.io/data/x'], writers: ['manager'] }),
    ]);
    expect(explain(SET).mutation.cause).toBe('controller-drift');
    expect(explain(other).mutation.cause).toBe('unknown');
  });
});

it.each([
  ['healthy', { deploy: run('COMPLETE'), update: { status: 'NEVER_RUN' } }],
  ['healthy', { deploy: run('COMPLETE', 'COMPLETE', 1), update: run('FATAL_ERROR') }],
  ['degraded', { deploy: run('COMPLETE'), update: run('FATAL_ERROR', 'FATAL_ERROR', 1) }],
  ['degraded', { deploy: run('IN_PROGRESS', 'ERROR') }],
  ['progressing', { deploy: run('IN_PROGRESS') }],
])('judges an Instance %s although it says Ready (case %#)', async (health, planStatus) => {
  expect(
    (await cluster([version(), instance({ status: { planStatus, ...conditions('Ready=True') } })])).explain(INSTANCE)
      .health,
  ).toBe(health);
});

describe('the tree', () => {
  const applied = object(SET, {
    owners: [INSTANCE],
    annotations: { 'kudo.dev/plan': 'deploy', 'kudo.dev/phase': 'bar', 'kudo.dev/step': 'qux' },
  });
  const drawn = [
    'Plan deploy: serial, IN_PROGRESS',
    'Phase bar: parallel, IN_PROGRESS',
    'Step qux: IN_PROGRESS, holds the plan up',
    SET,
  ];

  it('draws plan, phase and step from planStatus, with any misspelt strategy as parallel', async () => {
    const { graph, node } = await cluster([
      version(),
      instance({ status: { planStatus: { deploy: run('IN_PROGRESS') } } }),
      applied,
    ]);
    expect(outline(treeOf(graph, node(INSTANCE)).roots[0])).toEqual([INSTANCE, ...drawn]);
  });

  const execution = (name, spec = {}) =>
    object(`PlanExecution.kudo.dev/data/${name}`, {
      owners: [INSTANCE],
      spec: { planName: 'deploy', instance: { name: 'kafka' }, ...spec },
      status: {
        state: 'IN_PROGRESS',
        phases: [{ name: 'bar', state: 'IN_PROGRESS', steps: [{ name: 'qux', state: 'IN_PROGRESS' }] }],
      },
    });
  const early = instance({ status: { activePlan: { name: 'new' } } });

  it('draws them from a PlanExecution, with plans beside spec as in the FAQ', async () => {
    const { graph, node } = await cluster([
      object(VERSION, { plans: { deploy: plan() } }),
      early,
      execution('new'),
      applied,
    ]);
    expect(outline(treeOf(graph, node(INSTANCE)).roots[0])).toEqual([
      INSTANCE,
      ...drawn,
      'PlanExecution.kudo.dev/data/new',
    ]);
  });

  it.each([
    ['new', true],
    ['old', false],
  ])('takes suspend on the %s run for a pause: %s', async (name, paused) => {
    expect((await cluster([version(), early, execution(name, { suspend: true })])).explain(INSTANCE).paused).toBe(
      paused,
    );
  });
});

it('lists parameters with their source and trigger, and masks credentials', async () => {
  const parameters = [
    { name: 'BROKERS', default: '3' },
    { name: 'IMAGE', trigger: 'roll' },
    { name: 'DISK', default: '1Gi', immutable: true },
    { name: 'ADMIN_PASSWORD', default: 'hunter2' },
    { name: 'URL' },
    { name: 'EXTRA' },
  ];
  const set = { IMAGE: 'kafka:3', URL: 'postgres://app:hunter2@db/app', EXTRA: 'user: app\npassword: hunter2' };
  const { section } = await cluster([
    version({ parameters, plans: { deploy: plan(), update: plan(), roll: plan() } }),
    instance({}, { parameters: set }),
  ]);
  expect(section(INSTANCE, 'Parameters')?.rows).toEqual([
    ['BROKERS', '3', 'default', 'update'],
    ['IMAGE', 'kafka:3', 'set', 'roll'],
    ['DISK', '1Gi', 'default', 'refused: immutable'],
    ['ADMIN_PASSWORD', '(hidden)', 'default', 'update'],
    ['URL', '(hidden)', 'set', 'update'],
    ['EXTRA', '(hidden)', 'set', 'update'],
  ]);
});

describe('deletion', () => {
  const cleaning = version({
    plans: { deploy: plan(), cleanup: plan('drain') },
    tasks: [{ name: 'drain', kind: 'Apply' }],
  });
  const finalizers = ['kudo.dev.instance.cleanup'];

  it('orphans cluster-scoped children, and repairs nothing between plans', async () => {
    const { effects } = await cluster([
      cleaning,
      instance({ finalizers }),
      object(SET, { owners: [INSTANCE] }),
      object(ROLE, { labels: LABELS }),
    ]);
    expect(effects(INSTANCE)).toEqual({ [INSTANCE]: 'deleted', [SET]: 'deleted', [ROLE]: 'kept' });
    expect(effects(SET)).toEqual({ [SET]: 'deleted' });
  });

  it.each([
    ['its OperatorVersion is gone', [instance({ finalizers })]],
    [
      'cleanup failed fatally',
      [cleaning, instance({ finalizers, status: { planStatus: { cleanup: run('FATAL_ERROR') } } })],
    ],
    [
      'an upgrade dropped cleanup',
      [version(), instance({ finalizers, status: { planStatus: { cleanup: { status: 'NEVER_RUN' } } } })],
    ],
  ])('hangs when %s', async (_, objects) => {
    expect((await cluster(objects)).effects(INSTANCE)).toEqual({ [INSTANCE]: 'stuck' });
  });

  it('of a child is undone while the step that applies it is running', async () => {
    const child = object(SET, {
      owners: [INSTANCE],
      annotations: { 'kudo.dev/plan': 'deploy', 'kudo.dev/phase': 'bar', 'kudo.dev/step': 'qux' },
    });
    const { effects } = await cluster([
      version(),
      instance({ status: { planStatus: { deploy: run('IN_PROGRESS') } } }),
      child,
    ]);
    expect(effects(SET)).toEqual({ [SET]: 'recreated' });
  });

  it('hangs the namespace, which takes the OperatorVersion first', async () => {
    const { effects } = await cluster([object('Namespace/data'), cleaning, instance({ finalizers })]);
    expect(effects('Namespace/data')).toEqual({ 'Namespace/data': 'stuck', [INSTANCE]: 'stuck', [VERSION]: 'deleted' });
  });
});
