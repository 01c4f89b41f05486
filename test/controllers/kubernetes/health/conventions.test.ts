// The statuses below are model-written, in the forms that the named operators use.
import { describe, expect, it } from 'vitest';
import { cluster, conditions, minutesAgo, object } from '../../../support/objects.js';

const ID = 'Widget.example.org/shop/one';

async function read(status: object, more: object = {}) {
  const { graph, node, findings } = await cluster([object(ID, { status, ...more })]);
  return { ...graph.healthOf(node(ID)), findings: findings() };
}

const timed = (type: string, minutes: number) => ({ type, status: 'True', lastTransitionTime: minutesAgo(minutes) });

describe('a failure', () => {
  it.each([
    ['Synced=False', conditions('Synced=False')],
    ['Synced=False beside a Ready that is left over', conditions('Ready=True', 'Synced=False/ReconcileError')],
    ['Programmed=False', conditions('Accepted=True', 'Programmed=False/AddressNotAssigned')],
    ['Ready=False with a reason that is an error', conditions('Ready=False/UpdateFailed')],
    ['NotReady=True with a reason that is an error', conditions('NotReady=True/TimeoutException')],
    ['a type that ends in Failed', conditions('InstallFailed=True')],
    ['a type that starts with Error', conditions('ErrorOccurred=True')],
    [
      'a missed deadline on an available workload',
      conditions('Available=True', 'Progressing=False/ProgressDeadlineExceeded'),
    ],
    ['a run that completed by failing', conditions('Complete=True/JobFailed')],
    ["Cluster API's severity", { conditions: [{ type: 'Ready', status: 'False', severity: 'Error' }] }],
    ['conditions in a map', { conditions: { Synced: { status: false } } }],
    ['a route that its parent refuses', { parents: [conditions('Accepted=False/NotAllowedByListeners')] }],
    [
      'a listener of a programmed Gateway',
      { ...conditions('Programmed=True'), listeners: [conditions('ResolvedRefs=False')] },
    ],
    ['a phase', { phase: 'PartiallyFailed' }],
    ['a state in capitals', { state: 'CONFIG_ERROR' }],
    ['a state that is a sentence', { phase: 'Unable to create required cluster objects' }],
    ['a health field beside a good phase', { phase: 'Ready', health: 'red' }],
    ['a health field in a component', { phase: 'Ready', storage: { health: 'HEALTH_ERR' } }],
    ['a state one level down', { applicationState: { state: 'FAILED' } }],
    ['an error text', { failureMessage: 'no capacity' }],
    ['an error object', { readyToUse: false, error: { message: 'no such volume' } }],
    ['healthy: false', { healthy: false }],
  ])('is read from %s', async (_, status) => {
    expect(await read(status)).toMatchObject({ status: 'degraded', findings: [`error unhealthy ${ID}`] });
  });

  it.each([
    ['a failed backup of a working database', conditions('Ready=True', 'LastBackupSucceeded=False/LastBackupFailed')],
    ['a warning state', { health: 'HEALTH_WARN' }],
    ['one failed component', { components: { api: { status: 'ok' }, worker: { status: 'error' } } }],
    ['a run that failed days ago', { phase: 'Failed', completionTime: minutesAgo(5000) }],
  ])('is only a warning for %s', async (_, status) => {
    expect((await read(status)).findings).toEqual([`warning unhealthy ${ID}`]);
  });

  it("quotes the controller's own error, and points at the field", async () => {
    const { message, proof } = await read({ state: 'Error', errorDescription: 'no such role' });
    expect(message).toBe('no such role');
    expect(proof?.path).toEqual(['status', 'state']);
  });

  it('is over once a later run of the same schedule has succeeded', async () => {
    const run = (name: string, phase: string, minutes: number) =>
      object(`Run.example.org/ci/${name}`, {
        generateName: name.slice(0, -1),
        status: { phase, finishedAt: minutesAgo(minutes) },
      });
    const { findings } = await cluster([
      run('a-1', 'Failed', 30),
      run('a-2', 'Succeeded', 10),
      run('b-1', 'Failed', 30),
    ]);
    expect(findings()).toEqual(['error unhealthy Run.example.org/ci/b-1', 'note unhealthy Run.example.org/ci/a-1']);
  });
});

