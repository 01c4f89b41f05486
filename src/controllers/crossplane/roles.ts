// Tells claims, composites, managed resources and configs apart. They can be in any API group.
import type { Role } from '../../graph/controller.js';
import { finalizerProof, proof } from '../../model/evidence.js';
import { CRD } from '../../model/kind-table.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { getField, getString, getStrings, type Path } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { memoized } from '../../model/lazy.js';
import {
  CLAIM_FINALIZER,
  COMPOSITE_FINALIZER,
  IN_USE_FINALIZER,
  isCrossplaneGroup,
  MANAGED_FINALIZER,
  XRD,
} from './names.js';

export type RoleName = 'claim' | 'composite' | 'managed resource' | 'provider config' | 'system';
export type CrossplaneRole = Role & { readonly name: RoleName };

const CONTROL_PLANE = /^(apiextensions|pkg|protection|ops|secrets)\.crossplane\.io$/;
const PACKAGE_KINDS = /^((Provider|Configuration|Function)(Revision)?|DeploymentRuntimeConfig)$/;
const BY_FINALIZER = new Map<string, RoleName>([
  [CLAIM_FINALIZER, 'claim'],
  [COMPOSITE_FINALIZER, 'composite'],
  [MANAGED_FINALIZER, 'managed resource'],
  [IN_USE_FINALIZER, 'provider config'],
]);
const BY_CATEGORY = new Map<string, RoleName>([
  ['claim', 'claim'],
  ['composite', 'composite'],
  ['managed', 'managed resource'],
]);

/** The kinds that an XRD or a CRD shows to be Crossplane's, each with that XRD or CRD. */
export const definedKinds = memoized((index: Index) => {
  const found = new Map<string, { name: RoleName; definer: Resource; path: Path }>();
  const add = (definer: Resource, names: string, name: RoleName | undefined, field: string): void => {
    const kind = getString(definer.body, 'spec', names, 'kind');
    const type = `${kind ?? ''}.${getString(definer.body, 'spec', 'group') ?? ''}`;
    if (kind !== undefined && name) found.set(type, { name, definer, path: ['spec', names, field] });
  };
  for (const crd of index.ofType(CRD)) {
    const categories = getStrings(crd.body, 'spec', 'names', 'categories');
    // Other projects use the category `managed` too.
    const own = categories.filter((each) => each !== 'managed' || categories.includes('crossplane'));
    add(crd, 'names', own.map((each) => BY_CATEGORY.get(each)).find(Boolean), 'categories');
  }
  for (const xrd of index.ofType(XRD)) {
    add(xrd, 'names', 'composite', 'kind');
    add(xrd, 'claimNames', 'claim', 'kind');
  }
  return found;
});

const roles = new WeakMap<Resource, CrossplaneRole | undefined>();

export function findRole(object: Resource, index: Index): CrossplaneRole | undefined {
  if (isBuiltInGroup(object.group)) return undefined;
  if (!roles.has(object)) roles.set(object, certainRole(object, index) ?? likelyRole(object));
  return roles.get(object);
}

export function hasRole(object: Resource, name: RoleName, index: Index): boolean {
  return findRole(object, index)?.name === name;
}

function certainRole(object: Resource, index: Index): CrossplaneRole | undefined {
  const confidence = 'high';
  if (CONTROL_PLANE.test(object.group))
    return { name: 'system', confidence, proof: proof(object, ['apiVersion'], `is in ${object.group}`) };
  for (const finalizer of object.finalizers) {
    const name = BY_FINALIZER.get(finalizer);
    if (name) return { name, confidence, proof: finalizerProof(object, finalizer) };
  }
  const defined = definedKinds(index).get(object.type);
  return (
    defined && {
      name: defined.name,
      confidence,
      proof: proof(defined.definer, defined.path, `makes ${object.kind} a ${defined.name}`),
    }
  );
}

function likelyRole(object: Resource): CrossplaneRole | undefined {
  const { body, kind, group, namespace } = object;
  const by = (name: RoleName, ...path: Path): CrossplaneRole | undefined =>
    getField(body, ...path) === undefined
      ? undefined
      : { name, confidence: 'medium', proof: proof(object, path, `is a field of a ${name}`) };
  // Krateo's providers have the same shape as Crossplane's.
  if (group.endsWith('.krateo.io') || group.startsWith('meta.pkg.') || group.endsWith('.fn.crossplane.io'))
    return undefined;
  const native = isCrossplaneGroup(group);
  if (/^(Cluster)?ProviderConfig$/.test(kind))
    return by('provider config', ...(native ? ['kind'] : ['spec', 'credentials', 'source']));
  if (native && namespace === 'crossplane-system' && PACKAGE_KINDS.test(kind)) return by('system', 'kind');
  const claimed = namespace !== '' && getField(body, 'spec', 'compositionRef') !== undefined;
  return (
    by('composite', 'spec', 'crossplane') ??
    by('composite', 'spec', 'resourceRefs') ??
    (claimed ? by('claim', 'spec', 'resourceRef') : undefined) ??
    by('claim', 'spec', 'compositeDeletePolicy') ??
    by('managed resource', 'spec', 'forProvider')
  );
}

/** Where a composite keeps one of Crossplane's own fields: under `spec.crossplane` from 2.0, and under `spec` before. */
export function crossplaneFieldPath({ body }: Resource, field: string): Path {
  return getField(body, 'spec', 'crossplane') === undefined ? ['spec', field] : ['spec', 'crossplane', field];
}
