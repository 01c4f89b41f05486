import { expect, it } from 'vitest';
import { folderWith, json, SAMPLE } from '../support/cli.js';
import { schemaErrors } from '../support/schemas.js';

const CAPTURES = ['--before', 'samples/postmortem/before.yaml', '--after', 'samples/postmortem/after.yaml'];
const on = (...args: string[]) => [args[0], [...args, '-f', SAMPLE]] as const;

it.each([
  ...['doctor', 'map', 'tree', 'timeline', 'check'].map((command) => on(command)),
  ...['instance/audit', 'ns/sandbox', 'deploy/beta', 'portalsite/careers'].map((object) => on('explain', object)),
  ...['doctor', 'map', 'check'].map((command) => [`${command}-fleet`, [command, 'samples/fleet']]),
  on('trace', 'cm/bucket-receipts'),
  on('blame', 'deploy/beta'),
  on('impact', 'app/root'),
  ['logs', ['logs', 'deploy/api', '-f', 'samples/support-bundle']],
  ['diff', ['diff', 'samples/merge/before', 'samples/merge/after', '--cluster', 'samples/merge/cluster.yaml']],
  ['postmortem', ['postmortem', ...CAPTURES, '--audit', 'samples/postmortem/audit.log']],
  ['rules', ['rules']],
  ['operators', ['operators']],
])('the schema of %s accepts the answer of %j', async (name, args) => {
  expect(await schemaErrors(name, await json(args))).toBeNull();
});

it('the schema of restore accepts its answer', async () => {
  const answer = await json(['restore', 'sts/broker', 'sts/books', ...CAPTURES, '--out', folderWith()]);
  expect(await schemaErrors('restore', answer)).toBeNull();
});
