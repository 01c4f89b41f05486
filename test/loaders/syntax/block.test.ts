import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { scaleLimits } from '../../../src/loaders/limits.js';
import { loadText } from '../../../src/loaders/load.js';
import { scan } from '../../../src/loaders/syntax/block.js';
import { Outline } from '../../../src/loaders/syntax/outline.js';
import { readReference } from '../oracle.js';

// FUZZ=50 runs fifty times as many cases.
const runs = (count: number) => ({ seed: 20240607, numRuns: count * Number(process.env.FUZZ ?? 1) });
const limits = scaleLimits();

const ATOMS = [
  ...'abk01 :#-\'"\\{}[],\n\t&*!|>?%@`~.=é✓😀',
  ': ',
  ' #',
  '- ',
  '  ',
  '\n\n',
  'yes',
  'null',
  '0x1F',
  '---',
];
const word = fc.oneof(
  fc.constantFrom('name', 'kind', 'items', 'fieldsV1', 'openAPIV3Schema', 'f:spec', 'k:{"a":1}', '.', '__proto__'),
  fc.string({ unit: fc.constantFrom(...ATOMS), maxLength: 8 }),
  fc.lorem({ maxCount: 30 }),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(word, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(word, tie('value'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));
const style = fc.record({
  indent: fc.constantFrom(2, 4),
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(0, 30, 80),
  collectionStyle: fc.constantFrom('block' as const, 'block' as const, 'flow' as const),
  blockQuote: fc.constantFrom('literal' as const, 'folded' as const, false),
  defaultStringType: fc.constantFrom(
    'PLAIN' as const,
    'PLAIN' as const,
    'QUOTE_SINGLE' as const,
    'QUOTE_DOUBLE' as const,
  ),
  defaultKeyType: fc.constant('PLAIN' as const),
  version: fc.constant('1.1' as const),
  aliasDuplicateObjects: fc.constant(false),
});
const written = fc.tuple(fc.dictionary(word, value, { minKeys: 1 }), style).map(([body, how]) => stringify(body, how));
const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ...ATOMS));

/** Says whether the scanner took the text. */
function agrees(text: string): boolean {
  const scanned = scan(text, limits);
  if (scanned === undefined) return false;
  const [reference] = readReference(text)?.documents ?? [];
  expect(JSON.stringify(scanned)).toBe(reference && JSON.stringify(reference.value));
  const outline = new Outline(text);
  scan(text, limits, outline);
  const fields = reference!.fields();
  expect(fields.map(([path]) => [path, outline.find(path)! + 1])).toEqual(fields);
  return true;
}

describe('the fast scanner gives the values and lines of the yaml package', () => {
  it('on written YAML, about half of which it takes', () => {
    const taken: boolean[] = [];
    fc.assert(
      fc.property(written, (text) => void taken.push(agrees(text))),
      runs(200),
    );
    expect(taken.filter(Boolean).length / taken.length).toBeGreaterThan(0.4);
  });

  it('on YAML that was then edited at random', () => {
    fc.assert(
      fc.property(written, fc.array(edit, { minLength: 1, maxLength: 3 }), (original, edits) => {
        const text = edits.reduce((before, [place, removed, added]) => {
          const at = place % (before.length + 1);
          return before.slice(0, at) + added + before.slice(at + removed);
        }, original);
        // Markers are cut out, and empty documents skipped, before the scanner sees a text.
        fc.pre(!/^(---|\.\.\.)/m.test(text) && /^ *[^\s#]/m.test(text));
        agrees(text.endsWith('\n') ? text : `${text}\n`);
      }),
      runs(500),
    );
  });
});

// The scanner guesses each word from the text that it read before, so each of these is read after a look-alike.
describe('the fast scanner is not misled by what it read before', () => {
  const long = 'x'.repeat(70);
  const fieldSet = (...lines: string[]) => `fieldsV1:\n${lines.map((line) => `${line}\n`).join('')}manager: a\n`;
  it.each([
    ['a longer value', 'a: web\n', 'a: web-0\n'],
    ['a value that goes on in the next line', 'a: web\n', 'a: web\n  app\n'],
    ['a value that ends in a colon', 'a: web:: b\n', 'a: web:\n'],
    ['a key that is the start of a value', '- http: 1\n', '- http://a\n'],
    ['a letter that does not fit a byte', 'a: xy\n', 'a: ✓y\n'],
    ['a long value with a comment', `a: ${long}\n`, `a: ${long} # b\n`],
    ['a long value with marks that do not end it', `a: ${long}\n`, `a: ${long}#b:c\n`],
    ['a long key', `${long}: a\n`, `${long}:b: c\n`],
    ['a field set that goes on after a blank line', fieldSet('  f:a: {}'), fieldSet('  f:a: {}', '', '  f:b: {}')],
    ['a field set that goes on after a comment', fieldSet('  f:a: {}'), fieldSet('  f:a: {}', '# c', '  f:b: {}')],
  ])('%s', (_, before, text) => {
    scan(before, limits);
    const reference = readReference(text)?.documents[0]?.value;
    // It may leave a text to the general parser, but not read it differently.
    expect([undefined, JSON.stringify(reference)]).toContain(JSON.stringify(scan(text, limits)));
  });
});

describe('a List that is cut at its items gives the values and lines of the yaml package', () => {
  const dump = fc.array(value, { minLength: 1, maxLength: 4 }).map((specs) => ({
    apiVersion: 'v1',
    items: specs.map((spec, position) => ({ apiVersion: 'v1', kind: 'Pod', metadata: { name: `p${position}` }, spec })),
    kind: 'List',
  }));
  const texts = {
    YAML: fc.tuple(dump, style).map(([body, how]) => stringify(body, how)),
    JSON: fc.tuple(dump, fc.constantFrom('', '  ', '\t')).map(([body, indent]) => JSON.stringify(body, null, indent)),
  };

  it.each(Object.entries(texts))('in %s', async (_, text) => {
    await fc.assert(
      fc.asyncProperty(text, async (source) => {
        const reference = readReference(source);
        fc.pre(reference !== undefined);
        const { objects, diagnostics } = await loadText(source);
        expect(diagnostics).toEqual([]);
        expect(objects.map(({ body, source }) => [JSON.stringify(body), source.line])).toEqual(
          reference!.items.map((item) => [JSON.stringify(item.value), item.line]),
        );
        for (const [position, item] of reference!.items.entries()) {
          const fields = item.fields();
          expect(fields.map(([path]) => [path, objects[position]!.locator.lineOf(path)])).toEqual(fields);
        }
      }),
      runs(80),
    );
  });
});
