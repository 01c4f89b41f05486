import { expect, it } from 'vitest';
import { json, SAMPLE } from '../support/cli.js';
import { schemaErrors } from '../support/schemas.js';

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
  ['rules', ['rules']],
  ['operators', ['operators']],
])('the schema of %s accepts the answer of %j', async (name, args) => {
  expect(await schemaErrors(name, await json(args))).toBeNull();
});
