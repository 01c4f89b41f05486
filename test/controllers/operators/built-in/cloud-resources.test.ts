import { describe, expect, it } from 'vitest';
import { cluster, conditions, minutesAgo, object } from '../../../support/objects.js';
import { controller, healthOf, isPaused, lostWith, lostWithManifest } from '../support.js';

// The expected results for ACK were recorded from s3-controller 1.3.1.
describe('ack', () => {
  const BUCKET = 'Bucket.s3.services.k8s.aws/shop/files';
  const LOST = ['the AWS resource arn:aws:s3:::files'];
  const OBJECT_KEY = 'services.k8s.aws/deletion-policy';
  const NAMESPACE_KEY = 's3.services.k8s.aws/deletion-policy';
  const ackResourceMetadata = { arn: 'arn:aws:s3:::files' };
  const bucket = (fields = {}) =>
    object(BUCKET, {
      finalizers: ['finalizers.s3.services.k8s.aws/Bucket'],
      status: { ackResourceMetadata },
      ...fields,
    });
  const ack = (policy: string, ready = 1, service = 's3') =>
    controller(
      `ack/${service}`,
      `public.ecr.aws/aws-controllers-k8s/${service}-controller:1.3.1`,
      { args: ['--deletion-policy', '$(DELETION_POLICY)'], env: [{ name: 'DELETION_POLICY', value: policy }] },
      ready,
    );

  it.each([
    ['nothing is set', {}, {}, 'delete', LOST],
    ['the object retains', { [OBJECT_KEY]: 'retain' }, {}, 'delete', []],
    ['the object says Delete with a capital', { [OBJECT_KEY]: 'Delete' }, {}, 'delete', []],
    ["the object has the Namespace's key", { [NAMESPACE_KEY]: 'retain' }, {}, 'delete', LOST],
    ['the Namespace retains', {}, { [NAMESPACE_KEY]: 'retain' }, 'delete', []],
    ["the Namespace has the object's key", {}, { [OBJECT_KEY]: 'retain' }, 'delete', LOST],
    ['the object overrides the Namespace', { [OBJECT_KEY]: 'delete' }, { [NAMESPACE_KEY]: 'retain' }, 'retain', LOST],
    ['the flag retains', {}, {}, 'retain', []],
    ['it was adopted', { 'services.k8s.aws/adopted': 'true' }, {}, 'delete', LOST],
    ['it is read-only', { 'services.k8s.aws/read-only': 'true' }, {}, 'delete', []],
  ])('knows what is lost when %s', async (_, annotations, onNamespace, flag, lost) => {
    const namespace = object('Namespace/shop', { annotations: onNamespace });
    expect(await lostWith(BUCKET, [bucket({ annotations }), namespace, ack(flag)])).toEqual(lost);
  });

  it.each([
    ['ReadOnlyResources=false', LOST],
    ['ReadOnlyResources=true,TeamLevelCARM=false', []],
  ])('with the feature gates %s, a read-only bucket loses %j', async (gates, lost) => {
    const readOnly = bucket({ annotations: { 'services.k8s.aws/read-only': 'true' } });
    const args = ['--feature-gates', gates];
    const operator = controller('ack/s3', 'public.ecr.aws/aws-controllers-k8s/s3-controller:1.3.1', { args });
    expect(await lostWith(BUCKET, [readOnly, object('Namespace/shop'), operator])).toEqual(lost);
  });

  it("does not take the flag from another service's controller", async () => {
    expect(await lostWith(BUCKET, [bucket(), ack('retain', 1, 'rds')])).toEqual(LOST);
  });

  it('loses nothing with a Bucket that it never managed, or with a FieldExport', async () => {
    const id = 'FieldExport.services.k8s.aws/shop/arn';
    expect(await lostWith(BUCKET, [bucket({ finalizers: [] })])).toEqual([]);
    expect(await lostWith(id, [object(id, { finalizers: ['finalizers.services.k8s.aws/FieldExport'] })])).toEqual([]);
    expect(await lostWithManifest(id)).toEqual([]);
  });

  it('defers the loss while the controller is down', async () => {
    const { effects, deferred } = (await cluster([bucket(), ack('delete', 0)])).impact(BUCKET);
    expect(effects).toMatchObject([{ id: BUCKET, effect: 'stuck' }]);
    expect(deferred).toMatchObject([{ id: BUCKET, lost: LOST[0] }]);
  });

  it('quotes why a Bucket that still says Ready cannot be deleted', async () => {
    const stuck = { type: 'ACK.Recoverable', status: 'True', message: 'api error BucketNotEmpty' };
    const status = { conditions: [...conditions('Ready=True', 'ACK.ResourceSynced=True').conditions, stuck] };
    const { effects } = (await cluster([bucket({ deletionTimestamp: minutesAgo(1), status })])).impact(BUCKET);
    expect(effects).toMatchObject([{ effect: 'stuck', because: expect.stringContaining('BucketNotEmpty') }]);
  });

  it('reads its conditions', async () => {
    expect(await healthOf(BUCKET, { status: conditions('ACK.Terminal=True') })).toMatchObject({ status: 'degraded' });
    expect(
      await healthOf(BUCKET, { status: conditions('ACK.Terminal=False', 'ACK.ResourceSynced=True') }),
    ).toMatchObject({ status: 'healthy' });
  });

  it('judges a manifest', async () => {
    expect(await lostWithManifest(BUCKET)).toEqual(['external']);
    expect(await lostWithManifest(BUCKET, { annotations: { [OBJECT_KEY]: 'retain' } })).toEqual([]);
  });
});

