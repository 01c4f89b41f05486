import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { Reads, redactObjects, Redactor } from '../../../src/analyzers/redact/index.js';
import { buildGraph } from '../../../src/index.js';
import { cluster, helmRecord, object } from '../../support/objects.js';

const REDACTED = '(redacted)';
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

async function redact(...objects: object[]) {
  const { graph } = await cluster(objects);
  return JSON.parse(JSON.stringify([...redactObjects(new Redactor(new Reads(graph.snapshot, buildGraph)))]));
}

it('replaces the data of Secrets and ConfigMaps, and keeps their keys', async () => {
  const [configMap, secret] = await redact(
    object('ConfigMap/a/b', { data: { level: 'debug', on: 'true' }, binaryData: { blob: 'AAAA' } }),
    object('Secret/a/b', { type: 'Opaque', data: { name: btoa('true'), empty: '' } }),
  );
  expect(configMap).toMatchObject({ data: { level: REDACTED, on: 'true' }, binaryData: { blob: btoa(REDACTED) } });
  expect(secret).toMatchObject({ type: 'Opaque', data: { name: btoa(REDACTED), empty: '' } });
});

it('replaces environment values and the credentials among arguments, and keeps references', async () => {
  const valueFrom = { secretKeyRef: { name: 'db', key: 'password' } };
  const env = [
    { name: 'MODE', value: 'fast' },
    { name: 'DB_PASSWORD', valueFrom },
  ];
  const args = ['--deletion-policy', 'retain', '--password', 'hunter', '--db=postgres://app:s3cr3t@db/shop'];
  const [{ spec }] = await redact(object('Pod/a/b', { spec: { containers: [{ name: 'c', env, args }] } }));
  expect(spec.containers[0]).toEqual({
    name: 'c',
    env: [
      { name: 'MODE', value: REDACTED },
      { name: 'DB_PASSWORD', valueFrom },
    ],
    args: ['--deletion-policy', 'retain', '--password', REDACTED, `--db=${REDACTED}`],
  });
});

it('redacts a manifest inside a custom resource, and keeps its expressions', async () => {
  const template = { apiVersion: 'v1', kind: 'Secret', stringData: { a: 'plain', url: 'x:${db.status.host}/y' } };
  const [{ spec }] = await redact(object('Template.example.org/t', { spec: { template } }));
  expect(spec.template.stringData).toEqual({ a: REDACTED, url: `${REDACTED}\${db.status.host}${REDACTED}` });
});

it('leaves only the outline of a last-applied annotation, after which drift is unknown', async () => {
  const applied = {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'b' },
    spec: { replicas: 2, note: 'old' },
  };
  const [copy] = await redact(
    object('Deployment.apps/a/b', {
      annotations: { [LAST_APPLIED]: JSON.stringify(applied) },
      spec: { replicas: 2, note: 'new' },
    }),
  );
  expect(JSON.parse(copy.metadata.annotations[LAST_APPLIED]).spec).toEqual({ replicas: 2, note: REDACTED });
  expect((await cluster([copy])).explain('deploy/b').drift).toMatchObject({ verdict: 'unknown', fields: [] });
});

it('keeps the objects and policies of a Helm record, and drops its values, templates and notes', async () => {
  const manifest = `apiVersion: v1
kind: Secret
metadata: {name: kept, annotations: {helm.sh/resource-policy: keep}}
stringData: {anything: CANARY}
`;
  const chart = {
    metadata: { name: 'shop', version: '1.0.0' },
    values: { a: 'CANARY' },
    templates: [{ data: 'CANARY' }],
  };
  const [record] = await redact(
    helmRecord('a/shop', 1, { manifest, chart, config: { motd: 'CANARY', pass: 1234 }, info: { notes: 'CANARY' } }),
  );
  const text = gunzipSync(Buffer.from(atob(record.data.release), 'base64')).toString();
  expect(text).not.toContain('CANARY');
  expect(JSON.parse(text).config).toEqual({ motd: REDACTED, pass: REDACTED });
  const copy = await cluster([record, object('Secret/a/kept')]);
  expect(copy.effects('Release.helm.sh/a/shop')['Secret/a/kept']).toBe('kept');
});
