// Which requests an admission webhook is called for.
// https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#matching-requests-rules
import { WEBHOOK_CONFIGURATIONS } from '../../graph/api-errors.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { getField, getList, getRecord, getString, getStrings, type Json } from '../../model/json.js';
import { guessPlural } from '../../model/kinds.js';
import { labelSelector } from '../../model/selector.js';

export type Operation = 'UPDATE' | 'DELETE';

const NAME_LABEL = 'kubernetes.io/metadata.name';

/** Whether the webhook's rules cover this operation on objects of the same kind as `object`. */
export function coversKind(webhook: Json, operation: Operation, object: Resource, index: Index): boolean {
  // The API server never calls a webhook about webhook configurations, so that a broken one can always be removed.
  if (WEBHOOK_CONFIGURATIONS.includes(object.type)) return false;
  const plural = index.kinds.get(object.type)?.plural ?? guessPlural(object.kind);
  const scope = object.namespace === '' ? 'Cluster' : 'Namespaced';
  return getList(webhook, 'rules').some((rule) => {
    const lists = (field: string, value: string): boolean =>
      getStrings(rule, field).some((each) => each === value || each === '*' || each === '*/*');
    return (
      lists('operations', operation) &&
      lists('apiGroups', object.group) &&
      lists('resources', plural) &&
      ['*', scope].includes(getString(rule, 'scope') ?? '*')
    );
  });
}

/** False also when the input cannot tell: `matchConditions` are not evaluated, and the Namespace may not be captured. */
export function selectsObject(webhook: Json, object: Resource, index: Index): boolean {
  if (getList(webhook, 'matchConditions').length > 0) return false;
  if (!labelSelector(getField(webhook, 'objectSelector'))(object.labels)) return false;
  const name = object.type === 'Namespace' ? object.name : object.namespace;
  if (name === '') return true;
  const selector = getField(webhook, 'namespaceSelector');
  const namespace = index.get(`Namespace/${name}`);
  const keys = [
    ...Object.keys(getRecord(selector, 'matchLabels')),
    ...getList(selector, 'matchExpressions').map((expression) => getString(expression, 'key')),
  ];
  if (!namespace && keys.some((key) => key !== NAME_LABEL)) return false;
  return labelSelector(selector)({ ...namespace?.labels, [NAME_LABEL]: name });
}
