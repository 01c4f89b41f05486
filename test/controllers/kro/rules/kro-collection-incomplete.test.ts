import { expect, it } from 'vitest';
import { cluster } from '../../../support/objects.js';
import { APP, child, definition, instance } from '../objects.js';

const labels = { 'kro.run/instance-id': APP, 'kro.run/node-id': 'shards', 'kro.run/collection-size': '2' };
const withMembers = (...names) => [
  definition([]),
  instance('v0.9.3'),
  ...names.map((name) => child(`ConfigMap/studio/${name}`, { labels })),
];

it('reports a collection that lacks a member', async () => {
  expect((await cluster(withMembers('a'))).findings()).toEqual([`warning kro-collection-incomplete ${APP}`]);
});

it('passes a whole collection', async () => {
  expect((await cluster(withMembers('a', 'b'))).findings()).toEqual([]);
});

it('passes a capture that may lack the member', async () => {
  expect((await cluster(withMembers('a'), { coverage: 'partial' })).findings()).toEqual([]);
});
