// What an input is read and judged with: the config's keys, and the options that replace them.
import type { Policy } from '../analyzers/check/policy.js';
import type { BuildOptions } from '../controllers/index.js';
import type { LoadOptions } from '../loaders/load.js';
import type { Snapshot } from '../model/snapshot.js';

export interface Settings extends LoadOptions, Omit<BuildOptions, 'cluster'>, Pick<Policy, 'rules' | 'waivers'> {
  /** Accepts an input that holds no object, as one side of a diff may. */
  readonly mayBeEmpty?: boolean;
  /** Accepts an input that holds only an audit log. That gives a history, but no verdict on a cluster. */
  readonly mayBeOnlyAudit?: boolean;
  /** Called with each input as soon as it has been read. */
  readonly onLoaded?: (snapshot: Snapshot) => void;
  /** Called when the graph of an input has been built. */
  readonly onBuilt?: () => void;
}
