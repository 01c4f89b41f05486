import { expect, test } from 'vitest';
import { itemKeyOf } from '../../src/schema/list-keys.js';

test('items are compared by a key that is unique in every version of the list', () => {
  const mount = (mountPath: string) => ({ name: 'data', mountPath });
  expect(itemKeyOf('volumeMounts', [[mount('/a')]])).toBe('name');
  expect(itemKeyOf('volumeMounts', [[mount('/a')], [mount('/a'), mount('/b')]])).toBe('mountPath');
  expect(itemKeyOf('args', [['a', 'b']])).toBeUndefined();
});
