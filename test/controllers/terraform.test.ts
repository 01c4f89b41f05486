import { expect, it } from 'vitest';
import { cluster, helmRecord, object, writer } from '../support/objects.js';

const WEB = 'Deployment.apps/shop/web';

it.each([
  ["Terraform's typed resources", { writers: ['HashiCorp'] }, 'terraform ?/? not-captured'],
  ["Terraform's manifests", { writers: ['Terraform'] }, 'terraform ?/? not-captured'],
  [
    'a documented Terraform marker',
    { annotations: { 'app.terraform.io/run-id': 'run-1' } },
    'terraform ?/? not-captured',
  ],
  [
    'a label that Terraform only added',
    { writers: ['kubectl-create', writer('Terraform', ['metadata.labels.team'], { time: '2026-03-01T11:00:00Z' })] },
    null,
  ],
])('reads %s', async (_, fields, expected) => {
  expect((await cluster([object(WEB, fields)])).owner(WEB)).toBe(expected);
});

it('puts Terraform above a release that it installed', async () => {
  const annotations = { 'meta.helm.sh/release-name': 'web' };
  const record = helmRecord('shop/web', 1, {
    manifest: 'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}',
  });
  const { explain } = await cluster([
    record,
    object(WEB, { annotations, writers: ['terraform-provider-helm_v2.9.0_x5'] }),
  ]);
  expect(explain(WEB).chain).toEqual(['Release.helm.sh/shop/web', '?/?']);
});
