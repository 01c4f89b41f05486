// What the static rules need to know about Crossplane's objects before they are applied.
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import type { Report } from '../../graph/rule.js';
import { admit, reportViolation } from '../../schema/admission.js';
import { groupOf, typeOf } from '../../model/id.js';
import {
  getField,
  getBoolean,
  isRecord,
  getList,
  getRecord,
  getString,
  type JsonObject,
  type Path,
} from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { isAtLeast } from '../../model/version.js';
import { append } from '../../model/order.js';
import { candidateDefinitions } from '../../graph/same-cluster.js';
import { COMPOSITION, XRD } from './names.js';
import { typeNamedBy } from '../shared/templates.js';

/** The first release whose fields are not known here. */
const AFTER_NEWEST = '2.4';

export function readMajorVersion(index: Index): 1 | 2 | undefined {
  const version = index.version('crossplane');
  if (version === undefined) return undefined;
  return isAtLeast(version, '2') ? 2 : 1;
}

export function manifestsOf(type: string, index: Index): Resource[] {
  return index.ofType(type).filter(({ live }) => !live);
}

/** For one of Crossplane's own kinds, to which a later release may have added fields. */
export function refusedFields(object: Resource, schema: JsonObject, index: Index): Report[] {
  const newer = isAtLeast(index.version('crossplane') ?? '0', AFTER_NEWEST);
  return admit(schema, object.body).violations.map((violation) => ({
    ...reportViolation(object, violation),
    severity: newer && violation.type === 'unknown' ? 'warning' : 'error',
  }));
}

export function referenceableVersions({ body }: Resource): string[] {
  return getList(body, 'spec', 'versions').flatMap((each) =>
    getBoolean(each, 'referenceable') ? (getString(each, 'name') ?? []) : [],
  );
}

export function definedType({ body }: Resource, names: 'names' | 'claimNames' = 'names'): string | undefined {
  const [group, kind] = [getString(body, 'spec', 'group'), getString(body, 'spec', names, 'kind')];
  return group === undefined || kind === undefined ? undefined : typeOf({ group, kind });
}

export interface Defined {
  readonly xrd: Resource;
  readonly claim: boolean;
}

/** For each composite kind and claim kind, the XRDs that define it. A repository can hold several. */
export const xrdsByType = memoized((index: Index) => {
  const found = new Map<string, Resource[]>();
  for (const names of ['names', 'claimNames'] as const) {
    for (const xrd of index.definitions(XRD)) {
      const type = definedType(xrd, names);
      if (type !== undefined) append(found, type, xrd);
    }
  }
  return found;
});

/** The XRDs that could define the type in the cluster that `near` is applied to. */
export function definitionsFor(type: string | undefined, near: Resource, index: Index): Defined[] {
  const xrds = type === undefined ? undefined : xrdsByType(index).get(type);
  return (xrds ? candidateDefinitions(near, xrds, index) : []).map((xrd) => ({
    xrd,
    claim: definedType(xrd) !== type,
  }));
}

export function definitionFor(type: string | undefined, near: Resource, index: Index): Defined | undefined {
  return definitionsFor(type, near, index)[0];
}

export function composedFor({ body }: Resource): string | undefined {
  return typeNamedBy(getRecord(body, 'spec', 'compositeTypeRef'));
}

/** Where a Composition has `resources` and `patchSets`: its own spec, or the input of function-patch-and-transform. */
export function resourceHolders({ body }: Resource): Path[] {
  const inputs = getList(body, 'spec', 'pipeline').flatMap((step, position) =>
    groupOf(getString(step, 'input', 'apiVersion')) === 'pt.fn.crossplane.io'
      ? [['spec', 'pipeline', position, 'input']]
      : [],
  );
  return [['spec'], ...inputs];
}

/** A manifest, which is either a whole object or a template at `path` inside one. */
export interface Embedded {
  readonly object: Resource;
  readonly path: Path;
  readonly manifest: JsonObject;
}

export function composedBases(object: Resource): Embedded[] {
  return resourceHolders(object).flatMap((holder) =>
    getList(object.body, ...holder, 'resources').map((resource, position) => ({
      object,
      path: [...holder, 'resources', position, 'base'],
      manifest: getRecord(resource, 'base'),
    })),
  );
}

/** Providers choose their own groups, so `spec.forProvider` is what marks a managed resource. */
export const managedManifests = memoized((index: Index): Embedded[] =>
  [
    ...index.objects.filter(({ live }) => !live).map((object) => ({ object, path: [], manifest: object.body })),
    ...manifestsOf(COMPOSITION, index).flatMap(composedBases),
  ].filter(
    ({ object, manifest }) =>
      isRecord(getField(manifest, 'spec', 'forProvider')) && !definitionFor(typeNamedBy(manifest), object, index),
  ),
);
