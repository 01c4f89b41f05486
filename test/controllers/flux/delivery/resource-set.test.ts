import { expect, test } from 'vitest';
import { buildsOf, chains, configMap, flux, manifest } from '../../../manifests/support.js';

const operator = (kind: string, name: string, spec: object, metadata = {}) =>
  manifest('fluxcd.controlplane.io/v1', kind, `flux-system/${name}`, { spec }, metadata);
const setOf = (spec: object, ...others: object[]) => ({
  'set.yaml': [operator('ResourceSet', 'set', spec), ...others],
});
const provider = (name: string, type: string, defaultValues = {}) =>
  operator('ResourceSetInputProvider', name, { type, defaultValues }, { labels: { use: 'yes' } });
const perTenant = configMap('web/<< inputs.tenant >>');

test('follows the Kustomizations that it makes', async () => {
  const files = {
    ...setOf({ inputs: [{ app: 'a' }], resources: [flux('<< inputs.app >>', './apps/<< inputs.app >>')] }),
    'apps/a/x.yaml': configMap('web/x'),
    'apps/b/y.yaml': configMap('web/y'),
  };
  expect(await chains(files)).toEqual(['web/x < a < set', 'web/y']);
});

test('makes an object once, and leaves out one that is disabled', async () => {
  const annotations = { 'fluxcd.controlplane.io/reconcile': '<< if inputs.keep >>enabled<< else >>disabled<< end >>' };
  const inputs = [
    { tenant: 'a', keep: true },
    { tenant: 'b', keep: false },
  ];
  const resources = [configMap('web/shared'), configMap('web/<< inputs.tenant >>', {}, { annotations })];
  expect(await chains(setOf({ inputs, resources }))).toEqual(['web/a < set', 'web/shared < set']);
});

test('fills in the text of a step, with the types that YAML gives', async () => {
  const resourcesTemplate = `<<- range $name := inputs.names >>
---
apiVersion: example.org/v1
kind: Widget
metadata: {name: << slugify $name >>, namespace: << inputs.provider.namespace >>}
spec:
  size: << inputs.size | int >>
  <<- inputs.more | toYaml | nindent 2 >>
<<- end >>`;
  const inputs = [{ names: ['Big One'], size: '3', more: { a: 1 } }];
  const { objects } = await buildsOf(setOf({ inputs, steps: [{ name: 'first', resourcesTemplate }] }));
  expect(objects.map(({ id, body }) => [id, body.spec])).toEqual([
    ['Widget.example.org/flux-system/big-one', { size: 3, a: 1 }],
  ]);
});

test('a key that an input lacks stops the build', async () => {
  const built = await buildsOf(setOf({ inputs: [{ tenant: 'a' }, { other: 'b' }], resources: [perTenant] }));
  expect(built).toMatchObject({ objects: [], failures: ['its template reads tenant, which an input does not have'] });
});

test('takes inputs from static providers, by name or by label', async () => {
  for (const entry of [{ name: 'one' }, { selector: { matchLabels: { use: 'yes' } } }]) {
    const files = setOf({ inputsFrom: [entry], resources: [perTenant] }, provider('one', 'Static', { tenant: 'a' }));
    expect(await chains(files)).toEqual(['web/a < set']);
  }
});

test('permutes the inputs of providers', async () => {
  const spec = {
    inputStrategy: { name: 'Permute' },
    inputs: [{ app: 'a' }, { app: 'b' }],
    inputsFrom: [{ name: 'the-zone' }],
    resources: [configMap('web/<< inputs.set.app >>-<< inputs.the_zone.name >>')],
  };
  const files = setOf(spec, provider('the-zone', 'Static', { name: 'east' }));
  expect(await chains(files)).toEqual(['web/a-east < set', 'web/b-east < set']);
});

test('one input stands in for those of a provider that needs a network', async () => {
  const files = setOf({ inputsFrom: [{ name: 'pulls' }], resources: [perTenant] }, provider('pulls', 'GitHubBranch'));
  expect(await buildsOf(files)).toMatchObject({
    objects: [{ name: '${tenant}' }],
    gaps: ['its input provider pulls cannot be run offline'],
    failures: [],
  });
});
