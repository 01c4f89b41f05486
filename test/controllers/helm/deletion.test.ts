import { expect, it } from 'vitest';
import { cluster, helmRecord, object } from '../../support/objects.js';

const RELEASE = 'Release.helm.sh/shop/web';
const FLAGS = 'ConfigMap/shop/flags';
const KEEP = { 'helm.sh/resource-policy': 'keep' };
const flags = (annotations = {}) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'flags', annotations } });
const list = (item: object, annotations = {}) => ({
  apiVersion: 'v1',
  kind: 'List',
  metadata: { annotations },
  items: [item],
});

it.each([
  ['a plain object', flags(), {}, 'deleted'],
  ['keep in the manifest', flags(KEEP), {}, 'kept'],
  ['keep on the live object only', flags(), KEEP, 'deleted'],
  ['an item of a List', list(flags()), {}, 'deleted'],
  ['an item of a List in a List', list(list(flags())), {}, 'deleted'],
  ['keep on an item of a List', list(flags(KEEP)), KEEP, 'deleted'],
  ['keep on the List itself', list(flags(), KEEP), {}, 'kept'],
])('uninstalls %s', async (_, document, annotations, effect) => {
  const { effects } = await cluster([
    helmRecord('shop/web', 1, { manifest: JSON.stringify(document) }),
    object(FLAGS, { annotations }),
  ]);
  expect(effects(RELEASE)[FLAGS]).toBe(effect);
});

it('goes by the newest manifest, even if that upgrade failed', async () => {
  const { effects } = await cluster([
    helmRecord('shop/web', 1, { manifest: JSON.stringify(flags()) }),
    helmRecord('shop/web', 2, { manifest: '' }, 'failed'),
    object(FLAGS),
  ]);
  expect(effects(RELEASE)[FLAGS]).toBe('kept');
});

it.each([
  ['nothing installs it again', [], 'kept'],
  ['Flux installs it again', [object('HelmRelease.helm.toolkit.fluxcd.io/shop/web')], 'recreated'],
])("leaves an install hook's object when %s", async (_, deployers, effect) => {
  const hooks = [{ manifest: JSON.stringify(flags()), events: ['pre-install'] }];
  const { effects, owner } = await cluster([helmRecord('shop/web', 1, { hooks }), object(FLAGS), ...deployers]);
  expect(owner(FLAGS)).toBe(`helm ${RELEASE}`);
  expect(effects(RELEASE)[FLAGS]).toBe(effect);
});
