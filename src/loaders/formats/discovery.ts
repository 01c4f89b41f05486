// The kinds that a server said it serves, from the discovery documents in a bundle.
import { groupOf, typeOf } from '../../model/id.js';
import { flag, list, text, texts, type Json } from '../../model/json.js';
import type { KindInfo } from '../../model/kinds.js';
import { sortedBy } from '../../model/order.js';
import type { FileContents } from '../contents.js';

export function readDiscovery(files: readonly FileContents[]): KindInfo[] {
  const kinds = new Map<string, KindInfo>();
  for (const file of files) {
    const found = file.others.flatMap((value) => [...plainKinds(value), ...aggregatedKinds(value)]);
    file.describesKinds = found.length > 0;
    for (const kind of found) if (!kinds.has(typeOf(kind))) kinds.set(typeOf(kind), kind);
  }
  return sortedBy(kinds.values(), typeOf);
}

function plainKinds(value: Json): KindInfo[] {
  const version = text(value, 'groupVersion');
  if (version === undefined && text(value, 'kind') !== 'APIResourceList') return [];
  return list(value, 'resources').flatMap((resource) =>
    describe(resource, {
      group: text(resource, 'group') ?? groupOf(version),
      kind: text(resource, 'kind'),
      plural: text(resource, 'name'),
      namespaced: flag(resource, 'namespaced'),
    }),
  );
}

function aggregatedKinds(value: Json): KindInfo[] {
  if (text(value, 'kind') !== 'APIGroupDiscoveryList') return [];
  return list(value, 'items').flatMap((group) =>
    list(group, 'versions')
      .flatMap((version) => list(version, 'resources'))
      .flatMap((resource) =>
        describe(resource, {
          group: text(group, 'metadata', 'name'),
          kind: text(resource, 'responseKind', 'kind'),
          plural: text(resource, 'resource'),
          namespaced: text(resource, 'scope') === 'Namespaced',
        }),
      ),
  );
}

function describe(resource: Json, { group = '', kind, plural, namespaced = false }: Partial<KindInfo>): KindInfo[] {
  // A slash marks a subresource, such as `pods/log`.
  if (kind === undefined || plural === undefined || plural.includes('/')) return [];
  return [{ group, kind, plural, namespaced, shortNames: texts(resource, 'shortNames') }];
}
