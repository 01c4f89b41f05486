import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadText } from '../../src/index.js';
import { toBlockYaml } from '../../src/reporters/yaml.js';

const awkward = fc.oneof(
  fc.constantFrom('on', 'No', '0755', '1e3', '<<', '~', 'a: b', 'a #b', 'a:', '- a', 'k:{"a":"b"}', '\u0085', ''),
  fc.string({ unit: fc.constantFrom(...'ab:{}", #/(-\n'), maxLength: 6 }),
  fc.string({ unit: 'grapheme' }),
  fc.constant('k'.repeat(1100)),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(awkward, fc.constantFrom(null, true, 0, -1.5, 1e21, 1e-7)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(awkward, tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

it('writes YAML that reads back as the same data, in both versions of YAML and in our loader', async () => {
  for (const spec of fc.sample(value, { seed: 1, numRuns: 400 })) {
    const body = { apiVersion: 'example.org/v1', kind: 'Thing', metadata: { name: 'a' }, spec };
    const text = toBlockYaml(body);
    expect(parse(text, { version: '1.2' })).toEqual(body);
    expect(parse(text, { version: '1.1', merge: false })).toEqual(body);
    expect((await loadText(text)).objects[0]?.body, text).toEqual(body);
  }
});
