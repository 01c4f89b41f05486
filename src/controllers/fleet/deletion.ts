// What deleting Fleet's objects removes. See internal/cmd/controller/finalize and internal/helmdeployer/delete.go.
import { finalizer, keeps, type DeletionFact, type Reason, type Removal } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { findControllerWorkload } from '../../graph/installations.js';
import { refTo } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { getBoolean, getString, type Path } from '../../model/json.js';
import { findRun } from '../shared/deployer-builds.js';
import { whyHelmKeeps } from '../shared/helm-actions.js';
import { revisionsOf } from '../shared/helm-releases.js';
import { remoteDeletion } from '../shared/remote-deletion.js';
import { BUNDLE, BUNDLE_DEPLOYMENT, FINALIZERS, GIT_REPO, MANAGER_IMAGE, system } from './names.js';
import { isForAnotherCluster } from './ownership.js';

const PROTECTED_NAMESPACE =
  /^(default|fleet-local|fleet-default|cattle-fleet-system|cattle-fleet-clusters-system|kube-.*)$/;

const UNSEEN_RELEASES: DeletionFact = {
  is: 'unknown-loss',
  because: 'Fleet uninstalls the Helm releases that it deployed, and the input does not show them',
  remedy: 'Capture its Bundles, BundleDeployments and releases too, or set keepResources on it first.',
};

export function findManager({ index }: Graph): Resource[] {
  return findControllerWorkload([MANAGER_IMAGE], index, /^fleet-controller$/);
}

export function describeDeletion(object: Resource, graph: Graph): DeletionFact[] {
  const needs = object.live ? findManager(graph) : [];
  const children = graph
    .childCandidatesOf(object)
    .filter((candidate) => candidate.system === system && !(candidate.child.inferred && findKeepSwitch(object)))
    .map(({ child, proofs }): Removal => ({
      object: child,
      because: `Fleet deletes it with its ${object.kind}`,
      proof: proofs[0],
    }));
  const released = finalizer(FINALIZERS.get(object.type) ?? '', { needs });
  if (object.type === BUNDLE_DEPLOYMENT) return [released, ...describeUninstall(object, children)];
  // These follow whether or not the capture shows the finalizer, which is the answer that cannot hide a loss.
  const followers = [...children, ...findTargetNamespace(object, graph)].map((removal): DeletionFact => ({
    is: 'deleted-after',
    ...removal,
    needs,
  }));
  const isUnseen = object.live
    ? children.length === 0 &&
      !graph.index.collected(object.type === BUNDLE ? BUNDLE_DEPLOYMENT : BUNDLE, object.namespace)
    : !findRun(object, graph);
  const unseen = isUnseen && !findKeepSwitch(object) ? [UNSEEN_RELEASES] : [];
  return [released, ...followers, ...unseen];
}

function findKeepSwitch(object: Resource): Reason | undefined {
  const path: Path =
    object.type === BUNDLE_DEPLOYMENT ? ['spec', 'options', 'keepResources'] : ['spec', 'keepResources'];
  return getBoolean(object.body, ...path)
    ? { because: 'keepResources is set', proof: proof(object, path, 'is true') }
    : undefined;
}

function describeUninstall(deployment: Resource, releases: readonly Removal[]): DeletionFact[] {
  const kept = deployment.name.startsWith('fleet-agent')
    ? { because: 'Fleet never uninstalls its agent' }
    : findKeepSwitch(deployment);
  if (kept) {
    // Fleet forgets the release by deleting its records, and leaves what the release installed.
    return releases.flatMap(({ object }) => [
      keeps(object, `its objects stay, because ${kept.because}`, kept.proof),
      ...revisionsOf(object).map(({ record }): DeletionFact => ({
        is: 'deleted-after',
        object: record,
        because: 'Fleet forgets the release',
      })),
    ]);
  }
  if (isForAnotherCluster(deployment)) {
    const cluster = `the cluster ${deployment.labels['fleet.cattle.io/cluster'] ?? 'that it is for'}`;
    const says = proof(deployment, ['metadata', 'namespace'], 'is the namespace of a downstream cluster');
    return remoteDeletion(deployment, { cluster, proof: says });
  }
  // A deployment that is worked out from a repository has no release between it and its objects.
  return releases.map((release): DeletionFact => {
    const stays = deployment.live ? undefined : whyHelmKeeps(release.object);
    return stays
      ? keeps(release.object, stays.because, stays.proof)
      : { is: 'deleted-after', ...release, because: "Fleet's agent uninstalls it" };
  });
}

function findTargetNamespace(repo: Resource, { index }: Graph): Removal[] {
  const name = getString(repo.body, 'spec', 'targetNamespace');
  const isWanted = repo.type === GIT_REPO && getBoolean(repo.body, 'spec', 'deleteNamespace') && !findKeepSwitch(repo);
  if (!isWanted || name === undefined || PROTECTED_NAMESPACE.test(name)) return [];
  const object = index.resolve(refTo('Namespace', '', name), repo);
  return [{ object, because: 'deleteNamespace is set', proof: proof(repo, ['spec', 'deleteNamespace'], 'is true') }];
}
