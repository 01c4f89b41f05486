import type { Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { getField, getList, getStrings } from '../../../model/json.js';
import { unique } from '../../../model/order.js';
import { managedManifests } from '../manifests.js';

const ACTIONS = ['Observe', 'Create', 'Update', 'Delete', 'LateInitialize', '*'];

export const crossplaneInvalidManagementPolicies: Rule = {
  id: 'crossplane-invalid-management-policies',
  severity: 'error',
  summary: 'A managed resource has a set of management policies that providers do not support',
  description:
    'The API server accepts any list of known actions, but the provider then refuses to reconcile the resource at all, unless it overrides the supported sets.',
  remedy: 'Use `["*"]` alone, or `Observe` with other actions. Without `Create`, `Delete` can go only with `Observe`.',
  *check({ index }) {
    for (const { object, path, manifest } of managedManifests(index)) {
      const field = ['spec', 'managementPolicies'];
      const given = getField(manifest, ...field) ?? [];
      if (isPlaceholder(given) || getList(given).some(isPlaceholder)) continue;
      const problem = Array.isArray(given) ? problemOf(unique(getStrings(given))) : 'must be a list';
      if (problem !== undefined)
        yield { object, path: [...path, ...field], message: `spec.managementPolicies ${problem}` };
    }
  },
};

function problemOf(actions: readonly string[]): string | undefined {
  const unknown = actions.find((action) => !ACTIONS.includes(action));
  if (unknown !== undefined) return `has the unknown action "${unknown}"`;
  if (actions.includes('*')) return actions.length > 1 ? 'has "*" beside other actions' : undefined;
  if (actions.length > 0 && !actions.includes('Observe')) return 'lacks Observe';
  const partial = actions.includes('Delete') && !actions.includes('Create') && actions.length > 2;
  return partial ? 'has Delete without Create, which is supported only as Observe and Delete alone' : undefined;
}
