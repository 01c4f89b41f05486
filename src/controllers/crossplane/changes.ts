import type { ChangeHooks } from '../../graph/change-hooks.js';
import { at } from '../../model/json.js';
import { immutableFields } from '../kubernetes/changes/applying.js';
import { frozenFieldChanges, specSchemaOf, versionBreaks } from '../kubernetes/changes/definitions.js';
import { compositionConsequences, selectionConsequences } from './changes/composing.js';
import { externalFate } from './management.js';
import { COMPOSITION, XRD } from './names.js';
import { roleOf } from './roles.js';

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
    const role = roleOf(object, index)?.name;
    if (role === 'claim' || role === 'composite') return 'what it composed';
    return role === 'managed resource' && externalFate(object).deleted ? 'its external resource' : undefined;
  },
};
