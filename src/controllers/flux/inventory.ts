// Reads `status.inventory`, in which a Flux deployer lists what it applied.
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import type { Ref } from '../../model/id.js';
import { getField, getList, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { isRemote } from './names.js';

export const INVENTORY_ENTRIES = ['status', 'inventory', 'entries'];

/** An id is `<namespace>_<name>_<group>_<Kind>`, with `__` for each colon in the name of a role or binding. */
function parseEntry(id: string): Ref | undefined {
  const [, namespace = '', name, group = '', kind] = /^([^_]*)_(.+)_([^_]*)_([^_]+)$/.exec(id) ?? [];
  if (name === undefined || kind === undefined) return undefined;
  return { namespace, group, kind, name: group === 'rbac.authorization.k8s.io' ? name.replaceAll('__', ':') : name };
}

/** The entries of the inventory, whichever cluster they are in. Undefined when the deployer has no inventory. */
export function readInventory({ body }: Resource): { ref: Ref; position: number }[] | undefined {
  if (getField(body, 'status', 'inventory') === undefined) return undefined;
  return getList(body, ...INVENTORY_ENTRIES).flatMap((entry, position) => {
    const ref = parseEntry(getString(entry, 'id') ?? '');
    return ref ? { ref, position } : [];
  });
}

const inventories = memoized((index: Index) =>
  memoized((deployer: Resource) => {
    const entries = isRemote(deployer) ? undefined : readInventory(deployer);
    return entries && new Map(entries.map(({ ref, position }) => [index.resolve(ref, deployer), position]));
  }),
);

/** Each listed object with its position in the list. Undefined when the deployer has no inventory of this cluster. */
export function inventoryOf(deployer: Resource, index: Index): ReadonlyMap<Resource, number> | undefined {
  return inventories(index)(deployer);
}
