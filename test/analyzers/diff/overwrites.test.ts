import { describe, expect, it } from 'vitest';
import { manifest } from '../../manifests/support.js';
import { helmRecord, writer } from '../../support/objects.js';
import { diffFiles, stored } from './support.js';

describe('an edit by hand to an object of a Helm release', () => {
  const config = (name: string, host: string) => manifest('v1', 'ConfigMap', `web/${name}`, { data: { host } });
  const released = (object: object, ...managers: string[]) =>
    stored(object, {
      labels: { 'app.kubernetes.io/managed-by': 'Helm' },
      annotations: { 'meta.helm.sh/release-name': 'api', 'meta.helm.sh/release-namespace': 'web' },
      managedFields: [writer('helm', ['metadata.labels']), ...managers.map((each) => writer(each, ['data.host']))],
    });
  const before = { 'edited.yaml': config('edited', 'db'), 'other.yaml': config('other', 'a') };
  const live = [
    helmRecord('web/api', 1, {
      manifest: Object.values(before)
        .map((each) => JSON.stringify(each))
        .join('\n---\n'),
    }),
    released(config('edited', 'pool'), 'kubectl-edit'),
    released(config('other', 'a')),
  ];

  it('is undone by a change to another object of the release', async () => {
    const { findings } = await diffFiles(before, { 'other.yaml': config('other', 'b') }, live);
    expect(findings).toMatchObject([
      { rule: 'merge-overwrites', related: expect.arrayContaining(['ConfigMap/web/edited']) },
    ]);
  });

  it.each([
    ['takes the edit over', { 'edited.yaml': config('edited', 'pool') }],
    ['changes that very field', { 'edited.yaml': config('edited', 'new') }],
    ['leaves the release alone', { 'new.yaml': config('new', 'x') }],
  ])('is not reported if the merge %s', async (_, edits) => {
    expect((await diffFiles(before, edits, live)).found).toEqual([]);
  });
});

describe('a KUDO parameter', () => {
  const TEMPLATE = `apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ .Name }}
spec:
  volumeClaimTemplates:
  - spec:
      resources:
        requests:
          storage: {{ .Params.DISK }}
  replicas: {{ .Params.NODES }}
`;
  const version = manifest('kudo.dev/v1beta1', 'OperatorVersion', 'web/db-1', {
    spec: {
      parameters: [
        { name: 'DISK', default: '1Gi' },
        { name: 'NODES', default: '1' },
      ],
      templates: { 'server.yaml': TEMPLATE },
      tasks: [{ name: 'server', kind: 'Apply', spec: { resources: ['server.yaml'] } }],
      plans: { deploy: { phases: [{ name: 'main', steps: [{ name: 'server', tasks: ['server'] }] }] } },
    },
  });
  const instance = (parameters: object) =>
    manifest('kudo.dev/v1beta1', 'Instance', 'web/db', { spec: { operatorVersion: { name: 'db-1' }, parameters } });

  it.each([
    [{ DISK: '5Gi' }, ['warning ineffective-change Instance/web/db']],
    [{ DISK: '1Gi' }, []],
    [{ NODES: '3' }, []],
  ])('is reported only if it changes a field that cannot be updated: %j', async (parameters, found) => {
    const result = await diffFiles(
      { 'version.yaml': version, 'db.yaml': instance({}) },
      { 'db.yaml': instance(parameters) },
    );
    expect(result.found).toEqual(found);
  });
});
