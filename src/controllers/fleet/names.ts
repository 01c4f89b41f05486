export const system = 'fleet';

export const MANAGER_IMAGE = 'rancher/fleet';
export const AGENT_IMAGE = 'rancher/fleet-agent';

export const GIT_REPO = 'GitRepo.fleet.cattle.io';
export const HELM_OP = 'HelmOp.fleet.cattle.io';
export const BUNDLE = 'Bundle.fleet.cattle.io';
export const BUNDLE_DEPLOYMENT = 'BundleDeployment.fleet.cattle.io';
export const CLUSTER = 'Cluster.fleet.cattle.io';

export const FINALIZERS = new Map([
  [GIT_REPO, 'fleet.cattle.io/gitrepo-finalizer'],
  [HELM_OP, 'fleet.cattle.io/helmop-finalizer'],
  [BUNDLE, 'fleet.cattle.io/bundle-finalizer'],
  [BUNDLE_DEPLOYMENT, 'fleet.cattle.io/bundle-deployment-finalizer'],
]);

/** The Bundles and BundleDeployments that are worked out from a repository say in these what they stand for. */
export const FOLDER = 'ownergraph/folder';
export const REPOSITORY = 'ownergraph/repository';
export const TARGET = 'ownergraph/cluster';
