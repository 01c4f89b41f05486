import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';

const WEB = 'ConfigMap/shop/web';
const SITE = 'Site.example.org/shop/main';
const labels = { 'example.org/site': 'main' };
const byLabel = { name: 'sites', labels: [{ key: 'example.org/site' }] };

it.each([
  [{ ...byLabel, kind: 'Site.example.org' }, `sites ${SITE}`],
  [byLabel, 'sites ?/shop/main not-captured'],
  [{ name: 'sites', labels: [{ key: 'example.org/site', value: 'main' }] }, 'sites ?/sites not-captured'],
  [{ name: 'sites', labels: [{ key: 'example.org/site', value: 'other' }] }, null],
  [{ ...byLabel, annotations: [{ key: 'example.org/absent' }] }, null],
])('finds the owner for %j', async (owner, expected) => {
  expect((await cluster([object(WEB, { labels }), object(SITE)], { owners: [owner] })).owner(WEB)).toBe(expected);
});

it('names the system of an ownerReference that the label agrees with', async () => {
  const owners = [{ ...byLabel, kind: 'Site.example.org' }];
  expect((await cluster([object(WEB, { labels, owners: [SITE] }), object(SITE)], { owners })).owner(WEB)).toBe(
    `sites ${SITE}`,
  );
});

it('adds to a built-in operator of the same name', async () => {
  const certificate = 'Certificate.cert-manager.io/shop/web';
  const objects = [
    object(WEB, { labels }),
    object(certificate, { spec: { secretName: 'tls' } }),
    object('Secret/shop/tls'),
  ];
  const { owner } = await cluster(objects, { owners: [{ ...byLabel, name: 'cert-manager' }] });
  expect(owner(WEB)).toBe('cert-manager ?/shop/main not-captured');
  expect(owner('Secret/shop/tls')).toBe(`cert-manager ${certificate}`);
});

it.each([
  ['{"team":"*"}', 'sites ?/sites not-captured'],
  ['{"team":"a"}', null],
])('takes braces and stars in a value literally, as in %s', async (value, expected) => {
  const owners = [{ name: 'sites', annotations: [{ key: 'owner', value: '{"team":"*"}' }] }];
  expect((await cluster([object(WEB, { annotations: { owner: value } })], { owners })).owner(WEB)).toBe(expected);
});

const FLUX = { 'kustomize.toolkit.fluxcd.io/name': 'apps', 'kustomize.toolkit.fluxcd.io/namespace': 'flux-system' };

it.each([
  [{ tool: 'rollout', app: 'shop' }, 'deployer Site.acme.io/shop/shop'],
  [{ tool: 'other', app: 'shop' }, null],
  [{ tool: 'rollout' }, null],
  [
    { tool: 'rollout', app: 'shop', ...FLUX },
    'flux Kustomization.kustomize.toolkit.fluxcd.io/flux-system/apps not-captured',
  ],
])('matches a custom owner against %j', async (labels, expected) => {
  const owners = [
    { name: 'deployer', kind: 'Site.acme.io', labels: [{ key: 'tool', value: 'rollout' }, { key: 'app' }] },
  ];
  expect((await cluster([object(WEB, { labels }), object('Site.acme.io/shop/shop')], { owners })).owner(WEB)).toBe(
    expected,
  );
});
