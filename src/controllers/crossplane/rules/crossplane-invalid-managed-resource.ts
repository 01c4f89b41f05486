import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { admit, reportViolation, shape, type Violation } from '../../../schema/admission.js';
import { parseType } from '../../../model/id.js';
import { getField, getRecord, type JsonObject } from '../../../model/json.js';
import { managedManifests } from '../manifests.js';
import { isCrossplaneGroup, isNamespacedGroup } from '../names.js';
import { typeNamedBy } from '../../shared/templates.js';

const NAMESPACED = shape({
  providerConfigRef: { 'kind!': 'string', 'name!': 'string' },
  writeConnectionSecretToRef: { 'name!': 'string' },
  '...': true,
});
const CLUSTER_SCOPED = shape({
  deletionPolicy: 'Delete|Orphan',
  providerConfigRef: { 'name!': 'string', policy: 'any' },
  writeConnectionSecretToRef: { 'name!': 'string', 'namespace!': 'string' },
  '...': true,
});
const NO_POLICY: Violation = { path: ['spec', 'deletionPolicy'], type: 'unknown', problem: 'is not a known field' };

export const crossplaneInvalidManagedResource: Rule = {
  id: 'crossplane-invalid-managed-resource',
  severity: 'error',
  summary: 'A managed resource has fields of the other scope',
  description:
    'A namespaced managed resource has no `deletionPolicy`, needs a `kind` in `providerConfigRef`, and writes its Secret in its own namespace. A cluster-scoped one is the reverse. A `deletionPolicy: Orphan` that is dropped protects nothing.',
  remedy: 'To keep the external resource of a namespaced one, leave `Delete` out of `managementPolicies`.',
  *check({ index }) {
    for (const { object, path, manifest } of managedManifests(index)) {
      const namespaced = isNamespacedKind(manifest, index);
      if (namespaced === undefined) continue;
      const spec = getRecord(manifest, 'spec');
      const { violations } = admit(namespaced ? NAMESPACED : CLUSTER_SCOPED, spec, ['spec']);
      for (const violation of namespaced && getField(spec, 'deletionPolicy')
        ? [NO_POLICY, ...violations]
        : violations) {
        // In a Composition, patches fill in what the base lacks.
        if (path.length > 0 && violation.type === 'missing') continue;
        const suffix =
          violation.type === 'invalid' ? '' : ` in a ${namespaced ? 'namespaced' : 'cluster-scoped'} managed resource`;
        yield reportViolation(object, { ...violation, path: [...path, ...violation.path] }, suffix);
      }
    }
  },
};

/** Undefined for a group that does not follow Crossplane's conventions, because such a provider may have other fields. */
function isNamespacedKind(manifest: JsonObject, index: Index): boolean | undefined {
  const type = typeNamedBy(manifest) ?? '';
  const { group } = parseType(type);
  if (isNamespacedGroup(group)) return true;

  return isCrossplaneGroup(group) && !(index.kinds.isNamespaced(type) ?? getField(manifest, 'metadata', 'namespace'))
    ? false
    : undefined;
}
