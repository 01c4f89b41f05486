// The objects that core-provider 1.0.1 was seen to make, cut down to the fields that matter.
import { conditions, helmRecord, object } from '../../support/objects.js';

export const CRD = 'CustomResourceDefinition.apiextensions.k8s.io/stores.composition.krateo.io';
export const CORE = 'Deployment.apps/krateo-system/core-provider';
export const DEFINITION = 'CompositionDefinition.core.krateo.io/tools/store';
export const CONTROLLER = 'Deployment.apps/tools/stores-v1-0-0-controller';
export const STORE = 'Store.composition.krateo.io/shop/orders';
export const RELEASE = 'Release.helm.sh/shop/orders';
export const HEALTHY = conditions('Ready=True', 'Synced=True');

export const workload = (id, image, readyReplicas = 1) =>
  object(id, {
    writers: ['manager'],
    spec: {
      replicas: readyReplicas,
      template: { spec: { containers: [{ image, args: ['-resource=stores', '-version=v1-0-0'] }] } },
    },
    status: { observedGeneration: 1, replicas: readyReplicas, readyReplicas },
  });

export const core = (version = '1.0.1', ready = 1) =>
  workload(CORE, `ghcr.io/krateoplatformops/core-provider:${version}`, ready);

export const controller = (version = '1.0.0', id = CONTROLLER) =>
  workload(id, `ghcr.io/krateoplatformops/composition-dynamic-controller:${version}`);

export const crd = () =>
  object(CRD, {
    writers: ['manager'],
    spec: { group: 'composition.krateo.io', scope: 'Namespaced', names: { kind: 'Store', plural: 'stores' } },
  });

export const definition = ({ id = DEFINITION, version = 'v1-0-0', status = {}, ...more } = {}) =>
  object(id, {
    finalizers: ['finalizer.managedresource.krateo.io'],
    status: {
      kind: 'Store',
      resource: 'stores',
      apiVersion: `composition.krateo.io/${version}`,
      ...HEALTHY,
      ...status,
    },
    ...more,
  });

export const store = (more = {}) =>
  object(STORE, {
    finalizers: ['composition.krateo.io/finalizer'],
    labels: {
      'krateo.io/composition-version': 'v1-0-0',
      'krateo.io/release-name': 'orders',
      'krateo.io/composition-definition-name': 'store',
      'krateo.io/composition-definition-namespace': 'tools',
    },
    status: HEALTHY,
    ...more,
  });

export const release = () => helmRecord('shop/orders', 1, { manifest: '' });
