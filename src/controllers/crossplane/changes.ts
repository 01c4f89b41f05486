import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Consequence, Merge, Update } from '../../graph/change-facts.js';
import { getField } from '../../model/json.js';
import { immutableFields } from '../shared/applying.js';
import { frozenFieldChanges, specSchemaOf, versionBreaks } from '../shared/definition-changes.js';
import { compositionConsequences, selectionConsequences } from './changes/composing.js';
import { externalFate } from './management.js';
import { COMPOSITION, XRD } from './names.js';
import { roleOf } from './roles.js';

const FIXED_IN_XRD = ['group', 'names.kind', 'names.plural', 'claimNames.kind', 'enforcedCompositionRef.name'];

export function consequencesOf(edit: Update, merge: Merge): Consequence[] {
  const { type } = edit.after;
  if (type === XRD) return [...immutableFields(edit, fixedIn(edit)), ...versionBreaks(edit, merge)];
  if (type === COMPOSITION) {
    const fixed = ['spec.compositeTypeRef.apiVersion', 'spec.compositeTypeRef.kind'];
    const refusals = immutableFields(edit, fixed, 'Add a Composition under a new name for the new type.');
    return refusals.length > 0 ? refusals : compositionConsequences(edit, merge);
  }
  const schema = specSchemaOf(edit.after, merge.after.index.definitions(XRD));
  return [...frozenFieldChanges(edit, schema), ...selectionConsequences(edit, merge)];
}

export function dataAtRiskOf(object: Resource, { index }: Graph): string | undefined {
  if (object.type === XRD) return 'all its claims and composites, and what they composed';
  const role = roleOf(object, index)?.name;
  if (role === 'claim' || role === 'composite') return 'what it composed';
  return role === 'managed resource' && externalFate(object).deleted ? 'its external resource' : undefined;
}

/** Claim names and an enforced Composition may be added later, and are fixed from then on. */
function fixedIn({ before, after, live }: Update): string[] {
  const isSet = (field: string): boolean => getField((live ?? before)?.body, 'spec', ...field.split('.')) !== undefined;
  const preset = after.apiVersion.endsWith('/v1') ? 'LegacyCluster' : 'Namespaced';
  // The two API versions serve one stored object under different defaults, so across them only a written scope counts.
  const written = isSet('scope') && getField(after.body, 'spec', 'scope') !== undefined ? ['scope'] : [];
  const scope = before?.apiVersion === after.apiVersion ? [`scope=${preset}`] : written;
  return [...FIXED_IN_XRD.filter(isSet), ...scope].map((field) => `spec.${field}`);
}
