import { expect, test } from 'vitest';
import { brokenBuild } from '../../../../src/analyzers/rules/broken-build.js';
import { argo, buildsOf, chains, configMap, manifest, reportsOf, type Files } from '../../../manifests/support.js';

function setOf(generator: object, path: string): Files {
  const { spec } = argo('web', { path }, { destination: { server: '{{server}}', namespace: 'web' } }) as never;
  const template = { metadata: { name: 'web-{{name}}' }, spec };
  return {
    'argocd/set.yaml': manifest('argoproj.io/v1alpha1', 'ApplicationSet', 'argocd/set', {
      spec: { generators: [generator], template },
    }),
    'web/base/kustomization.yaml': { resources: ['a.yaml'] },
    'web/base/a.yaml': configMap('a'),
    'web/east/kustomization.yaml': { resources: ['../base'] },
    'web/west/kustomization.yaml': { resources: ['../base'] },
  };
}
const production = { clusters: { selector: { matchLabels: { tier: 'production' } } } };
const deployers = async (files: Files, options = {}) =>
  (await chains(files, 'ConfigMap', options)).flatMap((chain) => chain.split(' < ')[1] ?? []);

test('a fixed folder is applied to one cluster that stands for all those selected', async () => {
  expect(await deployers(setOf(production, 'web/east'))).toEqual(['web-${tier=production}']);
});

test('each value that the selector accepts is a cluster', async () => {
  const selector = { matchExpressions: [{ key: 'site', operator: 'In', values: ['east'] }] };
  expect(await deployers(setOf({ clusters: { selector } }, 'web/{{metadata.labels.site}}'))).toEqual([
    'web-${site=east}',
  ]);
});

test('the folders that a path can lead to show the clusters, apart from their base', async () => {
  expect(await deployers(setOf(production, 'web/{{name}}'))).toEqual(['web-east', 'web-west']);
  expect(await deployers(setOf({ clusters: {} }, 'web/{{metadata.labels.site}}'))).toEqual([
    'web-${cluster,site=east}',
    'web-${cluster,site=west}',
  ]);
});

test('so do the folders of a Git generator in a matrix', async () => {
  const git = { repoURL: 'https://git.example.org/fleet.git', directories: [{ path: 'sites/{{name}}/*' }] };
  const files = {
    ...setOf({ matrix: { generators: [production, { git }] } }, '{{path}}'),
    'sites/north/web/b.yaml': configMap('b'),
  };
  expect(await deployers(files)).toEqual(['web-north']);
});

test('a merge names clusters, and one whose folder does not exist is no error', async () => {
  const elements = ['east', 'gone'].map((name) => ({ name, 'values.folder': name }));
  const generators = [{ clusters: { ...production.clusters, values: { folder: 'west' } } }, { list: { elements } }];
  const files = setOf({ merge: { mergeKeys: ['name'], generators } }, 'web/{{values.folder}}');
  expect(await deployers(files)).toEqual(['web-${tier=production}', 'web-east']);
  expect(await reportsOf(brokenBuild, files)).toEqual([]);
});

test('a selector that excludes clusters is a gap', async () => {
  const selector = { matchExpressions: [{ key: 'site', operator: 'NotIn', values: ['east'] }] };
  const { gaps } = await buildsOf(setOf({ clusters: { selector } }, 'web/east'));
  expect(gaps).toEqual([expect.stringContaining('site NotIn east')]);
});

test('the clusters of the config are used where the selector matches one', async () => {
  const files = setOf(production, 'web/{{name}}');
  const east = { name: 'east', labels: { tier: 'production' } };
  expect(await deployers(files, { clusters: [east, { name: 'west', labels: {} }] })).toEqual(['web-east']);
  expect(await deployers(files, { clusters: [{ name: 'east', path: 'argocd' }] })).toEqual(['web-east', 'web-west']);
});

test.each([
  ['plugin', 'web-${name}'],
  ['clusterDecisionResource', 'web-${cluster}'],
])('a fixed folder is applied though the %s generator cannot be run', async (type, name) => {
  expect(await deployers(setOf({ [type]: {} }, 'web/east'))).toEqual([name]);
});
