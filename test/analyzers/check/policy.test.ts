import { expect, it } from 'vitest';
import { baselineOf, check } from '../../../src/index.js';
import { cluster, conditions, object } from '../../support/objects.js';
import { condition, crashingPod } from '../../support/workloads.js';

const WIDGET = 'Widget.example.org/shop/one';
const API = 'APIService.apiregistration.k8s.io/v1.example.org';

const widget = (reason: string) => object(WIDGET, { status: { conditions: [condition(`Ready=False/${reason}`, 30)] } });

async function checkAgainstBaselineOf(before: object[], after: object[]) {
  const baseline = baselineOf(check((await cluster(before)).graph));
  return check((await cluster(after)).graph, { baseline });
}

it('recognises an unready object that was recorded under not-progressing', async () => {
  const verdict = await checkAgainstBaselineOf([widget('Creating')], [widget('UpdateFailed')]);
  expect(verdict).toMatchObject({ findings: [], known: [{ rule: 'unhealthy', object: WIDGET }] });
});

it('applies a waiver that names the former rule', async () => {
  const { graph } = await cluster([widget('UpdateFailed')]);
  const verdict = check(graph, { waivers: [{ rule: 'not-progressing', reason: 'a demo' }] });
  expect(verdict).toMatchObject({ findings: [], waived: [{ object: WIDGET, reason: 'a demo' }] });
});

it('recognises a finding that another report about the same object now leads', async () => {
  const status = conditions('Available=False/ServiceNotFound');
  const withService = object(API, { status, spec: { service: { namespace: 'shop', name: 'api' } } });
  const verdict = await checkAgainstBaselineOf([object(API, { status })], [withService]);
  expect(verdict).toMatchObject({ findings: [], known: [{ rule: 'missing-dependency', object: API }] });
});

it("does not let a Pod's recorded failure hide a new failure of its Node", async () => {
  const pod = crashingPod('Pod/shop/a', { spec: { nodeName: 'worker' } });
  const verdict = await checkAgainstBaselineOf(
    [pod],
    [pod, object('Node/worker', { status: conditions('Ready=False') })],
  );
  expect(verdict.findings).toMatchObject([{ object: 'Node/worker' }]);
});
