import { expect, test } from 'vitest';
import { rivalDeployers } from '../../../src/analyzers/rules/rival-deployers.js';
import { argo, configMap, flux, manifest, reportsOf, type Files } from '../../manifests/support.js';

const x = configMap('web/x');
const base = { 'base/x.yaml': x };
const remote = (name: string) => ({ kubeConfig: { secretRef: { name } } });

const REPORTED: Record<string, [string, Files]> = {
  'nested paths': [
    'error',
    {
      'clusters/a/all.yaml': [flux('all', './apps'), flux('one', './apps/one')],
      'apps/one/x.yaml': [x, configMap('web/y')],
    },
  ],
  'two files with one object, under two Applications': [
    'error',
    { 'apps/all.yaml': [argo('a', { path: 'a' }), argo('b', { path: 'b' })], 'a/x.yaml': x, 'b/x.yaml': x },
  ],
  'Flux and an Application that it applies': [
    'error',
    {
      'clusters/a/all.yaml': [flux('root', './clusters/a'), flux('a', './base'), argo('b', { path: 'base' })],
      ...base,
    },
  ],
  'two tools, with no sign of their clusters': [
    'warning',
    { 'flux/a.yaml': flux('a', './base'), 'argo/b.yaml': argo('b', { path: 'base' }), ...base },
  ],
};

const SILENT: Record<string, Files> = {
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

test.each(Object.entries(REPORTED))('reported: %s', async (_, [severity, files]) => {
  expect(await reportsOf(rivalDeployers, files)).toMatchObject([{ severity, object: { id: 'ConfigMap/web/x' } }]);
});

test.each(Object.entries(SILENT))('silent: %s', async (_, files) => {
  expect(await reportsOf(rivalDeployers, files)).toEqual([]);
});

test.each([
  ['a warning if the copies agree', {}, 'warning', 'are the same'],
  [
    'an error that names the field if they do not',
    { annotations: { prune: 'disabled' } },
    'error',
    'differ in metadata.annotations.prune',
  ],
])('a shared Namespace is %s', async (_, metadata, severity, words) => {
  const files = {
    'clusters/a/all.yaml': [flux('a', './a'), flux('b', './b')],
    'a/all.yaml': manifest('v1', 'Namespace', 'web'),
    'b/all.yaml': manifest('v1', 'Namespace', 'web', {}, metadata),
  };
  const [report] = await reportsOf(rivalDeployers, files);
  expect(report).toMatchObject({ severity, message: expect.stringContaining(words) });
  expect(report!.message).toContain('b/all.yaml:1');
});
