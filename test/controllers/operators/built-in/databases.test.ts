import { describe, expect, it } from 'vitest';
import { cluster, object } from '../../../support/objects.js';
import { boundClaim, controller, healthOf, isPaused, lostWith, lostWithManifest } from '../support.js';

const DATA = ['the data of volume claim shop/data'];

// The expected results for CloudNativePG were recorded from 1.26.0.
describe('cloudnative-pg', () => {
  const DB = 'Cluster.postgresql.cnpg.io/shop/db';
  const OTHER = 'Cluster.postgresql.cnpg.io/shop/other';
  const QUERIES = 'ConfigMap/shop/cnpg-default-monitoring';
  const queries = object(QUERIES, { labels: { 'cnpg.io/reload': 'true' } });
  const status = { phase: 'Cluster in healthy state' };

  it('reports the loss on the volume if it was captured, and else on the Cluster', async () => {
    expect(await lostWith(DB, [object(DB), ...boundClaim('shop/data', { owners: [DB] })])).toEqual(DATA);
    expect(await lostWith(DB, [object(DB)], { coverage: 'partial' })).toEqual([
      'the PostgreSQL data of Cluster shop/db',
    ]);
    expect(await lostWithManifest(DB)).toEqual(['volume']);
  });

  it('loses nothing with a Cluster that has no volume yet, or with a Pooler', async () => {
    expect(await lostWith(DB, [object(DB)])).toEqual([]);
    expect(await lostWithManifest('Pooler.postgresql.cnpg.io/shop/pool')).toEqual([]);
  });

  it("deletes the default queries with a namespace's last Cluster", async () => {
    const { effects } = await cluster([object(DB), object(OTHER), queries]);
    expect(effects(DB)).toEqual({ [DB]: 'deleted' });
    expect(effects([DB, OTHER], 'orphan')[QUERIES]).toBe('deleted');
    expect(effects(QUERIES)).toEqual({ [QUERIES]: 'recreated' });
  });

  it.each([
    [{}, 'recreated'],
    [{ 'cnpg.io/reconciliationLoop': 'disabled' }, 'deleted'],
    [{ 'cnpg.io/hibernation': 'off' }, 'recreated'],
  ])('under %j a deleted Pod is %s', async (annotations, effect) => {
    const { effects } = await cluster([object(DB, { annotations, status }), object('Pod/shop/db-1', { owners: [DB] })]);
    expect(effects('Pod/shop/db-1')).toEqual({ 'Pod/shop/db-1': effect });
  });

  it('needs its Backup only until it has recovered', async () => {
    const spec = { bootstrap: { recovery: { backup: { name: 'nightly' } } } };
    expect((await cluster([object(DB, { spec })])).findings()).toEqual([`error missing-dependency ${DB}`]);
    expect((await cluster([object(DB, { spec, status: { ...status, currentPrimary: 'db-1' } })])).findings()).toEqual(
      [],
    );
  });
});

// The expected results for Zalando's operator were recorded from 1.14.0, apart from the OperatorConfiguration.
describe('zalando-postgres', () => {
  const DB = 'postgresql.acid.zalan.do/shop/db';
  const SET = 'StatefulSet.apps/shop/db';
  const labels = { application: 'spilo', 'cluster-name': 'db' };
  const generated = [object(SET, { labels }), ...boundClaim('shop/data', { labels })];
  const operator = (name: string, ready = 1) =>
    controller(
      'ops/operator',
      'ghcr.io/zalando/postgres-operator:v1.14.0',
      { env: [{ name, value: 'settings' }] },
      ready,
    );
  const configured = (data: object) => [operator('CONFIG_MAP_NAME'), object('ConfigMap/ops/settings', { data })];

  it('owns its objects by label, and destroys the volumes even on an orphaning delete', async () => {
    const { owner, effects } = await cluster([object(DB), ...generated]);
    expect(owner(SET)).toBe(`zalando-postgres ${DB}`);
    expect(effects(DB, 'orphan')['PersistentVolume/pv-data']).toBe('deleted volume');
  });

  it('keeps the volumes when its config says so', async () => {
    const configuration = { kubernetes: { enable_persistent_volume_claim_deletion: false } };
    const custom = [
      operator('POSTGRES_OPERATOR_CONFIGURATION_OBJECT'),
      object('OperatorConfiguration.acid.zalan.do/ops/settings', { configuration }),
    ];
    expect(await lostWith(DB, [object(DB), ...generated, ...custom])).toEqual([]);
    expect(
      await lostWith(DB, [
        object(DB),
        ...generated,
        ...configured({ enable_persistent_volume_claim_deletion: 'false' }),
      ]),
    ).toEqual([]);
  });

  it('honours delete protection', async () => {
    const rest = [...generated, ...configured({ delete_annotation_name_key: 'confirm' })];
    expect(await lostWith(DB, [object(DB), ...rest])).toEqual([]);
    expect(await lostWith(DB, [object(DB, { annotations: { confirm: 'db' } }), ...rest])).toEqual(DATA);
  });

  it('deletes only the postgresql while the operator is down', async () => {
    const { effects, deferred } = (await cluster([object(DB), ...generated, operator('NONE', 0)])).impact(DB);
    expect(effects.filter(({ effect }) => effect === 'deleted').map(({ id }) => id)).toEqual([DB]);
    expect(deferred.map(({ lost }) => lost)).toEqual(DATA);
  });

  it("leaves another program's objects with a cluster-name label alone", async () => {
    const other = { labels: { 'cluster-name': 'db' } };
    const objects = [object(DB), object(SET, other), ...boundClaim('shop/data', other)];
    expect((await cluster(objects)).effects(DB)).toEqual({ [DB]: 'deleted' });
  });

  it('gives no warning about Spilo in a cluster without the operator', async () => {
    expect((await cluster([object('Service/shop/db', { labels })])).findings()).toEqual([
      'note owner-gone Service/shop/db',
    ]);
  });
});

