import { expect, test } from 'vitest';
import { duplicateObject } from '../../../src/analyzers/rules/duplicate-object.js';
import { argo, configMap, flux, manifest, reportsOf, type Files } from '../../manifests/support.js';

const x = configMap('web/x');
const base = { 'base/x.yaml': x };
const overlay = (settings = {}) => ({ resources: ['../../base'], ...settings });
const listedBase = { ...base, 'base/kustomization.yaml': { resources: ['x.yaml'] } };

const REPORTED: Record<string, [string, Files]> = {
  'twice in one file': ['error', { 'a.yaml': [x, x] }],
  'twice in one folder that nothing builds': ['warning', { 'a.yaml': x, 'b.yaml': x }],
  'twice below one path': ['error', { 'flux/a.yaml': flux('a', './base'), ...base, 'base/deep/y.yaml': x }],
  'twice in a base, once for all its overlays': [
    'error',
    {
      ...base,
      'base/y.yaml': x,
      'base/kustomization.yaml': { resources: ['x.yaml', 'y.yaml'] },
      'overlays/a/kustomization.yaml': overlay(),
      'overlays/b/kustomization.yaml': overlay(),
    },
  ],
  'two that a namespace makes one': [
    'error',
    {
      'k/kustomization.yaml': { namespace: 'web', resources: ['a.yaml'] },
      'k/a.yaml': [configMap('one/x'), configMap('two/x')],
    },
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
  'a later source of one Application': {
    'apps/a.yaml': argo('a', {}, { sources: [{ path: 'base' }, { path: 'more' }] }),
    ...base,
    'more/x.yaml': x,
  },
};

test.each(Object.entries(REPORTED))('reported: %s', async (_, [severity, files]) => {
  expect(await reportsOf(duplicateObject, files)).toMatchObject([{ severity, object: { id: 'ConfigMap/web/x' } }]);
});

test.each(Object.entries(SILENT))('silent: %s', async (_, files) => {
  expect(await reportsOf(duplicateObject, files)).toEqual([]);
});
