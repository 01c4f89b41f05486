import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, json, run } from '../../support/cli.js';

const cluster = (uid: string, policy: string) =>
  JSON.stringify({
    apiVersion: 'v1',
    kind: 'List',
    items: [
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'kube-system', uid } },
      {
        apiVersion: 'v1',
        kind: 'PersistentVolume',
        metadata: { name: 'disk', uid: `${uid}-disk` },
        spec: { persistentVolumeReclaimPolicy: policy, claimRef: { namespace: 'web', name: 'data' } },
      },
    ],
  });

test('lists the risks of a fleet in one order, with the cluster of each', async () => {
  const cwd = folderWith({ 'east.json': cluster('a', 'Retain'), 'west.json': cluster('b', 'Delete') });
  const answer = await json(['risks', 'east.json', 'west.json'], { cwd });
  expect(answer.risks).toMatchObject([
    { cluster: 'west', destroyedBy: ['PersistentVolume/disk'] },
    { cluster: 'east', destroyedBy: [] },
  ]);
  const { stdout } = await run(['risks', 'east.json', 'west.json', '-o', 'csv'], { cwd });
  expect(stdout.split('\n').map((line) => line.split(',')[0])).toEqual(['cluster', 'west', 'east', '']);
});

test('a redacted copy of a damaged capture still says that data may be missing', async () => {
  const cwd = folderWith({
    'dump/a.yaml': readFileSync('samples/postmortem/before.yaml', 'utf8'),
    'dump/b.yaml': 'apiVersion: v1\nkind: Pod\nmetadata: {name: [\n',
  });
  await run(['redact', 'dump', '--out', 'copy.yaml'], { cwd });
  expect((await json(['risks', 'copy.yaml'], { cwd })).caveats).toContain('Part of the input could not be read.');
});
