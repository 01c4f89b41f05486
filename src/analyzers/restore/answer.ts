// What `restore` answers. The manifests are apart from it, because they may hold secrets.
import type { Advice } from '../../model/remedy.js';
import type { VolumeBackup } from '../backups/volume-backups.js';

export interface Restore extends RestorePlan {
  /** The path of the script that was written. */
  script: string;
}

export interface RestorePlan {
  /** In the order in which the script takes them. */
  steps: RestoreStep[];
  /** What has to come back some other way, such as by reverting a commit. */
  elsewhere: RestoredElsewhere[];
  /** The data and external resources that no manifest brings back. */
  lost: Unrestorable[];
  notes: string[];
  /** The uid of `kube-system`, by which the script recognises the cluster. */
  clusterUid?: string;
}

export interface RestoreStep {
  /**
   * - `container`: a Namespace or a CRD.
   * - `volume`: a PersistentVolume whose object is gone, and whose disk was retained.
   * - `claim`: a claim that is bound to its old volume.
   * - `snapshot`: a claim that is filled from a VolumeSnapshot.
   * - `empty`: a claim or an external resource whose data is gone. The script creates it only when told to.
   * - `configuration`: what workloads need, such as Secrets and Services.
   * - `external`: a cloud resource that is adopted by its external name.
   * - `workload`: whatever starts Pods or controllers' work.
   */
  stage: 'container' | 'volume' | 'claim' | 'snapshot' | 'configuration' | 'empty' | 'external' | 'workload';
  id: string;
  /** Its manifest, in the folder that was written. */
  file: string;
  /** The PersistentVolume, the VolumeSnapshot or the external name that it gets its data from. */
  from?: string;
  /** Values were left out of the manifest, and the script does not create it until they are filled in. */
  incomplete?: boolean;
}

export interface RestoredElsewhere extends Advice {
  /** The deployer or owner that brings the objects back. */
  id: string;
  objects: string[];
}

export interface Unrestorable {
  id: string;
  what: string;
  because: string;
  /** The snapshots and backups that hold it, newest first. */
  backups: VolumeBackup[];
}
