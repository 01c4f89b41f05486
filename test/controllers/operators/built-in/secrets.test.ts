import { describe, expect, it } from 'vitest';
import { cluster, conditions, object } from '../../../support/objects.js';
import { lostWithManifest } from '../support.js';

const SECRET = 'Secret/shop/api';

// The expected results for cert-manager were recorded from 1.18.2.
describe('cert-manager', () => {
  const CERTIFICATE = 'Certificate.cert-manager.io/shop/api';
  const ISSUER = 'Issuer.cert-manager.io/shop/ca';
  const status = conditions('Ready=True');
  const spec = { secretName: 'api', issuerRef: { name: 'ca' } };
  const annotations = { 'cert-manager.io/certificate-name': 'api' };
  const issued = [object(CERTIFICATE, { spec, status }), object(SECRET, { annotations })];
  const issuer = object(ISSUER, { spec: { ca: { secretName: 'key' } }, status });
  const healthy = [...issued, issuer, object('Secret/shop/key')];

  it('owns the Secret, recreates it, and leaves it behind', async () => {
    const { owner, effects, findings } = await cluster(healthy);
    expect(owner(SECRET)).toBe(`cert-manager ${CERTIFICATE}`);
    expect(effects(SECRET)).toEqual({ [SECRET]: 'recreated' });
    expect(effects(CERTIFICATE)).toEqual({ [CERTIFICATE]: 'deleted', [SECRET]: 'kept' });
    expect(findings()).toEqual([]);
  });

  it("leaves an ownerReference as Kubernetes' own", async () => {
    const { owner } = await cluster([
      object(CERTIFICATE, { spec }),
      object(SECRET, { annotations, owners: [CERTIFICATE] }),
    ]);
    expect(owner(SECRET)).toBe(`kubernetes ${CERTIFICATE}`);
  });

  it('cannot reissue once the issuer has lost its key', async () => {
    const { effects, findings } = await cluster([...issued, issuer]);
    expect(effects(SECRET)).toEqual({ [SECRET]: 'deleted' });
    expect(findings()).toEqual([`error missing-dependency ${ISSUER}`]);
  });

  it('reports two Certificates that write one Secret', async () => {
    const { owner, findings } = await cluster([
      ...healthy,
      object('Certificate.cert-manager.io/shop/a', { spec, status }),
    ]);
    expect(findings()).toEqual([`warning rival-owners ${SECRET}`]);
    expect(owner(SECRET)).toBe(`cert-manager ${CERTIFICATE}`);
  });

  it('gives only a note for a copy of the Secret in another namespace', async () => {
    const { findings } = await cluster([...healthy, object('Secret/web/api', { annotations })]);
    expect(findings()).toEqual(['note owner-gone Secret/web/api']);
  });
});

describe('external-secrets', () => {
  const EXTERNAL = 'ExternalSecret.external-secrets.io/shop/api';

  it.each([
    ['Orphan', `external-secrets ${EXTERNAL}`],
    ['Merge', null],
  ])('with creationPolicy %s the owner is %s', async (creationPolicy, expected) => {
    const { owner } = await cluster([object(EXTERNAL, { spec: { target: { creationPolicy } } }), object(SECRET)]);
    expect(owner(SECRET)).toBe(expected);
  });

  it('needs its store', async () => {
    const external = object(EXTERNAL, { spec: { secretStoreRef: { kind: 'ClusterSecretStore', name: 'vault' } } });
    expect((await cluster([external])).findings()).toEqual([`error missing-dependency ${EXTERNAL}`]);
    expect((await cluster([external, object('ClusterSecretStore.external-secrets.io/vault')])).findings()).toEqual([]);
  });

  it('destroys a pushed secret only with deletionPolicy Delete', async () => {
    const id = 'PushSecret.external-secrets.io/shop/api';
    expect(await lostWithManifest(id, { spec: { deletionPolicy: 'Delete' } })).toEqual(['external']);
    expect(await lostWithManifest(id)).toEqual([]);
  });
});

// The expected results for Sealed Secrets were recorded from 0.30.0.
describe('sealed-secrets', () => {
  const SEALED = 'SealedSecret.bitnami.com/shop/api';
  const status = conditions('Synced=True');

  it('recreates the Secret that it controls', async () => {
    const { effects } = await cluster([object(SEALED, { status }), object(SECRET, { owners: [SEALED] })]);
    expect(effects(SECRET)).toEqual({ [SECRET]: 'recreated' });
  });

  it('leaves a Secret without an ownerReference behind', async () => {
    const annotations = { 'sealedsecrets.bitnami.com/skip-set-owner-references': 'true' };
    const { effects } = await cluster([
      object(SEALED, { spec: { template: { metadata: { annotations } } }, status }),
      object(SECRET),
    ]);
    expect(effects(SEALED)).toEqual({ [SEALED]: 'deleted', [SECRET]: 'kept' });
  });

  it('does not own a Secret of the same name that it could not take over', async () => {
    const { owner, findings } = await cluster([object(SEALED, { status: conditions('Synced=False') }), object(SECRET)]);
    expect(owner(SECRET)).toBeNull();
    expect(findings()).toEqual([`error unhealthy ${SEALED}`]);
  });
});
