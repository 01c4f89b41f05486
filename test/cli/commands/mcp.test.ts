import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CLI, folderWith, run, SAMPLE } from '../../support/cli.js';

async function connect(...paths: string[]) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', ...paths], stderr: 'ignore' }),
  );
  return client;
}

async function call(client: Client, name: string, parameters: object) {
  const { content, isError } = await client.callTool({ name, arguments: { ...parameters } });
  return { isError: isError ?? false, text: content.map((part) => part.text).join('') };
}

describe('with one capture', () => {
  let client: Client;
  beforeAll(async () => void (client = await connect(SAMPLE)));
  afterAll(() => client.close());

  const BUCKET = 'object/reports-qnqvp-054204e751e1';
  const inspect = (object: string, view?: string) => ['inspect_object', { object, view }] as const;

  it.each([
    ['Is this a kro instance?', ...inspect('webapp/labs/beta'), /Role kro instance/],
    ['Or is it a definition?', ...inspect('rgd/webapp'), /Role kro definition/],
    [
      'Which definition and instance produced it?',
      ...inspect('deploy/labs/beta', 'trace'),
      /WebApp labs\/beta \(instance.*ResourceGraphDefinition webapp/,
    ],
    [
      'What does kro.run/applyset mean, and what did it write?',
      'list_objects',
      { manager: 'kro.run/applyset' },
      /Deployment labs\/beta .*of kro\. It applies the resources of an instance/,
    ],
    ['Which fields did it write?', ...inspect('deploy/labs/beta', 'blame'), /kro\.run\/applyset.*spec\.selector/],
    [
      'Is this a managed resource, and in which group?',
      ...inspect(BUCKET),
      /Object\.kubernetes\.crossplane\.io.*Role Crossplane managed resource/,
    ],
    [
      'Which claim, composite and Composition produced it?',
      ...inspect(BUCKET, 'trace'),
      /XBucket reports-qnqvp.*Composition bucket.*Bucket analytics\/reports \(claim/,
    ],
    [
      'What did this composite compose?',
      ...inspect('xbucket/reports-qnqvp', 'tree'),
      /Object reports-qnqvp-054204e751e1.*XAccessPolicy/,
    ],
    [
      'What does the composed manager mean?',
      'list_objects',
      { manager: 'apiextensions.crossplane.io/composed-9f3a2b' },
      /of Crossplane\. It applies the resources that a Composition renders/,
    ],
    ['Which Secret does the ProviderConfig use?', ...inspect('providerconfig/cloud'), /cloud-credentials is present/],
    ['What is wrong?', 'diagnose', {}, /ratings-web/],
    ['What are the findings?', 'diagnose', { question: 'check' }, /pending-destruction/],
    ['What data is at risk?', 'diagnose', { question: 'risks', all: true }, /ledger-journal/],
    ['What was deleted?', 'postmortem', {}, /Namespace sandbox was marked for deletion/],
    ['What happened?', 'timeline', { object: 'deploy/labs/beta' }, /kubectl/],
  ])('answers: %s', async (_, tool, parameters, expected) => {
    const { isError, text } = await call(client, tool, parameters);
    expect({ isError, text: text.replace(/\s+/g, ' ') }).toEqual({
      isError: false,
      text: expect.stringMatching(expected),
    });
  });

  it('gives the answer of the command', async () => {
    const { text } = await call(client, 'deletion_impact', { objects: ['bucket/reports'], json: true });
    expect(text).toBe((await run(['impact', 'bucket/reports', '-f', SAMPLE, '-o', 'json'])).stdout);
  });

  it('has only read-only tools, and the skill and the manual name each', async () => {
    for (const { name, annotations } of (await client.listTools()).tools) {
      expect(annotations).toMatchObject({ readOnlyHint: true, openWorldHint: false });
      for (const page of ['skills/ownergraph/SKILL.md', 'docs/assistants.md'])
        expect(readFileSync(page, 'utf8')).toContain(`\`${name}\``);
    }
  });

  it('gives a long answer in bounded parts that add up to the whole', async () => {
    const parts = [];
    for (let offset: string | undefined = '0'; offset !== undefined;) {
      const { text } = await call(client, 'list_objects', { json: true, offset: Number(offset) });
      expect(text.length).toBeLessThan(16_200);
      const more = /\n\[\d+ more characters.*offset=(\d+)\.\]$/.exec(text);
      parts.push(text.slice(0, more?.index));
      offset = more?.[1];
    }
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.join('')).toBe((await run(['map', SAMPLE, '-o', 'json'])).stdout);
  });

  it.each([
    [{ object: 'deploy/absent' }, /deploy\/absent is not in the input/],
    [{ object: '--file=samples/fleet/east.yaml' }, /is not in the input/],
    [{ object: 'deploy/labs/beta', capture: 'samples/fleet/east.yaml' }, /capture/],
    [{ object: 'deploy/labs/beta', file: 'samples/fleet/east.yaml' }, /file/],
  ])('refuses %j, and says why', async (parameters, message) => {
    expect(await call(client, 'inspect_object', parameters)).toEqual({
      isError: true,
      text: expect.stringMatching(message),
    });
  });
});

it('keeps several clusters apart', async () => {
  const client = await connect('samples/fleet');
  onTestFinished(() => client.close());
  for (const capture of ['east', 'west'])
    expect((await call(client, 'list_objects', { capture })).text).toBe(
      (await run(['map', `samples/fleet/${capture}.yaml`])).stdout,
    );
  expect(await call(client, 'list_objects', {})).toEqual({ isError: true, text: expect.stringMatching(/east.*west/) });
});

it('masks what a Secret holds', async () => {
  const objects = `
    {apiVersion: v1, kind: Secret, metadata: {name: db, namespace: shop}, stringData: {password: CANARY-7f3a91c2}}
---
    {apiVersion: v1, kind: ConfigMap, metadata: {name: app, namespace: shop}, data: {note: uses CANARY-7f3a91c2}}`;
  const client = await connect(join(folderWith({ 'cluster.yaml': objects }), 'cluster.yaml'));
  onTestFinished(() => client.close());
  for (const object of ['secret/db', 'cm/app']) {
    const { text } = await call(client, 'inspect_object', { object, view: 'get' });
    expect([text.includes('(hidden)'), text.includes('CANARY')]).toEqual([true, false]);
  }
});

it('ends when its client does, and does not start on a path that holds nothing', async () => {
  expect(await run(['mcp', SAMPLE])).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(await run(['mcp', 'absent.yaml'])).toMatchObject({ status: 2, stdout: '' });
});
