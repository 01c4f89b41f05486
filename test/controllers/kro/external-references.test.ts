// planNodesForDeletion in pkg/controller/instance/deletion.go, at v0.9.3.
import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';

const [INSTANCE, CHILD, SETTINGS] = ['Store.kro.run/maps/tiles', 'Secret/maps/eu-key', 'ConfigMap/maps/settings'];

function objects(version: string, node: object, name = 'eu-key') {
  const settings = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings' } };
  const resources = [
    { id: 'settings', externalRef: settings },
    { id: 'key', template: { apiVersion: 'v1', kind: 'Secret', metadata: { name } }, ...node },
  ];
  const labels = { 'kro.run/owned': 'true', 'kro.run/kro-version': version };
  return [
    object('Namespace/maps'),
    object('ResourceGraphDefinition.kro.run/store', {
      spec: { schema: { apiVersion: 'v1', kind: 'Store' }, resources },
    }),
    object(INSTANCE, { labels, finalizers: ['kro.run/finalizer'] }),
    object(CHILD, { labels: { ...labels, 'kro.run/instance-id': INSTANCE, 'kro.run/node-id': 'key' } }),
  ];
}
const CONDITIONAL = { includeWhen: ['${settings.data.on == "yes"}'] };

it.each([
  ['v0.9.3', 'stuck'],
  ['v0.10.0', 'deleted'],
])('under kro %s, an instance whose includeWhen reads a reference that is gone is %s', async (version, effect) => {
  expect((await cluster(objects(version, CONDITIONAL))).effects(INSTANCE)[INSTANCE]).toBe(effect);
});

it('hangs a Namespace that holds both the instance and that reference', async () => {
  const { effects } = await cluster([...objects('v0.9.3', CONDITIONAL), object(SETTINGS, { data: { on: 'yes' } })]);
  expect(effects(INSTANCE)[INSTANCE]).toBe('deleted');
  expect(effects('Namespace/maps')[INSTANCE]).toBe('stuck');
});

it('leaves a child whose name reads a reference that is gone', async () => {
  const { effects } = await cluster(objects('v0.9.3', {}, '${settings.data.region}-key'));
  expect(effects(INSTANCE)).toEqual({ [INSTANCE]: 'deleted', [CHILD]: 'kept' });
});
