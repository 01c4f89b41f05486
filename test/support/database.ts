// A StatefulSet whose claim goes with it, as a real cluster has it.
import { minutesAgo, object } from './objects.js';

export const [NAMESPACE, SET, POD] = ['Namespace/shop', 'StatefulSet.apps/shop/db', 'Pod/shop/db-0'];
export const [CLAIM, VOLUME] = ['PersistentVolumeClaim/shop/data-db-0', 'PersistentVolume/pv-db'];

export const old = (id: string, fields: object = {}) => object(id, { creationTimestamp: minutesAgo(600), ...fields });

export const volume = (policy: string, phase = 'Bound') =>
  old(VOLUME, {
    finalizers: ['kubernetes.io/pv-protection'],
    spec: { persistentVolumeReclaimPolicy: policy, claimRef: { namespace: 'shop', name: 'data-db-0', uid: CLAIM } },
    status: { phase },
  });

export const claim = (fields: object = {}) =>
  old(CLAIM, {
    finalizers: ['kubernetes.io/pvc-protection'],
    spec: { volumeName: 'pv-db' },
    status: { phase: 'Bound' },
    ...fields,
  });

export const statefulSet = (replicas = 1, fields: object = {}) =>
  old(SET, {
    spec: {
      replicas,
      persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete', whenScaled: 'Delete' },
      template: {
        metadata: { labels: { app: 'db' } },
        spec: { containers: [{ name: 'db', envFrom: [{ secretRef: { name: 'db' } }] }] },
      },
      volumeClaimTemplates: [{ metadata: { name: 'data' } }],
    },
    ...fields,
  });

export const pod = () =>
  old(POD, {
    owners: [SET],
    spec: { nodeName: 'a', volumes: [{ persistentVolumeClaim: { claimName: 'data-db-0' } }] },
  });

export const database = (policy = 'Delete') => [
  old(NAMESPACE),
  statefulSet(),
  pod(),
  claim({ owners: [SET] }),
  volume(policy),
];
