// Grows a kubectl dump to any size: the dump once, then its namespaced objects again under new namespaces and uids.
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from 'yaml';

const UID = /\b([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{6})[\da-f]{6}\b/g;
const NAMESPACE = /^ {2}metadata:\n(?:(?: {4}.*)?\n)*? {4}namespace: (\S+)$/m;

const DIALECTS = {
  yaml: {
    head: 'apiVersion: v1\nitems:\n',
    between: '',
    tail: 'kind: List\nmetadata:\n  resourceVersion: ""\n',
    print: (item) => item,
  },
  json: {
    head: '{\n    "apiVersion": "v1",\n    "items": [\n',
    between: ',\n',
    tail: '\n    ],\n    "kind": "List",\n    "metadata": {\n        "resourceVersion": ""\n    }\n}\n',
    print: (item) => JSON.stringify(parse(item)[0], null, 4).replace(/^/gm, '        '),
  },
};

function readItems(capture) {
  const bytes = readFileSync(capture);
  const text = (capture.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  const end = text.lastIndexOf('\nkind: List\n') + 1;
  if (end === 0) throw new Error(`${capture} is not a List as kubectl prints it in YAML`);
  return text
    .slice(0, end)
    .split(/^(?=- )/m)
    .slice(1);
}

/** Returns how many objects were written. */
export function grow(capture, megabytes, dialect, file) {
  const { head, between, tail, print } = DIALECTS[dialect];
  const items = readItems(capture);
  const copied = items.filter((item) => NAMESPACE.test(item) || /^ {2}kind: Namespace$/m.test(item));
  const names = new Set(copied.map((item) => (NAMESPACE.exec(item) ?? /^ {4}name: (\S+)$/m.exec(item))[1]));
  // A namespace is renamed wherever a field or an inventory entry names it, so that links inside a copy hold.
  const mention = new RegExp(
    `((?:[nN]amespace\\\\?"?: ?\\\\?"?)|\\bid"?: "?)(${[...names].join('|')})(?![a-z\\d.-])`,
    'g',
  );
  const template = copied
    .map((item) => (NAMESPACE.test(item) ? item : item.replace(/^ {4}name: \S+$/m, '$&-COPY')))
    .map(print)
    .join(between)
    .replace(mention, '$1$2-COPY');
  const once = new Set(
    items.filter((item) => !copied.includes(item)).map((item) => /^ {4}uid: (\S+)$/m.exec(item)?.[1]),
  );
  const parts = template.replace(UID, (uid, start) => (once.has(uid) ? uid : `${start}COPY`)).split('COPY');

  const descriptor = openSync(file, 'w');
  let size = 0;
  const write = (text) => {
    writeFileSync(descriptor, text);
    size += Buffer.byteLength(text);
  };
  write(head + items.map(print).join(between));
  let copies = 0;
  while (size < megabytes * 1e6) write(between + parts.join(`c${(copies += 1).toString(16).padStart(5, '0')}`));
  write(tail);
  closeSync(descriptor);
  return items.length + copies * copied.length;
}
