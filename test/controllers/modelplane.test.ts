import { expect, it } from 'vitest';
import { cluster, object } from '../support/objects.js';

const WEB = 'Deployment.apps/shop/web';

it.each([
  [
    'a Modelplane reference',
    { owners: ['ModelReplica.modelplane.ai/shop/r1'] },
    'modelplane ModelReplica.modelplane.ai/shop/r1 gone',
  ],
  [
    'a Modelplane label',
    { labels: { 'modelplane.ai/serving': 'r1' } },
    'modelplane ModelReplica.modelplane.ai/?/r1 not-captured',
  ],
  ['a Modelplane placement label', { labels: { 'modelplane.ai/pool': 'gpu' } }, null],
])('reads %s', async (_, metadata, expected) => {
  expect((await cluster([object(WEB, metadata)])).owner(WEB)).toBe(expected);
});