describe.each([
  [
    'percona-xtradb',
    'PerconaXtraDBCluster.pxc.percona.com/shop/db',
    'percona.com/delete-pxc-pvc',
    {
      'app.kubernetes.io/name': 'percona-xtradb-cluster',
      'app.kubernetes.io/instance': 'db',
      'app.kubernetes.io/component': 'pxc',
    },
  ],
  [
    'percona-mongodb',
    'PerconaServerMongoDB.psmdb.percona.com/shop/db',
    'percona.com/delete-psmdb-pvc',
    { 'app.kubernetes.io/name': 'percona-server-mongodb', 'app.kubernetes.io/instance': 'db' },
  ],
  [
    'percona-postgresql',
    'PerconaPGCluster.pgv2.percona.com/shop/db',
    'percona.com/delete-pvc',
    { 'postgres-operator.crunchydata.com/cluster': 'db' },
  ],
])('%s', (_, id, finalizer, labels) => {
  const claim = boundClaim('shop/data', { labels });

  it('destroys the volumes with its opt-in finalizer', async () => {
    expect(await lostWith(id, [object(id, { finalizers: [finalizer] }), ...claim])).toEqual(DATA);
    expect(await lostWithManifest(id, { finalizers: [finalizer] })).toEqual(['volume']);
  });

  it('keeps them without it', async () => {
    expect(await lostWith(id, [object(id), ...claim])).toEqual([]);
    expect(await lostWithManifest(id)).toEqual([]);
  });

  it('reads its pause', async () => {
    expect(await isPaused(id, { spec: { pause: true } })).toBe(true);
  });
});

describe('strimzi', () => {
  const TOPIC = 'KafkaTopic.kafka.strimzi.io/stream/orders';
  const POOL = 'KafkaNodePool.kafka.strimzi.io/stream/brokers';
  const topic = (annotations = {}) =>
    object(TOPIC, {
      annotations,
      labels: { 'strimzi.io/cluster': 'events' },
      finalizers: ['strimzi.io/topic-operator'],
    });

  it('destroys a topic unless it is unmanaged', async () => {
    expect(await lostWith(TOPIC, [topic()])).toEqual(['the Kafka topic orders']);
    expect(await lostWith(TOPIC, [topic({ 'strimzi.io/managed': 'false' })])).toEqual([]);
  });

  it('hangs when the topic operator goes with the namespace', async () => {
    const operator = controller('stream/events-entity-operator', 'quay.io/strimzi/operator:0.45.0');
    const { effects } = await cluster([object('Namespace/stream'), topic(), operator]);
    expect(effects('Namespace/stream')[TOPIC]).toBe('stuck');
  });

  it.each([
    [true, ['volume']],
    [false, []],
  ])('with deleteClaim %s on one volume loses %j', async (deleteClaim, lost) => {
    expect(
      await lostWithManifest(POOL, { spec: { storage: { volumes: [{ deleteClaim: false }, { deleteClaim }] } } }),
    ).toEqual(lost);
  });
});

describe('eck', () => {
  const SEARCH = 'Elasticsearch.elasticsearch.k8s.elastic.co/shop/search';

  it('destroys the volumes unless its policy keeps them', async () => {
    expect(await lostWithManifest(SEARCH)).toEqual(['volume']);
    expect(await lostWithManifest(SEARCH, { spec: { volumeClaimDeletePolicy: 'DeleteOnScaledownOnly' } })).toEqual([]);
    expect(await lostWithManifest('Kibana.kibana.k8s.elastic.co/shop/kibana')).toEqual([]);
  });

  it('reads its health and its pause', async () => {
    expect(await healthOf(SEARCH, { status: { phase: 'Ready', health: 'red' } })).toMatchObject({ status: 'degraded' });
    expect(await isPaused(SEARCH, { annotations: { 'eck.k8s.elastic.co/managed': 'false' } })).toBe(true);
    expect(await isPaused(SEARCH, { annotations: { 'eck.k8s.elastic.co/managed': 'true' } })).toBe(false);
  });
});
