import { describe, expect, it } from 'vitest';
import { maskAnswer, maskerOf } from '../../src/graph/masking.js';
import { cluster, object } from '../support/objects.js';
import { HOMES } from '../support/planted-secrets.js';

const secret = (data: Record<string, string>) => object('Secret/shop/db', { stringData: data });
const masked = async (objects: object[], text: string) => maskAnswer({ text }, (await cluster(objects)).graph).text;
const quoted = async (objects: object[], text: string) => (await cluster(objects)).graph.quote(text);

describe('a value that the input holds', () => {
  it.each(Object.keys(HOMES))('is masked when it comes from %s', async (where) => {
    expect(await masked([HOMES[where]('Plum-4471x', 'a')], 'refused Plum-4471x today')).toBe('refused (hidden) today');
  });

  it.each([
    ['base64', btoa('p@ss "w0rd"')],
    ['a URL', 'p%40ss%20%22w0rd%22'],
    ['a quoted string', 'p@ss \\"w0rd\\"'],
  ])('is masked as it is written in %s', async (_, written) => {
    expect(await masked([secret({ password: 'p@ss "w0rd"' })], `got ${written}.`)).toBe('got (hidden).');
  });

  it('is masked in a message, but not in our own words, when it is a plain word', async () => {
    const objects = [secret({ password: 'deleted' })];
    expect(await quoted(objects, 'login with deleted failed')).toBe('login with (hidden) failed');
    expect(await masked(objects, 'It is deleted.')).toBe('It is deleted.');
  });

  it.each(['licence', 'DB_PASSWORD_PROD', 'key', 'upstream'])(
    'is masked in a message when it is the Helm value %s',
    async (key) => {
      const spec = { values: { [key]: 'CANARY-plum', tag: 'v1.2.3', level: 'LOG_DEBUG' } };
      const objects = [object('HelmRelease.helm.toolkit.fluxcd.io/shop/a', { spec })];
      expect(await quoted(objects, 'got CANARY-plum, v1.2.3 and LOG_DEBUG')).toBe('got (hidden), v1.2.3 and LOG_DEBUG');
    },
  );

  it('does not garble the names of objects', async () => {
    const objects = [secret({ password: 'orders-db' }), object('Pod/shop/orders-db-0')];
    expect(await masked(objects, 'Pod shop/orders-db-0 refused orders-db')).toBe(
      'Pod shop/orders-db-0 refused (hidden)',
    );
  });

  it.each([
    ['url', 'https://github.com/acme/fleet.git'],
    ['bucket', 'acme-invoices-eu-west-1'],
    ['arn', 'arn:aws:s3:::acme-invoices'],
    ['tls.crt', '-----BEGIN CERTIFICATE-----\nMIIDMjCCAhqg\n-----END CERTIFICATE-----'],
  ])("stays when it is a Secret's %s", async (key, value) => {
    expect(await masked([secret({ [key]: value })], value)).toBe(value);
  });

  it('stays when it only names a Secret', async () => {
    const release = object('HelmRelease.helm.toolkit.fluxcd.io/shop/a', {
      spec: { values: { existingSecret: 'shop-login', secretKey: 'db-password' } },
    });
    expect(await masked([release], 'shop-login has no db-password')).toBe('shop-login has no db-password');
  });
});

it('masks with the secrets of every input that an answer is about', async () => {
  const [before, after] = await Promise.all(
    ['Old-pass-11', 'New-pass-22'].map((password) => cluster([secret({ password })])),
  );
  expect(maskAnswer(['Old-pass-11 to New-pass-22'], before.graph, after.graph)).toEqual(['(hidden) to (hidden)']);
});

it('masks every line of a private key in a log, and keeps the number of lines', async () => {
  const lines = [
    'key: -----BEGIN EC PRIVATE KEY-----',
    'MHcCAQEEIBx1c2VkSW5UZXN0cw',
    'AQ==',
    '-----END EC PRIVATE KEY-----',
    'done',
  ];
  const { graph } = await cluster([secret({})]);
  expect(maskerOf(graph).maskLines(lines)).toEqual(['key: (hidden)', '(hidden)', '(hidden)', '(hidden)', 'done']);
});
