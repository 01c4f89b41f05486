import { expect, it } from 'vitest';
import { fingerprintOf } from '../../../../src/analyzers/check/fingerprint.js';
import { unhealthy } from '../../../../src/analyzers/rules/unhealthy.js';
import { check } from '../../../../src/index.js';
import { cluster, minutesAgo, object } from '../../../support/objects.js';
import { condition } from '../../../support/workloads.js';

const LOST = { exitCode: 255, reason: 'Unknown' };
const ended = (minutes: number, how: object = LOST, started = 900) => ({
  terminated: { ...how, startedAt: minutesAgo(started), finishedAt: minutesAgo(minutes) },
});
const running = (minutes: number) => ({ running: { startedAt: minutesAgo(minutes) } });

function pod(name: string, node: string, ready: string, state: object, lastState: object = {}) {
  return object(`Pod/shop/${name}`, {
    creationTimestamp: minutesAgo(2000),
    spec: { nodeName: node },
    status: {
      phase: 'Running',
      conditions: [condition(`Ready=${ready}`, 10)],
      containerStatuses: [{ name: 'main', restartCount: 12, state, lastState }],
    },
  });
}

const down = ['a', 'b'].map((name) => pod(name, 'one', 'False', ended(10)));
const cameBack = (node: string, minutes: number) =>
  [0, 1, 2].map((exitCode) =>
    pod(`${node}-${exitCode}`, node, 'True', running(minutes - 1), ended(minutes, { exitCode })),
  );

it('reports the Pods that a restart left down or unready as one cause, and names the Node', async () => {
  const { graph } = await cluster([object('Node/one'), ...down, pod('c', 'one', 'False', running(9), ended(10))]);
  expect(check(graph).findings).toMatchObject([
    {
      rule: 'node-restart',
      severity: 'error',
      object: 'Node/one',
      since: minutesAgo(10),
      related: ['Pod/shop/a', 'Pod/shop/b', 'Pod/shop/c'],
    },
  ]);
  expect(JSON.stringify(check(graph))).not.toContain('CrashLoopBackOff');
});

it('keeps a Pod that has crashed since as a cause of its own', async () => {
  const crashing = pod('c', 'one', 'False', { waiting: { reason: 'CrashLoopBackOff' } }, ended(2, { exitCode: 1 }, 3));
  expect((await cluster([...down, crashing])).findings()).toEqual([
    'error node-restart Node/one',
    'error unhealthy Pod/shop/c',
  ]);
});

it('gives one warning for Nodes that were shut down together and came back', async () => {
  const { findings } = await cluster([...cameBack('one', 30), ...cameBack('two', 30)]);
  expect(findings()).toEqual(['warning node-restart Node/one']);
});

it('knows a restart under Docker, soon after the one before, by code 255', async () => {
  const pods = ['a', 'b', 'c'].map((name) =>
    pod(name, 'one', 'True', running(5), ended(6, { exitCode: 255, reason: 'Error' }, 14)),
  );
  const startedSlowly = pod('d', 'one', 'True', running(4), ended(4.5, { exitCode: 1 }, 5));
  expect((await cluster([...pods, startedSlowly])).findings()).toEqual(['warning node-restart Node/one']);
});

it('says when a Node that was off came back, and counts an exit during its start as part of that', async () => {
  const wasOff = ['a', 'b', 'c'].map((name) => pod(name, 'one', 'True', running(2), ended(600, { exitCode: 0 })));
  const early = pod('d', 'one', 'True', running(0), ended(1, { exitCode: 2 }, 2));
  expect(check((await cluster([...wasOff, early])).graph).findings).toMatchObject([
    {
      message: expect.stringMatching(/^Node one stopped 10h and came back 2m before the capture/),
      symptoms: [{ rule: 'container-restarts', object: 'Pod/shop/d' }],
    },
  ]);
});

it('passes a restart of yesterday that every Pod came back from', async () => {
  expect((await cluster(cameBack('one', 800))).findings()).toEqual([]);
});

it('takes exits for no restart when another container of the Node kept running, but still for one event', async () => {
  const { findings } = await cluster([...cameBack('one', 30), pod('steady', 'one', 'True', running(1900))]);
  expect(findings()).toEqual(['warning container-restarts Pod/shop/one-0']);
});

it('takes crash loops that end in the same second for no restart', async () => {
  const looping = ['a', 'b', 'c'].map((name) => pod(name, 'one', 'False', ended(1, { exitCode: 1 }, 2)));
  expect((await cluster(looping)).findings()).toEqual(
    ['a', 'b', 'c'].map((name) => `error unhealthy Pod/shop/${name}`),
  );
});

it('is known to a baseline that recorded one of its Pods', async () => {
  const { graph, node } = await cluster(down);
  const report = { object: node('Pod/shop/a'), message: '', key: '' };
  const fingerprint = fingerprintOf({ rule: unhealthy, report, graph }, () => '');
  expect(check(graph, { baseline: { version: 1, findings: [{ fingerprint }] } }).findings).toEqual([]);
});
