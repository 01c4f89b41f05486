import type { KubeObject } from '../../model/object.js';

export const system = 'krateo';
export const GROUP = 'composition.krateo.io';
export const DEFINITION = 'CompositionDefinition.core.krateo.io';
export const TARGET = 'KubernetesTarget.core.krateo.io';

/** Added by every controller that is built on unstructured-runtime, such as the composition-dynamic-controller. */
export const FINALIZER = 'composition.krateo.io/finalizer';
/** Added by every controller that is built on provider-runtime, such as core-provider. */
export const PROVIDER_FINALIZER = 'finalizer.managedresource.krateo.io';

export const VERSION = 'krateo.io/composition-version';
export const RELEASE_NAME = 'krateo.io/release-name';
export const COMPOSITION_ID = 'krateo.io/composition-id';
export const DEFINITION_NAME = 'krateo.io/composition-definition-name';

export const CONTROLLER_IMAGE = 'composition-dynamic-controller';
export const CORE_IMAGE = 'core-provider';

/** No kind is called Composition. Each chart gets a kind of its own in this group. */
export function isComposition({ group }: KubeObject): boolean {
  return group === GROUP;
}

/** Whether the object is reconciled by a controller that is built on one of Krateo's runtimes. */
export function isRuntimeKind({ group, finalizers }: KubeObject): boolean {
  return group.endsWith('.krateo.io') || finalizers.includes(FINALIZER) || finalizers.includes(PROVIDER_FINALIZER);
}

/** Chart version `1.2.0` is served as API version `v1-2-0`. */
export function apiVersionOfChart(version: string): string {
  return `v${version.replaceAll('.', '-')}`;
}
