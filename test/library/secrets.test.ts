import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  blameOf,
  buildGraph,
  diagnose,
  explain,
  impactOf,
  load,
  mapOf,
  timelineOf,
  traceOf,
  treeOf,
} from '../../src/index.js';
import { hasShared, SAMPLE, SHARED } from '../support/cli.js';
import { cluster, object } from '../support/objects.js';

// In base64 the text has one of three forms, by its offset.
const CANARY = /CANARY-|Q0FOQVJZL|NBTkFSWS|DQU5BUlkt/;

async function expectNoCanary(path: string) {
  const graph = buildGraph(await load([path]));
  const leakIn = (...answers: unknown[]) => CANARY.exec(JSON.stringify(answers))?.input;
  expect(graph.snapshot.objects.some(({ body }) => leakIn(body))).toBe(true);
  expect(leakIn(mapOf(graph), diagnose(graph), timelineOf(graph))).toBeUndefined();
  for (const node of graph.index.objects) {
    expect(
      leakIn(
        explain(graph, node),
        traceOf(graph, node),
        treeOf(graph, node),
        blameOf(graph, node),
        impactOf(graph, [{ node }]),
      ),
    ).toBeUndefined();
  }
}

it('no answer about the sample holds a secret value', () => expectNoCanary(SAMPLE));

describe.skipIf(!hasShared)('no answer holds a secret value', () => {
  it.each(['healthy/cluster.yaml.gz', 'incident/cluster.yaml.gz', 'healthy/manifests'])('about %s', (path) =>
    expectNoCanary(join(SHARED, 'captures', path)),
  );
});

it("masks a Secret's value that a controller quotes in a message", async () => {
  const id = 'Thing.acme.io/a/b';
  const status = {
    conditions: [
      { type: 'Stalled', status: 'True', message: 'login hunter2hunter2 at https://u:p@example.org/?token=abc failed' },
    ],
  };
  const { explain: about } = await cluster([
    object('Secret/a/s', { data: { password: btoa('hunter2hunter2') } }),
    object(id, { status }),
  ]);
  expect(about(id).status.message).toBe('login (hidden) at https://u:(hidden)@example.org/?token=(hidden) failed');
});
