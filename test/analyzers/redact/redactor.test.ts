import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Reads, redactObjects, Redactor } from '../../../src/analyzers/redact/index.js';
import { buildGraph, loadText } from '../../../src/index.js';
import { cluster, helmRecord, object } from '../../support/objects.js';

const REDACTED = '(redacted)';
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

const redact = (...objects: object[]) => redactWith({}, objects);

async function redactWith(options: object, objects: object[]) {
  const { graph } = await cluster(objects);
  return JSON.parse(
    JSON.stringify([
      ...redactObjects(new Redactor(new Reads(graph.snapshot, (snapshot) => buildGraph(snapshot, options)))),
    ]),
  );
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

const KEYS = 'note value name id key type mode url host path image version secretName description args x'.split(' ');

it('keeps no random string of a custom resource that nothing reads, wherever it is repeated', async () => {
  const forms = [/^[A-Za-z\d]{20}$/, /^[a-f\d]{32}$/, /^[a-z\d]{24}$/, /^[\w+/-]{24}$/];
  // Left to itself, fast-check favours runs of one character.
  const strings = forms.flatMap((form) => fc.sample(fc.noBias(fc.stringMatching(form)), { seed: 24, numRuns: 16 }));
  const objects = strings.flatMap((random, position) => {
    const fields = Object.fromEntries(KEYS.map((key) => [key, random]));
    const spec = { ...fields, list: [random, fields], args: [random, `--mode=${random}`] };
    const annotations = { 'example.org/note': random, [LAST_APPLIED]: JSON.stringify({ kind: 'Thing', spec }) };
    const status = { link: `https://example.org/${random}`, command: `curl -s ${random} | sh` };
    return [
      object(`Thing.example.org/a/b${position}`, { annotations, spec, status, owners: ['Pod/a/b'] }),
      object(`Deployment.apps/a/b${position}`, { spec: { template: { spec: { containers: [{ args: spec.args }] } } } }),
      object(`HelmRelease.helm.toolkit.fluxcd.io/a/b${position}`, { spec: { postRenderers: [{ patch: random }] } }),
      object(`HelmChart.helm.cattle.io/a/b${position}`, { spec: { valuesContent: `motd: ${random}` } }),
      object(`Pod/a/b${position}`, { annotations, spec: { containers: [{ name: 'a', args: spec.args }] } }),
    ];
  });
  const copy = JSON.stringify(await redact(...objects));
  expect(strings.filter((random) => copy.includes(random))).toEqual([]);
});

it('replaces random letters that can be pronounced, even under the key of a name or an enumeration', async () => {
  const random = { name: 'fbvhwocdrgmaigyn', mode: 'KXHLPYUMLDEI', ref: 'AGMomhftiJvxCZ' };
  const words = { className: 'internalgateway', policy: 'WaitForFirstConsumer', level: 'EMERGENCY' };
  const [copy] = await redact(object('Thing.example.org/a/b', { spec: { ...random, ...words } }));
  expect(copy.spec).toEqual({ name: REDACTED, mode: REDACTED, ref: REDACTED, ...words });
});

it('keeps ids, references, images, enumerations, quantities, times and messages', async () => {
  const spec = {
    volumeId: 'vol-0a1b2c3d4e5f67890',
    issuerRef: { kind: 'ClusterIssuer', name: 'lets-encrypt' },
    tlsSecret: 'staff-tls',
    image: 'registry.example.org/shop/api:7d41ed7',
    pullPolicy: 'IfNotPresent',
    memory: '512Mi',
    interval: '1h30m',
    schedule: '0 3 * * *',
    notBefore: '2026-03-01T09:00:00Z',
  };
  const status = (who: string) => ({ phase: 'Failed', message: `the server refused ${who} at 10.0.0.7` });
  const [copy] = await redact(
    object('Thing.example.org/a/b', { spec: { ...spec, phrase: 'Wd4nB7qLs9Tz' }, status: status('Wd4nB7qLs9Tz') }),
  );
  expect(copy.spec).toEqual({ ...spec, phrase: REDACTED });
  expect(copy.status).toEqual(status(REDACTED));
});

it('keeps a value that only an operator definition reads', async () => {
  const thing = object('Thing.example.org/a/b', { spec: { hold: 'until Q3', motd: 'until Q4' } });
  const pauses = [{ field: 'spec.hold', equals: 'until Q3', effect: 'Nothing is reconciled.' }];
  const operators = [
    { version: 1, name: 'things', title: 'Things', resources: [{ match: ['Thing.example.org'], pauses }] },
  ];
  expect((await redact(thing))[0].spec).toEqual({ hold: REDACTED, motd: REDACTED });
  expect((await redactWith({ operators }, [thing]))[0].spec).toEqual({ hold: 'until Q3', motd: REDACTED });
});

it('refuses an object whose annotation is nested too deeply, and loads the rest', async () => {
  const annotations = { [LAST_APPLIED]: `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}` };
  const items = [object('ConfigMap/a/deep', { annotations }), object('ConfigMap/a/flat')];
  const { objects, diagnostics } = await loadText(JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  expect(objects.map(({ name }) => name)).toEqual(['flat']);
  expect(diagnostics).toMatchObject([{ code: 'over-limit', message: expect.stringContaining('more than 200 deep') }]);
});
