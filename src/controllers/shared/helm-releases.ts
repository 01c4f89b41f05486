// A Helm release as a resource in the graph. Flux, Krateo, Sveltos and Crossplane find their releases here.
import { refTo, type Index } from '../../graph/object-index.js';
import { emptyResource, type Resource } from '../../graph/resource.js';
import { proof, type Proof } from '../../model/evidence.js';
import { getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { isRecordOfRelease, readRevision, type Revision } from './helm-records.js';

export const RELEASE = 'Release.helm.sh';
export const RELEASE_NAME = 'meta.helm.sh/release-name';
export const RELEASE_NAMESPACE = 'meta.helm.sh/release-namespace';
export const HOOK = 'helm.sh/hook';
export const RESOURCE_POLICY = 'helm.sh/resource-policy';

const revisions = new WeakMap<Resource, readonly Revision[]>();

/** The revisions of a captured release, newest first. The list is empty for any other resource. */
export function revisionsOf(release: Resource): readonly Revision[] {
  return revisions.get(release) ?? [];
}

/** The revision that is in effect. After a failed upgrade, that is not the newest one. */
export function deployedRevision(release: Resource): Revision | undefined {
  const all = revisionsOf(release);
  return all.find(({ status }) => status === 'deployed') ?? all[0];
}

/** Makes one resource for each release that has records in the input. */
export function deriveReleases(index: Index): Resource[] {
  const records = [...index.ofType('Secret'), ...index.ofType('ConfigMap')].filter(isRecordOfRelease).map(readRevision);
  return [...groupBy(records, ({ record, release }) => `${record.namespace}/${release}`).values()].flatMap((group) => {
    const [latest] = group.sort((a, b) => b.number - a.number);
    if (!latest) return [];
    // The graph always needs the newest manifest. Reading it first lets one decoding serve the payload as well.
    const payload = latest.contents() && latest.payload();
    // Flux can store the records in another namespace than the one that the release is in.
    const ref = refTo(RELEASE, getString(payload, 'namespace') ?? latest.record.namespace, latest.release);
    const release = emptyResource(ref, latest.record, { apiVersion: 'helm.sh/v3', derived: true });
    revisions.set(release, group);
    return release;
  });
}

const surveyReleases = memoized((index: Index) => {
  const releases = index.ofType(RELEASE);
  const unreadable = releases.filter((release) => !revisionsOf(release)[0]?.payload());
  return {
    unreadableNames: new Set(unreadable.map(({ name }) => name)),
    namespaces: new Set(releases.map(({ namespace }) => namespace)),
  };
});

/** The release with that name, or a placeholder that says why it is absent. */
export function releaseNamed(namespace: string, name: string, from: Resource, index: Index): Resource {
  const ref = refTo(RELEASE, namespace, name);
  const found = index.find(ref);
  if (found) return found;
  const { unreadableNames, namespaces } = surveyReleases(index);
  // Helm can keep its records in another namespace, another cluster or a database. So a release counts as gone only
  // when the records of other releases show that records were collected, and no unreadable record has its name.
  const recordsCollected = namespaces.has(namespace) || (index.snapshot.coverage.everyKind && namespaces.size > 0);
  const whyNotGone =
    recordsCollected && !unreadableNames.has(name) ? undefined : 'its release Secrets may not have been collected';
  return index.resolve(ref, from, { storedAs: 'Secret', whyNotGone });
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
