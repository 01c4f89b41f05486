import type { KubeObject } from '../../model/object.js';

export const system = 'kro';
export const IMAGES = ['kro', 'kro/controller'];

export const DEFINITION = 'ResourceGraphDefinition.kro.run';
/** Version 0.1 called it a ResourceGroup. */
export const DEFINITIONS = [DEFINITION, 'ResourceGroup.kro.run'];
export const REVISION = 'GraphRevision.internal.kro.run';
export const FINALIZER = 'kro.run/finalizer';

export const INSTANCE_ID = 'kro.run/instance-id';
export const NODE_ID = 'kro.run/node-id';
export const APPLYSET_ID = 'applyset.kubernetes.io/id';
export const PART_OF = 'applyset.kubernetes.io/part-of';
export const MEMBER_KINDS = 'applyset.kubernetes.io/contains-group-kinds';

/** The default of kro's own limit on the members of one `forEach` node. */
export const MAX_COLLECTION_SIZE = 1000;

/** Version 0.1 put the instance's uid before the name of the finalizer. */
export function findFinalizer({ finalizers }: KubeObject): string | undefined {
  return finalizers.find((name) => name === FINALIZER || name.endsWith(`.${FINALIZER}`));
}
