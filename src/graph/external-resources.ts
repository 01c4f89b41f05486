// What objects control outside the cluster. Two that control the same thing are rivals.
import type { Proof } from '../model/evidence.js';

export interface ExternalResource {
  /** It is equal for two objects of one kind exactly when they control the same resource. It is never shown. */
  readonly identity: string;
  /** What messages call it: `the database orders`. */
  readonly what: string;
  readonly proof: Proof;
}
