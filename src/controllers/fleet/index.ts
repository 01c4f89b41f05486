// Rancher Fleet, from a GitRepo down to the Helm releases that its agent installs.
import type { Controller } from '../../graph/controller.js';
import type { Origin } from '../../graph/description.js';
import { health, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { conditionOf } from '../../model/conditions.js';
import { proof } from '../../model/evidence.js';
import { getString, getStrings, type Path } from '../../model/json.js';
import type { OperatorDefinition } from '../operators/definition.js';
import { withHooks } from '../operators/with-hooks.js';
import { replacingByUpgrade } from '../shared/helm-actions.js';
import { RELEASE } from '../shared/helm-releases.js';
import { describeDeletion, findManager } from './deletion.js';
import { assumedRoots, deliveryOf } from './delivery/index.js';
import { AGENT_IMAGE, BUNDLE, BUNDLE_DEPLOYMENT, CLUSTER, GIT_REPO, HELM_OP, MANAGER_IMAGE, system } from './names.js';
import { findBundleOwners, findDeploymentLinks, findRemoteOwner } from './ownership.js';
import { pruningOf } from './pruning.js';

const CHAIN = [GIT_REPO, HELM_OP, BUNDLE, BUNDLE_DEPLOYMENT];

const DEFINITION: OperatorDefinition = {
  name: system,
  title: 'Fleet',
  source: [{ url: 'https://github.com/rancher/fleet', version: '3b2c622ce' }],
  images: [MANAGER_IMAGE, AGENT_IMAGE],
  managers: ['fleetcontroller', 'fleetagent'],
  resources: [
    {
      match: [...CHAIN, CLUSTER],
      pauses: {
        field: 'spec.paused',
        equals: true,
        effect: 'Fleet does not roll out changes, and shows them as OutOfSync.',
      },
    },
  ],
};

export const fleet: Controller = withHooks(DEFINITION, {
  deployer: {
    delivery: deliveryOf,
    assumedRoots,
    pruning: pruningOf,
    replacing: (edit, { type }) => (type === BUNDLE_DEPLOYMENT ? replacingByUpgrade(edit) : undefined),
  },
  resources: [
    {
      match: CHAIN,
      deletion: describeDeletion,
      controllerWorkloads: (_, graph) => findManager(graph),
      fields: { concealed: (_, path) => holdsValues(path) },
    },
    { match: GIT_REPO, describe: { origins: findOrigins } },
    { match: BUNDLE, facts: findBundleOwners },
    { match: BUNDLE_DEPLOYMENT, facts: findDeploymentLinks, health: judgeDeployment },
    { match: RELEASE, facts: findRemoteOwner },
  ],
});

/** Helm values, and the files from Git that a Bundle carries, which may be Secrets. */
function holdsValues(path: Path): boolean {
  const isHelmValue = path.some(
    (step, position) =>
      (step === 'helm' || step === 'customHelm') && ['values', 'templateValues'].includes(String(path[position + 1])),
  );
  return path[0] === 'spec' && (isHelmValue || (path[1] === 'resources' && path[3] === 'content'));
}

function findOrigins(repo: Resource): Origin[] {
  const url = getString(repo.body, 'spec', 'repo');
  if (url === undefined) return [];
  return [
    {
      type: 'git',
      url,
      path: getStrings(repo.body, 'spec', 'paths').join(', ') || undefined,
      ref: getString(repo.body, 'spec', 'revision') ?? getString(repo.body, 'spec', 'branch'),
      revision: getString(repo.body, 'status', 'commit'),
      proof: proof(repo, ['spec', 'repo'], 'names the repository'),
    },
  ];
}

/** A failed install is reported in a condition of its own, while Ready may describe the release before it. */
function judgeDeployment(deployment: Resource): Health | undefined {
  const failed = conditionOf(deployment, 'Deployed', 'False') ?? conditionOf(deployment, 'Installed', 'False');
  if (!failed?.message) return undefined;
  return health('degraded', `${failed.type}=False`, deployment, failed.path, {
    message: failed.message,
    since: failed.since,
  });
}
