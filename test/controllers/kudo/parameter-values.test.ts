import { describe, expect, it } from 'vitest';
import { valueProblem } from '../../../src/controllers/kudo/parameter-values.js';

// As Go's strconv and YAML decoder read them.
const VALUES = {
  integer: { fit: ['+08', '-5', '9223372036854775807'], unfit: ['1.0', '0x10', '1_000', ' 1', '9223372036854775808'] },
  number: { fit: ['1e-3', '.5', '5.', 'Inf', 'NaN'], unfit: ['1,5', '1e', '1Gi'] },
  boolean: { fit: ['1', 't', 'TRUE', 'False'], unfit: ['yes', 'on', 'tRUE'] },
  array: { fit: ['[a, b]', '- a\n- b', 'null'], unfit: ['a,b', '{a: b}', '[a'] },
  map: { fit: ['{}', 'cpu: 1\nmemory: 2Gi'], unfit: ['a=b', '[a]'] },
};

describe("a KUDO parameter's value", () => {
  it.each(Object.entries(VALUES))('is read as %s', (type, { fit, unfit }) => {
    const fits = (value: string) => valueProblem({ 'value-type': type }, value) === undefined;
    expect([...fit, ...unfit, ''].filter(fits)).toEqual([...fit, '']);
  });
});
