import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';
import { inventory, KS, kustomization, source } from './support.js';

const SET = 'ResourceSet.fluxcd.controlplane.io/shop/web';

it.each([
  ['flags', []],
  ['absent', [`error missing-dependency ${SET}`]],
])("looks for a ResourceSet's dependency %s under the kind that the reference gives", async (name, expected) => {
  const dependsOn = [{ apiVersion: 'v1', kind: 'ConfigMap', namespace: 'shop', name }];
  const { findings } = await cluster([object(SET, { spec: { dependsOn } }), object('ConfigMap/shop/flags')]);
  expect(findings()).toEqual(expected);
});

it.each([
  [true, []],
  [false, [`error missing-dependency ${KS}`]],
])('with optional: %s, an absent ConfigMap of variables gives %j', async (optional, expected) => {
  const postBuild = { substituteFrom: [{ kind: 'ConfigMap', name: 'variables', optional }] };
  const { findings } = await cluster([source(), kustomization({ postBuild }, inventory())]);
  expect(findings()).toEqual(expected);
});
