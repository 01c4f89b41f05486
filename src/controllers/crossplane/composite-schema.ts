// The schema of the CRD that Crossplane makes from an XRD: the author's fields, and its own machinery.
import type { Resource } from '../../graph/resource.js';
import { resourceSchema, shape } from '../../schema/admission.js';
import { getRecord, type Json, type JsonObject, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { scopeOf } from './kinds.js';
import { type Defined } from './manifests.js';

const NAMED = { 'name!': 'string' };
const SELECTOR = { 'matchLabels!': { '*': 'string' } };
const TYPED = { 'apiVersion!': 'string', 'kind!': 'string' };
const SELECTION = {
  compositionRef: NAMED,
  compositionSelector: SELECTOR,
  compositionRevisionRef: NAMED,
  compositionRevisionSelector: SELECTOR,
  compositionUpdatePolicy: 'Automatic|Manual',
};
const RESOURCE_REFS = [{ ...TYPED, name: 'string', namespace: 'string' }];

const MODERN = { crossplane: { ...SELECTION, resourceRefs: RESOURCE_REFS } };
const LEGACY = {
  ...SELECTION,
  resourceRefs: RESOURCE_REFS,
  claimRef: { ...TYPED, ...NAMED, 'namespace!': 'string' },
  writeConnectionSecretToRef: { ...NAMED, 'namespace!': 'string' },
};
const CLAIM = {
  ...SELECTION,
  resourceRef: { ...TYPED, ...NAMED },
  compositeDeletePolicy: 'Background|Foreground',
  writeConnectionSecretToRef: NAMED,
};
const ONLY_IN_1 = { publishConnectionDetailsTo: 'any', environmentConfigRefs: 'any' };
const LEGACY_IN_1 = { ...LEGACY, ...ONLY_IN_1 };
const CLAIM_IN_1 = { ...CLAIM, ...ONLY_IN_1 };

export function isLegacy(xrd: Resource): boolean {
  return scopeOf(xrd) === 'LegacyCluster';
}

export function machineryPath(xrd: Resource): Path {
  return isLegacy(xrd) ? ['spec'] : ['spec', 'crossplane'];
}

export function isSelectionField(key: unknown): boolean {
  return typeof key === 'string' && Object.hasOwn(SELECTION, key);
}

const schemasOf = memoized((version: JsonObject) => {
  const authored = getRecord(version, 'schema', 'openAPIV3Schema', 'properties');
  const own = getRecord(authored, 'spec');
  return memoized((machinery: JsonObject) => {
    const properties = { ...getRecord(own, 'properties'), ...getRecord(shape(machinery), 'properties') };
    const spec = { ...own, type: 'object', properties };
    return resourceSchema({ required: ['spec'], properties: { metadata: authored.metadata, spec } });
  });
});

export function compositeSchema({ xrd, claim }: Defined, version: Json, major: 1 | 2 | undefined): JsonObject {
  const legacy = major === 2 ? (claim ? CLAIM : LEGACY) : claim ? CLAIM_IN_1 : LEGACY_IN_1;
  return schemasOf(getRecord(version))(isLegacy(xrd) ? legacy : MODERN);
}
