import { expect, it } from 'vitest';
import { cluster, helmRecord } from '../../support/objects.js';

it('masks a value of the failed revision where its error quotes it', async () => {
  const failed = {
    config: { db: { password: 'plum-7731-tree' } },
    info: { description: 'cannot use plum-7731-tree here' },
  };
  const { graph } = await cluster([helmRecord('shop/web', 1, {}), helmRecord('shop/web', 2, failed, 'failed')]);
  expect(graph.quote(failed.info.description)).toBe('cannot use (hidden) here');
});
