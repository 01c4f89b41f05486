// A loss that moved from `unchecked-deletion` is tested with the merges, in ../diff.
import { expect, it } from 'vitest';
import { baselineOf, check } from '../../../src/index.js';
import { configMap, graphOf } from '../../manifests/support.js';
import { cluster, object } from '../../support/objects.js';
import { condition } from '../../support/workloads.js';

const WIDGET = 'Widget.example.org/shop/one';
const WAIVERS = [{ rule: 'not-progressing', reason: 'a demo' }];

async function graphWith(state: string, more = {}) {
  return (await cluster([object(WIDGET, { status: { conditions: [condition(state, 30)] }, ...more })])).graph;
}

it('recognises an unready object that a baseline recorded under not-progressing', async () => {
  const baseline = baselineOf(check(await graphWith('Ready=False/Creating')));
  expect(baseline.findings).toMatchObject([{ rule: 'not-progressing' }]);
  const verdict = check(await graphWith('Ready=False/UpdateFailed'), { baseline });
  expect(verdict).toMatchObject({ findings: [], known: [{ rule: 'unhealthy', object: WIDGET }] });
});

it('applies a waiver that names the earlier rule, in the config or on the object', async () => {
  const waived = { findings: [], waived: [{ object: WIDGET, reason: 'a demo' }] };
  expect(check(await graphWith('Ready=False/UpdateFailed'), { waivers: WAIVERS })).toMatchObject(waived);
  const annotations = { 'waive.ownergraph/not-progressing': 'a demo' };
  expect(check(await graphWith('Ready=False/UpdateFailed', { annotations }))).toMatchObject(waived);
});

it('does not apply it to a failure that was always unhealthy', async () => {
  const verdict = check(await graphWith('Degraded=True/UpdateFailed'), { waivers: WAIVERS });
  expect(verdict).toMatchObject({ findings: [{ rule: 'unhealthy' }], waived: [] });
});

it('recognises a manifest that gains a namespace once its deployer is followed', async () => {
  const wrong = (place: string) => ({ 'web/a.yaml': configMap(place, {}, { labels: { version: 1.2 } }) });
  const baseline = baselineOf(check(await graphOf(wrong('a'))));
  const waivers = [{ rule: 'invalid-metadata', object: 'ConfigMap/default/a', reason: 'a demo' }];
  const followed = await graphOf({ ...wrong('a'), 'web/fleet.yaml': { defaultNamespace: 'web' } });
  expect(check(followed, { baseline })).toMatchObject({ findings: [], known: [{ object: 'ConfigMap/web/a' }] });
  expect(check(followed, { waivers }).findings).toEqual([]);
  expect(check(await graphOf(wrong('web/a')), { baseline, waivers }).findings).toHaveLength(1);
});
