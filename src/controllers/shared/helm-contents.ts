// Joins the manifests and hooks in a release's records to the objects in the input.
import { readManifestRef, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { getField, getString, type Json } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import type { Hook, Revision } from './helm-records.js';
import { deployedRevision, RESOURCE_POLICY, revisionsOf } from './helm-releases.js';

/** One object in the stored manifest of a release. */
export interface Member {
  readonly revision: Revision;
  readonly body: Json;
  /** The resource policy of its document. For an item of a List, Helm reads the List's annotation and not the item's. */
  readonly resourcePolicy: string | undefined;
}

export type Members = ReadonlyMap<Resource, Member>;

/** Helm reads manifests with kubectl's builder, which opens Lists at any depth. */
export function flattenLists(document: Json): Json[] {
  const items = getField(document, 'items');
  return Array.isArray(items) && getString(document, 'kind')?.endsWith('List')
    ? items.flatMap(flattenLists)
    : [document];
}

/** The objects in the manifest of one revision. Undefined when its record cannot be read. */
export function membersOfRevision(revision: Revision, release: Resource, index: Index): Members | undefined {
  const contents = revision.contents();
  if (!contents) return undefined;
  const members = new Map<Resource, Member>();
  for (const document of revision.status === 'uninstalled' ? [] : contents.documents) {
    const resourcePolicy = getString(document, 'metadata', 'annotations', RESOURCE_POLICY);
    for (const body of flattenLists(document)) {
      const ref = readManifestRef(body, release.namespace);
      if (ref) members.set(index.resolve(ref, revision.record), { revision, body, resourcePolicy });
    }
  }
  return members;
}

const membersByRelease = memoized((index: Index) =>
  memoized((release: Resource): Members | undefined => {
    // The deployed revision comes last, so that its manifest is the one kept for an object that is in both.
    const readable = [...new Set([revisionsOf(release)[0], deployedRevision(release)])].flatMap(
      (revision) => (revision && membersOfRevision(revision, release, index)) ?? [],
    );
    return readable.length > 1 ? new Map(readable.flatMap((members) => [...members])) : readable[0];
  }),
);

/** The objects in the newest manifest and in the deployed one. Undefined when neither record can be read. */
export function membersOf(release: Resource, index: Index): Members | undefined {
  return membersByRelease(index)(release);
}

export interface LiveHook extends Hook {
  readonly object: Resource;
  readonly revision: Revision;
}

/** The hooks of the newest revision whose objects are still in the cluster. */
export function liveHooksOf(release: Resource, index: Index): LiveHook[] {
  const [revision] = revisionsOf(release);
  if (!revision) return [];
  return (revision.contents()?.hooks ?? []).flatMap((hook) => {
    const ref = readManifestRef(hook.manifest, release.namespace);
    const object = ref && index.find(ref, revision.record);
    return object ? { ...hook, object, revision } : [];
  });
}
