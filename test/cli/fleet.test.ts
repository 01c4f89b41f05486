import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { folderWith, json, run, SAMPLE } from '../support/cli.js';
import { minutesAgo, object } from '../support/objects.js';

/** The same ids in every cluster, under uids of its own. */
function capture(name, ready) {
  const conditions = [{ type: 'Ready', status: ready, reason: 'Failed', lastTransitionTime: minutesAgo(60) }];
  const items = [
    object('Namespace/kube-system', { uid: `${name}-1`, creationTimestamp: minutesAgo(0) }),
    object('Queue.mq.example.org/shop/orders', { uid: `${name}-2`, status: { conditions } }),
  ];
  return JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 1);
}
const fleet = (east = 'True') => ({
  cwd: folderWith({ 'east.json': capture('east', east), 'west.json': capture('west', 'False') }),
});
const BOTH = ['east.json', 'west.json'];

describe('captures of two clusters', () => {
  it("do not hide one's failing object behind the other's healthy one", async () => {
    const options = fleet();
    const { findings, clusters } = await json(['check', ...BOTH], options);
    expect(findings).toMatchObject([{ cluster: 'west', object: 'Queue.mq.example.org/shop/orders' }]);
    expect(clusters.map(({ name }) => name)).toEqual(['east', 'west']);
    expect((await run(['check', ...BOTH, '--fail-on', 'warning'], options)).status).toBe(1);
  });

  it("each get doctor's own answer", async () => {
    const options = fleet();
    const together = (await json(['doctor', ...BOTH], options)).causes.map(({ cluster, message }) => [
      cluster,
      message,
    ]);
    expect(together).toEqual(
      (await json(['doctor', 'west.json'], options)).causes.map(({ message }) => ['west', message]),
    );
    expect((await run(['doctor', ...BOTH], options)).stdout).toMatch(/^.*\n│ CLUSTER .*\n.*\n│ east .*\n│ west /);
  });

  it('give map a cluster column, which one cluster does not have', async () => {
    const options = fleet();
    expect((await run(['map', ...BOTH, '-o', 'csv'], options)).stdout).toMatch(
      /^cluster,id,.*\neast,Namespace\/kube-system,/,
    );
    expect((await run(['map', 'east.json', '-o', 'csv'], options)).stdout).toMatch(/^id,/);
    expect(await json(['map', 'east.json'], options)).not.toHaveProperty('clusters');
  });

  it('keep their findings apart in a baseline', async () => {
    const [first, second] = [fleet(), fleet('False')];
    await run(['check', ...BOTH, '--write-baseline', `${second.cwd}/known.baseline`], first);
    const { findings, known } = await json(['check', ...BOTH, '--baseline', 'known.baseline'], second);
    expect(findings.map(({ cluster }) => cluster)).toEqual(['east']);
    expect(known.map(({ cluster }) => cluster)).toEqual(['west']);
  });

  it('are refused by a command about one object', async () => {
    const { status, stderr } = await run(['explain', 'queue/orders', '-f', 'east.json', '-f', 'west.json'], fleet());
    expect(status).toBe(2);
    expect(stderr).toMatch(/^error: .*2 different clusters/m);
  });
});

describe('evidence for an audit', () => {
  const sha256 = createHash('sha256').update(readFileSync(SAMPLE)).digest('hex');
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const at = ['--at', '2026-12-25T07:00:00Z'];

  it('is in JSON, with the hash only when asked', async () => {
    const input = { path: SAMPLE, capturedAt: at[1] };
    expect((await json(['map', SAMPLE, ...at])).provenance).toEqual({ toolVersion: version, inputs: [input] });
    expect((await json(['map', SAMPLE, ...at, '--hash'])).provenance.inputs).toEqual([{ ...input, sha256 }]);
  });

  it('is in SARIF', async () => {
    const [{ tool, artifacts }] = JSON.parse(
      (await run(['check', SAMPLE, ...at, '--hash', '-o', 'sarif'])).stdout,
    ).runs;
    expect(tool.driver.semanticVersion).toBe(version);
    expect(artifacts).toMatchObject([{ hashes: { 'sha-256': sha256 }, properties: { capturedAt: at[1] } }]);
  });
});
