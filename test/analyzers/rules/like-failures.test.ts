import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';
import { condition, crashingPod } from '../../support/workloads.js';

const MONTH = 30 * 24 * 60;
const job = (name: string, minutes: number, labels: object = {}) =>
  object(`Job.batch/scan/${name}`, {
    labels,
    status: { conditions: [condition('Failed=True/DeadlineExceeded', minutes)] },
  });
const widget = (name: string, message: string) =>
  object(`Widget.example.org/shop/${name}`, {
    status: { conditions: [condition('Ready=False/SyncFailed', 9, message)] },
  });

it('makes one warning of the Jobs that failed months ago, and lists it after what is wrong now', async () => {
  const current = object('Widget.example.org/shop/slow', { status: { conditions: [condition('Ready=False', 30)] } });
  expect((await cluster([job('a', 7 * MONTH), job('b', 6 * MONTH), current, job('c', 20)])).findings()).toEqual([
    'error unhealthy Job.batch/scan/c',
    'warning not-progressing Widget.example.org/shop/slow',
    'warning unhealthy Job.batch/scan/a',
  ]);
});

it('joins the failed Jobs of one operator, and not those of nobody', async () => {
  const labels = { 'app.kubernetes.io/managed-by': 'scanner' };
  expect((await cluster([job('a', 20, labels), job('b', 30, labels)])).findings()).toHaveLength(1);
  expect((await cluster([job('a', 20), job('b', 30)])).findings()).toHaveLength(2);
});

it('joins the objects of a custom kind that report the same error', async () => {
  const widgets = [
    widget('one', 'one: vault is sealed'),
    widget('two', 'two: vault is sealed'),
    widget('six', 'no key'),
  ];
  expect((await cluster(widgets)).findings()).toEqual([
    'error unhealthy Widget.example.org/shop/one',
    'error unhealthy Widget.example.org/shop/six',
  ]);
});

it('joins the Pods that a full cluster turns away, and not those with a taint or a selector of their own', async () => {
  const pending = (message: string) =>
    ['shop', 'labs'].map((namespace) =>
      object(`Pod/${namespace}/a`, {
        status: { phase: 'Pending', conditions: [condition('PodScheduled=False/Unschedulable', 9, message)] },
      }),
    );
  expect((await cluster(pending('0/1 nodes are available: 1 Insufficient cpu.'))).findings()).toHaveLength(1);
  expect(
    (
      await cluster(pending("0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."))
    ).findings(),
  ).toHaveLength(2);
});

it('keeps the crash loops of unrelated Pods apart', async () => {
  expect((await cluster([crashingPod('Pod/shop/a'), crashingPod('Pod/shop/b')])).findings()).toHaveLength(2);
});

it('finds no fault in a backup from which the statuses were removed', async () => {
  const saved = [
    'Pod/shop/a',
    'CertificateSigningRequest.certificates.k8s.io/node',
    'GitRepository.source.toolkit.fluxcd.io/shop/app',
  ]
    .map((id) => object(id, { creationTimestamp: '2026-01-01T00:00:00Z' }))
    .map((each) => ({ ...each, metadata: { ...each.metadata, resourceVersion: '5' } }));
  expect((await cluster(saved)).findings()).toEqual([]);
});
