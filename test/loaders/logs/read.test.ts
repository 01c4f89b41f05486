import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { load } from '../../../src/loaders/load.js';
import type { Snapshot } from '../../../src/model/snapshot.js';
import { folder, json, list, live, pipe, tar, yaml } from '../support.js';

const pod = { ...live('v1', 'Pod', 'shop/web'), spec: { containers: [{ name: 'app' }, { name: 'proxy' }] } };
const LOG = 'one\ntwo\nthree';
const section = (container: string, text: string) =>
  `==== START logs for container ${container} of pod shop/web ====\n${text}` +
  `==== END logs for container ${container} of pod shop/web ====\n`;

async function readAll({ logs }: Snapshot, tail?: number) {
  const found = logs!.find('shop', 'web');
  const texts = await logs!.read(found, { tail });
  return found.map(({ container, previous }, position) => ({ container, previous, ...texts[position] }));
}

describe.each([
  ['namespaces/shop/pods/web/app/app/logs/current.log', false],
  ['namespaces/shop/pods/web/app/app/logs/previous.insecure.log', true],
  ['cluster-resources/pods/logs/shop/web/app.log', false],
  ['cluster-resources/pods/logs/shop/web/app-previous.log', true],
  ['my-collector/web/app.log', false],
  ['namespaces/shop/v1/pod/web/app/previous.log', true],
  ['conditional/namespaces/shop/pods/web/containers/app/logs/last-50-lines.log', false],
  ['config/pod/shop/logs/web/app_previous.log', true],
  ['operator_shop/instance_shop/pod_web/app.log.gz', false],
])('the log at %s', (path, previous) => {
  const files = { 'pod.yaml': yaml(pod), [path]: path.endsWith('.gz') ? gzipSync(LOG) : LOG };
  const expected = [{ container: 'app', previous, text: 'two\nthree\n', line: 2 }];

  it('is read from a folder, an archive and a pipe', async () => {
    const archive = gzipSync(tar(files));
    expect(await readAll(await load(folder(files)), 2)).toEqual(expected);
    expect(await readAll(await load(folder({ 'bundle.tgz': archive })), 2)).toEqual(expected);
    expect(await readAll(await pipe(archive), 2)).toEqual(expected);
  });
});

it('splits the logs of a cluster-info dump by container', async () => {
  const logs = section('app', 'no final line break') + section('proxy', 'kind: Pod\n');
  const inFolder = await readAll(
    await load(folder({ 'shop/pods.json': json(list([pod])), 'shop/web/logs.txt': logs })),
  );
  expect(inFolder).toEqual([
    { container: 'app', previous: false, text: 'no final line break\n', line: 2 },
    { container: 'proxy', previous: false, text: 'kind: Pod\n', line: 4 },
  ]);
  const inStream = await readAll(await pipe(json(list([pod])) + logs));
  expect(inStream.map(({ text }) => text)).toEqual(['no final line break\n', 'kind: Pod\n']);
});

it('does not open a log until it is asked for', async () => {
  const path = 'namespaces/shop/pods/web/app/app/logs/current.log';
  const root = folder({ 'pod.yaml': yaml(pod), [path]: 'early\n' });
  const snapshot = await load(root);
  writeFileSync(`${root}/${path}`, 'late\n');
  expect(await readAll(snapshot)).toMatchObject([{ text: 'late\n' }]);
});

it('says why a log is incomplete', async () => {
  const root = folder({ 'pod.yaml': yaml(pod), 'pod_web/app.log.gz': gzipSync(LOG).subarray(0, -4) });
  expect(await readAll(await load(root))).toMatchObject([{ problem: 'the gzip data is truncated' }]);
});

it("does not take a node's log or a collector's errors for a container's", async () => {
  const files = {
    'pod.yaml': yaml(pod),
    'host/kubelet.log': LOG,
    'cluster-resources/pods/logs/shop/web/app-logs-errors.log': LOG,
  };
  expect((await load(folder(files))).logs).toBeUndefined();
});
