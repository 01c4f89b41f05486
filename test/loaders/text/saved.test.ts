// Files as people save them give the answer of a clean one.
import { describe, expect, it } from 'vitest';
import { parseDocuments } from '../../../src/loaders/embedded.js';
import { loadText } from '../../../src/loaders/load.js';
import { errors, ids, json, list, live, manifest, pipe, told, untyped, yaml } from '../support.js';

const items = [
  live('v1', 'Pod', 'shop/a', { annotations: { note: 'café ✓\nline two\n' } }),
  live('v1', 'Pod', 'shop/b'),
];
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const indent = (text: string) => text.replace(/^(?=.)/gm, '    ');

describe.each([
  ['YAML', yaml],
  ['JSON', json],
])('%s', (_, print) => {
  const clean = print(list(items));
  const firstLine = print === yaml ? 3 : 4;

  it.each<[string, string | Buffer, number]>([
    ['clean', clean, 0],
    ['CRLF', clean.replaceAll('\n', '\r\n'), 0],
    ['CR', clean.replaceAll('\n', '\r'), 0],
    ['a BOM', `\ufeff${clean}`, 0],
    ['UTF-16 from PowerShell', utf16(`\ufeff${clean.replaceAll('\n', '\r\n')}`), 0],
    ['UTF-16 without a BOM', utf16(clean), 0],
    ['UTF-16, big-endian', utf16(`\ufeff${clean}`).swap16(), 0],
    ['no last line break', clean.trimEnd(), 0],
    ['indented as a whole', indent(clean), 0],
    ['no-break spaces', clean.replace(/^ +/gm, (spaces) => '\u00a0'.repeat(spaces.length)), 0],
    ['no-break spaces after keys', clean.replace(/^(\w+): /gm, '$1:\u00a0'), 0],
    ['a comment above', `// exported on Monday\n${clean}`, 1],
    ['colour codes', clean.replace(/^.+/gm, '\x1b[36m$&\x1b[0m'), 0],
    ['a prompt above and below', `me@host:~$ kubectl get pods -o yaml\n${clean}me@host:~$ `, 1],
    ['the command, typed with an alias', `k get all -A -oyaml\n${clean}`, 1],
    ['a PowerShell prompt', `PS C:\\work> kubectl get pods -o yaml\n${clean}`, 1],
    ['warnings', `Warning: v1 Endpoints is deprecated\nI0624 10:31:01.428761 375 request.go:668] Waited\n${clean}`, 2],
    ['a Markdown fence', `Here it is:\n\n\`\`\`yaml\n${clean}\`\`\`\nAny idea: why?\n`, 3],
    ['two dumps appended', items.map((item) => print(list([item]))).join(''), 0],
    ['the same dump twice', clean + clean, 0],
  ])('%s', async (_, bytes, above) => {
    const snapshot = await pipe(bytes);
    expect(errors(snapshot)).toEqual([]);
    expect(snapshot.objects.map(({ body }) => body)).toEqual(items);
    expect(snapshot.objects[0]?.source.line).toBe(firstLine + above);
    expect(snapshot.coverage.proof('Pod', 'shop')).toBeDefined();
  });

  it.each([
    ['a typed list of untyped items', print(list(items.map(untyped), 'PodList'))],
    ['a bare array', print(items)],
    ['a list without a kind', print({ items })],
    ['a List in a List', print(list([list(items)]))],
    ['documents', items.map(print).join('---\n')],
    ['objects appended', items.map(print).join('')],
  ])('%s', async (_, text) => {
    const snapshot = await loadText(text);
    expect(errors(snapshot)).toEqual([]);
    expect(ids(snapshot)).toEqual(['Pod/shop/a', 'Pod/shop/b']);
  });

  it('takes a named object with `items` for one object', async () => {
    const object = { ...live('example.com/v1', 'AllowList', 'shop/a'), items: ['10.0.0.0/8'] };
    expect((await loadText(print(object))).objects.map(({ body }) => body)).toEqual([object]);
  });

  it('reads a dump of several megabytes alike, wherever its portions end', async () => {
    const many = Array.from({ length: 300 }, (_, n) => ({
      ...live('v1', 'ConfigMap', `shop/c${1000 + n}`),
      data: { text: 'é'.repeat(4000 + (n % 97)) },
    }));
    const text = print(list(many));
    const nameLines = text.split('\n').flatMap((line, n) => (/name"?: /.test(line) ? [n + 1] : []));
    for (const bytes of [Buffer.from(text), utf16(text.replaceAll('\n', '\r\n'))]) {
      const { objects, diagnostics } = await pipe(bytes);
      expect(diagnostics).toEqual([]);
      expect(objects.map(({ body }) => body)).toEqual(many);
      expect(objects.map(({ locator }) => locator.lineOf(['metadata', 'name']))).toEqual(nameLines);
    }
  });
});

it('reads JSON lines', async () => {
  const { objects } = await loadText(items.map((item) => `${JSON.stringify(item)}\n`).join(''));
  expect(objects.map(({ body, source }) => [body, source.line])).toEqual([
    [items[0], 1],
    [items[1], 2],
  ]);
});

it('reads KYAML', async () => {
  const { objects, diagnostics } = await loadText(`---
{
  apiVersion: "v1",
  items: [{
    apiVersion: "v1",
    data: {
      script: "\\
         one\\n\\
        \\  two\\n\\
        ",
    },
    kind: "ConfigMap",
    metadata: {
      name: "a",
    },
  }, {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "b" },
  }],
  kind: "List",
}
`);
  expect(diagnostics).toEqual([]);
  expect(objects.map(({ id, source, locator }) => [id, source.line, locator.lineOf(['metadata', 'name'])])).toEqual([
    ['ConfigMap/a', 4, 14],
    ['Secret/b', 16, 19],
  ]);
  expect(objects[0]?.body.data).toEqual({ script: 'one\n  two\n' });
});

describe('values are what kubectl makes of them', () => {
  it.each<[string, unknown]>([
    ['[y, Yes, ON, n, off, oFF]', [true, true, true, false, false, 'oFF']],
    ['[~, null, NULL, nULL]', [null, null, null, 'nULL']],
    ['[0644, 0o17, 0x1F, 0b11, 1_000]', [420, 15, 31, 3, 1000]],
    ['[1e3, 1.10, 089, 1234e56, 12e4567]', [1000, 1.1, 89, 1234e56, '12e4567']],
    ['[1:30, 2024-01-02, 2024-01-02T03:04:05Z, =]', ['1:30', '2024-01-02', '2024-01-02T03:04:05Z', '=']],
    ['{on: 1, 010: 2, a: 3, a: 4}', { true: 1, 8: 2, a: 4 }],
    ['!!binary aGk=', 'hi'],
    [
      '[&m {a: 1, b: 1}, {a: 2, <<: *m, b: 2}]',
      [
        { a: 1, b: 1 },
        { a: 1, b: 2 },
      ],
    ],
    ['[&m 1, &m 2, *m]', [1, 2, 2]],
  ])('%s', async (source, value) => {
    // The anchor takes the second text out of the fast scanner's dialect.
    for (const extra of ['', 'other: &unused 1\n']) {
      expect((await loadText(`${manifest('a')}${extra}spec: ${source}\n`)).objects[0]?.body.spec).toEqual(value);
    }
  });

  it('an item may use the anchor of an earlier item', async () => {
    const item = (name: string, labels: string) =>
      `- {apiVersion: v1, kind: Pod, metadata: {name: ${name}, labels: ${labels}}}\n`;
    const { objects } = await loadText(`kind: List\nitems:\n${item('a', '&l {app: web}')}${item('b', '*l')}`);
    expect(objects.map(({ labels }) => labels)).toEqual([{ app: 'web' }, { app: 'web' }]);
  });

  it('an unquoted redaction mask is text', async () => {
    const snapshot = await loadText(`${manifest('a')}ip: ***HIDDEN***\n`);
    expect(snapshot.objects[0]?.body.ip).toBe('***HIDDEN***');
    expect(told(snapshot)).toEqual([expect.stringMatching(/^note <text>:1 redaction/)]);
  });
});

it('knows what an object was rendered from', async () => {
  const origin = '  annotations:\n    config.kubernetes.io/origin: |\n      path: base/c.yaml\n';
  const text = `---\n# Source: web/templates/a.yaml\n${manifest('a')}---\n${manifest('b')}---\n${manifest('c')}${origin}`;
  const { objects } = await loadText(text);
  expect(objects.map(({ renderedFrom }) => renderedFrom)).toEqual(['web/templates/a.yaml', undefined, 'base/c.yaml']);
});

it('parses embedded documents, each with its lines', () => {
  const [first, broken, last] = parseDocuments('# comment\na:\n  b: 1\n---\n---\nc: [\n---\r\nd: on\r\n');
  expect(first?.value).toEqual({ a: { b: 1 } });
  expect(first?.line).toEqual(2);
  expect(first?.locator.lineOf(['a', 'b'])).toEqual(3);
  expect(broken?.error?.message).toMatch(/^invalid YAML/);
  expect(last?.value).toEqual({ d: true });
  expect(last?.line).toEqual(8);
});
