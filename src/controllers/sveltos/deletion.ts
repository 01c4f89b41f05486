// Deleting a profile deletes its ClusterSummaries, and each of those withdraws what it deployed to one cluster.
// https://github.com/projectsveltos/addon-controller/blob/60c6358/controllers/handlers_utils.go
import { caveat, finalizer, type DeletionFact, type Removal } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { refTo } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import type { Ref } from '../../model/id.js';
import { getField, getList, getString, type Json } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { RELEASE } from '../shared/helm-releases.js';
import { remoteDeletion } from '../shared/remote-deletion.js';
import { CLUSTER_PROFILE, CLUSTER_SUMMARY, GROUP, system } from './names.js';
import { isForManagementCluster } from './ownership.js';

function finalizerOf({ kind }: Resource): string {
  return `${kind.toLowerCase()}finalizer.projectsveltos.io`;
}

function leavesObjects(spec: Json | undefined): boolean {
  return getString(spec, 'stopMatchingBehavior') === 'LeavePolicies' || getString(spec, 'syncMode') === 'DryRun';
}

/** What the profile or summary deployed to the cluster that it is in. */
function localRemovals(owner: Resource, graph: Graph): Removal[] {
  return graph
    .childCandidatesOf(owner)
    .filter(
      (candidate) => candidate.system === system && candidate.standing === 'owner' && candidate.child.group !== GROUP,
    )
    .map(({ child, proofs }) => ({ object: child, because: 'Sveltos withdraws it', proof: proofs[0] }));
}

export function deletionOfProfile(profile: Resource, graph: Graph): DeletionFact[] {
  if (profile.absence) return [];
  if (leavesObjects(getField(profile.body, 'spec')))
    return [caveat(`Sveltos leaves what ${nameOf(profile)} deployed, in every cluster that it matches.`)];
  const withdrawal = finalizer(finalizerOf(profile), { steps: [localRemovals(profile, graph)] });
  const hasSummaries = graph.childCandidatesOf(profile).some(({ child }) => child.type === CLUSTER_SUMMARY);
  const status = getField(profile.body, 'status');
  const matchesNothing = status !== undefined && getList(status, 'matchingClusters').length === 0;
  if (hasSummaries || matchesNothing) return [withdrawal];
  const says = proof(profile, ['spec', 'stopMatchingBehavior'], 'is not LeavePolicies');
  return [withdrawal, ...remoteDeletion(profile, { cluster: 'each cluster that it matches', proof: says })];
}

export function deletionOfSummary(summary: Resource, graph: Graph): DeletionFact[] {
  const profile = graph.ownerCandidatesOf(summary).find(({ owner }) => owner.group === GROUP)?.owner;
  if (leavesObjects(getField(summary.body, 'spec', 'clusterProfileSpec') ?? getField(profile?.body, 'spec'))) return [];
  const name = finalizerOf(summary);
  if (isForManagementCluster(summary)) return [finalizer(name, { steps: [localRemovals(summary, graph)] })];
  const cluster = getString(summary.body, 'spec', 'clusterName') ?? 'that it is for';
  return remoteDeletion(summary, {
    cluster: `the cluster ${cluster}`,
    inventory: profile && readInventory(profile, summary.namespace, cluster, graph),
    proof: proof(summary, ['spec', 'clusterName'], `is ${cluster}`),
  });
}

/** Each cluster has a ClusterConfiguration, which lists what every profile deployed there. */
function readInventory(profile: Resource, namespace: string, cluster: string, { index }: Graph): Ref[] | undefined {
  const configuration = ['capi', 'sveltos']
    .map((type) => index.find(refTo(`ClusterConfiguration.${GROUP}`, namespace, `${type}--${cluster}`)))
    .find(Boolean);
  const prefix = profile.type === CLUSTER_PROFILE ? 'clusterProfile' : 'profile';
  const entry = getList(configuration?.body, 'status', `${prefix}Resources`).find(
    (each) => getString(each, `${prefix}Name`) === profile.name,
  );
  if (entry === undefined) return undefined;
  return getList(entry, 'Features').flatMap((feature) => {
    const field = (item: Json, key: string): string => getString(item, key) ?? '';
    return [
      ...getList(feature, 'resources').map((item) => ({
        group: field(item, 'group'),
        kind: field(item, 'kind'),
        namespace: field(item, 'namespace'),
        name: field(item, 'name'),
      })),
      ...getList(feature, 'charts').map((item) => refTo(RELEASE, field(item, 'namespace'), field(item, 'releaseName'))),
    ];
  });
}
