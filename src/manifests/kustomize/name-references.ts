// When kustomize renames an object, it also updates the fields that refer to it.
// https://github.com/kubernetes-sigs/kustomize/blob/kustomize/v5.8.1/api/internal/konfig/builtinpluginconsts/namereference.go
import { getField, getList, getString, type Json, type Path } from '../../model/json.js';
import { once } from '../../model/lazy.js';
import { append, groupBy } from '../../model/order.js';
import type { Rendered } from '../delivery.js';
import { withBody, withValue } from '../edit.js';
import { findFields, podTemplateOf, SCALABLE } from './field-paths.js';
import { identitiesOf, namespaceOf } from './select.js';

export interface NameReference {
  /** The kind that has the field. Any kind may have it if this is absent. */
  readonly from: string | undefined;
  readonly field: Path;
  /** The kind that the field names. */
  readonly to: string;
}

const inContainers = (...fields: string[]): string[] =>
  fields.flatMap((field) => [`containers/${field}`, `initContainers/${field}`]);

const IN_POD_SPEC = {
  ConfigMap: [
    'volumes/configMap/name',
    'volumes/projected/sources/configMap/name',
    ...inContainers('env/valueFrom/configMapKeyRef/name', 'envFrom/configMapRef/name'),
  ],
  Secret: [
    'volumes/secret/secretName',
    'volumes/projected/sources/secret/name',
    'imagePullSecrets/name',
    ...inContainers('env/valueFrom/secretKeyRef/name', 'envFrom/secretRef/name'),
  ],
  PersistentVolumeClaim: ['volumes/persistentVolumeClaim/claimName'],
  PriorityClass: ['priorityClassName'],
  ServiceAccount: ['serviceAccountName'],
};

const ELSEWHERE: readonly (readonly [from: string, field: string, ...to: string[]])[] = [
  ['ClusterRoleBinding', 'roleRef/name', 'ClusterRole'],
  ['ClusterRoleBinding', 'subjects/name', 'ServiceAccount'],
  ['HorizontalPodAutoscaler', 'spec/scaleTargetRef/name', ...SCALABLE],
  ['Ingress', 'spec/defaultBackend/service/name', 'Service'],
  ['Ingress', 'spec/ingressClassName', 'IngressClass'],
  ['Ingress', 'spec/rules/http/paths/backend/service/name', 'Service'],
  ['Ingress', 'spec/tls/secretName', 'Secret'],
  ['MutatingWebhookConfiguration', 'webhooks/clientConfig/service/name', 'Service'],
  ['PersistentVolume', 'spec/storageClassName', 'StorageClass'],
  ['PersistentVolumeClaim', 'spec/storageClassName', 'StorageClass'],
  ['PersistentVolumeClaim', 'spec/volumeName', 'PersistentVolume'],
  ['Role', 'rules/resourceNames', 'ConfigMap', 'Secret'],
  ['RoleBinding', 'roleRef/name', 'Role', 'ClusterRole'],
  ['RoleBinding', 'subjects/name', 'ServiceAccount'],
  ['ServiceAccount', 'imagePullSecrets/name', 'Secret'],
  ['StatefulSet', 'spec/serviceName', 'Service'],
  ['StatefulSet', 'spec/volumeClaimTemplates/spec/storageClassName', 'StorageClass'],
  ['ValidatingWebhookConfiguration', 'webhooks/clientConfig/service/name', 'Service'],
];

const builtInByKind = once(() => {
  const inPods = ['Pod', 'DaemonSet', 'Job', 'CronJob', ...SCALABLE].flatMap((from) =>
    Object.entries(IN_POD_SPEC).flatMap(([to, fields]) =>
      fields.map((field) => ({ from, to, field: [...(podTemplateOf(from) ?? []), 'spec', ...field.split('/')] })),
    ),
  );
  const others = ELSEWHERE.flatMap(([from, field, ...kinds]) =>
    kinds.map((to) => ({ from, to, field: field.split('/') })),
  );
  return groupBy<NameReference, string | undefined>([...inPods, ...others], ({ from }) => from);
});

/** Reads the `nameReference` list of a file in `configurations`. */
export function readNameReferences(configuration: Json): NameReference[] {
  return getList(configuration, 'nameReference').flatMap((target) =>
    getList(target, 'fieldSpecs').map((field) => ({
      from: getString(field, 'kind'),
      field: (getString(field, 'path') ?? '').split('/').filter(Boolean),
      to: getString(target, 'kind') ?? '',
    })),
  );
}

export function updateReferences(items: readonly Rendered[], custom: readonly NameReference[]): readonly Rendered[] {
  const byName = new Map<string, Rendered[]>();
  for (const item of items) {
    for (const name of new Set(identitiesOf(item).map((each) => each.name))) {
      append(byName, `${item.object.kind}/${name}`, item);
    }
  }
  const changedKinds = new Set(items.flatMap(({ object, former }) => (former ? object.kind : [])));
  return items.map((item) => {
    const { kind } = item.object;
    const references = [...(builtInByKind().get(kind) ?? []), ...custom.filter(({ from = kind }) => from === kind)];
    let body: Json | undefined = item.object.body;
    for (const { field, to } of references.filter((reference) => changedKinds.has(reference.to))) {
      for (const path of findFields(item.object.body, field)) {
        const candidates = byName.get(`${to}/${getString(item.object.body, ...path) ?? ''}`) ?? [];
        body = withReference(body, path, item, candidates);
      }
    }
    return withBody(item, body);
  });
}

function withReference(
  body: Json | undefined,
  path: Path,
  referrer: Rendered,
  candidates: readonly Rendered[],
): Json | undefined {
  const parent = getField(body, ...path.slice(0, -1));
  // A subject or a webhook's Service has a namespace beside its name, which follows the object too.
  const hasNamespace = path[0] === 'subjects' || path[0] === 'webhooks';
  const stated = hasNamespace ? getString(parent, 'namespace') : undefined;
  const statedKind = ['subjects', 'roleRef'].includes(String(path[0])) ? getString(parent, 'kind') : undefined;
  const reachable = candidates.filter((candidate) => {
    const { object } = candidate;
    if (object.kind !== (statedKind ?? object.kind)) return false;
    if (stated !== undefined) return identitiesOf(candidate).some((each) => namespaceOf(each) === stated);
    return [object.namespace, referrer.object.namespace].includes('') || object.namespace === referrer.object.namespace;
  });
  const target = reachable.length > 1 ? reachable.find(({ affixes }) => affixes === referrer.affixes) : reachable[0];
  if (!target) return body;
  const renamed = withValue(body, path, target.object.name);
  if (!hasNamespace || target.object.namespace === '') return renamed;
  return withValue(renamed, [...path.slice(0, -1), 'namespace'], target.object.namespace);
}
