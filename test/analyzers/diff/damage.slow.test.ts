import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withValue } from '../../../src/manifests/edit.js';
import { argo, configMap, flux, manifest } from '../../manifests/support.js';
import { boundClaim, diffFiles, fluxLabels, volumeClaim } from './support.js';

const patches = [{ target: { name: 'a' }, patch: '[{"op": "add", "path": "/data/b", "value": "1"}]' }];
const properties = { spec: { type: 'object', required: ['a'], properties: { a: { type: 'string', enum: ['x'] } } } };
const FILES = {
  'flux/web.yaml': flux('web', './web', { patches, components: ['../part'], postBuild: { substitute: { a: 'b' } } }),
  'argo/app.yaml': argo('app', { path: 'defs', directory: { recurse: true, include: '*.yaml' } }),
  'web/kustomization.yaml': {
    resources: ['a.yaml', 'data.yaml'],
    patches,
    images: [{ name: 'a' }],
    labels: [{ pairs: {} }],
  },
  'web/a.yaml': configMap('web/a', { a: '${a}' }),
  'web/data.yaml': volumeClaim('web/data', { resources: { requests: { storage: '1Gi' } } }),
  'part/kustomization.yaml': { kind: 'Component', namePrefix: '' },
  'defs/crd.yaml': manifest('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'sites.kro.run', {
    spec: {
      group: 'kro.run',
      names: { kind: 'Site' },
      versions: [{ name: 'v1', schema: { openAPIV3Schema: { properties } } }],
    },
  }),
  'defs/rgd.yaml': manifest('kro.run/v1alpha1', 'ResourceGraphDefinition', 'site', {
    spec: {
      schema: { kind: 'Site', spec: { a: 'string' } },
      resources: [{ id: 'one', forEach: [{ n: '${[schema.spec.a]}' }], template: configMap('${n}') }],
    },
  }),
  'defs/site.yaml': manifest('kro.run/v1', 'Site', 'app/site', { spec: { a: 'x' } }),
  'defs/version.yaml': manifest('kudo.dev/v1beta1', 'OperatorVersion', 'app/one', {
    spec: { parameters: [{ name: 'A', trigger: 'deploy' }], plans: { deploy: {} } },
  }),
  'defs/instance.yaml': manifest('kudo.dev/v1beta1', 'Instance', 'app/one', {
    spec: { operatorVersion: { name: 'one' }, parameters: { A: '1' } },
  }),
};
const LIVE = [
  ...boundClaim(fluxLabels('web')),
  FILES['defs/rgd.yaml'],
  FILES['defs/site.yaml'],
  FILES['defs/instance.yaml'],
];

function pathsIn(value: unknown, path: (string | number)[]): (string | number)[][] {
  if (typeof value !== 'object' || value === null) return [path];
  const inner = Object.entries(value).flatMap(([key, each]) =>
    pathsIn(each, [...path, Array.isArray(value) ? Number(key) : key]),
  );
  return path.length > 1 ? [path, ...inner] : inner;
}

test('a value of the wrong type, anywhere, still gets an answer, with each change in it once', async () => {
  const junk = fc.constantFrom(null, 7, true, '', '../..', '(', '__proto__', [], [null], [[1]], {}, { a: null });
  const property = fc.asyncProperty(fc.constantFrom(...pathsIn(FILES, [])), junk, async (path, value) => {
    const edited = withValue(FILES as never, path, value as never) as typeof FILES;
    const { changed } = await diffFiles(FILES, edited, LIVE);
    expect(new Set(changed).size).toBe(changed.length);
  });
  await fc.assert(property, { numRuns: 150, seed: 1 });
});
