import type { ChangeHooks } from '../../graph/change-hooks.js';
import { at } from '../../model/json.js';
import { immutableFields } from '../kubernetes/changes/applying.js';
import { frozenFieldChanges, specSchemaOf, typesDefinedBy, versionBreaks } from '../kubernetes/changes/definitions.js';
import { COMPOSITION, compositionConsequences, selectionConsequences } from './changes/composing.js';

const XRD = 'CompositeResourceDefinition.apiextensions.crossplane.io';
const FIXED_IN_XRD = ['group', 'names.kind', 'names.plural', 'claimNames.kind', 'enforcedCompositionRef.name'];

export const changes: ChangeHooks = {
  consequences(edit, merge) {
    const { type, apiVersion } = edit.after;
    if (type === XRD) {
      // The default scope differs between the two API versions, which serve one stored object.
      const sameApi = edit.before?.apiVersion === apiVersion;
      const scope = sameApi ? `scope=${apiVersion.endsWith('/v1') ? 'LegacyCluster' : 'Namespaced'}` : 'scope';
      const set = [...FIXED_IN_XRD, scope].map((field) => `spec.${field}`);
      const old = (edit.live ?? edit.before)?.body;
      const fixed = set.filter((field) => field.includes('=') || at(old, ...field.split('.')) !== undefined);
      return [...immutableFields(edit, fixed), ...versionBreaks(edit, merge)];
    }
    if (type === COMPOSITION) {
      const fixed = ['spec.compositeTypeRef.apiVersion', 'spec.compositeTypeRef.kind'];
      const refusals = immutableFields(edit, fixed, 'Add a Composition under a new name for the new type.');
      return refusals.length > 0 ? refusals : compositionConsequences(edit, merge);
    }
    const schema = specSchemaOf(edit.after, merge.after.index.definitions(XRD));
    return [...frozenFieldChanges(edit, schema), ...selectionConsequences(edit, merge)];
  },
  stake(object, { index }) {
    if (object.type === XRD) return 'all its claims and composites, and what they composed';
    if (index.definitions(XRD).some((xrd) => typesDefinedBy(xrd).includes(object.type))) return 'what it composed';
    const managed = at(object.body, 'spec', 'forProvider') !== undefined;
    const policies = at(object.body, 'spec', 'managementPolicies');
    const listsDelete = Array.isArray(policies) && !policies.includes('*') ? policies.includes('Delete') : undefined;
    return managed && (listsDelete ?? at(object.body, 'spec', 'deletionPolicy') !== 'Orphan')
      ? 'its external resource'
      : undefined;
  },
};
