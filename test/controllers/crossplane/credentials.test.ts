import { describe, expect, it } from 'vitest';
import { findCredentials } from '../../../src/controllers/crossplane/credentials.js';
import { cluster, object } from '../../support/objects.js';

const FROM_SECRET = { source: 'Secret', secretRef: { namespace: 'crossplane-system', name: 'login' } };
const SHARED = 'Secret/crossplane-system/login';
const OWN = 'Secret/shop/login';

async function secretsOf(id, credentials, secrets = [SHARED, OWN]) {
  const { graph, node } = await cluster([
    object(id, { spec: { credentials } }),
    ...secrets.map((each) => object(each)),
  ]);
  return findCredentials(node(id), graph.index).flatMap(({ secret }) => secret?.id ?? []);
}

describe('the namespace of the Secret', () => {
  it.each([
    ['ProviderConfig.aws.m.upbound.io/shop/team', OWN],
    ['ProviderConfig.gcp.m.upbound.io/shop/team', OWN],
    ['ProviderConfig.helm.m.crossplane.io/shop/team', OWN],
    ['ProviderConfig.kubernetes.m.crossplane.io/shop/team', SHARED],
    ['ClusterProviderConfig.aws.m.upbound.io/team', SHARED],
    ['ProviderConfig.aws.upbound.io/team', SHARED],
  ])('of %s', async (id, secret) => {
    expect(await secretsOf(id, FROM_SECRET)).toEqual([secret]);
  });

  it.each([OWN, SHARED])('of an unknown provider is wherever the Secret is: %s', async (secret) => {
    expect(await secretsOf('ProviderConfig.dns.m.example.org/shop/team', FROM_SECRET, [secret])).toEqual([secret]);
  });
});

it.each([
  ['a web identity token', { source: 'WebIdentity', webIdentity: { tokenConfig: FROM_SECRET } }, [SHARED]],
  ['an Upbound token', { source: 'Upbound', upbound: { webIdentity: { tokenConfig: FROM_SECRET } } }, [SHARED]],
  ['a list of credentials', [FROM_SECRET], [SHARED]],
  ['a token in a file', { source: 'WebIdentity', webIdentity: { tokenConfig: { source: 'Filesystem' } } }, []],
  [
    'references that the source does not use',
    { ...FROM_SECRET, source: 'IRSA', webIdentity: { tokenConfig: FROM_SECRET } },
    [],
  ],
])('reads %s', async (_, credentials, secrets) => {
  expect(await secretsOf('ProviderConfig.aws.upbound.io/default', credentials)).toEqual(secrets);
});
