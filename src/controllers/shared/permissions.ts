// What RBAC lets a ServiceAccount delete, for deployers that act as one.
// https://kubernetes.io/docs/reference/access-authn-authz/rbac/
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { getList, getString, getStrings, type Json } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';

const RBAC = 'rbac.authorization.k8s.io';

/** The bindings that name each user or group. */
const bindingsBySubject = memoized((index: Index) => {
  const found = new Map<string, Resource[]>();
  for (const binding of [...index.ofType(`ClusterRoleBinding.${RBAC}`), ...index.ofType(`RoleBinding.${RBAC}`)]) {
    for (const subject of getList(binding.body, 'subjects')) {
      const name = getString(subject, 'name') ?? '';
      const namespace = getString(subject, 'namespace') ?? binding.namespace;
      const isAccount = getString(subject, 'kind') === 'ServiceAccount';
      append(found, isAccount ? `system:serviceaccount:${namespace}:${name}` : name, binding);
    }
  }
  return found;
});

/**
 * Whether the capture proves that the ServiceAccount may not delete the object. It takes every role and binding that
 * could allow it, and the object's plural, so a partial capture proves nothing.
 */
export function isForbiddenToDelete(account: Resource, object: Resource, index: Index): boolean {
  const plural = index.kinds.get(object.type)?.plural;
  const isCaptured = (kind: string, namespace: string): boolean =>
    index.collected(`${kind}.${RBAC}`, namespace) !== undefined;
  const hasClusterRoles = isCaptured('ClusterRole', '') && isCaptured('ClusterRoleBinding', '');
  const hasRoles =
    object.namespace === '' || (isCaptured('Role', object.namespace) && isCaptured('RoleBinding', object.namespace));
  // Every cluster has this binding. A capture without it was trimmed, or was made by someone who may not list them all.
  const isWhole = index.get(`ClusterRoleBinding.${RBAC}/cluster-admin`) !== undefined;
  if (plural === undefined || !hasClusterRoles || !hasRoles || !isWhole) return false;
  const subjects = [
    `system:serviceaccount:${account.namespace}:${account.name}`,
    `system:serviceaccounts:${account.namespace}`,
    'system:serviceaccounts',
    'system:authenticated',
  ];
  // A RoleBinding in a Namespace also covers that Namespace itself.
  const place = object.type === 'Namespace' ? object.name : object.namespace;
  return !subjects
    .flatMap((subject) => bindingsBySubject(index).get(subject) ?? [])
    .filter(({ namespace }) => namespace === '' || namespace === place)
    .some((binding) => rulesOf(binding, index).some((rule) => allowsDeleting(rule, object, plural)));
}

function rulesOf({ body, namespace }: Resource, index: Index): readonly Json[] {
  const [kind = '', name = ''] = ['kind', 'name'].map((key) => getString(body, 'roleRef', key));
  return getList(index.find({ group: RBAC, kind, namespace, name })?.body, 'rules');
}

function allowsDeleting(rule: Json, { group, name }: Resource, plural: string): boolean {
  const lists = (field: string, value: string): boolean =>
    getList(rule, field).some((each) => each === value || each === '*');
  const names = getStrings(rule, 'resourceNames');
  return (
    lists('verbs', 'delete') &&
    lists('apiGroups', group) &&
    lists('resources', plural) &&
    (names.length === 0 || names.includes(name))
  );
}
