import { expect, it } from 'vitest';
import { concealBody, showValues } from '../../../src/analyzers/masking/conceal.js';
import { cluster, object } from '../../support/objects.js';

async function concealed(id: string, fields: Record<string, unknown>) {
  const { graph, node } = await cluster([object(id, fields)]);
  return JSON.parse(JSON.stringify(concealBody(graph, node(id))));
}

it("hides a Secret's data, also in its last-applied annotation", async () => {
  const key = 'kubectl.kubernetes.io/last-applied-configuration';
  const annotations = { [key]: '{"kind":"Secret","stringData":{"a":"b"}}' };
  const { data, metadata } = await concealed('Secret/a/b', { annotations, data: { a: 'Yg==' } });
  expect(data).toEqual({ a: '(hidden)' });
  expect(metadata.annotations[key]).toBe('{"kind":"Secret","stringData":{"a":"(hidden)"}}');
});

it('hides Helm values, and not the rest of a HelmRelease', async () => {
  const spec = { releaseName: 'shop', values: { motd: 'hello', on: true } };
  expect((await concealed('HelmRelease.helm.toolkit.fluxcd.io/a/b', { spec })).spec).toEqual({
    releaseName: 'shop',
    values: { motd: '(hidden)', on: true },
  });
});

it.each([
  ['MODE', 'debug', 'debug'],
  ['DB_HOST', 'db-2.shop.svc:5432', 'db-2.shop.svc:5432'],
  ['DB_URL', 'postgres://app:s3cr3t@db/shop', 'postgres://app:(hidden)@db/shop'],
  ['DB_PASSWORD', 'debug', '(hidden)'],
  ['SENTRY', 'a1b2c3d4', '(hidden)'],
])('shows the variable %s=%s as %s', async (name, value, shown) => {
  const { spec } = await concealed('Pod/a/b', { spec: { containers: [{ env: [{ name, value }] }] } });
  expect(spec.containers[0].env).toEqual([{ name, value: shown }]);
});

it('hides only the credentials among arguments', async () => {
  const args = ['server-junk', '-u', 'admin:pw', '-p', '8080', '--token', 'abc', 'xK9fQ2mZ7pL4vB8nR1'];
  const { spec } = await concealed('Pod/a/b', { spec: { containers: [{ args }] } });
  expect(spec.containers[0].args).toEqual([
    'server-junk',
    '-u',
    '(hidden)',
    '-p',
    '8080',
    '--token',
    '(hidden)',
    '(hidden)',
  ]);
});

it('hides a value under a credential’s name whatever its shape, and shows references and limits', async () => {
  const hidden = { secret: '7c1e52ab-40d9-4f6e-b3a8-91d05e6f2c47', password: 48151623, adminPassword: 'r7${Kq2vN8x' };
  const shown = { tlsSecret: 'staff-tls', maxTokens: 4096, token: '${TOKEN}', auth: { secretName: 'db', user: 'app' } };
  const { spec } = await concealed('Realm.example.org/a/b', {
    spec: { ...hidden, ...shown, passwords: { ann: 'x1' } },
  });
  const [secret, password, adminPassword, ann] = Array(4).fill('(hidden)');
  expect(spec).toEqual({ secret, password, adminPassword, ...shown, passwords: { ann } });
});

it('shows a version among Flux variables, since the chart that takes it shows it too', async () => {
  const postBuild = { substitute: { CHART_VERSION: '1.4.0-rc.1', MOTD: 'hello' } };
  const { spec } = await concealed('Kustomization.kustomize.toolkit.fluxcd.io/a/b', { spec: { postBuild } });
  expect(spec.postBuild.substitute).toEqual({ CHART_VERSION: '1.4.0-rc.1', MOTD: '(hidden)' });
});

it('cuts long values down to where they differ', () => {
  const file = (workers: number) => `${'setting = value\n'.repeat(20)}workers = ${workers}\n`;
  expect(showValues(file(2), file(20))).toEqual({
    before: '… setting = value workers = 2',
    after: '… setting = value workers = 20',
  });
});
