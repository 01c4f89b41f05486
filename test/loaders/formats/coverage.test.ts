// What each format proves. `listed` gives those of the asked `type@namespace` pairs that were collected in full.
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { load, loadText } from '../../../src/loaders/load.js';
import type { Snapshot } from '../../../src/model/snapshot.js';
import { errors, folder, ids, json, list, live, pipe, tar, untyped, yaml, type Files } from '../support.js';

const pod = live('v1', 'Pod', 'shop/web-0');
const node = live('v1', 'Node', 'node-1');

const listed = ({ coverage }: Snapshot, asked: string) =>
  asked
    .split(' ')
    .filter((pair) => coverage.proof(...(pair.split('@') as [string, string])) !== undefined)
    .join(' ');

/** A bundle reads alike as a folder and as an archive. */
async function read(format: string, files: Files): Promise<Snapshot> {
  const [packed, unpacked] = [await pipe(gzipSync(tar(files))), await load([folder(files)])];
  expect(ids(packed)).toEqual(ids(unpacked));
  expect(packed.inputs[0]?.format).toEqual(format);
  expect(unpacked.inputs[0]?.format).toEqual(format);
  return packed;
}

describe('kubectl get', () => {
  const dump = (items: unknown[]) => yaml(list(items));
  const every = [
    ...['default', 'shop'].flatMap((name) => [
      live('v1', 'Namespace', name),
      live('v1', 'ServiceAccount', `${name}/default`),
    ]),
    live('v1', 'ConfigMap', 'shop/kube-root-ca.crt'),
    live('rbac.authorization.k8s.io/v1', 'ClusterRole', 'admin'),
    live('apiregistration.k8s.io/v1', 'APIService', 'v1.apps'),
    live('scheduling.k8s.io/v1', 'PriorityClass', 'system-node-critical'),
    live('flowcontrol.apiserver.k8s.io/v1', 'FlowSchema', 'exempt'),
  ];

  it('covers the kinds that a List holds, in the namespaces that it reaches', async () => {
    const snapshot = await loadText(dump([pod, live('v1', 'Service', 'labs/api')]));
    expect(listed(snapshot, 'Pod@shop Pod@labs Pod@other Job.batch@shop Node@')).toBe('Pod@shop Pod@labs');
  });

  it.each([
    ['single objects', yaml(pod)],
    ['manifests', dump([{ ...pod, metadata: { name: 'web-0', namespace: 'shop' } }])],
    [
      'a selection by label',
      dump(['a', 'b'].map((name) => live('v1', 'Pod', `shop/${name}`, { labels: { app: 'web' } }))),
    ],
    ['one page of several', yaml({ ...list([pod]), metadata: { continue: 'token' } })],
  ])('%s prove nothing', async (_, text) => {
    expect(listed(await loadText(text), 'Pod@shop')).toBe('');
  });

  it('knows a dump of every kind, which may still leave out Secrets', async () => {
    for (const text of [dump(every), every.map((item) => dump([item])).join('')]) {
      const snapshot = await loadText(text);
      expect(snapshot.coverage.everyKind).toBe(true);
      expect(listed(snapshot, 'Job.batch@shop Node@ Secret@shop')).toBe('Job.batch@shop Node@');
    }
  });

  it('does not once kubectl has reported an error', async () => {
    const snapshot = await loadText(`${dump(every)}Error from server (Forbidden): jobs.batch is forbidden\n`);
    expect(listed(snapshot, 'Job.batch@shop ConfigMap@shop')).toBe('ConfigMap@shop');
  });

  it('yields to what the user declares', async () => {
    expect(listed(await loadText(dump([pod]), 'a', { coverage: 'partial' }), 'Pod@shop')).toBe('');
    expect(listed(await loadText(dump([pod]), 'a', { coverage: 'complete' }), 'Node@')).toBe('Node@');
  });
});

