import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { REPOSITORY_RULES } from '../../src/analyzers/rules/repository.js';
import { buildGraph } from '../../src/controllers/index.js';
import { load } from '../../src/loaders/load.js';
import { argo, buildsOf, configMap, flux, graphOf, type Files } from './support.js';

async function filesRead(files: Files) {
  const { tree, filesRead } = (await graphOf(files)).index.repository!;
  return [...filesRead].map((file) => tree.relative(file)).sort();
}

test('knows the files that deployers read, including one that cannot be parsed', async () => {
  const files = {
    'flux/apps.yaml': flux('apps', './apps'),
    'apps/kustomization.yaml': { resources: ['broken.yaml'], configMapGenerator: [{ name: 'a', files: ['a.txt'] }] },
    'apps/broken.yaml': 'apiVersion: v1\nkind: [\n',
    'apps/a.txt': 'a',
    'apps/unlisted.yaml': configMap('x'),
  };
  expect(await filesRead(files)).toEqual([
    'apps/a.txt',
    'apps/broken.yaml',
    'apps/kustomization.yaml',
    'flux/apps.yaml',
  ]);
});

test('without a deployer, no file counts as read by one', async () => {
  expect(await filesRead({ 'kustomization.yaml': { resources: ['x.yaml'] }, 'x.yaml': configMap('x') })).toEqual([]);
});

describe.skipIf(!existsSync('../shared'))('working repositories', () => {
  test.each(['public/gitops-manifests.tar.gz', 'captures/healthy/manifests', 'clusters/older/healthy/manifests'])(
    '%s is clean',
    async (path) => {
      const graph = buildGraph(await load([`../shared/${path}`]));
      const reports = REPOSITORY_RULES.flatMap((rule) => [...rule.check(graph)]);
      expect(reports.filter(({ severity }) => severity !== 'note').map(({ message }) => message)).toEqual([]);
    },
  );
});

describe('paths that only look like this repository', () => {
  const names = Array.from({ length: 12 }, (_, at) => `app${at}`);
  const OWN = Object.fromEntries(
    names.flatMap((name) => [
      [`argocd/${name}.yaml`, argo(name, { path: `apps/${name}` })],
      [`apps/${name}/a.yaml`, configMap('a')],
    ]),
  );

  test.each(['argocd', 'app0'])('another repository that also has the folder %s is not followed', async (path) => {
    const other = argo('other', { repoURL: 'https://git.example.org/private.git', path });
    const graph = await graphOf({ ...OWN, [path === 'app0' ? 'apps/other.yaml' : 'argocd/other.yaml']: other });
    const run = graph.index.repository!.runs.find(({ deployer }) => deployer.name === 'other');
    expect(run?.followedPaths).toEqual([]);
  });

  test('a folder that is missing for a side branch may exist there', async () => {
    const trial = (path: string) => argo(`trial-${path.slice(5)}`, { path, targetRevision: 'trial' });
    const { failures } = await buildsOf({ ...OWN, 'argocd/trial.yaml': [trial('apps/app0'), trial('apps/new')] });
    expect(failures).toEqual([]);
  });
});
