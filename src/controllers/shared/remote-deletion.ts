// What to say when a deployer deletes objects in a cluster other than the captured one.
import { caveat, type DeletionFact } from '../../graph/deletion-facts.js';
import { mayHoldData } from '../../graph/inference.js';
import type { Resource } from '../../graph/resource.js';
import type { Proof } from '../../model/evidence.js';
import { formatId, typeOf, type Ref } from '../../model/id.js';
import { sortedBy } from '../../model/order.js';
import { counted, listed, nameOf } from '../../model/words.js';

export interface RemoteTarget {
  /** The other cluster, as a phrase: `the cluster prod-eu`. */
  readonly cluster: string;
  /** The objects that the deployer deletes there. Undefined if it keeps no list of them. */
  readonly inventory?: readonly Ref[];
  /** The field that points at the other cluster. */
  readonly proof: Proof;
  /** The finalizer that does the deleting. */
  readonly finalizer?: string;
}

const MOST_NAMES = 12;

/** Lists what the deployer deletes in the other cluster, and reports an unknown loss if any of that may hold data. */
export function remoteDeletion(deployer: Resource, target: RemoteTarget): DeletionFact[] {
  const { cluster, inventory, proof, finalizer } = target;
  const remedy = `Capture ${cluster}, and run impact there on the objects that ${nameOf(deployer)} deployed.`;
  if (!inventory) {
    const because = `it deletes what it deployed in ${cluster}, and the input does not show what that is`;
    return [{ is: 'unknown-loss', because, proof, remedy, finalizer }];
  }
  if (inventory.length === 0) return [];
  const objects = sortedBy(inventory, (ref) => `${Number(!mayHoldData(typeOf(ref)))} ${formatId(ref)}`);
  const names = (refs: readonly Ref[]): string => listed(refs.map(nameOf), MOST_NAMES);
  const listing = caveat(
    `${nameOf(deployer)} deletes ${counted(objects.length, 'object')} in ${cluster}, which is not in the input: ${names(objects)}.`,
  );
  const stateful = objects.filter((ref) => mayHoldData(typeOf(ref)));
  if (stateful.length === 0) return [listing];
  const because = `it deletes ${names(stateful)} in ${cluster}, which may destroy data there`;
  return [listing, { is: 'unknown-loss', because, proof, remedy, finalizer }];
}
