import { isWithinDomain } from '../../model/id.js';

export const system = 'crossplane';
export const IMAGES = ['crossplane'];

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

/** This label names the top composite, which is not always the direct owner. */
export const ROOT = 'crossplane.io/composite';
/** The name of the entry in the Composition that made the object. The code calls that entry a slot. */
export const SLOT = 'crossplane.io/composition-resource-name';
export const EXTERNAL_NAME = 'crossplane.io/external-name';

export function isCrossplaneGroup(group: string): boolean {
  return isWithinDomain(group, 'crossplane.io') || isWithinDomain(group, 'upbound.io');
}

/** Providers for Crossplane 2 put their namespaced kinds in a group with `.m.`, such as `s3.aws.m.upbound.io`. */
export function isNamespacedGroup(group: string): boolean {
  return /(^|\.)m\./.test(group);
}
