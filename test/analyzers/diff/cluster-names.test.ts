import { expect, test } from 'vitest';
import { configMap, flux, type Files } from '../../manifests/support.js';
import { diffFiles, volumeClaim } from './support.js';

const cluster = (name: string): Files => ({
  [`clusters/${name}/all.yaml`]: [flux('root', `./clusters/${name}`), flux('web', `./web/${name}`)],
  [`web/${name}/kustomization.yaml`]: { resources: ['../base'] },
});
const files = {
  ...cluster('production'),
  ...cluster('staging'),
  'web/base/kustomization.yaml': { resources: ['data.yaml', 'other.yaml'] },
  'web/base/data.yaml': volumeClaim('web/data'),
  'web/base/other.yaml': configMap('web/other'),
};
const BOTH = ['clusters/production', 'clusters/staging'];
const FROM_BASE = { 'web/base/kustomization.yaml': { resources: ['other.yaml'] } };

test('a loss in one cluster names that cluster', async () => {
  const { findings, changes } = await diffFiles(files, { 'web/staging/kustomization.yaml': { resources: [] } });
  expect(findings).toMatchObject([
    { clusters: ['clusters/staging'], message: expect.stringMatching(/^In clusters\/staging: /) },
  ]);
  expect(changes.map((change) => change.cluster)).toEqual(['clusters/staging', 'clusters/staging']);
});

test.each([
  ['a loss', FROM_BASE],
  ['a broken build', { 'web/base/data.yaml': undefined }],
])('%s in a shared base is one finding that names every cluster', async (_, edits) => {
  expect((await diffFiles(files, edits)).findings).toMatchObject([{ clusters: BOTH }]);
});

test.each([
  [['staging'], 'blocked'],
  [['staging', 'clusters/prod*'], 'passed'],
])('with waivers for %j the loss in both clusters is %s', async (clusters, verdict) => {
  const waivers = clusters.map((name) => ({ rule: 'merge-destroys-data', cluster: name, reason: 'It is empty.' }));
  expect((await diffFiles(files, FROM_BASE, undefined, { policy: { waivers } })).verdict).toBe(verdict);
});
