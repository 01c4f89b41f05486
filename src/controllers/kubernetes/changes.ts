import type { KindSupport } from '../../graph/controller.js';
import { EVERY_KIND } from '../../graph/dispatch.js';
import { CRD } from '../../model/kind-table.js';
import { formatPath } from '../../model/json.js';
import { immutableFields } from '../shared/applying.js';
import { builtInConsequences } from './changes/built-in.js';
import { refusedAdoption } from './changes/helm-adoption.js';
import { frozenFieldChanges, specSchemaOf, versionBreaks } from '../shared/definition-changes.js';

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

export const changes: KindSupport = {
  match: EVERY_KIND,
  fields: {
    noise: ({ type }, path) =>
      NOISE.has(formatPath(path)) ||
      (type === 'Secret' && path[0] === 'stringData') ||
      (type === 'Lease.coordination.k8s.io' && path[1] === 'renewTime'),
  },
  onUpdate(edit, merge) {
    const adoption = refusedAdoption(edit, merge);
    if (adoption.length > 0) return adoption;
    if (edit.after.type === CRD) {
      return [...immutableFields(edit, ['spec.scope', 'spec.names.kind']), ...versionBreaks(edit, merge)];
    }
    const schema = specSchemaOf(edit.after, CRD, merge.after.index);
    return [...builtInConsequences(edit, merge), ...frozenFieldChanges(edit, schema)];
  },
};