describe('must-gather', () => {
  it('covers typed lists, even empty ones, and nothing else', async () => {
    const snapshot = await read('must-gather', {
      'mg/timestamp': '2021-08-03 12:11:56.91 +0200 CEST m=+1.6\n2021-08-03 12:14:13.63 +0200 CEST m=+138.3\n',
      'mg/image/namespaces/shop/core/pods.yaml': yaml(list([pod], 'PodList')),
      'mg/image/namespaces/shop/pods/web-0/web-0.yaml': yaml(pod),
      'mg/image/namespaces/shop/batch/jobs.yaml': yaml(list(null, 'JobList', 'batch/v1')),
      'mg/image/namespaces/shop/core/services.yaml': '',
      'mg/image/namespaces/shop/core/secrets.yaml': 'apiVersion: v1\nitems:\n- apiVersion: v1\n',
      'mg/image/cluster-scoped-resources/core/nodes/node-1.yaml': yaml(node),
      'mg/image/aggregated-discovery-apis.yaml': yaml(
        list(
          [
            {
              metadata: { name: 'kro.run' },
              versions: [{ resources: [{ resource: 'mice', responseKind: { kind: 'Mouse' }, scope: 'Cluster' }] }],
            },
          ],
          'APIGroupDiscoveryList',
          'apidiscovery.k8s.io/v2',
        ),
      ),
    });
    expect(ids(snapshot)).toEqual(['Node/node-1', 'Pod/shop/web-0']);
    expect(listed(snapshot, 'Pod@shop Job.batch@shop Service@shop Secret@shop Pod@labs Node@')).toBe(
      'Pod@shop Job.batch@shop',
    );
    expect(errors(snapshot)).toEqual([expect.stringMatching(/secrets.yaml:3 the List is truncated/)]);
    expect(snapshot.capturedAt).toBe('2021-08-03T10:14:13Z');
    expect(snapshot.kinds).toEqual([
      { group: 'kro.run', kind: 'Mouse', plural: 'mice', namespaced: false, shortNames: [] },
    ]);
  });

  it('is not a repository with the same folder names', async () => {
    const role = { metadata: { name: 'reader' } };
    const snapshot = await read('manifests', {
      'namespaces/shop/rbac/roles.yaml': yaml(list([role], 'RoleList', 'rbac.authorization.k8s.io/v1')),
    });
    expect(listed(snapshot, 'Role.rbac.authorization.k8s.io@shop')).toBe('');
  });
});

describe('cluster-info dump', () => {
  const lists = Object.entries({
    events: list([], 'EventList'),
    'replication-controllers': list([], 'ReplicationControllerList'),
    services: list([], 'ServiceList'),
    daemonsets: list([], 'DaemonSetList', 'apps/v1'),
    deployments: list([], 'DeploymentList', 'apps/v1'),
    replicasets: list([], 'ReplicaSetList', 'apps/v1'),
    pods: list([untyped(pod)], 'PodList'),
  });
  const nodes = list([untyped(node)], 'NodeList');
  const expectSeven = (snapshot: Snapshot) => {
    expect(ids(snapshot)).toEqual(['Node/node-1', 'Pod/shop/web-0']);
    expect(errors(snapshot)).toEqual([]);
    expect(listed(snapshot, 'Node@ ReplicaSet.apps@shop StatefulSet.apps@shop Pod@labs')).toBe(
      'Node@ ReplicaSet.apps@shop',
    );
  };

  it('as a folder', async () => {
    const files = Object.fromEntries(lists.map(([name, value]) => [`shop/${name}.json`, json(value)]));
    expectSeven(await read('cluster-info-dump', { ...files, 'nodes.json': json(nodes) }));
  });

  it.each([
    ['JSON', json, ''],
    ['YAML', yaml, '---\n'],
  ])('on standard output as %s, with manifests in its logs', async (_, print, between) => {
    const log = (edge: string) => `==== ${edge} logs for container web of pod shop/web-0 ====\n`;
    const logged = `---\n${print(live('v1', 'Secret', 'shop/logged'))}no line break`;
    const text = [nodes, ...lists.map(([, value]) => value)].map(print).join(between);
    expectSeven(await loadText(`${text}${log('START')}${logged}${log('END')}Cluster info dumped to standard output\n`));
  });
});

describe('support bundle', () => {
  const definition = (plural: string, kind: string) => ({
    metadata: { name: `${plural}.example.com`, uid: plural },
    spec: { group: 'example.com', scope: 'Namespaced', names: { kind } },
  });
  const files = {
    'sb/version.yaml': 'apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle\nspec: {}\n',
    'sb/cluster-info/cluster_version.json': json({ string: 'v1.23.5' }),
    'sb/cluster-resources/pods/shop.json': json([untyped(pod)]),
    'sb/cluster-resources/pvcs/shop.json': json(list([], 'PersistentVolumeClaimList')),
    'sb/cluster-resources/namespaces.json': json([untyped(live('v1', 'Namespace', 'shop'))]),
    'sb/cluster-resources/custom-resource-definitions.json': json({
      items: [definition('cats', 'Cat'), definition('dogs', 'Dog'), definition('owls', 'Owl')],
    }),
    'sb/cluster-resources/custom-resources/custom-resources-errors.json': json({ 'owls.example.com': 'forbidden' }),
    'sb/cluster-resources/custom-resources/cats.example.com/shop.yaml': yaml([
      live('example.com/v1', 'Cat', 'shop/tom'),
    ]),
  };

  it('types items by their path, and knows which custom kinds are empty', async () => {
    const snapshot = await read('support-bundle', files);
    expect(ids(snapshot)).toEqual(
      expect.arrayContaining(['Pod/shop/web-0', 'Namespace/shop', 'Cat.example.com/shop/tom']),
    );
    expect(snapshot.diagnostics).toEqual([]);
    expect(snapshot.serverVersion).toEqual('v1.23.5');
    const covered = 'Pod@shop PersistentVolumeClaim@shop Cat.example.com@shop Dog.example.com@shop';
    expect(listed(snapshot, `${covered} Owl.example.com@shop Dog.example.com@labs Secret@shop Namespace@`)).toBe(
      covered,
    );
  });

  it('does not take a missing file for an empty kind once the archive is cut', async () => {
    expect(listed(await pipe(tar(files).subarray(0, -1024)), 'Pod@shop Dog.example.com@shop')).toBe('Pod@shop');
  });
});

