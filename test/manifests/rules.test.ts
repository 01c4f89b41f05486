import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { REPOSITORY_RULES } from '../../src/analyzers/rules/repository.js';
import { buildGraph } from '../../src/controllers/index.js';
import { load } from '../../src/loaders/load.js';
import { argo, configMap, flux, manifest, writeTree, type Files } from './support.js';

async function reportsOn(path: string) {
  const graph = buildGraph(await load([path]));
  return REPOSITORY_RULES.flatMap((rule) =>
    [...rule.check(graph)].map((report) => `${report.severity ?? rule.severity} ${rule.id} ${report.object?.id}`),
  );
}

const x = configMap('web/x');
const base = { 'base/x.yaml': x };
const overlay = (settings = {}) => ({ resources: ['../../base'], ...settings });
const listedBase = { ...base, 'base/kustomization.yaml': { resources: ['x.yaml'] } };
const remote = (name: string) => ({ kubeConfig: { secretRef: { name } } });

const REPORTED: Record<string, [string, Files]> = {
  'twice in one file': ['error duplicate-object', { 'a.yaml': [x, x] }],
  'twice in one folder that nothing builds': ['warning duplicate-object', { 'a.yaml': x, 'b.yaml': x }],
  'twice below one path': [
    'error duplicate-object',
    { 'flux/a.yaml': flux('a', './base'), ...base, 'base/deep/y.yaml': x },
  ],
  'twice in a base, once for all its overlays': [
    'error duplicate-object',
    {
      ...base,
      'base/y.yaml': x,
      'base/kustomization.yaml': { resources: ['x.yaml', 'y.yaml'] },
      'overlays/a/kustomization.yaml': overlay(),
      'overlays/b/kustomization.yaml': overlay(),
    },
  ],
  'two that a namespace makes one': [
    'error duplicate-object',
    {
      'k/kustomization.yaml': { namespace: 'web', resources: ['a.yaml'] },
      'k/a.yaml': [configMap('one/x'), configMap('two/x')],
    },
  ],
  'nested paths': [
    'error rival-deployers',
    {
      'clusters/a/all.yaml': [flux('all', './apps'), flux('one', './apps/one')],
      'apps/one/x.yaml': [x, configMap('web/y')],
    },
  ],
  'two files with one object, under two Applications': [
    'error rival-deployers',
    { 'apps/all.yaml': [argo('a', { path: 'a' }), argo('b', { path: 'b' })], 'a/x.yaml': x, 'b/x.yaml': x },
  ],
  'Flux and an Application that it applies': [
    'error rival-deployers',
    {
      'clusters/a/all.yaml': [flux('root', './clusters/a'), flux('a', './base'), argo('b', { path: 'base' })],
      ...base,
    },
  ],
  'two tools, with no sign of their clusters': [
    'warning rival-deployers',
    { 'flux/a.yaml': flux('a', './base'), 'argo/b.yaml': argo('b', { path: 'base' }), ...base },
  ],
};

const SILENT: Record<string, Files> = {
  'overlays of one base, and their patches': {
    ...listedBase,
    'overlays/a/kustomization.yaml': overlay({ patches: [{ path: 'x.yaml' }] }),
    'overlays/a/x.yaml': x,
    'overlays/b/kustomization.yaml': overlay(),
  },
  'namesakes in two folders': { 'a/x.yaml': x, 'b/x.yaml': x },
  'a file for each cluster': { 'clusters/a.yaml': x, 'clusters/b.yaml': x },
  'a hook with the name of an ordinary object': {
    'a.yaml': [x, configMap('web/x', {}, { annotations: { 'helm.sh/hook': 'pre-install' } })],
  },
  'one name in two groups': { 'a.yaml': [x, manifest('example.org/v1', 'ConfigMap', 'web/x')] },
  'two clusters that deploy one base': {
    'clusters/a/apps.yaml': flux('apps-a', './base'),
    'clusters/b/apps.yaml': flux('apps-b', './base'),
    ...base,
  },
  'two bootstrapped folders': {
    'east/all.yaml': [flux('east', './east'), flux('a', './base')],
    'west/all.yaml': [flux('west', './west'), flux('b', './base')],
    ...base,
  },
  'two kubeconfigs': { 'hub/all.yaml': [flux('a', './base', remote('a')), flux('b', './base', remote('b'))], ...base },
  'two destinations': {
    'apps/all.yaml': ['a', 'b'].map((name) => argo(name, { path: 'base' }, { destination: { name } })),
    ...base,
  },
  'two target namespaces': {
    'flux/all.yaml': ['a', 'b'].map((name) => flux(name, './base', { targetNamespace: name })),
    ...base,
  },
  'a name that a variable decides': {
    'flux/all.yaml': [flux('a', './base'), flux('b', './base')],
    'base/x.yaml': configMap('web/${tenant}'),
  },
  'a deployer that its kustomization no longer lists': {
    'clusters/a/kustomization.yaml': { resources: ['new.yaml'] },
    'clusters/a/new.yaml': flux('new', './base'),
    'clusters/a/old.yaml': flux('old', './base'),
    ...base,
  },
  'a hub that bootstraps a spoke': {
    'clusters/hub/spoke.yaml': flux('spoke', './clusters/spoke', remote('spoke')),
    'clusters/spoke/all.yaml': [flux('flux-system', './clusters/spoke'), x],
  },
  'a later source of one Application': {
    'apps/a.yaml': argo('a', {}, { sources: [{ path: 'base' }, { path: 'more' }] }),
    ...base,
    'more/x.yaml': x,
  },
};

test.each(Object.entries(REPORTED))('reported: %s', async (_, [expected, files]) => {
  expect(await reportsOn(writeTree(files))).toEqual([`${expected} ConfigMap/web/x`]);
});

test.each(Object.entries(SILENT))('silent: %s', async (_, files) => {
  expect(await reportsOn(writeTree(files))).toEqual([]);
});

describe.skipIf(!existsSync('../shared'))('working repositories', () => {
  test.each(['public/gitops-manifests.tar.gz', 'captures/healthy/manifests'])('%s is clean', async (path) => {
    expect(await reportsOn(`../shared/${path}`)).toEqual([]);
  });
});
