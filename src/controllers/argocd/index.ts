import type { Controller } from '../../graph/controller.js';
import { describeKinds } from '../../model/kinds.js';
import { APPLICATION, APPLICATION_SET, system } from './application.js';
import { applicationSetConsequences } from './changes/application-set.js';
import { deliveryOf } from './changes/delivery.js';
import { applicationConsequences, dataAtRiskOf, forcingOf, isHook, pruningOf } from './changes/pruning.js';
import { controllerIn, deletionOf, namespaceMakers } from './deletion.js';
import { applicationFacts, healthOf, historyOf, originsOf, sectionsOf } from './status.js';
import { claimsByApplication, markerClaim } from './tracking.js';

export const argocd: Controller = {
  system,
  title: 'Argo CD',
  managers: ['argocd-controller', 'argocd-application-controller', 'argocd-applicationset-controller'],
  // Some releases wrote under the name of the one binary that holds every component.
  genericManagers: ['argocd'],
  tools: ['argocd-server'],
  finalizers: [/^((pre|post)-delete|resources)-finalizer\.argocd\.argoproj\.io/],
  images: ['argocd'],
  kinds: () =>
    describeKinds({ 'argoproj.io': 'Application app apps, ApplicationSet appset, AppProject appproj' }, true),
  owners: markerClaim,
  isRoutine: (_, field) => /^operation\b|"argocd\.argoproj\.io\/(refresh|hydrate)"/.test(field),
  deployer: { delivery: deliveryOf, pruning: pruningOf, forcing: forcingOf, isHook },
  resources: [
    {
      match: APPLICATION,
      facts: (object, index) => [...claimsByApplication(object, index), ...applicationFacts(object, index)],
      health: healthOf,
      controllerWorkloads: (_, { index }) => controllerIn(index),
      deletion: deletionOf,
      dataAtRisk: dataAtRiskOf,
      onUpdate: applicationConsequences,
      origins: originsOf,
      sections: sectionsOf,
      history: historyOf,
    },
    { match: APPLICATION_SET, dataAtRisk: dataAtRiskOf, onUpdate: applicationSetConsequences },
    { match: 'Namespace', deletion: namespaceMakers },
    { match: '*.argoproj.io', conceals: (_, path) => path.includes('helm') || path.includes('plugin') },
  ],
};
