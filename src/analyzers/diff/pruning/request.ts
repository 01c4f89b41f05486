import type { Pruning } from '../../../graph/change-facts.js';
import type { Resource } from '../../../graph/resource.js';
import type { DeployerRun } from '../../../manifests/repository.js';
import type { Path } from '../../../model/json.js';
import type { Cluster } from '../../cluster/clusters.js';
import type { PlacedObject } from '../../cluster/placed-objects.js';
import type { Builds } from '../builds.js';
import type { Comparison } from '../comparison.js';

/** One object that the merge may delete, with the decision and its reason. */
export interface PruneRequest extends Pruning {
  /** An old manifest, an inferred object or a live one. The model of the cluster replaces a manifest if it can. */
  readonly object: Resource;
  readonly cluster: Cluster;
  readonly via: Resource | undefined;
  /** The manifest whose change causes it, and the field. */
  readonly origin: Resource;
  readonly path?: Path;
  /** A manifest still asks for it, so it is created again. */
  readonly returns?: boolean;
  /** The deployer that creates it again, when that is a new one. */
  readonly recreatedBy?: Resource;
  /** The object is a deployer that stays, and deletes what it installed. */
  readonly uninstalls?: boolean;
  /** What messages call the object, if not by its name. */
  readonly label?: string;
}

/** An object whose deployer is no longer in the repository. The simulation decides whether that deployer is deleted. */
export interface Abandoned {
  readonly copy: PlacedObject;
  readonly cluster: Cluster;
  readonly run: DeployerRun;
  /** The deployer that applies it after the merge, and whether that one is already running. */
  readonly successor: { readonly deployer: Resource; readonly running: boolean } | undefined;
  /** What happens to the object if its deployer is not deleted. */
  prunedIfDeployerRemains(): PruneRequest | undefined;
}

export interface PrunePlan {
  readonly requests: readonly PruneRequest[];
  readonly abandoned: readonly Abandoned[];
}

export interface PruneContext {
  readonly comparison: Comparison;
  readonly builds: Builds;
  /** For each deployer of the new side, the manifests whose update will be refused. */
  readonly refused: ReadonlyMap<DeployerRun, readonly Resource[]>;
}
