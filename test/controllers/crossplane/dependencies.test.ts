import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';

const COMPOSITION = 'Composition.apiextensions.crossplane.io/queue';
const RELEASE = 'Release.helm.crossplane.io/wiki';
const PROVIDER = 'Provider.pkg.crossplane.io/provider-dns';

const step = (fields) => object(COMPOSITION, { spec: { pipeline: [fields] } });
const environment = (more) => step({ input: { spec: { environmentConfigs: [{ ref: { name: 'eu' } }], ...more } } });
const secretRef = { namespace: 'apps', name: 'login' };
const release = (more) =>
  object(RELEASE, { spec: { forProvider: { valuesFrom: [{ secretKeyRef: { ...secretRef, ...more } }] } } });
const provider = (name) => object(PROVIDER, { spec: { runtimeConfigRef: { name } } });

async function missingFor(subject) {
  const { findings } = await cluster([subject, object('ProviderConfig.helm.crossplane.io/default')]);
  return findings().filter((finding) => finding.includes('missing-dependency'));
}

it.each([
  ['an EnvironmentConfig', environment({})],
  ["a step's Secret", step({ credentials: [{ source: 'Secret', secretRef }] })],
  ["a Release's values", release({})],
  ['a DeploymentRuntimeConfig', provider('irsa')],
])('misses %s', async (_, subject) => {
  expect(await missingFor(subject)).toHaveLength(1);
});

it.each([
  ['an optional EnvironmentConfig', environment({ policy: { resolution: 'Optional' } })],
  ['the Secret of a step whose source is None', step({ credentials: [{ source: 'None', secretRef }] })],
  ['optional values', release({ optional: true })],
  ['the default DeploymentRuntimeConfig', provider('default')],
])('does not miss %s', async (_, subject) => {
  expect(await missingFor(subject)).toEqual([]);
});
