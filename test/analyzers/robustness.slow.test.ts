import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as ownergraph from '../../src/index.js';

const { blameOf, buildGraph, diagnose, explain, impactOf, load, loadText, mapOf, timelineOf, traceOf, treeOf } =
  ownergraph;
const items = (await load(['samples/incident.yaml'])).objects.map(({ body }) => JSON.parse(JSON.stringify(body)));

async function everyAnswer(objects: unknown[]) {
  const graph = buildGraph(await loadText(JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects })));
  const about = graph.index.objects.map((node) => [
    explain(graph, node),
    traceOf(graph, node),
    treeOf(graph, node),
    blameOf(graph, node),
    impactOf(graph, [{ node }]),
  ]);
  return { map: mapOf(graph), doctor: diagnose(graph), tree: treeOf(graph), timeline: timelineOf(graph), about };
}

it('gives the same answers whatever the order of the input', async () => {
  expect(await everyAnswer(items.toReversed())).toEqual(await everyAnswer(items));
});

it('survives fields of the wrong type', async () => {
  const wrong = [null, [], {}, '', 'text', 0, true, [null], [[]], { name: [] }, '__proto__', 'constructor'];
  const damage = (value, pick: () => number) => {
    if (pick() % 25 === 0) return wrong[pick() % wrong.length];
    if (Array.isArray(value)) return value.map((item) => damage(item, pick));
    return value && typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, damage(item, pick)]))
      : value;
  };
  const property = fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat())), async (numbers) => {
    const { map } = await everyAnswer(items.map((item) => damage(item, () => numbers.next().value)));
    expect(map.objects.length).toBeGreaterThan(items.length / 2);
  });
  await fc.assert(property, { seed: 7, numRuns: 12, endOnFailure: true });
});
