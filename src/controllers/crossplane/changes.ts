import type { Consequence, Merge, Update } from '../../graph/change-facts.js';
import { getField } from '../../model/json.js';
import { immutableFields } from '../shared/applying.js';
import { frozenFieldChanges, specSchemaOf, versionBreaks } from '../shared/definition-changes.js';
import { predictDroppedResources, predictNewSelection } from './changes/composing.js';
import { XRD } from './names.js';

const IMMUTABLE_ONCE_SET = ['group', 'names.kind', 'names.plural', 'claimNames.kind', 'enforcedCompositionRef.name'];

export function predictXrdUpdate(edit: Update, merge: Merge): Consequence[] {
  return [...immutableFields(edit, listImmutableFields(edit)), ...versionBreaks(edit, merge)];
}

export function predictCompositionUpdate(edit: Update, merge: Merge): Consequence[] {
  const fields = ['spec.compositeTypeRef.apiVersion', 'spec.compositeTypeRef.kind'];
  const refusals = immutableFields(edit, fields, 'Add a Composition under a new name for the new type.');
  return refusals.length > 0 ? refusals : predictDroppedResources(edit, merge);
}

/** For a claim or a composite. Other kinds have neither an XRD nor a Composition, so nothing is found for them. */
export function predictCompositeUpdate(edit: Update, merge: Merge): Consequence[] {
  const schema = specSchemaOf(edit.after, XRD, merge.after.index);
  return [...frozenFieldChanges(edit, schema), ...predictNewSelection(edit, merge)];
}

/** Claim names and an enforced Composition may be added later, and are fixed from then on. */
function listImmutableFields({ before, after, live }: Update): string[] {
  const isSet = (field: string): boolean => getField((live ?? before)?.body, 'spec', ...field.split('.')) !== undefined;
  const preset = after.apiVersion.endsWith('/v1') ? 'LegacyCluster' : 'Namespaced';
  // The two API versions have different default scopes, so between them only a scope that is written out is compared.
  const written = isSet('scope') && getField(after.body, 'spec', 'scope') !== undefined ? ['scope'] : [];
  const scope = before?.apiVersion === after.apiVersion ? [`scope=${preset}`] : written;
  return [...IMMUTABLE_ONCE_SET.filter(isSet), ...scope].map((field) => `spec.${field}`);
}
