// The built program on the sample. What is wrong in it is known from the faults that were injected.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv04 from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { hasShared, json, run, runProcess, SAMPLE, SHARED } from '../support/cli.js';

const COMMANDS = [
  ['doctor'],
  ['map'],
  ['explain', 'instance/audit'],
  ['explain', 'ns/sandbox'],
  ['explain', 'deploy/beta'],
  ['explain', 'portalsite/careers'],
  ['trace', 'cm/bucket-receipts'],
  ['tree'],
  ['tree', 'instance/audit'],
  ['blame', 'deploy/beta'],
  ['timeline'],
  ['impact', 'app/root'],
  ['check'],
];
const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

it('finds each injected fault once, and nothing else', async () => {
  expect(
    (await json(['check', SAMPLE])).findings
      .map(({ severity, rule, object }) => `${severity} ${rule} ${object}`)
      .sort(),
  ).toEqual([
    'error missing-dependency ProviderConfig.kubernetes.crossplane.io/partner',
    'error pending-destruction Bucket.storage.example.org/sandbox/demo',
    'error pending-destruction Object.kubernetes.crossplane.io/legacy-archive',
    'error unhealthy Instance.kudo.dev/streaming/audit',
    'error unhealthy Pod/labs/ratings-web-76d69f4767-49mqz',
    'warning manual-edit Deployment.apps/labs/beta',
    'warning manual-edit StatefulSet.apps/wiki/wiki',
    'warning owner-gone Deployment.apps/labs/nightly',
    'warning paused PortalSite.composition.krateo.io/portal/careers',
    'warning paused WebApp.kro.run/labs/beta',
  ]);
});

it('gives the same owners for the same objects laid out as a must-gather', async () => {
  const owners = async (path: string) => (await json(['map', path])).objects.map(({ id, chain }) => [id, chain]);
  expect(await owners('samples/must-gather')).toEqual(await owners(SAMPLE));
});

it('cites lines that hold the field', async () => {
  const lines = readFileSync(SAMPLE, 'utf8').split('\n');
  const cited = (await json(['map', SAMPLE])).objects
    .flatMap(({ owner }) => owner?.evidence ?? [])
    .filter(({ field }) => !/\[\d+\]$/.test(field));
  expect(cited.length).toBeGreaterThan(50);
  for (const { field, line } of cited)
    expect(lines[line - 1]).toContain(`${/([^."]+|[^"]+(?="\]))("\])?$/.exec(field)![1].split('.').pop()}:`);
});

describe.each(COMMANDS)('%s %s', (...args) => {
  it('prints a table of 80 columns, the same in any locale and zone', async () => {
    const { stdout } = await run([...args, '-f', 'samples/incident.yaml']);
    // A name that is longer than a line is not cut, and a verdict stays on one line.
    const tooWide = stdout.split('\n').filter((line) => line.length > 80 && !/\S{56}|^Mutation cause/.test(line));
    expect([stdout.length > 100, tooWide, stdout.includes('\u001b')]).toEqual([true, [], false]);
    expect(
      runProcess([...args, '-f', 'samples/incident.yaml'], { env: { TZ: 'Asia/Tokyo', LC_ALL: 'tr_TR.UTF-8' } }).stdout,
    ).toBe(stdout);
  });
});

describe('SARIF', () => {
  it('has what GitHub requires, with paths from the root of the repository', async () => {
    const [{ tool, results }] = JSON.parse((await run(['check', SAMPLE, '-o', 'sarif'])).stdout).runs;
    expect(results).toHaveLength(10);
    for (const { ruleId, ruleIndex, locations, partialFingerprints } of results) {
      expect(tool.driver.rules[ruleIndex]).toMatchObject({ id: ruleId, help: { text: expect.stringMatching(/\w/) } });
      expect(locations[0].physicalLocation.artifactLocation.uri).toBe('samples/incident.yaml');
      expect(partialFingerprints.primaryLocationLineHash).toMatch(/^\w+:\d+$/);
    }
  });

  it.skipIf(!hasShared).each(['healthy', 'incident'])('of the %s capture passes the official schema', async (name) => {
    const validate = addFormats(new Ajv04({ strict: false })).compile(
      readJson(join(SHARED, 'public/sarif-schema-2.1.0.json')),
    );
    const log = JSON.parse(
      (await run(['check', join(SHARED, `captures/${name}/cluster.yaml.gz`), '-o', 'sarif'])).stdout,
    );
    validate(log);
    const hasAlarm = log.runs[0].results.some(({ level }) => level !== 'note');
    expect([validate.errors, hasAlarm]).toEqual([null, name === 'incident']);
    // The healthy cluster has one edit by hand, of a Deployment that has no owner.
    if (name === 'healthy') expect(log.runs[0].results).toMatchObject([{ ruleId: 'manual-edit', level: 'note' }]);
  });
});

describe.skipIf(!hasShared)('real captures', () => {
  it.each([
    'captures/healthy/cluster.yaml.gz',
    'captures/healthy/manifests',
    'captures/healthy/partial/get-all.yaml.gz',
    'captures/healthy/partial/inspect.tar.gz',
    'captures/healthy/partial/cluster-info-dump.tar.gz',
    'public/must-gather-aws.tar.gz',
  ])('%s raises no alarm', async (path) => {
    expect((await json(['check', join(SHARED, path)])).findings.filter(({ severity }) => severity !== 'note')).toEqual(
      [],
    );
  });

  it.each([
    ['must-gather-aws', 8312],
    ['support-bundle-kurl', 246 + 32],
    ['cluster-info-dump-stdout', 98],
  ])('%s has %i objects and no owner that is gone', async (name, total) => {
    const { objects } = await json(['map', join(SHARED, `public/${name}.tar.gz`)]);
    expect([objects.length, objects.filter(({ owner }) => owner?.state === 'gone')]).toEqual([total, []]);
  });

  it.each([
    [['deploy/api', '-n', 'prod'], 'kro instance "payments-platform" (label:kro.run/instance)', 'kro.run/applyset'],
    [
      ['bucket/my-bucket', '-n', 'crossplane-system'],
      'Crossplane composite "storage-prod-7m4k9" (label:crossplane.io/composite)',
      'apiextensions.crossplane.io/composed-9f3a2b',
    ],
  ])('the worked example %j ends with its three verdicts', async (args, owner, manager) => {
    const said = (await run(['explain', ...args, '-f', join(SHARED, 'captures/founding/cluster.yaml')])).stdout.replace(
      /\s+/g,
      ' ',
    );
    expect(said.slice(said.indexOf('Owner:')).replace(/ \(judged.*?\)/, '')).toBe(
      `Owner: ${owner} Drift: None detected Mutation cause: controller-drift (manager: ${manager}) `,
    );
  });
});
