import { expect, it } from 'vitest';
import { parseQuantity } from '../../src/model/quantity.js';

it.each([
  ['500m', 0.5],
  ['2', 2],
  ['1.5Gi', 1610612736],
  ['129M', 129e6],
  ['129e6', 129e6],
  ['1E', 1e18],
  ['5 GB', NaN],
  [undefined, NaN],
])('reads %s', (text, value) => expect(parseQuantity(text)).toBe(value));
