import type { KubeObject } from '../../model/object.js';

export const system = 'krateo';
export const GROUP = 'composition.krateo.io';
export const DEFINITION = 'CompositionDefinition.core.krateo.io';
export const FINALIZER = 'composition.krateo.io/finalizer';
export const PROVIDER_FINALIZER = 'finalizer.managedresource.krateo.io';
export const VERSION = 'krateo.io/composition-version';

/** No kind is called Composition: each chart gives its own. */
export function isComposition({ group }: KubeObject): boolean {
  return group === GROUP;
}

/** Whether a controller built on one of Krateo's runtimes reconciles the object. */
export function isRuntimeKind({ group, finalizers }: KubeObject): boolean {
  return group.endsWith('.krateo.io') || finalizers.includes(FINALIZER) || finalizers.includes(PROVIDER_FINALIZER);
}