describe('config-connector', () => {
  const SQL = 'SQLInstance.sql.cnrm.cloud.google.com/shop/orders';
  const CONTEXT =
    'ConfigConnectorContext.core.cnrm.cloud.google.com/shop/configconnectorcontext.core.cnrm.cloud.google.com';
  const finalizers = ['cnrm.cloud.google.com/finalizer', 'cnrm.cloud.google.com/deletion-defender'];

  it('destroys the resource unless it is abandoned', async () => {
    const annotations = { 'cnrm.cloud.google.com/deletion-policy': 'abandon' };
    expect(await lostWith(SQL, [object(SQL, { finalizers, spec: { resourceID: 'orders' } })])).toEqual([
      'the Google Cloud resource orders',
    ]);
    expect(await lostWith(SQL, [object(SQL, { finalizers, annotations })])).toEqual([]);
  });

  it('hangs while its namespace is paused', async () => {
    const spec = { actuationMode: 'Paused' };
    expect((await cluster([object(SQL, { finalizers }), object(CONTEXT, { spec })])).effects(SQL)).toEqual({
      [SQL]: 'stuck',
    });
    expect(await isPaused(CONTEXT, { spec })).toBe(true);
  });

  it('does not take its own configuration for a cloud resource', async () => {
    expect(await lostWithManifest(CONTEXT)).toEqual([]);
  });
});

describe('azure-service-operator', () => {
  const GROUP = 'ResourceGroup.resources.azure.com/shop/data';
  const KEY = 'serviceoperator.azure.com/reconcile-policy';
  const apiVersion = 'resources.azure.com/v1api20200601';
  const group = (annotations = {}) =>
    object(GROUP, {
      apiVersion,
      annotations,
      finalizers: ['serviceoperator.azure.com/finalizer'],
      status: { id: '/data' },
    });

  it.each([
    ['manage', ['the Azure resource /data']],
    ['detach', ['the Azure resource /data']],
    ['detach-on-delete', []],
    ['skip', []],
  ])('follows the policy %s, on the object or its Namespace', async (policy, lost) => {
    expect(await lostWith(GROUP, [group({ [KEY]: policy })])).toEqual(lost);
    expect(await lostWith(GROUP, [group(), object('Namespace/shop', { annotations: { [KEY]: policy } })])).toEqual(
      lost,
    );
  });

  it('leaves the kinds of other Azure controllers alone', async () => {
    expect(await lostWithManifest(GROUP, { apiVersion })).toEqual(['external']);
    expect(
      await lostWithManifest('AKSNodeClass.karpenter.azure.com/default', { apiVersion: 'karpenter.azure.com/v1beta1' }),
    ).toEqual([]);
  });
});

describe('aws-load-balancer-controller', () => {
  const INGRESS = 'Ingress.networking.k8s.io/shop/web';
  const status = { loadBalancer: { ingress: [{ hostname: 'web.elb.example.org' }] } };
  const ingress = (finalizers: string[], annotations = {}) => [object(INGRESS, { finalizers, annotations, status })];

  it('destroys the load balancer of an Ingress that it serves', async () => {
    expect(await lostWith(INGRESS, ingress(['ingress.k8s.aws/resources']))).toEqual([
      'the load balancer web.elb.example.org',
    ]);
    expect(await lostWith(INGRESS, ingress(['group.ingress.k8s.aws/public']))).toEqual([`unknown: ${INGRESS}`]);
  });

  it('says nothing of an Ingress that another controller serves', async () => {
    expect(await lostWith(INGRESS, ingress([]))).toEqual([]);
    expect(await lostWithManifest(INGRESS)).toEqual([]);
  });

  it('hangs under deletion protection', async () => {
    const annotations = {
      'alb.ingress.kubernetes.io/load-balancer-attributes': 'a=1,deletion_protection.enabled=true',
    };
    const { effects } = await cluster(ingress(['ingress.k8s.aws/resources'], annotations));
    expect(effects(INGRESS)).toEqual({ [INGRESS]: 'stuck' });
  });
});

describe('cloud-load-balancer', () => {
  const SERVICE = 'Service/shop/web';
  const spec = { type: 'LoadBalancer' };
  const finalizers = ['service.kubernetes.io/load-balancer-cleanup'];
  const status = { loadBalancer: { ingress: [{ ip: '203.0.113.7' }] } };

  it('destroys the load balancer that a cloud provider made', async () => {
    expect(await lostWith(SERVICE, [object(SERVICE, { spec, finalizers, status })])).toEqual([
      'the load balancer 203.0.113.7',
    ]);
    expect(await lostWithManifest(SERVICE, { spec })).toEqual(['maybe']);
  });

  it('loses nothing without a provider, an address or the type', async () => {
    expect(await lostWith(SERVICE, [object(SERVICE, { spec, status })])).toEqual([]);
    expect(await lostWith(SERVICE, [object(SERVICE, { spec, finalizers })])).toEqual([]);
    expect(await lostWithManifest(SERVICE, { spec: { type: 'ClusterIP' } })).toEqual([]);
  });
});
