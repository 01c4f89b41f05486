import type { ChangeHooks } from '../../graph/change-hooks.js';
import { CRD } from '../../graph/kind-table.js';
import { formatPath, text } from '../../model/json.js';
import { overlaysOf } from '../kustomize/overlays.js';
import { immutableFields } from './changes/applying.js';
import { builtInConsequences } from './changes/built-in.js';
import { frozenFieldChanges, specSchemaOf, versionBreaks } from './changes/definitions.js';

const NOISE = new Set(
  [
    'kubectl.kubernetes.io/last-applied-configuration',
    'deployment.kubernetes.io/revision',
    'deployment.kubernetes.io/revision-history',
    'deployment.kubernetes.io/desired-replicas',
    'deployment.kubernetes.io/max-replicas',
    'deprecated.daemonset.template.generation',
    'endpoints.kubernetes.io/last-change-trigger-time',
    'control-plane.alpha.kubernetes.io/leader',
  ].map((key) => formatPath(['metadata', 'annotations', key])),
);

const STAKES = new Map([
  ['PersistentVolumeClaim', 'the data on its volume'],
  ['Namespace', 'everything in it'],
  [CRD, 'every object of its kind'],
]);

export const changes: ChangeHooks = {
  overlays: overlaysOf,
  isNoise: ({ type }, path) =>
    NOISE.has(formatPath(path)) ||
    (type === 'Secret' && path[0] === 'stringData') ||
    (type === 'Lease.coordination.k8s.io' && path[1] === 'renewTime'),
  stake: ({ type, body }) =>
    type === 'PersistentVolume' && text(body, 'spec', 'persistentVolumeReclaimPolicy') === 'Delete'
      ? 'its data'
      : STAKES.get(type),
  consequences(edit, merge) {
    if (edit.after.type === CRD) {
      return [...immutableFields(edit, ['spec.scope', 'spec.names.kind']), ...versionBreaks(edit, merge)];
    }
    const schema = specSchemaOf(edit.after, merge.after.index.definitions(CRD));
    return [...builtInConsequences(edit, merge), ...frozenFieldChanges(edit, schema)];
  },
};
