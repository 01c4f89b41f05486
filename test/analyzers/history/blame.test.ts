import { expect, it } from 'vitest';
import { blameOf } from '../../../src/index.js';
import { cluster, object } from '../../support/objects.js';
import { rawWriter, WEB } from '../../support/writers.js';

it('reads every key form of managedFields, with the line of each field', async () => {
  const spec = { ports: [{ port: 80, name: 'http' }], tags: ['a', 'b'], list: ['x'] };
  const fields = {
    'f:spec': {
      'f:ports': { 'k:{"port":80,"protocol":"TCP"}': { '.': {}, 'f:name': {}, 'f:port': {} } },
      'f:tags': { 'v:"b"': {} },
      'f:list': { 'i:0': {} },
    },
  };
  const objects = [object(WEB, { spec, writers: [rawWriter('x', fields)] })];
  const { graph, node } = await cluster(objects);
  const lines = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects }, null, 1).split('\n');
  expect(blameOf(graph, node(WEB)).fields.map(({ field, line }) => [field, lines[line - 1].trim()])).toEqual([
    ['spec.list[0]', '"x"'],
    ['spec.ports[port=80,protocol=TCP].name', '"name": "http"'],
    ['spec.tags[="b"]', '"b"'],
  ]);
  expect(blameOf(graph, node(WEB), 'spec.ports.name').fields).toHaveLength(1);
});
