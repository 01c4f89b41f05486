// The real helm pulls from a chart repository on loopback.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { flux, helmRelease, manifest, writeTree } from '../manifests/support.js';
import { hasProgram } from '../support/cli.js';
import { repository } from '../support/gate.js';
import { runAction, runGitLabJob, serve } from './support.js';

const object = (kind: string) => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: {{ .Release.Name }}\n`;
/** Nothing in the values of a release shows that version 1 of `wiki` has a claim. */
const CHARTS = [
  ['wiki', '1.0.0', 'PersistentVolumeClaim'],
  ['wiki', '2.0.0', 'ConfigMap'],
  ['proxy', '1.0.0', 'ConfigMap'],
] as const;

async function serveCharts() {
  const folder = writeTree({});
  for (const [name, version, kind] of CHARTS) {
    const chart = writeTree({ 'Chart.yaml': { apiVersion: 'v2', name, version }, 'templates/all.yaml': object(kind) });
    execFileSync('helm', ['package', chart, '--destination', folder]);
  }
  execFileSync('helm', ['repo', 'index', folder]);
  const requests: string[] = [];
  const url = await serve((request) => {
    const file = join(folder, request.url ?? '');
    if (file.endsWith('.tgz')) requests.push(request.url ?? '');
    return existsSync(file) ? readFileSync(file) : undefined;
  });
  const withReleases = (versions: Record<string, string>) => ({
    'clusters/prod/apps.yaml': flux('apps', './apps'),
    'apps/all.yaml': [
      manifest('source.toolkit.fluxcd.io/v1', 'HelmRepository', 'flux-system/fleet', { spec: { url } }),
      ...Object.entries(versions).map(([name, version]) =>
        helmRelease(`web/${name}`, name, {}, 'HelmRepository', version),
      ),
    ],
  });
  return { requests, withReleases };
}

describe.skipIf(!hasProgram('helm') || !hasProgram('jq'))('remote charts', { timeout: 120_000 }, () => {
  test.each([
    ['the Action', runAction],
    ['the GitLab recipe', runGitLabJob],
  ])('%s fetches both versions of a changed release, and finds the claim that the new one drops', async (_, run) => {
    const { requests, withReleases } = await serveCharts();
    const root = repository(
      withReleases({ wiki: '1.0.0', proxy: '1.0.0' }),
      withReleases({ wiki: '2.0.0', proxy: '1.0.0' }),
    );
    expect(await run(root)).toMatchObject({ status: 1, summary: expect.stringMatching(/Data loss.*web\/wiki/) });
    expect(requests.sort()).toEqual(['/wiki-1.0.0.tgz', '/wiki-2.0.0.tgz']);
  });

  test('a removed release passes once its chart shows that it is stateless', async () => {
    const { requests, withReleases } = await serveCharts();
    const root = repository(withReleases({ proxy: '1.0.0' }), withReleases({}));
    expect((await runAction(root, { 'fetch-charts': 'false' })).outputs.verdict).toBe('unchecked');
    expect(requests).toEqual([]);
    expect(await runAction(root)).toMatchObject({ status: 0, outputs: { verdict: 'passed' } });
  });

  test('a version that cannot be fetched is named, and the claim of the old one is neither passed nor called lost', async () => {
    const { withReleases } = await serveCharts();
    const result = await runAction(repository(withReleases({ wiki: '1.0.0' }), withReleases({ wiki: '1.0.1' })));
    expect(result).toMatchObject({
      outputs: { verdict: 'unchecked' },
      stderr: expect.stringContaining('Could not fetch wiki'),
    });
    expect(result.summary).toContain('wiki 1.0.1');
  });
});
