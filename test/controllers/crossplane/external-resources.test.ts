import { describe, expect, it } from 'vitest';
import { check } from '../../../src/index.js';
import { cluster, minutesAgo, object } from '../../support/objects.js';

const finalizers = ['finalizer.managedresource.crossplane.io'];

describe('two managed resources with one external name', () => {
  const id = (name: string) => `Record.dns.example.crossplane.io/${name}`;
  const record = (name: string, forProvider: object = {}, spec: object = {}) =>
    object(id(name), {
      finalizers,
      annotations: { 'crossplane.io/external-name': 'api' },
      spec: { forProvider: { zoneId: 'Z1', ttl: 60, ...forProvider }, ...spec },
    });
  const rivals = async (other: object) =>
    (await cluster([record('blue'), other], { coverage: 'partial' }))
      .findings()
      .filter((each) => each.includes('shared-external'));

  it('are rivals, although they differ in a setting', async () => {
    expect(await rivals(record('green', { ttl: 300 }))).toEqual([`warning shared-external-resource ${id('blue')}`]);
  });

  it.each([
    ['another zone', record('green', { zoneId: 'Z2' })],
    ['another ProviderConfig', record('green', {}, { providerConfigRef: { name: 'other' } })],
    ['one that only observes', record('green', {}, { managementPolicies: ['Observe'] })],
  ])('are not with %s', async (_, other) => {
    expect(await rivals(other)).toEqual([]);
  });

  it('both lose the resource when one destroys it', async () => {
    const { effects } = await cluster([record('blue'), record('green', {}, { deletionPolicy: 'Orphan' })], {
      coverage: 'partial',
    });
    expect(effects(id('blue'))).toEqual({ [id('blue')]: 'deleted external', [id('green')]: 'kept breaks' });
    expect(effects(id('green'))).toEqual({ [id('green')]: 'deleted' });
  });
});

describe('a create whose result is not recorded', () => {
  const ID = 'Gateway.ec2.aws.upbound.io/egress';
  const load = (minutes: number, message: string) =>
    cluster(
      [
        object(ID, {
          finalizers,
          annotations: { 'crossplane.io/external-create-pending': minutesAgo(minutes) },
          spec: { forProvider: {} },
          status: { conditions: [{ type: 'Synced', status: 'False', reason: 'ReconcileError', message }] },
        }),
      ],
      { coverage: 'partial' },
    );

  it('has halted if the controller says so, and gets the command that lets it go on', async () => {
    const { graph, effects } = await load(1, 'cannot determine creation result - remove the annotation');
    expect(check(graph).findings[0].remedy).toContain('crossplane.io/external-create-pending-');
    expect(effects(ID)[ID]).toBe('stuck');
  });

  it('has not halted if it has only just begun', async () => {
    expect((await load(0.1, 'create failed: quota')).effects(ID)[ID]).toBe('deleted external');
  });
});

// Track in crossplane-runtime's pkg/resource/providerconfig.go
it('hangs a namespaced managed resource that is deleted with its Namespace', async () => {
  const id = 'Bucket.s3.aws.m.upbound.io/team/logs';
  const objects = [object('Namespace/team'), object(id, { finalizers, spec: { forProvider: {} } })];
  const { effects } = await cluster(objects, { coverage: 'partial' });
  expect(effects(id)[id]).toBe('deleted external');
  expect(effects('Namespace/team')).toEqual({ 'Namespace/team': 'stuck', [id]: 'stuck' });
});
