import { MINUTE } from '../model/time.js';
import type { Resource } from './resource.js';

/** A rollout or a deletion that has taken this long is reported as stuck. */
export const STUCK_AFTER = 5 * MINUTE;

/** Reports that have the same one of these keys describe one fault, and become one finding. */
export const causes = {
  pause: (object: Resource): string => `pause ${object.id}`,
  absence: (object: Resource): string => `absence ${object.id}`,
  health: (object: Resource): string => `health ${object.id}`,
  /** The object is in the cluster, and no longer in its deployer's source. */
  unlisted: (object: Resource): string => `unlisted ${object.id}`,
  replicas: (owner: Resource, replica: Resource): string => `replicas ${owner.id} ${replica.kind}`,
};
