import type { Evidence } from '../../model/evidence.js';
import type { VolumeBackup } from '../backups/volume-backups.js';

/** One volume, database or external resource. */
export interface Risk {
  /** The object that stands for the data. For a volume it is the claim, if there is one. */
  id: string;
  /** A database is listed as its volumes, or as an external resource if it has none in the cluster. */
  type: 'volume' | 'external';
  what: string;
  /** The PersistentVolume and its capacity. */
  volume: string | null;
  size: string | null;
  /** The custom resource or the workload that the data belongs to, such as a database cluster. */
  owner: string | null;
  /** The objects whose deletion alone destroys it, at once or when a hanging deletion clears. The nearest come first. */
  destroyedBy: string[];
  /** What keeps it through some deletions. It is safe from all of them only if `destroyedBy` is empty. */
  protections: Protection[];
  /** Its newest snapshot or Velero backup. */
  backup: VolumeBackup | null;
  /** `unknown`: the input would not show a backup, because those kinds were not captured or the data is external. */
  backedUp: 'yes' | 'unconfirmed' | 'no' | 'unknown';
  /** The field that decides whether it is destroyed. */
  evidence?: Evidence;
}

export interface Protection {
  /** The object whose deletion it survives, or whose deletion is refused. */
  from: string;
  because: string;
  evidence?: Evidence;
}

export interface Risks {
  /** What a single deletion destroys comes first, and among those what was never backed up. */
  risks: Risk[];
  /** The objects whose deletion may destroy something that the input does not show. */
  unknown: { id: string; because: string }[];
  caveats: string[];
}
