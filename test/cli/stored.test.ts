// What users stored with a release must open whole in every later one. Add files to the fixtures, and never change one.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { json } from '../support/cli.js';

const STORED = 'test/fixtures/stored/0.1.0';
const MERGE = ['diff', 'samples/merge/before', 'samples/merge/after'];

it.each([
  ['broken', ['check', `${STORED}/broken`]],
  ['must-gather', ['check', 'samples/must-gather']],
  ['fleet', ['check', 'samples/fleet']],
  ['merge-with-capture', [...MERGE, '--cluster', 'samples/merge/cluster.yaml']],
])('still recognises each finding in the baseline %s.json', async (name, args) => {
  const file = `${STORED}/${name}.json`;
  const { findings, known } = await json([...args, '--baseline', file]);
  const recorded = JSON.parse(readFileSync(file, 'utf8')).findings.map(({ rule, object }) => `${rule} ${object}`);
  expect(known).not.toEqual([]);
  expect(findings.filter(({ rule, object }) => recorded.includes(`${rule} ${object}`))).toEqual([]);
});

it('opens a redacted capture with every object and owner', async () => {
  const owners = async (path: string) => (await json(['map', path])).objects.map(({ id, owner }) => [id, owner?.id]);
  expect(await owners(`${STORED}/redacted.yaml.gz`)).toEqual(await owners('samples/merge/cluster.yaml'));
});
