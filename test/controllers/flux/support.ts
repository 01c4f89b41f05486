import { object } from '../../support/objects.js';

export const KS = 'Kustomization.kustomize.toolkit.fluxcd.io/flux-system/apps';
export const WEB = 'Deployment.apps/shop/web';
export const labels = {
  'kustomize.toolkit.fluxcd.io/name': 'apps',
  'kustomize.toolkit.fluxcd.io/namespace': 'flux-system',
};

export const source = (url = 'https://example.org/fleet.git', status = {}) =>
  object('GitRepository.source.toolkit.fluxcd.io/flux-system/fleet', {
    spec: { url, ref: { branch: 'main' } },
    status,
  });

export const inventory = (...ids: string[]) => ({ inventory: { entries: ids.map((id) => ({ id })) } });

export const kustomization = (spec = {}, status: object = inventory('shop_web_apps_Deployment')) =>
  object(KS, {
    finalizers: ['finalizers.fluxcd.io'],
    spec: { path: './apps', prune: true, sourceRef: { kind: 'GitRepository', name: 'fleet' }, ...spec },
    status: { lastAppliedRevision: 'main@sha1:abc', ...status },
  });
