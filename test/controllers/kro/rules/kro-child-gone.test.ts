import { expect, it } from 'vitest';
import { check } from '../../../../src/index.js';
import { cluster } from '../../../support/objects.js';
import { APP, child, definition, DEPLOYMENT, INGRESS, instance, node, SERVICE } from '../objects.js';

async function reported(objects, options = {}) {
  const { graph } = await cluster(objects, options);
  return check(graph).findings.filter(({ rule }) => rule === 'kro-child-gone');
}

it('reports a child that kro 0.4 does not miss', async () => {
  expect(await reported([definition(), instance('v0.4.1'), child(SERVICE)])).toMatchObject([
    { object: APP, severity: 'warning', related: [DEPLOYMENT] },
  ]);
});

it('reports a nested instance', async () => {
  const nested = definition([node('db', 'kro.run/v1', 'Database', '${schema.metadata.name}-db')]);
  expect(await reported([nested, instance('v0.4.1')])).toMatchObject([
    { related: ['Database.kro.run/studio/sauna-db'] },
  ]);
});

it('reports an optional child that the instance asks for', async () => {
  const objects = [definition(), instance('v0.4.1', { spec: { exposed: true } }), child(DEPLOYMENT), child(SERVICE)];
  expect(await reported(objects)).toMatchObject([{ related: [INGRESS] }]);
});

it('passes an optional child that is left out', async () => {
  expect(await reported([definition(), instance('v0.4.1'), child(DEPLOYMENT), child(SERVICE)])).toEqual([]);
});

it('passes an instance that is still being created', async () => {
  expect(await reported([definition(), instance('v0.4.1', { status: { state: 'IN_PROGRESS' } })])).toEqual([]);
});

it('passes a kind that was not captured', async () => {
  expect(await reported([definition(), instance('v0.4.1'), child(SERVICE)], { coverage: 'partial' })).toEqual([]);
});
