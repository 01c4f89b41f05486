import { expect, test } from 'vitest';
import { brokenBuild } from '../../../src/analyzers/rules/broken-build.js';
import { argo, configMap, flux, helmRelease, reportsOf, type Files } from '../../manifests/support.js';

const working = { 'flux/apps.yaml': flux('apps', './apps'), 'apps/x.yaml': configMap('web/x') };
const broken = { resources: ['gone.yaml'] };
const workingArgo = { 'argocd/web.yaml': argo('web', { path: 'web' }), 'web/x.yaml': configMap('x') };

const REPORTED: Record<string, [severity: string, key: string, Files]> = {
  'a missing resource': ['error', 'apps/gone.yaml', { ...working, 'apps/kustomization.yaml': broken }],
  'a wrong path beside a right one of the same source': [
    'error',
    'aps',
    { ...working, 'flux/b.yaml': flux('b', './aps') },
  ],
  'a wrong path of an Application': ['error', 'wbe', { ...workingArgo, 'argocd/b.yaml': argo('b', { path: 'wbe' }) }],
  'a wrong path to a chart': [
    'error',
    'charts/gone',
    { ...working, 'apps/r.yaml': helmRelease('flux-system/r', './charts/gone') },
  ],
  'an overlay, where there is no deployer': ['error', 'k/gone.yaml', { 'k/kustomization.yaml': broken }],
  'a base, once for all its overlays': [
    'error',
    'base/gone.yaml',
    {
      'base/kustomization.yaml': broken,
      'a/kustomization.yaml': { resources: ['../base'] },
      'b/kustomization.yaml': { resources: ['../base'] },
    },
  ],
  'an overlay that no deployer reads': ['note', 'old/gone.yaml', { ...working, 'old/kustomization.yaml': broken }],
  'a deployer that its kustomization leaves out': [
    'note',
    'gone',
    {
      ...workingArgo,
      'argocd/kustomization.yaml': { resources: ['web.yaml'] },
      'argocd/b.yaml': argo('b', { path: 'gone' }),
    },
  ],
  'a misspelt field that Flux drops': [
    'warning',
    'apps/kustomization.yaml field patchs',
    { ...working, 'apps/kustomization.yaml': { resources: ['x.yaml'], patchs: [] } },
  ],
};

const SILENT: Record<string, Files> = {
  'a path in another repository': {
    ...workingArgo,
    'argocd/b.yaml': argo('b', { path: 'gone', repoURL: 'https://git.example.org/other' }),
  },
  'a path at another revision': {
    ...workingArgo,
    'argocd/b.yaml': argo('b', { path: 'gone', targetRevision: 'v1.0.0' }),
  },
  'a path in another source': {
    ...working,
    'flux/b.yaml': flux('b', './gone', { sourceRef: { kind: 'GitRepository', name: 'other' } }),
  },
  'a path with an unknown variable': { ...working, 'flux/b.yaml': flux('b', './apps/${env}') },
  'a folder with no manifest in it': { ...working, 'flux/b.yaml': flux('b', './docs'), 'docs/README.md': 'Soon.\n' },
  'a patch for an object that the deployer adds as a component': {
    'flux/apps.yaml': flux('apps', './apps', { components: ['../extra'] }),
    'apps/kustomization.yaml': { patches: [{ patch: JSON.stringify(configMap('y')) }] },
    'extra/kustomization.yaml': { kind: 'Component', resources: ['y.yaml'] },
    'extra/y.yaml': configMap('y'),
  },
};

test.each(Object.entries(REPORTED))('reported: %s', async (_, [severity, key, files]) => {
  expect(await reportsOf(brokenBuild, files)).toMatchObject([{ severity, key }]);
});

test.each(Object.entries(SILENT))('silent: %s', async (_, files) => {
  expect(await reportsOf(brokenBuild, files)).toEqual([]);
});

test("a deployer's own patch is reported at its line in the deployer", async () => {
  const patches = [{ target: { name: 'x' }, patch: '- {op: remove, path: /data/a}' }];
  const [report] = await reportsOf(brokenBuild, { ...working, 'flux/apps.yaml': flux('apps', './apps', { patches }) });
  expect(report!.source).toEqual({ file: expect.stringMatching(/flux\/apps.yaml$/), line: 13 });
  expect(report!.message).toContain('cannot remove /data/a in ConfigMap web/x');
});
