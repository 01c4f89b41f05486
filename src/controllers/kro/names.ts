export const system = 'kro';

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
