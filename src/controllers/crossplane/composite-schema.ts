// The schema of the CRD that Crossplane makes from an XRD: the fields in the XRD, and those that Crossplane adds.
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { versionOf } from '../../model/id.js';
import { admit, resourceSchema, shape, type Violation } from '../../schema/admission.js';
import {
  getBoolean,
  getField,
  getList,
  getRecord,
  getString,
  type Json,
  type JsonObject,
  type Path,
} from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { scopeOf } from './kinds.js';
import { definitionsFor, manifestsOf, readMajorVersion, xrdsByType, type Defined } from './manifests.js';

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

export function crossplaneFieldsPath(xrd: Resource): Path {
  return isLegacy(xrd) ? ['spec'] : ['spec', 'crossplane'];
}

export function isSelectionField(key: unknown): boolean {
  return typeof key === 'string' && Object.hasOwn(SELECTION, key);
}

const schemasOf = memoized((version: JsonObject) => {
  const authored = getRecord(version, 'schema', 'openAPIV3Schema', 'properties');
  const own = getRecord(authored, 'spec');
  return memoized((crossplaneFields: JsonObject) => {
    const properties = { ...getRecord(own, 'properties'), ...getRecord(shape(crossplaneFields), 'properties') };
    const spec = { ...own, type: 'object', properties };
    return resourceSchema({ required: ['spec'], properties: { metadata: authored.metadata, spec } });
  });
});

function compositeSchema({ xrd, claim }: Defined, version: Json, major: 1 | 2 | undefined): JsonObject {
  const legacy = major === 2 ? (claim ? CLAIM : LEGACY) : claim ? CLAIM_IN_1 : LEGACY_IN_1;
  return schemasOf(getRecord(version))(isLegacy(xrd) ? legacy : MODERN);
}

export interface CompositeManifest extends Defined {
  readonly object: Resource;
  readonly violations: readonly Violation[];
}

/** The manifests of composites and claims whose XRD is known. Of several XRDs, each gets the one that it fits best. */
export const compositeManifests = memoized((index: Index): CompositeManifest[] =>
  [...xrdsByType(index).keys()].flatMap((type) =>
    manifestsOf(type, index).flatMap((object) =>
      definitionsFor(type, object, index)
        .map((defined) => ({ ...defined, object, violations: validate(object, defined, index) }))
        .sort((a, b) => a.violations.length - b.violations.length)
        .slice(0, 1),
    ),
  ),
);

function validate(object: Resource, defined: Defined, index: Index): readonly Violation[] {
  const name = versionOf(object.apiVersion);
  const version = getList(defined.xrd.body, 'spec', 'versions').find((each) => getString(each, 'name') === name);
  if (version === undefined || getBoolean(version, 'served') === false)
    return [{ path: ['apiVersion'], type: 'invalid', problem: `has the version ${name}, which is not served` }];
  if (!getField(version, 'schema', 'openAPIV3Schema')) return [];
  return admit(compositeSchema(defined, version, readMajorVersion(index)), object.body).violations;
}
