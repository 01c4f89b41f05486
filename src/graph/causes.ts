import { MINUTE } from '../model/time.js';
import type { Resource } from './resource.js';

/** A rollout or a deletion that has taken this long is reported as stuck. */
export const STUCK_AFTER = 5 * MINUTE;

/** Reports that have the same one of these keys describe one fault, and become one finding. */
export const causes = {
  pause: (node: Resource): string => `pause ${node.id}`,
  absence: (node: Resource): string => `absence ${node.id}`,
  health: (node: Resource): string => `health ${node.id}`,
};
