// A kro instance with a Deployment, a Service that is named after it, and an optional Ingress.
import { object } from '../../support/objects.js';

export const RGD = 'ResourceGraphDefinition.kro.run/microservice';
export const APP = 'Microservice.kro.run/studio/sauna';
export const DEPLOYMENT = 'Deployment.apps/studio/sauna';
export const SERVICE = 'Service/studio/sauna';
export const INGRESS = 'Ingress.networking.k8s.io/studio/sauna';

export const node = (id, apiVersion, kind, name = '${schema.metadata.name}', more = {}) => ({
  id,
  template: { apiVersion, kind, metadata: { name } },
  ...more,
});

export const NODES = [
  node('workload', 'apps/v1', 'Deployment'),
  node('endpoint', 'v1', 'Service', '${workload.metadata.name}'),
  node('route', 'networking.k8s.io/v1', 'Ingress', undefined, { includeWhen: ['${schema.spec.exposed}'] }),
];

export const definition = (resources = NODES) =>
  object(RGD, {
    finalizers: ['kro.run/finalizer'],
    spec: {
      schema: { apiVersion: 'v1', kind: 'Microservice', spec: { exposed: 'boolean | default=false' } },
      resources,
    },
    status: { state: 'Active' },
  });

export const instance = (version, more = {}) =>
  object(APP, {
    finalizers: ['kro.run/finalizer'],
    labels: { 'kro.run/owned': 'true', 'kro.run/kro-version': version },
    spec: {},
    status: { state: 'ACTIVE' },
    ...more,
  });

/** Has no `kro.run/node-id`, as in kro 0.4. */
export const child = (id, more = {}) =>
  object(id, { labels: { 'kro.run/instance-id': APP }, writers: ['kro'], ...more });
