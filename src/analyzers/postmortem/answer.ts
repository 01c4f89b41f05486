// What `postmortem` answers.
import type { Evidence } from '../../model/evidence.js';
import type { Source } from '../../model/object.js';
import type { VolumeBackup } from '../backups/volume-backups.js';

export interface Postmortem {
  /** Worst first, and then in order of time. */
  incidents: Incident[];
  /** The deletions that are part of normal work, such as rollouts and finished Jobs. The most frequent come first. */
  routine: RoutineDeletions[];
  /** What the inputs leave open, and what a missing input would add. */
  gaps: string[];
}

export interface Incident {
  /** Who did what, as a sentence. */
  summary: string;
  /** `data-at-risk`: a volume has lost its claim, or a loss is pending or cannot be ruled out. */
  severity: 'data-lost' | 'data-at-risk' | 'deleted';
  /** The cause comes first. There is always one, even if no audit log names it. */
  requests: IncidentRequest[];
  /** Requests for the same objects that were refused or were dry runs. */
  dismissed: DismissedRequest[];
  /** Present when a deployer removed the objects. */
  deployer?: IncidentDeployer;
  /** The ids of the objects that are gone. With a capture from before, only those that it holds. */
  deleted: string[];
  /** The ids of the volumes and other objects whose data or external resource was destroyed. */
  lost: string[];
  /** The ids of the volumes that have lost their claim, and still exist. */
  released: string[];
  /** Every object that went or is going, each after the one that it went with. */
  chain: ChainLink[];
  losses: IncidentLoss[];
  survivors: Survivor[];
}

export interface IncidentRequest {
  /** Null, like `user` and `time`, when the request is known only from what it did. */
  auditID: string | null;
  user: string | null;
  /** Whom the user acted as. */
  impersonated?: string;
  verb: string;
  subresource?: string;
  /** The id of the object that it was sent to. */
  target: string;
  time: string | null;
  /**
   * - `cause`: it started the incident.
   * - `same-command`: the same client sent it along with the cause.
   * - `contributing`: the loss needed it too, as when a restart lets a deleted claim go.
   * - `repeated`: it asked for the same deletion, and the log cannot show whether it was a dry run.
   */
  role: 'cause' | 'same-command' | 'contributing' | 'repeated';
  /** The request in words, which follow the name of its sender if that is known. */
  what: string;
  userAgent?: string;
  sourceIP?: string;
  /** Its line in the audit log. */
  source?: Source;
}

export interface DismissedRequest extends Omit<IncidentRequest, 'role'> {
  because: string;
}

export interface IncidentDeployer {
  id: string;
  /** Such as `Flux`. */
  title: string;
  action: 'pruned' | 'uninstalled';
  /** The deployer's own record of the sync or release, which names the revision. */
  revision?: string;
  evidence?: Evidence;
}

export interface ChainLink {
  id: string;
  /** `recreated`: another object has its name now. `terminating`: its deletion has begun, and cannot be called off. */
  state: 'deleted' | 'recreated' | 'terminating';
  /** What shows that it went. `prediction`: only the rules of its controllers. */
  basis: 'capture' | 'audit-log' | 'prediction';
  /** The object that it went with. */
  via: string | null;
  because: string;
  /** Who sent the request for this very object. */
  by?: string;
  time?: string;
  /** It is expected to go with its owner, as a Pod is, so tables count it instead of listing it. */
  minor?: boolean;
  evidence?: Evidence;
}

export interface IncidentLoss {
  id: string;
  /** `pending`: it is destroyed unless someone steps in. `possible`: the inputs cannot rule it out. */
  state: 'destroyed' | 'pending' | 'possible';
  what: string;
  because: string;
  /** The snapshots and backups that hold the data, newest first. */
  backups: VolumeBackup[];
  evidence?: Evidence;
}

export interface Survivor {
  id: string;
  because: string;
  /** It stays, but has lost something that it needs. */
  breaks?: boolean;
}

export interface RoutineDeletions {
  type: string;
  /** Who asked for them, or null if no audit log says. */
  user: string | null;
  count: number;
}
