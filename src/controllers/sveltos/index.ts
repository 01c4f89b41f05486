import type { Controller } from '../../graph/controller.js';
import { EVERY_KIND } from '../../graph/dispatch.js';
import { describeKinds } from '../../model/kinds.js';
import { deletionOfProfile, deletionOfSummary } from './deletion.js';
import { deliveryOf, pruningOf } from './delivery.js';
import { CLUSTER_PROFILE, CLUSTER_SUMMARY, GROUP, MANAGER, PROFILE, system } from './names.js';
import { claimsByMarker, claimsByReference, claimsOnReleases } from './ownership.js';
import { chartsOfProfile, dependenciesOfProfile, originsOfDeployed } from './sources.js';
import { healthOfSummary, pausesOf } from './status.js';

export const sveltos: Controller = {
  system,
  title: 'Sveltos',
  upstream: [{ url: 'https://github.com/projectsveltos/addon-controller', version: '60c6358' }],
  genericManagers: [MANAGER, 'manager'],
  finalizers: [/^(clusterprofile|profile|clustersummary)finalizer\.projectsveltos\.io$/],
  kinds: () => [
    ...describeKinds({ [GROUP]: 'ClusterProfile' }, false),
    ...describeKinds({ [GROUP]: 'Profile, ClusterSummary, ClusterConfiguration' }, true),
  ],
  owners: claimsByMarker,
  deployer: { delivery: deliveryOf, pruning: pruningOf },
  resources: [
    {
      match: '*.projectsveltos.io',
      facts: (object, index) => [...claimsByReference(object, index), ...pausesOf(object)],
    },
    {
      match: [CLUSTER_PROFILE, PROFILE],
      facts: dependenciesOfProfile,
      deletion: deletionOfProfile,
      describe: { origins: chartsOfProfile },
    },
    { match: CLUSTER_SUMMARY, facts: claimsOnReleases, health: healthOfSummary, deletion: deletionOfSummary },
    {
      match: [CLUSTER_PROFILE, PROFILE, CLUSTER_SUMMARY],
      fields: { concealed: (_, path) => path.includes('helmCharts') && path.at(-1) === 'values' },
    },
    { match: EVERY_KIND, describe: { origins: originsOfDeployed } },
  ],
};
