import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildGraph } from '../../src/controllers/index.js';
import { load } from '../../src/loaders/load.js';
import { RULES } from '../support/static-rules.js';

const SHARED = '../shared';

async function alarmsIn(path: string, cluster?: string) {
  // The public sets gather test data from many clusters. Static rules judge each object alone, so the mix does no harm.
  const snapshot = { ...(await load([path])), mixedClusters: undefined };
  const graph = buildGraph(snapshot, {
    cluster: cluster === undefined ? undefined : buildGraph(await load([cluster])),
  });
  return RULES.flatMap((rule) =>
    Array.from(rule.check(graph), ({ severity = rule.severity }) => `${severity} ${rule.id}`),
  ).filter((alarm) => !alarm.startsWith('note'));
}

describe.skipIf(!existsSync(SHARED))('static rules on recorded data', () => {
  it('say nothing of a healthy cluster, its parts and its repository', async () => {
    const healthy = `${SHARED}/captures/healthy`;
    const parts = readdirSync(`${healthy}/partial`).map((name) => `partial/${name}`);
    for (const input of ['cluster.yaml.gz', 'manifests', ...parts])
      expect(await alarmsIn(`${healthy}/${input}`), input).toEqual([]);
    expect(await alarmsIn(`${healthy}/manifests`, `${healthy}/cluster.yaml.gz`)).toEqual([]);
  });

  it("only warn of the KUDO FAQ's shape", async () => {
    expect(await alarmsIn(`${SHARED}/captures/founding/cluster.yaml`)).toEqual(['warning kudo-invalid-field']);
  });

  it.each(['gitops-manifests', 'controller-objects'])('find no error in %s', async (name) => {
    expect((await alarmsIn(`${SHARED}/public/${name}.tar.gz`)).filter((alarm) => alarm.startsWith('error'))).toEqual(
      [],
    );
  });
});
