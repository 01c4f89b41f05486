import { expect, it } from 'vitest';
import { cluster, minutesAgo, object } from '../../../support/objects.js';
import { definition, STORE, store } from '../objects.js';

const REPO = 'Repo.git.krateo.io/shop/orders';
const annotations = { 'krateo.io/gracefully-paused': 'true', 'krateo.io/gracefully-paused-time': minutesAgo(9) };

it.each([
  ['reports a Krateo resource that is not paused', REPO, {}, 1],
  ['passes one that is', REPO, { 'krateo.io/paused': 'true' }, 0],
  ['passes a kind that Krateo does not reconcile', 'Service/shop/orders', {}, 0],
])('%s', async (_, id, own, count) => {
  const child = object(id, { labels: { 'krateo.io/composition-id': STORE }, annotations: own });
  const { findings } = await cluster([definition(), store({ annotations }), child]);
  expect(findings().filter((each) => each === `warning krateo-pause-not-propagated ${id}`)).toHaveLength(count);
});
