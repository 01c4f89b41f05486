import { expect, test } from 'vitest';
import { load } from '../../src/loaders/load.js';
import { configMap, manifest, writeTree, type Files } from '../manifests/support.js';

const chainsaw = (...operations: object[]) =>
  manifest('chainsaw.kyverno.io/v1alpha1', 'Test', 'test', { spec: { steps: [{ try: operations }] } });

async function configMapsIn(files: Files) {
  const { objects } = await load([writeTree(files)]);
  return objects.filter(({ kind }) => kind === 'ConfigMap').map(({ name }) => name);
}

test("of a Chainsaw test's folder, only what it applies with success is a manifest", async () => {
  const refused = { file: 'bad.yaml', expect: [{ check: { '($error != null)': true } }] };
  const operations = [{ apply: { file: 'good.yaml' } }, { assert: { file: 'good.yaml' } }, { apply: refused }];
  const files = {
    'e2e/chainsaw-test.yaml': chainsaw(...operations, { assert: { file: '../shared/ready-*.yaml' } }),
    'e2e/good.yaml': configMap('good'),
    'e2e/bad.yaml': configMap('bad'),
    'e2e/unused.yaml': configMap('unused'),
    'shared/ready-1.yaml': configMap('pattern'),
    'shared/other.yaml': configMap('other'),
  };
  expect(await configMapsIn(files)).toEqual(['good', 'other']);
});

test('a test that only asserts leaves the manifests beside it alone', async () => {
  const files = {
    'chainsaw-test.yaml': chainsaw({ assert: { file: 'a.yaml' } }),
    'a.yaml': configMap('a'),
    'b.yaml': configMap('b'),
  };
  expect(await configMapsIn(files)).toEqual(['b']);
});

test("kuttl's numbered assertions are patterns", async () => {
  const files = {
    '00-install.yaml': configMap('a'),
    '00-assert.yaml': configMap('b'),
    '01-errors.yaml': configMap('c'),
  };
  expect(await configMapsIn(files)).toEqual(['a']);
});
