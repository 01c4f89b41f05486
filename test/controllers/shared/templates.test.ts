import { describe, expect, it } from 'vitest';
import { buildGraph, findObject, impactOf, loadText } from '../../../src/index.js';

/** Deletes the last of the manifests. */
async function lossOf(...manifests) {
  const graph = buildGraph(await loadText(manifests.map((each) => JSON.stringify(each)).join('\n---\n'), 'input.yaml'));
  const node = findObject(graph, `${manifests.at(-1).kind}/${manifests.at(-1).metadata.name}`);
  const { effects, unknown } = impactOf(graph, [{ node }]);
  return effects.find(({ loss }) => loss)?.loss ?? (unknown.length > 0 ? 'unknown' : 'none');
}

const manifest = (apiVersion, kind, spec = {}, name = 'a') => ({ apiVersion, kind, metadata: { name }, spec });
const SETTINGS = manifest('v1', 'ConfigMap');
const VOLUME = manifest('v1', 'PersistentVolumeClaim');
const bucket = (more = {}) => manifest('s3.aws.upbound.io/v1beta1', 'Bucket', { forProvider: {}, ...more });

describe('the manifest of a kro instance', () => {
  const site = manifest('kro.run/v1', 'Site');
  const schema = { apiVersion: 'v1', kind: 'Site', spec: { durable: 'boolean | default=false' } };

  it.each([
    ['only a ConfigMap', { template: SETTINGS }, 'none'],
    ['a volume claim', { template: VOLUME }, 'volume'],
    ['a bucket', { template: bucket() }, 'external'],
    ['an orphaned bucket', { template: bucket({ deletionPolicy: 'Orphan' }) }, 'none'],
    [
      'a bucket whose policy is an expression',
      { template: bucket({ deletionPolicy: '${schema.metadata.name}' }) },
      'unknown',
    ],
    ['an optional volume claim', { template: VOLUME, includeWhen: ['${schema.spec.durable}'] }, 'unknown'],
    ['a kind that nothing describes', { template: manifest('example.org/v1', 'Ledger') }, 'unknown'],
    ['itself', { template: site }, 'unknown'],
  ])('that makes %s', async (_, node, loss) => {
    const definition = manifest('kro.run/v1alpha1', 'ResourceGraphDefinition', {
      schema,
      resources: [{ id: 'part', ...node }],
    });
    expect(await lossOf(definition, site)).toBe(loss);
  });

  it('without its definition', async () => {
    expect(await lossOf(site)).toBe('unknown');
  });
});

describe('the manifest of a Crossplane claim', () => {
  const xrd = manifest('apiextensions.crossplane.io/v1', 'CompositeResourceDefinition', {
    group: 'example.org',
    names: { kind: 'XStore', plural: 'xstores' },
    claimNames: { kind: 'Store', plural: 'stores' },
  });
  const patches = [{ fromFieldPath: 'spec.policy', toFieldPath: 'spec.deletionPolicy' }];

  it.each([
    ['a bucket', { resources: [{ base: bucket() }] }, 'external'],
    ['an orphaned bucket', { resources: [{ base: bucket({ deletionPolicy: 'Orphan' }) }] }, 'none'],
    ['a bucket whose policy is patched', { resources: [{ base: bucket(), patches }] }, 'unknown'],
    [
      'an orphaned bucket whose policy is patched',
      { resources: [{ base: bucket({ deletionPolicy: 'Orphan' }), patches }] },
      'unknown',
    ],
    ['with a function', { pipeline: [{ functionRef: { name: 'function-kcl' } }] }, 'unknown'],
  ])('that composes %s', async (_, spec, loss) => {
    const compositeTypeRef = { apiVersion: 'example.org/v1', kind: 'XStore' };
    const composition = manifest('apiextensions.crossplane.io/v1', 'Composition', { compositeTypeRef, ...spec });
    expect(await lossOf(xrd, composition, manifest('example.org/v1', 'Store'))).toBe(loss);
  });

  it('of an XRD that nothing uses', async () => {
    expect(await lossOf(xrd)).toBe('none');
  });
});

it.each([
  [SETTINGS, 'none'],
  [VOLUME, 'volume'],
])('the manifest of a provider-kubernetes Object is judged by what it holds (%#)', async (held, loss) => {
  expect(
    await lossOf(manifest('kubernetes.crossplane.io/v1alpha2', 'Object', { forProvider: { manifest: held } })),
  ).toBe(loss);
});

it('a namespaced managed resource is not kept by a deletionPolicy', async () => {
  expect(await lossOf({ ...bucket({ deletionPolicy: 'Orphan' }), apiVersion: 's3.aws.m.upbound.io/v1beta1' })).toBe(
    'external',
  );
});

it.each([
  [{ persistence: { enabled: true, size: '1Gi' } }, 'volume'],
  [{ replicas: 2 }, 'unknown'],
])('the manifest of a Krateo Composition with the values %j', async (values, loss) => {
  expect(await lossOf(manifest('composition.krateo.io/v1-0-0', 'Wiki', values))).toBe(loss);
});

it.each([
  ['ConfigMap', 'none'],
  ['PersistentVolumeClaim', 'volume'],
])('the manifest of a KUDO Instance that makes a %s', async (kind, loss) => {
  const version = manifest('kudo.dev/v1beta1', 'OperatorVersion', {
    templates: { 'part.yaml': `apiVersion: v1\nkind: ${kind}\n` },
    tasks: [{ name: 'app', kind: 'Apply', spec: { resources: ['part.yaml'] } }],
    plans: { deploy: { phases: [{ steps: [{ tasks: ['app'] }] }] } },
  });
  expect(await lossOf(version, manifest('kudo.dev/v1beta1', 'Instance', { operatorVersion: { name: 'a' } }))).toBe(
    loss,
  );
});
