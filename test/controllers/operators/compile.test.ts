import { describe, expect, it } from 'vitest';
import type { OperatorDefinition } from '../../../src/controllers/operators/definition.js';
import { cluster, object } from '../../support/objects.js';
import { controller, lostWith, lostWithManifest } from './support.js';

const QUEUE = 'Queue.example.org/shop/orders';
const queue = (fields = {}) =>
  object(QUEUE, { finalizers: ['example.org/cleanup'], status: { url: 'amqp://orders' }, ...fields });
const queues: OperatorDefinition = {
  name: 'queues',
  images: ['queue-operator'],
  settings: {
    keep: { from: [{ label: 'keep', in: 'namespace' }, { flag: '--keep' }, { env: 'KEEP' }], default: false },
  },
  resources: [
    {
      match: 'Queue.example.org',
      pauses: { field: 'spec.frozen', equals: true },
      finalizer: 'example.org/cleanup',
      destroys: {
        idField: 'status.url',
        unless: [
          { field: 'spec.retain', equals: true },
          { setting: 'keep', equals: true },
        ],
      },
    },
  ],
};
const operators = [queues];
const LOST = ['amqp://orders'];
const running = (container: object, name = 'a') =>
  controller(`ops/${name}`, 'example.org/queue-operator:1.0', container);

describe('a definition', () => {
  it('turns an unknown finalizer into a named loss, with the command that prevents it', async () => {
    expect(await lostWith(QUEUE, [queue()])).toEqual([`unknown: ${QUEUE}`]);
    const { effects, unknown } = (await cluster([queue()], { operators })).impact(QUEUE);
    const command = `kubectl patch queue.example.org/orders -n shop --type merge -p '{"spec":{"retain":true}}'`;
    expect(effects).toMatchObject([{ loss: 'external', lost: 'amqp://orders', remedySteps: [{ command }] }]);
    expect(unknown).toEqual([]);
  });

  it('judges a manifest by the same facts', async () => {
    expect(await lostWithManifest(QUEUE, {}, { operators })).toEqual(['external']);
    expect(await lostWithManifest(QUEUE, { spec: { retain: true } }, { operators })).toEqual([]);
  });

  it('gives the command that lifts a pause', async () => {
    const { graph, node } = await cluster([queue({ spec: { frozen: true } })], { operators });
    const command = `kubectl patch queue.example.org/orders -n shop --type merge -p '{"spec":{"frozen":null}}'`;
    expect(graph.pauseOf(node(QUEUE))).toMatchObject({ system: 'queues', remedy: { command } });
  });

  it('replaces the built-in one of the same name, for the kinds whose deletion it describes', async () => {
    const id = 'Bucket.s3.services.k8s.aws/shop/files';
    const resources = [{ match: 'Bucket.s3.services.k8s.aws', finalizer: 'finalizers.s3.services.k8s.aws/Bucket' }];
    expect(await lostWithManifest(id, {}, { operators: [{ name: 'ack', resources }] })).toEqual([]);
    expect(await lostWithManifest(id, {}, { operators: [{ name: 'ack' }] })).toEqual(['external']);
  });

  it('is refused by the library when it is not valid', async () => {
    const broken = { name: 'broken', resources: [{ match: 'Queue.example.org', destroy: {} }] };
    await expect(cluster([queue()], { operators: [broken] })).rejects.toThrow(
      'the operator definition broken: resources[0].destroy is not a known key',
    );
  });

  it("never shows a Secret's value", async () => {
    const reader = { field: 'data.mode', in: { kind: 'Secret', name: 'settings' } };
    const leaky = { name: 'leaky', resources: [{ match: 'Queue.example.org', destroys: { when: reader } }] };
    const secret = object('Secret/shop/settings', { data: { mode: 'abc' } });
    const { effects } = (await cluster([queue(), secret], { operators: [leaky] })).impact(QUEUE);
    expect(effects[0].because).toContain('data.mode of Secret shop/settings is set');
  });
});

describe('a setting', () => {
  const fromConfigMap = object('ConfigMap/ops/config', { data: { KEEP: 'true' } });

  it.each([
    ['a bare flag', { args: ['--keep', '--verbose'] }, []],
    ['a flag with one dash in the command', { command: ['/manager', '-keep=true'] }, []],
    ['the last use of a flag', { args: ['--keep=true', '--keep', 'false'] }, LOST],
    ['a longer flag', { args: ['--keep-alive'] }, LOST],
    ['a variable', { env: [{ name: 'KEEP', value: 'true' }] }, []],
    [
      'a variable from a ConfigMap',
      { env: [{ name: 'KEEP', valueFrom: { configMapKeyRef: { name: 'config', key: 'KEEP' } } }] },
      [],
    ],
    ['an imported ConfigMap', { envFrom: [{ configMapRef: { name: 'config' } }] }, []],
    ['the flag before the variable', { args: ['--keep=false'], env: [{ name: 'KEEP', value: 'true' }] }, LOST],
  ])('reads %s', async (_, container, lost) => {
    expect(await lostWith(QUEUE, [queue(), running(container), fromConfigMap], { operators })).toEqual(lost);
  });

  it.each([
    ['its controller is not in the input', []],
    ['its controllers differ in --keep', [running({ args: ['--keep'] }), running({}, 'b')]],
    [
      'KEEP of Deployment ops/a could not be read',
      [running({ env: [{ name: 'KEEP', valueFrom: { secretKeyRef: { name: 's', key: 'k' } } }] })],
    ],
  ])('assumes the default, and says so, when %s', async (why, controllers) => {
    const { effects, caveats } = (
      await cluster([queue(), object('Namespace/shop'), ...controllers], { operators })
    ).impact(QUEUE);
    expect(effects).toMatchObject([{ loss: 'external' }]);
    expect(caveats).toContain(`This assumes that the setting keep of queues is false, its default, because ${why}.`);
  });

  it('needs no caveat when every place was captured', async () => {
    const { caveats } = (await cluster([queue(), object('Namespace/shop'), running({})], { operators })).impact(QUEUE);
    expect(caveats).toEqual([]);
  });

  it('tells redact to keep the variables that it reads, and no others', async () => {
    const env = ['MODE', 'KEEP', 'PASSWORD'].map((name) => ({ name, value: 'x' }));
    const { graph, node } = await cluster([running({ args: ['--keep=$(MODE)'], env })], { operators });
    const workload = node('Deployment.apps/ops/a');
    const isRead = (position: number) =>
      graph.fieldIs('read', workload, ['spec', 'template', 'spec', 'containers', 0, 'env', position, 'value']);
    expect(env.filter((_, position) => isRead(position)).map(({ name }) => name)).toEqual(['MODE', 'KEEP']);
  });
});

describe('harmlessFinalizers', () => {
  it.each([
    ['example.org/cleanup', []],
    ['example.org/*', []],
    ['example.org/other', [`unknown: ${QUEUE}`]],
  ])('with %s leaves %j', async (name, lost) => {
    expect(await lostWith(QUEUE, [queue()], { harmlessFinalizers: [name] })).toEqual(lost);
  });

  it('does not hide a loss that a definition states', async () => {
    expect(await lostWith(QUEUE, [queue()], { operators, harmlessFinalizers: ['*'] })).toEqual(LOST);
  });
});
