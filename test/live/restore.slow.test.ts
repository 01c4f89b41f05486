// Deletes things on a real control plane, asks what happened, and runs the script that `restore` writes.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasProgram, json, run } from '../support/cli.js';
import { hasControlPlane, startControlPlane, until } from '../support/control-plane.js';

const KINDS = 'namespaces,pv,pvc,statefulsets,pods,services,secrets,configmaps,serviceaccounts,controllerrevisions';

describe.skipIf(!hasControlPlane)(
  'on a real API server (needs etcd, kube-apiserver, kube-controller-manager and kubectl)',
  () => {
    let plane: Awaited<ReturnType<typeof startControlPlane>>;
    beforeAll(async () => void (plane = await startControlPlane()));
    afterAll(() => plane?.stop());

    const field = (object: string, path: string) =>
      plane.kubectl(`get ${object} --ignore-not-found -o jsonpath={.${path}}`);
    const rowsOf = (name: string) => plane.path(`disk-${name}/rows`);
    const claimSpec = {
      accessModes: ['ReadWriteOnce'],
      storageClassName: '',
      resources: { requests: { storage: '1Gi' } },
    };

    function createVolume(name: string, policy: string, claimRef?: object) {
      mkdirSync(plane.path(`disk-${name}`));
      writeFileSync(rowsOf(name), 'data');
      const spec = {
        capacity: { storage: '1Gi' },
        accessModes: ['ReadWriteOnce'],
        hostPath: { path: plane.path(`disk-${name}`) },
        persistentVolumeReclaimPolicy: policy,
        claimRef,
      };
      plane.kubectl('create -f -', [{ apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name }, spec }]);
    }

    function capture(name: string) {
      writeFileSync(plane.path(name), plane.kubectl(`get ${KINDS} -A -o json --show-managed-fields`));
      return plane.path(name);
    }

    /** A StatefulSet `db` whose claim goes with it, on a volume that has the namespace's name. Returns a capture. */
    async function install(namespace: string, policy: string) {
      createVolume(namespace, policy, { namespace, name: 'data-db-0' });
      const [metadata, labels] = [{ name: 'db', namespace }, { app: 'db' }];
      const container = { name: 'db', image: 'example.org/db:1', envFrom: [{ secretRef: { name: 'db' } }] };
      const spec = {
        serviceName: 'db',
        selector: { matchLabels: labels },
        persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete', whenScaled: 'Delete' },
        template: { metadata: { labels }, spec: { containers: [container] } },
        volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec }],
      };
      plane.kubectl('apply -f -', [
        { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
        { apiVersion: 'v1', kind: 'Secret', metadata, stringData: { password: 'CANARY-password' } },
        { apiVersion: 'v1', kind: 'Service', metadata, spec: { selector: labels, ports: [{ port: 5432 }] } },
        { apiVersion: 'apps/v1', kind: 'StatefulSet', metadata, spec },
      ]);
      const claim = `pvc/data-db-0 -n ${namespace}`;
      await until(
        'the claim is bound',
        () => field(claim, 'status.phase') === 'Bound' && field(claim, 'metadata.ownerReferences'),
      );
      await until('the Pod exists', () => field(`pod/db-0 -n ${namespace}`, 'kind'));
      return capture(`${namespace}-before.json`);
    }

    const released = (name: string) =>
      until('the volume is Released', () => field(`pv/${name}`, 'status.phase') === 'Released');

    let folders = 0;
    async function restore(...args: string[]) {
      const out = plane.path(`restore-${(folders += 1)}`);
      expect(await run(['restore', ...args, '--out', out])).toMatchObject({ status: 0, stderr: '' });
      if (hasProgram('shellcheck')) expect(plane.exec('shellcheck', [`${out}/restore.sh`]).stdout).toBe('');
      return (...options: string[]) => plane.exec('sh', [`${out}/restore.sh`, ...options]);
    }

    async function expectRestored(namespace: string) {
      const claim = `pvc/data-db-0 -n ${namespace}`;
      await until('the Pod exists', () => field(`pod/db-0 -n ${namespace}`, 'kind'));
      expect([field(claim, 'status.phase'), field(claim, 'spec.volumeName')]).toEqual(['Bound', namespace]);
      expect(field(claim, 'metadata.deletionTimestamp')).toBe('');
      expect(readFileSync(rowsOf(namespace), 'utf8')).toBe('data');
    }

    it('binds a deleted StatefulSet to its Released volume, which a waiting claim does not get', async () => {
      const before = await install('ledger', 'Retain');
      plane.kubectl('delete sts db -n ledger --dry-run=server --user alice');
      plane.kubectl('delete sts db -n ledger --user bob');
      await released('ledger');
      const waiting = {
        apiVersion: 'v1',
        kind: 'PersistentVolumeClaim',
        metadata: { name: 'waiting' },
        spec: claimSpec,
      };
      plane.kubectl('create -f -', [waiting]);
      const captures = ['--before', before, '--after', capture('ledger-after.json')];

      const { incidents } = await json(['postmortem', ...captures, '--audit', plane.path('audit.log')]);
      expect(incidents).toMatchObject([
        {
          requests: [{ user: 'bob' }],
          dismissed: [{ user: 'alice' }],
          lost: [],
          released: ['PersistentVolume/ledger'],
        },
      ]);

      const script = await restore('pv/ledger', ...captures, '--coverage', 'complete');
      expect(script()).toMatchObject({ status: 0, stderr: '' });
      await expectRestored('ledger');
      expect(field('pvc/waiting', 'status.phase')).toBe('Pending');
      expect(script()).toMatchObject({ status: 0, stdout: expect.not.stringMatching(/created|patched/) });
      plane.kubectl('delete pvc waiting');
    });

    it('brings a Namespace back, and starts no workload until its Secret has its values', async () => {
      const before = await install('books', 'Retain');
      plane.kubectl('delete namespace books');
      await released('books');

      const withoutSecrets = await restore('ns/books', '--before', before);
      expect(withoutSecrets()).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('secret-books-db.yaml lacks values'),
      });
      expect([field('pvc/data-db-0 -n books', 'status.phase'), field('sts/db -n books', 'kind')]).toEqual([
        'Bound',
        '',
      ]);

      const script = await restore('ns/books', '--before', before, '--include-secrets');
      expect(script()).toMatchObject({ status: 0, stderr: '' });
      await expectRestored('books');
      expect(atob(field('secret/db -n books', 'data.password'))).toBe('CANARY-password');
      expect(field('service/db -n books', 'spec.clusterIP')).toMatch(/^10\.96\./);
    });

    it('starts nothing on an empty volume unless it is told to', async () => {
      const before = await install('shop', 'Delete');
      plane.kubectl('delete sts db -n shop --user alice');
      await until('the volume is gone', () => !field('pv/shop', 'kind'));
      expect(existsSync(rowsOf('shop'))).toBe(false);
      const captures = ['--before', before, '--after', capture('shop-after.json'), '--coverage', 'complete'];

      const { incidents } = await json(['postmortem', ...captures, '--audit', plane.path('audit.log')]);
      expect(incidents).toMatchObject([{ requests: [{ user: 'alice' }], lost: ['PersistentVolume/shop'] }]);

      const script = await restore('sts/db', '-n', 'shop', ...captures);
      expect(script()).toMatchObject({ status: 1, stderr: expect.stringContaining('--allow-empty') });
      expect(field('sts/db -n shop', 'kind')).toBe('');
      expect(script('--allow-empty').status).toBe(0);
      expect(field('sts/db -n shop', 'kind')).toBe('StatefulSet');
      plane.kubectl('delete sts db -n shop --cascade=foreground');
    });

    it('does not delete a new claim of the same name, and goes on once someone has', async () => {
      const before = await install('metrics', 'Retain');
      createVolume('spare', 'Retain', { namespace: 'metrics', name: 'data-db-0' });
      plane.kubectl('delete sts db -n metrics');
      await released('metrics');
      const metadata = { name: 'data-db-0', namespace: 'metrics' };
      plane.kubectl('create -f -', [{ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata, spec: claimSpec }]);
      await until('the new claim is bound', () => field('pv/spare', 'status.phase') === 'Bound');

      const script = await restore('sts/db', '-n', 'metrics', '--before', before);
      expect(script()).toMatchObject({ status: 1, stderr: expect.stringContaining('another volume, spare') });
      expect(field('pvc/data-db-0 -n metrics', 'spec.volumeName')).toBe('spare');
      plane.kubectl('delete pvc data-db-0 -n metrics');
      expect(script().status).toBe(0);
      await expectRestored('metrics');
    });

    it('creates a deleted volume again without having its disk destroyed', async () => {
      const before = await install('archive', 'Retain');
      plane.kubectl('delete sts db -n archive');
      await released('archive');
      plane.kubectl('delete pv archive');
      const after = capture('archive-after.json');

      const script = await restore(
        'sts/db',
        '-n',
        'archive',
        '--before',
        before,
        '--after',
        after,
        '--coverage',
        'complete',
      );
      expect(script()).toMatchObject({ status: 0, stderr: '' });
      await expectRestored('archive');
    });

    it('leaves alone a volume that another claim has taken, and any other cluster', async () => {
      const before = await install('queue', 'Retain');
      plane.kubectl('delete sts db -n queue');
      await released('queue');
      const elsewhere = plane.path('elsewhere.json');
      writeFileSync(
        elsewhere,
        readFileSync(before, 'utf8').replace(field('namespace/kube-system', 'metadata.uid'), 'other'),
      );
      const wrongCluster = await restore('sts/db', '-n', 'queue', '--before', elsewhere);
      expect(wrongCluster()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('--any-cluster') });

      plane.kubectl('patch pv queue --type merge -p {"spec":{"claimRef":{"name":"theirs","uid":null}}}');
      const script = await restore('sts/db', '-n', 'queue', '--before', before);
      expect(script()).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('belongs to the claim queue/theirs'),
      });
      expect(field('pv/queue', 'spec.claimRef.name')).toBe('theirs');
    });

    it('saves the Delete volume of a claim that a Pod still holds', async () => {
      const before = await install('held', 'Delete');
      const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data-db-0' } }];
      const spec = { nodeName: 'a', volumes, containers: [{ name: 'a', image: 'example.org/a:1' }] };
      plane.kubectl('create -f -', [
        { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'reader', namespace: 'held' }, spec },
      ]);
      plane.kubectl('delete sts db -n held');
      await until('the claim is Terminating', () => field('pvc/data-db-0 -n held', 'metadata.deletionTimestamp'));

      const blind = await restore('sts/db', '-n', 'held', '--before', before);
      expect(blind('--allow-empty')).toMatchObject({ status: 1, stderr: expect.stringContaining('is now retained') });
      const script = await restore('sts/db', '-n', 'held', '--before', before, '--after', capture('held-after.json'));
      expect(script()).toMatchObject({ status: 1, stderr: expect.stringContaining('still Terminating') });
      plane.kubectl('delete pod reader -n held --force --grace-period 0');
      await released('held');
      expect(script()).toMatchObject({ status: 0, stderr: '' });
      await expectRestored('held');
    });

    it('blames the scale-down, and not the annotation after it, at the level Metadata', async () => {
      const before = await install('broker', 'Delete');
      plane.kubectl('scale sts db -n broker --replicas 0 --user alice');
      plane.kubectl('annotate sts db -n broker reviewed=yes --user bob');
      await until('the volume is gone', () => !field('pv/broker', 'kind'));
      const inputs = ['--before', before, '--after', capture('broker-after.json'), '--audit', plane.path('audit.log')];
      expect((await json(['postmortem', ...inputs])).incidents).toMatchObject([
        { requests: [{ user: 'alice', subresource: 'scale' }], lost: ['PersistentVolume/broker'] },
      ]);
    });

    it('blames the edit of the reclaim policy that destroyed a Released volume', async () => {
      const before = await install('exports', 'Retain');
      plane.kubectl('delete sts db -n exports --user alice');
      await released('exports');
      plane.kubectl('patch pv exports -p {"spec":{"persistentVolumeReclaimPolicy":"Delete"}} --user bob');
      await until('the volume is gone', () => !field('pv/exports', 'kind'));
      const inputs = ['--before', before, '--after', capture('exports-after.json'), '--audit', plane.path('audit.log')];
      expect((await json(['postmortem', ...inputs])).incidents).toMatchObject([
        { requests: [{ user: 'bob', verb: 'patch' }], lost: ['PersistentVolume/exports'] },
        { requests: [{ user: 'alice' }], lost: [] },
      ]);
    });
  },
);
