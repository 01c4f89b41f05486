// Finds the controller of a custom kind that no definition describes, from the permissions that it was given.
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { getList, getString, getStrings, type Json } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { memoized } from '../../model/lazy.js';
import { append, groupBy, unique } from '../../model/order.js';

const RBAC = 'rbac.authorization.k8s.io';

/** A workload that may write a kind's status or finalizers, in one namespace or, if that is empty, in all. */
interface Grant {
  readonly workload: Resource;
  readonly namespace: string;
}

/**
 * The one workload that RBAC names as a writer of this kind's `status` or `finalizers`, which only its controller
 * needs. Wildcards are ignored, because administrators and backup tools have those too.
 */
export function operatorWorkloadOf(object: Resource, index: Index): Resource | undefined {
  if (isBuiltInGroup(object.group)) return undefined;
  const grants = grantsByResource(index).get(`${index.kinds.get(object.type)?.plural ?? ''}.${object.group}`);
  const applying = ['', object.namespace].flatMap((namespace) => grants?.get(namespace) ?? []);
  const [only, other] = unique(applying.map(({ workload }) => workload));
  return other ? undefined : only;
}

const grantsByResource = memoized((index: Index) => {
  const workloads = groupBy(
    [...index.ofType('Deployment.apps'), ...index.ofType('StatefulSet.apps')].filter(({ live }) => live),
    ({ namespace, body }) =>
      `${namespace}/${getString(body, 'spec', 'template', 'spec', 'serviceAccountName') ?? 'default'}`,
  );
  const grants = new Map<string, Grant[]>();
  for (const { body, namespace } of [
    ...index.ofType(`ClusterRoleBinding.${RBAC}`),
    ...index.ofType(`RoleBinding.${RBAC}`),
  ]) {
    const bound = getList(body, 'subjects')
      .filter((subject) => getString(subject, 'kind') === 'ServiceAccount')
      .flatMap(
        (subject) =>
          workloads.get(`${getString(subject, 'namespace') ?? namespace}/${getString(subject, 'name') ?? ''}`) ?? [],
      );
    if (bound.length === 0) continue;
    const [kind = '', name = ''] = ['kind', 'name'].map((key) => getString(body, 'roleRef', key));
    const role = index.find({ group: RBAC, kind, namespace, name });
    for (const resource of getList(role?.body, 'rules').flatMap(controlledResources))
      for (const workload of bound) append(grants, resource, { workload, namespace });
  }
  return new Map([...grants].map(([resource, all]) => [resource, groupBy(all, ({ namespace }) => namespace)]));
});

/** As `plural.group`. */
function controlledResources(rule: Json): string[] {
  if (!getStrings(rule, 'verbs').some((verb) => ['update', 'patch', '*'].includes(verb))) return [];
  const plurals = getStrings(rule, 'resources').flatMap(
    (resource) => /^(.+)\/(?:status|finalizers)$/.exec(resource)?.[1] ?? [],
  );
  return getStrings(rule, 'apiGroups').flatMap((group) => plurals.map((plural) => `${plural}.${group}`));
}
