// Reads `status.resources`, in which an Application lists the objects that it tracks.
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import type { Ref } from '../../model/id.js';
import { getBoolean, getList, getString, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { isLocal } from './application.js';

export interface InventoryEntry {
  readonly ref: Ref;
  readonly path: Path;
  readonly isHook: boolean;
  /** The object is in the cluster and not in Git, so a sync that prunes deletes it. */
  readonly requiresPruning: boolean;
}

/** The entries, whichever cluster they are in. Undefined when the Application lists nothing. */
export function readInventory({ body }: Resource): InventoryEntry[] | undefined {
  const entries = getList(body, 'status', 'resources');
  if (entries.length === 0) return undefined;
  return entries.flatMap((entry, position) => {
    const [kind, name] = [getString(entry, 'kind'), getString(entry, 'name')];
    const isHook = getBoolean(entry, 'hook') === true;
    // An entry with no status is either a hook, or an object that only has a copy of another's tracking id.
    if (!kind || !name || (getString(entry, 'status') === undefined && !isHook)) return [];
    return {
      ref: { group: getString(entry, 'group') ?? '', kind, namespace: getString(entry, 'namespace') ?? '', name },
      path: ['status', 'resources', position],
      isHook,
      requiresPruning: !isHook && getBoolean(entry, 'requiresPruning') === true,
    };
  });
}

const inventories = memoized((index: Index) =>
  memoized((application: Resource) => {
    const entries = isLocal(application, index) ? readInventory(application) : undefined;
    return entries && new Map(entries.map((entry) => [index.resolve(entry.ref, application), entry]));
  }),
);

/** The listed objects. Undefined when the Application lists nothing, or deploys to another cluster. */
export function inventoryOf(application: Resource, index: Index): ReadonlyMap<Resource, InventoryEntry> | undefined {
  return inventories(index)(application);
}
