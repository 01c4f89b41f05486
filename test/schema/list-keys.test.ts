import { expect, test } from 'vitest';
import { itemKeyOf, mergeKeyOf } from '../../src/schema/list-keys.js';

test('ports merge by number, and a list without a merge key is replaced', () => {
  expect(mergeKeyOf('ports', [{ name: 'http', containerPort: 80 }])).toBe('containerPort');
  expect(mergeKeyOf('ports', [{ name: 'http', port: 80 }])).toBe('port');
  expect(mergeKeyOf('tolerations', [{ key: 'a' }])).toBeUndefined();
});

test('items are compared by a key that is unique in every version of the list', () => {
  const mount = (mountPath: string) => ({ name: 'data', mountPath });
  expect(itemKeyOf('volumeMounts', [[mount('/a')]])).toBe('name');
  expect(itemKeyOf('volumeMounts', [[mount('/a')], [mount('/a'), mount('/b')]])).toBe('mountPath');
  expect(itemKeyOf('args', [['a', 'b']])).toBeUndefined();
});
