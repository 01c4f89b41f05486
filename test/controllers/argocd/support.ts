import { object } from '../../support/objects.js';

export const APP = 'Application.argoproj.io/argocd/shop';
export const WEB = 'Deployment.apps/shop/web';
export const FINALIZER = 'resources-finalizer.argocd.argoproj.io';
export const OPTIONS = 'argocd.argoproj.io/sync-options';
export const annotations = { 'argocd.argoproj.io/tracking-id': 'shop:apps/Deployment:shop/web' };

/** An Application with the resources finalizer that deploys to its own cluster, unless `spec` or `fields` say otherwise. */
export const application = (spec = {}, fields = {}) =>
  object(APP, {
    finalizers: [FINALIZER],
    spec: { destination: { server: 'https://kubernetes.default.svc' }, syncPolicy: { automated: {} }, ...spec },
    ...fields,
  });

/** The fields of an Application that lists these objects. */
export const listing = (...resources: object[]) => ({
  status: { resources: resources.map((each) => ({ namespace: 'shop', status: 'Synced', ...each })) },
});

export const config = (data = {}) => object('ConfigMap/argocd/argocd-cm', { data });
