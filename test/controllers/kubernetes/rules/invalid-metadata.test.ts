import { expect, test } from 'vitest';
import { invalidMetadata } from '../../../../src/controllers/kubernetes/rules/invalid-metadata.js';
import { configMap, manifest, reportsOf, type Files } from '../../../manifests/support.js';

const template = { metadata: { annotations: { scrape: true } } };

test.each<[object, string]>([
  [configMap('a', {}, { labels: { version: 1.2 } }), 'metadata.labels.version must be a string, not a number'],
  [
    manifest('apps/v1', 'Deployment', 'a', { spec: { template } }),
    'spec.template.metadata.annotations.scrape must be a string, not a boolean',
  ],
  [
    manifest('v1', 'Service', 'a', { spec: { selector: { shard: 1 } } }),
    'spec.selector.shard must be a string, not an integer',
  ],
])('reported: %#', async (object, message) => {
  expect(await reportsOf(invalidMetadata, { 'a.yaml': object })).toMatchObject([{ message }]);
});

test.each<[string, Files]>([
  ['quoted and null values', { 'a.yaml': configMap('a', {}, { labels: { version: '1.2', old: null } }) }],
  [
    'a custom kind with a template of its own',
    { 'a.yaml': manifest('example.org/v1', 'Job', 'a', { spec: { template } }) },
  ],
  [
    'an annotation that kustomize turns into a string',
    { 'kustomization.yaml': { resources: ['a.yaml'] }, 'a.yaml': configMap('a', {}, { annotations: { port: 80 } }) },
  ],
])('silent: %s', async (_, files) => {
  expect(await reportsOf(invalidMetadata, files)).toEqual([]);
});
