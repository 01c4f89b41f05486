// Knowing more, or knowing it less well, must never turn a stop into a pass. This takes the deletions and merges that
// were recorded on real clusters, and weakens their inputs at random. Set SEED to try other draws.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { diff } from '../../src/analyzers/diff/index.js';
import { buildGraph, impactOf, load, loadText, mayLoseData, open, type Graph } from '../../src/index.js';
import { writeTree } from '../manifests/support.js';

const SHARED = resolve('../shared');
const FOLDERS = ['captures/healthy', 'clusters/older/healthy', 'clusters/krateo/healthy', 'clusters/operators/healthy'];
const SEED = Number(process.env.SEED ?? 1);
const DRAWS = 4;
/** A loop over all kinds is told from a list of some by these, so a partial capture has none of them. */
const NEVER_ASKED_FOR =
  /^(APIService|FlowSchema|PriorityClass|PriorityLevelConfiguration|CSINode|IPAddress|ComponentStatus|Lease|ControllerRevision|Endpoints|EndpointSlice|Event)$/;

/** The Lehmer generator that C++ calls minstd_rand. */
function createRandom(seed: number) {
  let state = seed * 7919;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

const readLines = (file: string) =>
  existsSync(file)
    ? readFileSync(file, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];

async function captureOf(objects) {
  const items = objects.map(({ apiVersion, kind, body }) => ({ apiVersion, kind, ...body }));
  return buildGraph(await loadText(JSON.stringify({ apiVersion: 'v1', kind: 'List', items }), 'capture.json'));
}

function stops(graph: Graph, { target, cascade }) {
  const node = graph.index.get(target);
  // The command refuses a target that was not captured.
  return !node || mayLoseData(impactOf(graph, [{ node, cascade }]));
}

/** One definition for each API group, with the name of a built-in one where it can, that says nothing about data. */
function silentDefinitions(graph: Graph) {
  const types = graph.index.types.filter((type) => type.split('.').length > 2 && !type.endsWith('.k8s.io'));
  const resources = types.map((match) => ({ match, owns: { kind: 'Secret', name: '{name}-nothing' } }));
  return ['silent', 'fleet', 'cloudnative-pg', 'ack', 'strimzi'].map((name) => ({
    version: 1 as const,
    name,
    resources,
  }));
}

describe.skipIf(!existsSync(SHARED)).each(FOLDERS)('on %s', (name) => {
  const folder = join(SHARED, name);
  const random = createRandom(SEED + FOLDERS.indexOf(name));
  const weakened = new Map<string, Graph>();
  let whole: Graph;

  beforeAll(async () => {
    const file = join(folder, readdirSync(folder).find((each) => each.startsWith('cluster.yaml')) ?? '');
    const input = await open(file, { config: {} });
    whole = input.graph;
    const { objects } = whole.snapshot;
    const pieces: string[] = [];
    await input.redact((piece) => pieces.push(piece));
    weakened.set('redacted', buildGraph(await loadText(pieces.join(''), 'redacted.yaml')));
    weakened.set('with silent definitions', buildGraph(whole.snapshot, { operators: silentDefinitions(whole) }));
    for (let draw = 1; draw <= DRAWS; draw += 1) {
      const kinds = new Set(
        [...new Set(objects.map(({ kind }) => kind))].filter(
          (kind) => !NEVER_ASKED_FOR.test(kind) && random() > draw / 6,
        ),
      );
      weakened.set(`with some kinds, draw ${draw}`, await captureOf(objects.filter(({ kind }) => kinds.has(kind))));
    }
  }, 300_000);

  test('a deletion that is stopped stays stopped', { timeout: 300_000 }, () => {
    const stopped = readLines(join(folder, 'deletions.jsonl')).filter((deletion) => stops(whole, deletion));
    const passed = [...weakened].flatMap(([how, graph]) =>
      stopped.filter((deletion) => !stops(graph, deletion)).map(({ target }) => `${target}, ${how}`),
    );
    expect(stopped.length).toBeGreaterThan(0);
    expect(passed).toEqual([]);
  });

  const merges = readLines(join(folder, 'merges.jsonl'));
  test.skipIf(merges.length === 0)('a merge that is stopped stays stopped', { timeout: 900_000 }, async () => {
    const base = realpathSync(join(folder, 'manifests'));
    const before = await load([base]);
    const created = ({ body }) => String(body.metadata.creationTimestamp ?? '');
    const times = whole.snapshot.objects.map(created).sort();
    const captures = new Map(weakened);
    for (const time of [random(), random()].map((share) => times[Math.floor(share * times.length)] ?? ''))
      captures.set(`as of ${time}`, await captureOf(whole.snapshot.objects.filter((each) => created(each) <= time)));

    const faults: string[] = [];
    for (const merge of merges) {
      const tree = writeTree({});
      cpSync(base, tree, { recursive: true, dereference: true });
      execFileSync('chmod', ['-R', 'u+w', tree]);
      execFileSync('git', ['apply', join(folder, 'merges', `${merge.name}.patch`)], { cwd: tree });
      const after = await load([tree]);
      const judge = (cluster?: Graph) =>
        diff(buildGraph(before, { cluster }), buildGraph(after, { cluster }), { cluster });
      const losesData = ({ lossIds }: { lossIds: string[] }) => lossIds.length > 0;
      const answer = judge(whole);
      // What the merge prunes is stopped by the gate whenever deleting it by hand is stopped by the guard.
      const pruned = answer.effects.filter(
        ({ id, effect }) =>
          effect !== 'kept' && answer.changes.some((each) => each.id === id && each.change === 'removed'),
      );
      if (pruned.some(({ id }) => whole.index.get(id) && stops(whole, { target: id })) && !losesData(answer))
        faults.push(`${merge.name} passes diff and not impact`);
      if (!losesData(answer)) continue;
      for (const [how, cluster] of captures) if (!losesData(judge(cluster))) faults.push(`${merge.name}, ${how}`);
    }
    expect(faults).toEqual([]);
  });
});
