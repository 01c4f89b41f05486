import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Context } from '../../src/cli/context.js';
import { createProgram } from '../../src/cli/program.js';
import { folderWith, run, SAMPLE } from '../support/cli.js';
import { leaksIn, plantedBundle, plants, POD, WORKLOAD } from '../support/planted-secrets.js';

/** The arguments of each command that reads an input. */
const ARGUMENTS: Record<string, (bundle: string, out: string) => string[]> = {
  doctor: (bundle) => [bundle, '--all'],
  map: (bundle) => [bundle],
  explain: (bundle) => [WORKLOAD, '-f', bundle],
  trace: (bundle) => ['deploy/checkout', '-f', bundle],
  tree: (bundle) => ['-f', bundle],
  blame: (bundle) => [WORKLOAD, '-f', bundle],
  timeline: (bundle) => ['--all', '-f', bundle],
  get: (bundle) => [WORKLOAD, '--show-managed-fields', '-f', bundle],
  logs: (bundle) => [POD, '--previous', '-f', bundle],
  impact: (bundle) => ['ns/sandbox', WORKLOAD, '-f', bundle],
  check: (bundle) => [bundle],
  diff: (bundle) => [SAMPLE, bundle, '--values'],
  risks: (bundle) => [bundle],
  postmortem: (bundle) => ['--before', bundle, '--after', SAMPLE, '--all'],
  restore: (bundle, out) => [WORKLOAD, '--before', bundle, '--out', out],
  report: (bundle) => [bundle],
  redact: (bundle, out) => [bundle, '--out', out],
};
const READ_NO_INPUT = ['rules', 'operators', 'completion', 'licenses'];
/** These two only pass on the answers of the others. */
const SERVERS = ['shell', 'mcp'];

const commands = createProgram(new Context([], { env: {}, stdout: {}, stderr: {} })).commands.filter(
  (command) => ![...READ_NO_INPUT, ...SERVERS].includes(command.name()),
);

it('covers every command', () => {
  expect(commands.map((command) => command.name()).sort()).toEqual(Object.keys(ARGUMENTS).sort());
});

function unpack(html: string) {
  const blocks = [...html.matchAll(/<script type="application\/octet-stream"[^>]*>([^<]*)</g)];
  expect(blocks.length).toBeGreaterThan(3);
  return blocks.map(([, packed]) => inflateRawSync(Buffer.from(packed, 'base64')).toString()).join('\n');
}

const [planted] = fc.sample(plants, { seed: 15, numRuns: 1 });
const runs = commands.flatMap((command) => {
  const formats = command.options.find(({ long }) => long === '--output')?.argChoices;
  return (formats ?? ['']).map((format) => [command.name(), format]);
});

it.each(runs)('%s %s prints no planted secret', async (name, format) => {
  const bundle = folderWith(await plantedBundle(planted));
  const out = join(folderWith(), 'redacted.yaml');
  const { status, stdout, stderr } = await run([
    name,
    ...ARGUMENTS[name](bundle, out),
    ...(format ? ['-o', format] : []),
  ]);
  expect(status, stderr).not.toBe(2);
  expect(stdout).not.toBe('');
  const more = name === 'report' ? unpack(stdout) : name === 'redact' ? readFileSync(out, 'utf8') : '';
  expect(leaksIn([stdout, stderr, more].join('\n'), planted)).toEqual([]);
});
