import { expect, it } from 'vitest';
import { cluster, helmRecord, object, writer } from '../../support/objects.js';

const WEB = 'Deployment.apps/shop/web';
const RELEASE = 'Release.helm.sh/shop/web';
const manifest = 'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 2, cpu: 0.5}\n';
const marks = {
  labels: { 'app.kubernetes.io/managed-by': 'Helm' },
  annotations: { 'meta.helm.sh/release-name': 'web', 'meta.helm.sh/release-namespace': 'shop' },
};

it('sees no release in rendered output that was applied by hand', async () => {
  expect((await cluster([object(WEB, { labels: marks.labels })])).owner(WEB)).toBeNull();
});

it('compares with the deployed revision, not with a failed later one', async () => {
  const records = [
    helmRecord('shop/web', 9, { manifest }),
    helmRecord('shop/web', 10, { manifest: manifest.replace('2', '7') }, 'failed'),
  ];
  const { explain } = await cluster([
    ...records,
    object(WEB, { ...marks, spec: { replicas: 2, cpu: '500m', strategy: 'defaulted' } }),
  ]);
  expect(explain(WEB).drift).toMatchObject({ verdict: 'none', record: 'revision 9 of the Helm release' });
  expect(explain(RELEASE).health).toBe('degraded');
});

it('reverts an edit only at the next upgrade', async () => {
  const { explain } = await cluster([
    helmRecord('shop/web', 1, { manifest }),
    object(WEB, { ...marks, spec: { replicas: 9, cpu: '500m' }, writers: [writer('kubectl-edit', ['spec.replicas'])] }),
  ]);
  expect(explain(WEB)).toMatchObject({
    drift: { fields: [{ field: 'spec.replicas', applied: '2', live: '9', manager: 'kubectl-edit' }] },
    mutation: { revert: { reverted: 'later' } },
  });
});

it('still joins by annotations when a bundle has emptied the record', async () => {
  const emptied = { ...helmRecord('shop/web', 1, {}), data: { release: btoa('2048 bytes long') } };
  const { owner, findings } = await cluster([emptied, object(WEB, marks)]);
  expect(owner(WEB)).toBe(`helm ${RELEASE}`);
  expect(findings()).toEqual([]);
});

it('treats a record whose gzip is cut short as unreadable', async () => {
  const damaged = { ...helmRecord('shop/web', 1, {}), data: { release: btoa('H4sIAAAAAAAAA6tW') } };
  const { section } = await cluster([damaged]);
  expect(section(RELEASE, 'Helm revisions')?.rows).toEqual([['1', 'deployed', 'record unreadable', '']]);
});
