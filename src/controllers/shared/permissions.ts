// What RBAC lets a ServiceAccount delete, for deployers that act as one.
// https://kubernetes.io/docs/reference/access-authn-authz/rbac/
import type { Index } from '../../graph/object-index.js';
import { stateOf, type Resource } from '../../graph/resource.js';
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
 * Whether the capture proves that the ServiceAccount may not delete the object. That takes every binding that could
 * allow it, and the role of each one that names the account.
 */
export function isForbiddenToDelete(account: Resource, object: Resource, index: Index): boolean {
  const plural = index.kinds.get(object.type)?.plural;
  // A RoleBinding in a Namespace also covers that Namespace itself.
  const place = object.type === 'Namespace' ? object.name : object.namespace;
  const hasAllBindings =
    index.collected(`ClusterRoleBinding.${RBAC}`, '') &&
    (place === '' || index.collected(`RoleBinding.${RBAC}`, place));
  if (plural === undefined || !hasAllBindings) return false;
  const subjects = [
    `system:serviceaccount:${account.namespace}:${account.name}`,
    `system:serviceaccounts:${account.namespace}`,
    'system:serviceaccounts',
    'system:authenticated',
  ];
  return subjects
    .flatMap((subject) => bindingsBySubject(index).get(subject) ?? [])
    .filter(({ namespace }) => namespace === '' || namespace === place)
    .map((binding) => roleOf(binding, index))
    .every(
      (role) =>
        stateOf(role) !== 'not-captured' &&
        !getList(role.body, 'rules').some((rule) => allowsDeleting(rule, object, plural)),
    );
}

function roleOf(binding: Resource, index: Index): Resource {
  const [kind = '', name = ''] = ['kind', 'name'].map((key) => getString(binding.body, 'roleRef', key));
  return index.resolve({ group: RBAC, kind, namespace: binding.namespace, name }, binding);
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
