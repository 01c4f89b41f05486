import { expect, it } from 'vitest';
import { diagnose } from '../../src/analyzers/diagnosis/doctor.js';
import { doctorText } from '../../src/reporters/doctor.js';
import { PLAIN } from '../../src/reporters/text.js';
import { cluster, conditions, minutesAgo, object } from '../support/objects.js';
import { crashingPod } from '../support/workloads.js';

async function textOf(objects: object[], all = false) {
  const lines = doctorText(diagnose((await cluster(objects)).graph), PLAIN, { input: ['-f', 'cluster.json'], all });
  return lines.join(' ').replace(/\s+/g, ' ');
}

const healthy = object('Widget.example.org/shop/a', { status: conditions('Ready=True') });

it('says "All clear" when every status was read', async () => {
  expect(await textOf([healthy])).toContain('All clear');
});

it('says what it could not read instead of "All clear"', async () => {
  const text = await textOf([healthy, object('Gadget.example.org/shop/a', { status: { state: 3 } })]);
  expect(text).not.toContain('All clear');
  expect(text).toContain('The status of 1 object could not be read: Gadget (1).');
});

it('names the group of a custom kind with an unknown finalizer, and the finalizer on a built-in kind', async () => {
  const text = await textOf([
    object('Widget.example.org/shop/a', { finalizers: ['cleanup'] }),
    object('ConfigMap/shop/a', { finalizers: ['example.net/hold'] }),
  ]);
  expect(text).toContain('the finalizer example.net/hold and the finalizers in example.org');
});

it("does not pass a controller's version off as that of Flux", async () => {
  const running = (name: string, image: string) =>
    object(`Deployment.apps/system/${name}`, { spec: { template: { spec: { containers: [{ name, image }] } } } });
  const text = await textOf([
    running('kustomize', 'ghcr.io/fluxcd/kustomize-controller:v1.6.1'),
    running('argocd', 'quay.io/argoproj/argocd:v2.14.21'),
  ]);
  expect(text).toContain('Flux (kustomize-controller 1.6.1), Argo CD 2.14.21');
});

it('says since when, and gives every error a line', async () => {
  const pods = Array.from({ length: 20 }, (_, number) => crashingPod(`Pod/shop/p${number}`));
  const text = await textOf(pods);
  expect(text).toContain(`Since ${minutesAgo(30)} (for 30m).`);
  expect(text.match(/error: Pod shop\/p\d+ is failing/g)).toHaveLength(20);
  expect(text).toMatch(/\d+ more: .* ownergraph doctor --all -f cluster.json/);
  expect((await textOf(pods, true)).match(/Fix:/g)).toHaveLength(20);
});
