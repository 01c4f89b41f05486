// The list of its chart's objects that a Composition keeps in `status.managed`.
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { groupOf, type Ref } from '../../model/id.js';
import { getList, getString, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';

export interface InventoryEntry {
  /** If the kind is not known, the plural stands in its place. */
  readonly ref: Ref;
  readonly isKnownKind: boolean;
  readonly path: Path;
}

const kindsByPlural = memoized(
  (index: Index) => new Map(index.kinds.all.map((kind) => [`${kind.plural}.${kind.group}`, kind])),
);

export function readInventory(composition: Resource, index: Index): InventoryEntry[] {
  return getList(composition.body, 'status', 'managed').flatMap((entry, position) => {
    const group = groupOf(getString(entry, 'apiVersion'));
    const plural = getString(entry, 'resource');
    const name = getString(entry, 'name');
    if (plural === undefined || name === undefined) return [];
    const known = kindsByPlural(index).get(`${plural}.${group}`);
    // Version 1.0 leaves the namespace empty where the chart's template has none.
    const namespace = known?.namespaced === false ? '' : (getString(entry, 'namespace') ?? composition.namespace);
    const ref = { group, kind: known?.kind ?? plural, namespace, name };
    return { ref, isKnownKind: known !== undefined, path: ['status', 'managed', position] };
  });
}
