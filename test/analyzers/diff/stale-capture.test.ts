import { expect, test } from 'vitest';
import { configMap, flux, manifest } from '../../manifests/support.js';
import { boundClaim, DATA_LOST, diffFiles, fluxLabels, stored, volumeClaim } from './support.js';

const PRUNE = 'kustomize.toolkit.fluxcd.io/prune';
const holds = (manager: string, fieldsV1: object) => ({ manager, fieldsType: 'FieldsV1', fieldsV1 });
const ANNOTATION = { 'f:metadata': { 'f:annotations': { [`f:${PRUNE}`]: {} } } };
const CLASS = { 'f:spec': { 'f:storageClassName': {} } };
const lastApplied = (annotations: object) => ({
  'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ metadata: { annotations } }),
});

async function remove(declared: object, live: object[], others: object[] = [], deployer = {}) {
  const files = { 'web.yaml': flux('web', './web'), 'web/data.yaml': declared };
  const tree = { ...files, 'web/others.yaml': [configMap('web/other'), ...others] };
  return (await diffFiles(tree, { 'web/data.yaml': undefined }, [flux('web', './web', deployer), ...live])).found;
}

test.each<[string, object[] | undefined, object, string[]]>([
  ['nothing records who set it', undefined, {}, DATA_LOST],
  ['the deployer set it', [holds('kustomize-controller', { ...ANNOTATION, ...CLASS })], {}, DATA_LOST],
  ['the last apply set it', undefined, lastApplied({ [PRUNE]: 'disabled' }), DATA_LOST],
  ['another manager set it', [holds('kustomize-controller', CLASS), holds('backup', ANNOTATION)], {}, []],
  ['the last apply did not set it', undefined, lastApplied({}), []],
])('a protection that only the capture has, when %s', async (_, managedFields, more, found) => {
  const spec = { storageClassName: 'fast' };
  const live = boundClaim({ ...fluxLabels('web'), managedFields, annotations: { [PRUNE]: 'disabled', ...more } }, spec);
  expect(await remove(volumeClaim('web/data', spec), live)).toEqual(found);
});

test('a deployer that has been told to prune since the capture', async () => {
  expect(await remove(volumeClaim('web/data'), boundClaim(fluxLabels('web')), [], { prune: false })).toEqual(DATA_LOST);
});

test.each([
  ['Retain', 'Delete', DATA_LOST],
  ['Delete', 'Retain', DATA_LOST],
  ['Retain', 'Retain', []],
])('a volume whose policy is %s in the capture and %s in its manifest', async (live, declared, found) => {
  const volume = (persistentVolumeReclaimPolicy: string) =>
    manifest('v1', 'PersistentVolume', 'disk', {
      spec: { persistentVolumeReclaimPolicy, claimRef: { namespace: 'web', name: 'data' } },
    });
  const claim = volumeClaim('web/data', { volumeName: 'disk' });
  expect(await remove(claim, [stored(claim, fluxLabels('web')), volume(live)], [volume(declared)])).toEqual(found);
});
