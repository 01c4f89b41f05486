// Objects that are in no input, but that a controller would create. They exist only in the model of a cluster, where
// the deletion simulation treats them like any other object.
import type { ChartRelease } from '../manifests/delivery.js';
import type { DeployerRun } from '../manifests/repository.js';
import type { Proof } from '../model/evidence.js';
import { parseType } from '../model/id.js';
import { getRecord, type JsonObject } from '../model/json.js';
import { isBuiltInGroup } from '../model/kinds.js';
import { createObject } from '../model/object.js';
import type { Remedy } from '../model/remedy.js';
import type { StorageRequest } from '../model/storage-requests.js';
import { emptyResource, type Resource } from './resource.js';

export interface Inference {
  readonly creator: Resource;
  /** What answers call it: `the volume that Helm release web/wiki asks for at persistence`. */
  readonly description: string;
  /** The field that asks for it. */
  readonly proof: Proof;
  /**
   * Who deletes it when its creator is deleted. A deployer does so by its own policy, as it does with any object that
   * it applied. Whatever this says, the object is deleted with its Namespace.
   */
  readonly deletedBy: 'garbage-collector' | 'controller' | 'deployer' | 'unknown' | 'nobody';
  /** Present if its contents cannot be seen, so that deleting it is a loss that cannot be ruled out. */
  readonly unseen?: { readonly because: string; readonly remedy: Remedy };
  /** The deployer's work that it comes from, and the chart. */
  readonly run?: DeployerRun;
  readonly chart?: ChartRelease;
  /** For a volume claim, the fields that ask for it. */
  readonly request?: StorageRequest;
}

export type Inferred = Resource & { readonly inferred: Inference };

/**
 * `label` stands in for the name, which is not known, and tells the object from others that are inferred. Without a
 * `manifest` that shows its kind, the result stands for any number of objects of any kind.
 */
export function inferObject(label: string, namespace: string, inferred: Inference, manifest?: JsonObject): Inferred {
  const name = `(${label.replaceAll('/', ' ')})`;
  const { source } = inferred.proof.object;
  const metadata = { ...getRecord(manifest, 'metadata'), name, namespace };
  const object = manifest && createObject({ body: { ...manifest, metadata }, source, live: false });
  return {
    ...(object ?? emptyResource({ group: '', kind: 'Objects', namespace, name }, { source, live: false }, {})),
    inferred,
  };
}

/** Built-in kinds that hold data, or whose deletion takes objects that their own manifest does not show. */
const STATEFUL_KINDS = /^(PersistentVolume(Claim)?|StatefulSet|Namespace|CustomResourceDefinition)$/;

/** Whether deleting an object of this `Kind.group` could destroy data, when nothing else is known about it. */
export function mayHoldData(type: string): boolean {
  const { group, kind } = parseType(type);
  return !isBuiltInGroup(group) || STATEFUL_KINDS.test(kind);
}
