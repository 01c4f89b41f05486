import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildGraph } from '../../../src/controllers/index.js';
import type { Graph } from '../../../src/graph/graph.js';
import { load } from '../../../src/loaders/load.js';
import { writeTree } from '../../manifests/support.js';
import { diffPaths } from './support.js';

const CAPTURES = resolve('../shared/captures');
const present = existsSync(CAPTURES);
const read = (name: string) => (present ? readFileSync(`${CAPTURES}/${name}`, 'utf8').trim() : '');

describe.skipIf(!present)('what the real KUDO webhook did', () => {
  const cases: { name: string; plan: string | null; refused?: string }[] = JSON.parse(
    read('verdicts/kudo-updates.json') || '[]',
  );

  test.each(cases)('$name', async ({ name, plan, refused }) => {
    const stem = `${CAPTURES}/verdicts/kudo-updates/${name}`;
    const { changes, findings } = await diffPaths(`${stem}.before.yaml`, `${stem}.after.yaml`);
    expect(changes.find(({ id }) => id.startsWith('Instance.'))?.plan).toBe(plan);
    expect(findings.map(({ rule }) => rule)).toEqual(refused ? ['refused-update'] : []);
  });
});

describe.skipIf(!present)('merges into a working cluster', () => {
  const cases: { name: string; deleted: string[] }[] = JSON.parse(
    `[${read('healthy/merges.jsonl').replaceAll('\n', ',')}]`,
  );
  const UNRECORDED = /^(Event|Lease|IPAddress|Release\.helm\.sh)\b|\/sh\.helm\.release\.v1\./;
  const before = `${CAPTURES}/healthy/manifests`;
  let cluster: Graph;
  beforeAll(async () => {
    cluster = buildGraph(await load([`${CAPTURES}/healthy/cluster.yaml.gz`]));
  });

  test('the manifests agree with the cluster that they made', async () => {
    const { changed, found } = await diffPaths(`${CAPTURES}/healthy/cluster.yaml.gz`, before);
    expect({ changed, found }).toEqual({ changed: [], found: [] });
  });

  test.each(['get-all.yaml.gz', 'cluster-info-dump.tar.gz'])(
    'a narrower capture, %s, shows no change',
    async (name) => {
      const { changed } = await diffPaths(`${CAPTURES}/healthy/cluster.yaml.gz`, `${CAPTURES}/healthy/partial/${name}`);
      expect(changed).toEqual([]);
    },
  );

  test.each(cases)('$name', async ({ name, deleted }) => {
    const after = writeTree({});
    cpSync(before, after, { recursive: true });
    execFileSync('chmod', ['-R', 'u+w', after]);
    execFileSync('git', ['apply', `${CAPTURES}/healthy/merges/${name}.patch`], { cwd: after });
    const { effects, findings } = await diffPaths(before, after, cluster);
    // The stored manifest gives this Secret helm.sh/resource-policy: keep, so an uninstall leaves it.
    const expected = deleted.filter((id) => name !== 'remove-helm-release' || id !== 'Secret/search/query-cache-auth');
    const going = effects.filter(({ id, effect }) => effect !== 'kept' && !UNRECORDED.test(id));
    expect(going.map(({ id }) => id)).toEqual(expected.sort());
    const destroys = expected.some((id) => /^(PersistentVolume|ConfigMap\/cloud)\//.test(id));
    expect(findings.some(({ severity }) => severity === 'error')).toBe(destroys);
  });
});