describe('Velero', () => {
  const tarball = gzipSync(
    tar({
      'metadata/version': '1.1.0',
      'resources/pods/namespaces/shop/web-0.json': JSON.stringify(pod),
      'resources/pods/v1-preferredversion/namespaces/shop/web-0.json': JSON.stringify(pod),
    }),
  );
  const ASKED = 'Pod@shop Job.batch@shop Pod@labs Node@';

  it('proves nothing by its tarball alone', async () => {
    const snapshot = await pipe(tarball);
    expect(ids(snapshot)).toEqual(['Pod/shop/web-0']);
    expect(snapshot.inputs[0]?.format).toEqual('velero');
    expect(listed(snapshot, ASKED)).toEqual('');
  });

  it.each([
    [{}, 'Completed', ASKED],
    [{ includedNamespaces: ['shop'] }, 'Completed', 'Pod@shop Job.batch@shop'],
    [{ excludedNamespaces: ['labs'], includedResources: ['pods'] }, 'Completed', 'Pod@shop'],
    [{ labelSelector: { matchLabels: { app: 'web' } } }, 'Completed', ''],
    [{}, 'PartiallyFailed', ''],
  ])('follows the Backup beside it: %j, %s', async (spec, phase, covered) => {
    const status = { phase, completionTimestamp: '2024-05-01T10:00:00Z' };
    const backup = json({ ...live('velero.io/v1', 'Backup', 'velero/nightly'), spec, status });
    const snapshot = await load([folder({ 'nightly.tar.gz': tarball, 'velero-backup.json': backup })]);
    expect(listed(snapshot, ASKED)).toEqual(covered);
    expect(snapshot.capturedAt).toEqual(status.completionTimestamp);
  });
});

describe('formats that select prove nothing', () => {
  it.each<[string, Files, string | undefined]>([
    [
      'insights',
      {
        'insights-2024-05-01-100000/insights-operator/gathers.json': '{"status_reports":[]}',
        'insights-2024-05-01-100000/config/pod/shop/web-0.json': json(untyped(pod)),
        'insights-2024-05-01-100000/config/configmaps/shop/raw/a.yaml': yaml(node),
        'insights-2024-05-01-100000/events/shop.json': json({ items: [{ reason: 'Pulled' }] }),
      },
      '2024-05-01T10:00:00Z',
    ],
    [
      'crust-gather',
      {
        'collected.timestamp': '"2024-05-01T10:00:00.123456Z"',
        'namespaces/shop/v1/pod/web-0.yaml': yaml(pod),
        'namespaces/shop/v1/pod/old.yaml': yaml(
          live('v1', 'Pod', 'shop/old', { annotations: { 'crust-gather.io/deleted': 'x' } }),
        ),
      },
      '2024-05-01T10:00:00Z',
    ],
    [
      'kudo-diagnostics',
      {
        'diag/version.yaml': 'gitVersion: v0.19.0\n',
        'diag/operator_web/instance_web/pod_web-0/web-0.yaml': yaml(untyped(pod)),
        'diag/operator_web/instance_web/podlist.yaml': yaml(list([untyped(pod)], 'PodList')),
        'diag/kudo/podlist.yaml': yaml(list([untyped(pod)], 'PodList')),
      },
      undefined,
    ],
  ])('%s', async (format, files, capturedAt) => {
    const snapshot = await read(format, files);
    expect(ids(snapshot)).toEqual(['Pod/shop/web-0']);
    expect(errors(snapshot)).toEqual([]);
    expect(listed(snapshot, 'Pod@shop')).toEqual('');
    expect(snapshot.capturedAt).toBe(capturedAt);
  });
});
