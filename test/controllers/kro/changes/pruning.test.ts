import { expect, it } from 'vitest';
import { diffFiles } from '../../../analyzers/diff/support.js';
import { object } from '../../../support/objects.js';
import { child, definition, DEPLOYMENT, INGRESS, instance, SERVICE } from '../objects.js';

const manifest = (spec) => ({
  'app.yaml': {
    apiVersion: 'kro.run/v1',
    kind: 'Microservice',
    metadata: { name: 'sauna', namespace: 'studio' },
    spec,
  },
});

async function switchOffIngress(version) {
  const live = [
    definition(),
    instance(version, { spec: { exposed: true } }),
    ...[DEPLOYMENT, SERVICE, INGRESS].map((id) => child(id)),
  ];
  const { effects } = await diffFiles(manifest({ exposed: true }), manifest({ exposed: false }), live);
  return effects.find(({ id }) => id === INGRESS);
}

it.each([
  ['v0.4.1', 'kept'],
  ['v0.5.0', 'deleted'],
])('a child whose includeWhen turns false under kro %s is %s', async (version, effect) => {
  expect(await switchOffIngress(version)).toMatchObject({ effect });
});

it('takes an unknown version of kro to prune, and says so', async () => {
  expect(await switchOffIngress(undefined)).toMatchObject({
    effect: 'deleted',
    because: expect.stringContaining("kro's version is unknown"),
  });
});

it('follows a new spec into a StatefulSet that deletes its claims when it is scaled down', async () => {
  const SET = 'StatefulSet.apps/studio/sauna';
  const spec = { replicas: 1, persistentVolumeClaimRetentionPolicy: { whenScaled: 'Delete' } };
  const template = {
    apiVersion: 'apps/v1',
    kind: 'StatefulSet',
    metadata: { name: 'sauna' },
    spec: { ...spec, replicas: '${schema.spec.exposed ? 2 : 1}' },
  };
  const live = [
    definition([{ id: 'store', template }]),
    instance('v0.9.3', { spec: { exposed: true } }),
    child(SET, { spec: { ...spec, replicas: 2 } }),
    ...[0, 1].map((ordinal) => object(`PersistentVolumeClaim/studio/data-sauna-${ordinal}`, { owners: [SET] })),
  ];
  const { gone } = await diffFiles(manifest({ exposed: true }), manifest({ exposed: false }), live);
  expect(gone).toEqual(['deleted PersistentVolumeClaim/studio/data-sauna-1']);
});