it.each([
  ['a failure condition that is False', conditions('Ready=True', 'ValidateFailed=False/ValidateFailed')],
  ['a good type with a bad word in it', conditions('FailureDomainsReady=True')],
  ['a negated bad word', { state: 'CompletedWithoutErrors' }],
  ['a notice beside Ready', conditions('Ready=True', 'Warning=True')],
  ['an optional feature that is off', conditions('Ready=True', 'MetricsAvailable=False/NotEnabled')],
  ['something that cannot be done with it', conditions('Available=True', 'Upgradeable=False/InvalidChannel')],
  ['a failure that a later success has replaced', { conditions: [timed('error', 60), timed('ready', 30)] }],
  [
    'an informational condition',
    {
      conditions: [
        { type: 'Ready', status: 'True' },
        { type: 'Active', status: 'False', reason: 'Failed', severity: 'Info' },
      ],
    },
  ],
  ['an error that it has recovered from', { phase: 'Running', lastError: 'timeout' }],
  ['an empty error', { phase: 'Running', error: '', errors: [] }],
  ['a failure in its history', { phase: 'Ready', history: [{ state: 'Failed' }] }],
  ['the state that it had before', { state: 'ready', previousState: 'error' }],
  ['failure domains', { ready: true, failureDomain: 'zone' }],
  ['a sentence that says so', { phase: 'Cluster in healthy state' }],
])('is healthy despite %s', async (_, status) => {
  expect(await read(status)).toMatchObject({ status: 'healthy', findings: [] });
});

it.each([
  ['Ready=False with no error', conditions('Ready=False/Creating'), {}],
  ['a verdict that is still pending', conditions('Programmed=False/Pending'), {}],
  ['a reason that only sounds deliberate', conditions('Ready=False/SecretDeleted'), {}],
  ['NotReady=True', conditions('NotReady=True'), {}],
  ['a phase', { phase: 'Provisioning' }, {}],
  ['too few ready replicas', { readyReplicas: 1 }, { spec: { replicas: 3 } }],
  ['a good status for an older generation', { phase: 'Ready', observedGeneration: 1 }, { generation: 2 }],
])('is in progress with %s', async (_, status, more) => {
  expect(await read(status, more)).toMatchObject({ status: 'progressing', findings: [] });
});

it.each([
  ['a state that was chosen', { phase: 'Hibernated', ...conditions('Ready=False') }],
  ['a reason that was chosen', conditions('Ready=False/ScaledDown')],
  [
    'a feature that nobody has set up',
    { conditions: [{ type: 'Unavailable', status: 'True', message: 'the URL is empty' }] },
  ],
  ['failed probes in a log', { log: [{ time: minutesAgo(90), success: false, state: 'Failed' }] }],
  ["a copy of another object's conditions", { refs: [{ kind: 'Job', name: 'a', ...conditions('Failed=True') }] }],
])('gives no verdict and no finding for %s', async (_, status) => {
  expect(await read(status, { creationTimestamp: minutesAgo(600) })).toMatchObject({ status: 'unknown', findings: [] });
});

it.each([
  ['a number', { state: 3 }],
  ['an unknown word beside a minor sign of health', { phase: 'Quiescent', ...conditions('Initialized=True') }],
  ['an unknown condition that is False', conditions('Initialized=True', 'Quorum=False')],
])('says that it could not read %s', async (_, status) => {
  expect(await read(status)).toMatchObject({ status: 'unknown', unread: true });
});

it('does not count an empty status as unread', async () => {
  expect((await read({ observedGeneration: 1, backup: {} })).unread).toBeUndefined();
});

describe('a good sign beside a bad one', () => {
  const ready = conditions('Ready=True');

  it.each([
    ['a part that is not healthy', { phase: 'Running', ...conditions('FeederHealthy=False/Progressing') }],
    ['a condition that is partly met', conditions('PartiallyReady=True')],
    ['a problem beside Ready', conditions('Ready=True', 'VersionMismatch=True')],
    ['a count of failures', { state: 'RUNNING', failedTasks: 2 }],
    ['a list of failures', { ...ready, failedClusters: ['north'] }],
    ['a failed stage', { ...ready, stages: [{ name: 'pack', phase: 'failure' }] }],
    ['a nested state of another name', { ...ready, load: { transitionStatus: 'BlockedByFailedLoad' } }],
    ['fewer ready than wanted', { phase: 'Running', readyNodes: 1, desiredNodes: 3 }],
    ['the same as a fraction', { phase: 'Running', members: '1/3' }],
    ['a flag that is false', { ...ready, replica: { synced: false } }],
  ])('is not healthy with %s', async (_, status) => {
    expect(await read(status)).toMatchObject({ status: 'unknown', unread: true, findings: [] });
  });

  it('is a warning when a failure comes with something that is not ready', async () => {
    expect(await read({ state: 'RUNNING', failedWorkers: 1, workersReady: '0/1' })).toMatchObject({
      reason: 'state is RUNNING, but failedWorkers is 1',
      findings: [`warning unhealthy ${ID}`],
    });
  });

  it.each([
    ['no failures', { phase: 'Running', failedWorkers: 0, failedClusters: [], workersReady: '2/2' }],
    ['a limit', { ...ready, maxUnavailable: 1, failurePolicy: 'Fail' }],
    ['free space', { ...ready, bytesAvailable: 5, bytesTotal: 9 }],
    ['a failure in the history', { ...ready, history: [{ phase: 'Failed' }], lastFailedTime: minutesAgo(900) }],
    ['a run that needed a second try', { phase: 'Succeeded', failed: 1, completionTime: minutesAgo(5) }],
  ])('is healthy with %s', async (_, status) => {
    expect((await read(status)).status).toBe('healthy');
  });
});
