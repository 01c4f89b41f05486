// The kinds that a server said it serves, from the discovery documents in a bundle.
import { groupOf, typeOf } from '../../model/id.js';
import { getBoolean, getList, getString, getStrings, type Json } from '../../model/json.js';
import type { KindInfo } from '../../model/kinds.js';
import { sortedBy } from '../../model/order.js';
import type { FileContents } from '../contents.js';

export function readDiscovery(files: readonly FileContents[], recorded: readonly KindInfo[]): KindInfo[] {
  const kinds = new Map(recorded.map((kind) => [typeOf(kind), kind]));
  for (const file of files) {
    const found = file.others.flatMap((value) => [...plainKinds(value), ...aggregatedKinds(value)]);
    file.describesKinds = found.length > 0;
    for (const kind of found) if (!kinds.has(typeOf(kind))) kinds.set(typeOf(kind), kind);
  }
  return sortedBy(kinds.values(), typeOf);
}

function plainKinds(value: Json): KindInfo[] {
  const version = getString(value, 'groupVersion');
  if (version === undefined && getString(value, 'kind') !== 'APIResourceList') return [];
  return getList(value, 'resources').flatMap((resource) =>
    describe(resource, {
      group: getString(resource, 'group') ?? groupOf(version),
      kind: getString(resource, 'kind'),
      plural: getString(resource, 'name'),
      namespaced: getBoolean(resource, 'namespaced'),
    }),
  );
}

function aggregatedKinds(value: Json): KindInfo[] {
  if (getString(value, 'kind') !== 'APIGroupDiscoveryList') return [];
  return getList(value, 'items').flatMap((group) =>
    getList(group, 'versions')
      .flatMap((version) => getList(version, 'resources'))
      .flatMap((resource) =>
        describe(resource, {
          group: getString(group, 'metadata', 'name'),
          kind: getString(resource, 'responseKind', 'kind'),
          plural: getString(resource, 'resource'),
          namespaced: getString(resource, 'scope') === 'Namespaced',
        }),
      ),
  );
}

function describe(resource: Json, { group = '', kind, plural, namespaced = false }: Partial<KindInfo>): KindInfo[] {
  // A slash marks a subresource, such as `pods/log`.
  if (kind === undefined || plural === undefined || plural.includes('/')) return [];
  return [{ group, kind, plural, namespaced, shortNames: getStrings(resource, 'shortNames') }];
}
