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

export function isCrossplaneGroup(group: string): boolean {
  return isWithinDomain(group, 'crossplane.io') || isWithinDomain(group, 'upbound.io');
}
