import { expect, it } from 'vitest';
import { baselineOf, check } from '../../../src/index.js';
import { cluster, conditions, object } from '../../support/objects.js';
import { crashingPod } from '../../support/workloads.js';

const API = 'APIService.apiregistration.k8s.io/v1.example.org';

async function checkAgainstBaselineOf(before: object[], after: object[]) {
  const baseline = baselineOf(check((await cluster(before)).graph));
  return check((await cluster(after)).graph, { baseline });
}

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
