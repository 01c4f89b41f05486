import { expect, it } from 'vitest';
import { traceOf } from '../../../src/index.js';
import { cluster, object, writer } from '../../support/objects.js';
import { inventory, KS, kustomization, labels, source, WEB } from './support.js';

it('traces to the Git URL, path and revision', async () => {
  const { graph, node } = await cluster([source(), kustomization(), object(WEB, { labels })]);
  expect(traceOf(graph, node(WEB)).changeAt).toMatchObject([
    { id: WEB, origins: [{ url: 'https://example.org/fleet.git', path: './apps', revision: 'main@sha1:abc' }] },
  ]);
});

it('leaves the credentials in the URL out of a trace', async () => {
  const repository = source('https://bot:hunter2@example.org/fleet.git');
  const { graph, node } = await cluster([repository, kustomization(), object(WEB, { labels })]);
  expect(JSON.stringify(traceOf(graph, node(WEB)))).not.toContain('hunter2');
});

it('does not own the Endpoints that copy its labels', async () => {
  const { explain } = await cluster([
    kustomization(),
    object('Service/shop/web', { labels, spec: { selector: { a: 'b' } } }),
    object('Endpoints/shop/web', { labels }),
  ]);
  expect(explain('Endpoints/shop/web')).toMatchObject({
    owner: { id: 'Service/shop/web' },
    claims: [{ standing: 'copied' }],
  });
});

it.each([
  [{}, 'recreated', 'yes'],
  [{ suspend: true }, 'deleted', 'later'],
])('with %j sees a deleted object %s, and reverts an edit: %s', async (spec, effect, reverted) => {
  const edited = object(WEB, { labels, spec: { replicas: 9 }, writers: [writer('kubectl-edit', ['spec.replicas'])] });
  const { effects, explain } = await cluster([source(), kustomization(spec), edited]);
  expect(effects(WEB)[WEB]).toBe(effect);
  expect(explain(WEB).mutation.revert?.reverted).toBe(reverted);
});

it('ends the chain at a Kustomization that manages itself', async () => {
  const self = kustomization({}, inventory('flux-system_apps_kustomize.toolkit.fluxcd.io_Kustomization'));
  const { effects, owner, findings } = await cluster([source(), self]);
  expect(owner(KS)).toBeNull();
  expect(effects(KS)).toEqual({ [KS]: 'deleted' });
  expect(findings()).toEqual([]);
});
