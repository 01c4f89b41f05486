import { describe, expect, it } from 'vitest';
import { boundClaim, diffFiles, fluxLabels, stored, volumeClaim } from '../../analyzers/diff/support.js';
import { manifest } from '../../manifests/support.js';
import { helmRecord } from '../../support/objects.js';
import { inventory } from './support.js';

const VOLUME = 'deleted PersistentVolume/disk';
const settings = (name: string) => manifest('v1', 'ConfigMap', `web/${name}`, {});

describe('a volume claim that moves between Kustomizations', () => {
  const kustomization = (name: string, spec: object = {}, status?: object) =>
    manifest('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', `flux-system/${name}`, {
      spec: { path: `./${name}`, prune: true, sourceRef: { kind: 'GitRepository', name: 'fleet' }, ...spec },
      status,
    });
  const after = (name: string, more = {}) => ({ dependsOn: [{ name, ...more }] });
  const move = (old: object, next: object, middle: object = {}) =>
    diffFiles(
      {
        'clusters/a/all.yaml': [kustomization('old', old), kustomization('new', next), kustomization('middle', middle)],
        'old/all.yaml': [volumeClaim('web/data'), settings('old')],
        'new/all.yaml': [settings('new')],
        'middle/all.yaml': [settings('middle')],
      },
      { 'old/all.yaml': [settings('old')], 'new/all.yaml': [volumeClaim('web/data'), settings('new')] },
      [
        kustomization('old', old, inventory('web_data__PersistentVolumeClaim')),
        kustomization('new', next, inventory()),
        kustomization('middle', middle, inventory()),
        ...boundClaim(fluxLabels('old')),
      ],
    );

  it.each([
    ['the old one depends on the new one', after('new'), {}, {}, undefined],
    ['it does so through another', after('middle'), {}, after('new'), undefined],
    ['the new one depends on the old one', {}, after('old'), {}, 'merge-destroys-data'],
    ['neither depends on the other', {}, {}, {}, 'merge-risks-data'],
    ['a readyExpr replaces the check of the revision', after('new', { readyExpr: 'true' }), {}, {}, 'merge-risks-data'],
  ])('when %s', async (_, old, next, middle, rule) => {
    const { findings, gone } = await move(old, next, middle);
    expect(findings.map((finding) => finding.rule)).toEqual(rule ? [rule] : []);
    expect(gone.includes(VOLUME)).toBe(rule === 'merge-destroys-data');
  });

  it('is not pruned while an update in the same apply is refused', async () => {
    const other = (storageClassName: string) => volumeClaim('web/other', { storageClassName });
    const { gone, found } = await diffFiles(
      { 'clusters/a/all.yaml': [kustomization('old')], 'old/all.yaml': [volumeClaim('web/data'), other('slow')] },
      { 'old/all.yaml': [other('fast')] },
      [
        kustomization('old', {}, inventory('web_data__PersistentVolumeClaim', 'web_other__PersistentVolumeClaim')),
        ...boundClaim(fluxLabels('old')),
        stored(other('slow'), fluxLabels('old')),
      ],
    );
    expect(gone).toEqual([]);
    expect(found).toEqual(['error refused-update PersistentVolumeClaim/web/other']);
  });
});

describe('a changed HelmRelease', () => {
  const chart = (name: string, version = '1.0.0') => ({
    chart: { spec: { chart: name, version, sourceRef: { kind: 'HelmRepository', name: 'charts' } } },
  });
  const helmRelease = (spec: object, status?: object) =>
    manifest('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'web/db', { spec: { ...chart('postgres'), ...spec }, status });
  const hook = manifest('batch/v1', 'Job', 'web/migrate', {}, { annotations: { 'helm.sh/hook': 'pre-upgrade' } });
  const record = helmRecord('web/db', 1, {
    manifest: JSON.stringify(volumeClaim('web/data')),
    hooks: [{ manifest: JSON.stringify(hook), events: ['pre-upgrade'] }],
  });
  const change = (spec: object, more: object[] = []) =>
    diffFiles({ 'db.yaml': [helmRelease({})] }, { 'db.yaml': [helmRelease(spec), ...more] }, [
      helmRelease({}, { history: [{ name: 'db', namespace: 'web', chartName: 'postgres' }] }),
      record,
      hook,
      ...boundClaim(),
    ]);

  it.each([
    [chart('postgres-ha'), true],
    [{ releaseName: 'orders' }, true],
    [{ storageNamespace: 'flux-system' }, true],
    [{ releaseName: 'db' }, false],
    [chart('postgres', '2.0.0'), false],
    [{ ...chart('postgres-ha'), upgrade: { chartNameChangeStrategy: 'InPlaceUpdate' } }, false],
  ])('with %j destroys its volume: %s', async (spec, destroys) => {
    expect((await change(spec)).gone.includes(VOLUME)).toBe(destroys);
  });

  it.each([
    ['postgres', []],
    ['mysql', ['warning merge-risks-data HelmRelease/web/db']],
  ])('that moves to the OCI chart %s gives %j', async (name, expected) => {
    const repository = manifest('source.toolkit.fluxcd.io/v1', 'OCIRepository', 'web/db', {
      spec: { url: `oci://registry.example.org/charts/${name}` },
    });
    const { found } = await change({ chart: undefined, chartRef: { kind: 'OCIRepository', name: 'db' } }, [repository]);
    expect(found.filter((finding) => finding.includes('-data '))).toEqual(expected);
  });

  it.each([
    [{ values: { replicas: 2 } }, ['recreated Job/web/migrate']],
    [{ values: { replicas: 2 }, upgrade: { disableHooks: true } }, []],
    [{ interval: '1h' }, []],
  ])('with %j replaces the hooks %j', async (spec, expected) => {
    expect((await change(spec)).gone).toEqual(expected);
  });
});
