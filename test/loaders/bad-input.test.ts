import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { load, loadText } from '../../src/loaders/load.js';
import { errors, folder, ids, json, list, live, manifest, pipe, told, yaml } from './support.js';

const pods = ['a', 'b', 'c'].map((name) => ({ ...live('v1', 'Pod', `shop/${name}`), spec: { nodeName: 'node-1' } }));

describe('bad input is told with its line and cause', () => {
  it.each<[string, string | Buffer, RegExp]>([
    ['an empty file', '', /:1 .*it is empty/],
    ['other YAML', 'replicas: 3\n', /:1 this file holds no Kubernetes object/],
    ['prose', 'Dear colleague,\nsee below\n', /:1 this text is neither YAML nor JSON/],
    ['a binary file', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0]), /:1 this is a binary file/],
    ['a table', '$ kubectl get po\nNAME   READY   STATUS\nweb-0  1/1     Running\n', /:2 .*table from `kubectl get`/],
    ['describe', 'Name:         web-0\nNamespace:    shop\nLabels:       app=web\n', /:1 .*`kubectl describe`/],
    ['names', 'pod/web-0\npod/web-1\n', /:1 this is a list of names/],
    ['a template', manifest('{{ .Release.Name }}'), /:4 this is an unrendered template/],
    [
      'a template that starts with an action',
      `{{- if .Values.on }}\n{{- end }}\n`,
      /:1 this is an unrendered template/,
    ],
    ['a tab', 'apiVersion: v1\nkind: Pod\nmetadata:\n\tname: a\n', /:4 invalid YAML: a tab/],
    ['a tab in an item', 'kind: List\nitems:\n- apiVersion: v1\n\tkind: Pod\n', /:4 invalid YAML: a tab/],
    ['broken JSON', '{\n"apiVersion": "v1",\n"kind" "Pod"\n}\n', /:3 invalid JSON/],
    ['no name', 'apiVersion: v1\nkind: Pod\nmetadata: {}\n', /:1 .*it has no `metadata.name`/],
    ['no kind', 'apiVersion: v1\nmetadata:\n  name: a\n', /:1 .*it has no `kind`/],
    ['a number for a name', manifest('123'), /:1 .*`metadata.name` is not a string/],
    ['only an error from kubectl', 'Error from server (Forbidden): pods is forbidden\n', /:1 .*no Kubernetes object/],
  ])('%s', async (_, bytes, message) => {
    const snapshot = await pipe(bytes);
    expect(errors(snapshot)).toEqual([expect.stringMatching(message)]);
    expect(snapshot.objects).toEqual([]);
  });

  it('a missing path, beside one that loads', async () => {
    const root = folder({ 'a.yaml': manifest('a') });
    const snapshot = await load([`${root}/a.yaml`, `${root}/b.yaml`, `${root}/*.json`]);
    expect(ids(snapshot)).toEqual(['ConfigMap/a']);
    expect(told(snapshot, root)).toEqual([
      'error *.json:1 no file matches this pattern',
      'error b.yaml:1 no such file or directory',
    ]);
  });

  it('a broken document, between two that load', async () => {
    const snapshot = await loadText(`${manifest('a')}---\n${manifest('b')}data: CANARY: x\n---\n${manifest('c')}`);
    expect(ids(snapshot)).toEqual(['ConfigMap/a', 'ConfigMap/c']);
    expect(errors(snapshot)).toEqual([expect.stringMatching(/<text>:10 invalid YAML/)]);
  });

  it('a broken item, between two that load', async () => {
    const snapshot = await loadText(yaml(list(pods)).replace('name: b', 'name: "b'));
    expect(ids(snapshot)).toEqual(['Pod/shop/a', 'Pod/shop/c']);
    expect(errors(snapshot)).toHaveLength(1);
    expect(snapshot.coverage.proof('Pod', 'shop')).toBeUndefined();
  });

  it('an empty List and a generated name are worth a note, no more', async () => {
    expect(told(await loadText(yaml(list([]))))).toEqual(['note <text>:1 the List is empty']);
    const hook = await loadText('apiVersion: batch/v1\nkind: Job\nmetadata:\n  generateName: migrate-\n');
    expect(told(hook)).toEqual([expect.stringMatching(/^note <text>:1 .*generateName/)]);
  });

  it('fields of the wrong type read as absent', async () => {
    const [object] = (await loadText(`${manifest('a')}  labels: []\n  annotations: {a: 1, b: c}\n  finalizers: x\n`))
      .objects;
    expect(object).toMatchObject({ labels: {}, annotations: { b: 'c' }, finalizers: [] });
  });
});

describe.each([
  ['YAML', yaml(list(pods))],
  ['JSON', json(list(pods))],
])('a List in %s', (_, text) => {
  it('that is cut anywhere gives an error, only whole items and no proof', async () => {
    // A YAML List is whole once its kind is there.
    const end = text.startsWith('{') ? text.lastIndexOf('}') : text.lastIndexOf('List') + 3;
    for (let length = 1; length <= end; length += 1) {
      const snapshot = await loadText(text.slice(0, length));
      expect(errors(snapshot), `${length} bytes`).not.toEqual([]);
      expect(snapshot.objects.map(({ body }) => body)).toEqual(pods.slice(0, snapshot.objects.length));
      expect(snapshot.coverage.proof('Pod', 'shop'), `${length} bytes`).toBeUndefined();
      if (length > text.indexOf('uid-Pod-shop/c')) expect(snapshot.objects.length).toBeGreaterThanOrEqual(2);
    }
  });

  it('that is edited at random never throws, loses an item silently or is quoted', async () => {
    const secret = text.replaceAll('node-1', 'CANARY');
    const junk = fc.constantFrom('', ...'\n\t"\'{}[]:,*&!|-', '---\n', '{{ x }}', '\0', '\r');
    await fc.assert(
      fc.asyncProperty(fc.nat(secret.length), fc.nat(2), junk, async (at, removed, added) => {
        const snapshot = await loadText(secret.slice(0, at) + added + secret.slice(at + removed));
        expect(told(snapshot).join()).not.toContain('CANARY');
        if (snapshot.objects.length < pods.length) expect(told(snapshot)).not.toEqual([]);
      }),
      { seed: 7, numRuns: 300 * Number(process.env.FUZZ ?? 1) },
    );
  });
});
