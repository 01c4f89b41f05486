import { isWithinDomain } from '../../model/id.js';

export const system = 'crossplane';

export const XRD = 'CompositeResourceDefinition.apiextensions.crossplane.io';
export const COMPOSITION = 'Composition.apiextensions.crossplane.io';
export const COMPOSITION_REVISION = 'CompositionRevision.apiextensions.crossplane.io';
export const FUNCTION = 'Function.pkg.crossplane.io';
export const USAGES = [
  'Usage.protection.crossplane.io',
  'ClusterUsage.protection.crossplane.io',
  'Usage.apiextensions.crossplane.io',
];

export const CLAIM_FINALIZER = 'finalizer.apiextensions.crossplane.io';
export const COMPOSITE_FINALIZER = 'composite.apiextensions.crossplane.io';
export const MANAGED_FINALIZER = 'finalizer.managedresource.crossplane.io';
export const IN_USE_FINALIZER = 'in-use.crossplane.io';

export const ROOT = 'crossplane.io/composite';
export const SLOT = 'crossplane.io/composition-resource-name';
export const EXTERNAL_NAME = 'crossplane.io/external-name';

/** One per composite, with a hash after a slash. Other tools document a dash, and early 1.14 had no suffix. */
export const COMPOSED_MANAGER = /^apiextensions\.crossplane\.io\/composed($|[/-])/;
export const MANAGERS = [
  COMPOSED_MANAGER,
  /^provider-kubernetes\//,
  /^apiextensions\.crossplane\.io\/(claim|composite|managed|managed-protection)$/,
  'crossplane',
  /^crossplane-.+-provider$/,
  'provider-helm',
  'managed.crossplane.io/api-simple-reference-resolver',
  'kubernetes.crossplane.io/observed-object-collection-controller',
  'pkg.crossplane.io/runtime',
  /^ops\.crossplane\.io\/operation\//,
  'before-first-apply',
];

export function isCrossplaneGroup(group: string): boolean {
  return isWithinDomain(group, 'crossplane.io') || isWithinDomain(group, 'upbound.io');
}
