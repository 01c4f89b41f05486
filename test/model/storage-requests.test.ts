import { expect, test } from 'vitest';
import { formatPath, type Json } from '../../src/model/json.js';
import { claimsInValues } from '../../src/model/storage-requests.js';

const found = (values: Json) => claimsInValues(values).map((each) => `${formatPath(each.path)} ${each.onUninstall}`);
const claimSpec = { storageClassName: 'fast', resources: { requests: { storage: '5Gi' } } };
const keep = { 'helm.sh/resource-policy': 'keep' };

test.each<[string, Json, string[]]>([
  ['a switch', { persistence: { enabled: true } }, ['persistence deleted']],
  ['a size in a subchart', { db: { persistentVolume: { size: '8Gi' } } }, ['db.persistentVolume deleted']],
  ['a claim spec', { single: { spec: { storage: claimSpec } } }, ['single.spec.storage deleted']],
  [
    'one of several volumes',
    { persistence: { data: { size: '1Gi' }, tmp: { type: 'emptyDir' }, media: { existingClaim: 'media' } } },
    ['persistence.data deleted'],
  ],
  ['a keep annotation', { persistence: { enabled: true, annotations: keep } }, ['persistence kept']],
  ['a retain switch', { persistence: { data: { size: '1Gi', retain: true } } }, ['persistence.data kept']],
  [
    'a claim template',
    { storageSpec: { volumeClaimTemplate: { spec: claimSpec } } },
    ['storageSpec.volumeClaimTemplate template'],
  ],
  ['a StatefulSet', { persistence: { enabled: true, type: 'statefulset' } }, ['persistence template']],
  [
    'a StatefulSet that deletes its claims',
    { volumeClaimTemplates: [{ spec: claimSpec }], persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' } },
    ['volumeClaimTemplates[0] deleted'],
  ],
])('finds %s', (_, values, expected) => {
  expect(found(values)).toEqual(expected);
});

test.each<[string, Json]>([
  ['persistence that is off', { persistence: { enabled: false, size: '8Gi' } }],
  ['a subchart that is off', { db: { enabled: false, persistence: { enabled: true } } }],
  ['an existing claim', { persistence: { enabled: true, size: '8Gi', existingClaim: 'data' } }],
  ['existing claims below a switch', { persistence: { enabled: true, claims: { data: { existingClaim: 'data' } } } }],
  ['a mounted ConfigMap', { persistence: { config: { enabled: true, type: 'configMap' } } }],
  ['storage that is not a volume', { storage: { type: 'sqlite', enabled: true } }],
  ['scratch space', { volumes: [{ ephemeral: { volumeClaimTemplate: { spec: claimSpec } } }] }],
  ['a provisioner', { storageClass: { create: true, name: 'fast', size: '1Gi' } }],
  ['resource requests', { resources: { requests: { memory: '1Gi', 'ephemeral-storage': '1Gi' } } }],
])('finds nothing in %s', (_, values) => {
  expect(found(values)).toEqual([]);
});
