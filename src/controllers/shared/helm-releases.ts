// The release as a node of its own. Flux, Krateo and Crossplane reach releases through this file.
import { proof, type Proof } from '../../model/evidence.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { formatId } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { isRecordOfRelease, readRevision, type Revision } from './helm-records.js';

export const RELEASE = 'Release.helm.sh';
export const RELEASE_NAME = 'meta.helm.sh/release-name';
const RELEASE_NAMESPACE = 'meta.helm.sh/release-namespace';
export const HOOK = 'helm.sh/hook';
export const RESOURCE_POLICY = 'helm.sh/resource-policy';

const revisions = new WeakMap<Resource, readonly Revision[]>();

/** Newest first. Empty for anything but a captured release. */
export function revisionsOf(release: Resource): readonly Revision[] {
  return revisions.get(release) ?? [];
}

/** What is in effect: after a failed upgrade, that is not the newest. */
export function deployedRevision(release: Resource): Revision | undefined {
  const all = revisionsOf(release);
  return all.find(({ status }) => status === 'deployed') ?? all[0];
}

export function releaseNodes(index: Index): Resource[] {
  const records = [...index.ofType('Secret'), ...index.ofType('ConfigMap')].filter(isRecordOfRelease).map(readRevision);
  return [...groupBy(records, ({ record, release }) => `${record.namespace}/${release}`).values()].flatMap((group) => {
    const [latest] = group.sort((a, b) => b.number - a.number);
    if (!latest) return [];
    // Flux may store the records away from the namespace that the release is in.
    const ref = refTo(RELEASE, getString(latest.payload(), 'namespace') ?? latest.record.namespace, latest.release);
    const { source, live } = latest.record;
    const node: Resource = {
      ...{ ...ref, id: formatId(ref), type: RELEASE, apiVersion: 'helm.sh/v3', uid: undefined, live, source },
      ...{ labels: {}, annotations: {}, finalizers: [], deletedAt: undefined, body: {}, renderedFrom: undefined },
      locator: { lineOf: () => source.line },
      derived: true,
    };
    revisions.set(node, group);
    return node;
  });
}

const releasePlaces = memoized((index: Index) => {
  const releases = index.ofType(RELEASE);
  const unread = releases.filter((release) => !revisionsOf(release)[0]?.payload());
  return {
    unreadNames: new Set(unread.map(({ name }) => name)),
    namespaces: new Set(releases.map(({ namespace }) => namespace)),
  };
});

/** The release of that name, or a stand-in. */
export function releaseNamed(namespace: string, name: string, from: Resource, index: Index): Resource {
  const ref = refTo(RELEASE, namespace, name);
  const found = index.find(ref);
  if (found) return found;
  const { unreadNames, namespaces } = releasePlaces(index);
  const elsewhere = unreadNames.has(name);
  // Records can be kept in another namespace, another cluster or a database, so other records must show that they are not.
  const unprovable =
    elsewhere || !((index.snapshot.coverage.everyKind && namespaces.size > 0) || namespaces.has(namespace))
      ? 'its release Secrets may not have been collected'
      : undefined;
  return index.resolve(ref, from, { storedAs: 'Secret', unprovable });
}

/** The release that the object's own annotations name. */
export function releaseMarkedOn(object: Resource, index: Index): Resource | undefined {
  const name = object.annotations[RELEASE_NAME];
  return name
    ? releaseNamed(object.annotations[RELEASE_NAMESPACE] ?? object.namespace, name, object, index)
    : undefined;
}

export function manifestProof({ record, number }: Revision, says: string): Proof {
  return proof(record, ['data', 'release'], `(revision ${number}) ${says}`);
}
