import type { Controller } from '../../graph/controller.js';
import { describeKinds } from '../../model/kinds.js';
import { changes } from './changes.js';
import { APPLICATION, system } from './application.js';
import { controllerIn, deletionOf, namespaceMakers } from './deletion.js';
import { applicationFacts, healthOf, historyOf, originsOf, sectionsOf } from './status.js';
import { claimsByApplication, markerClaim } from './tracking.js';

export const argocd: Controller = {
  system,
  title: 'Argo CD',
  ...changes,
  managers: ['argocd-controller', 'argocd-application-controller', 'argocd-applicationset-controller'],
  // Some releases wrote under the name of the one binary that holds every component.
  genericManagers: ['argocd'],
  tools: ['argocd-server'],
  finalizers: [/^((pre|post)-delete|resources)-finalizer\.argocd\.argoproj\.io/],
  images: ['argocd'],
  kinds: () =>
    describeKinds({ 'argoproj.io': 'Application app apps, ApplicationSet appset, AppProject appproj' }, true),
  facts(object, index) {
    const marked = markerClaim(object, index);
    return object.type === APPLICATION
      ? [...marked, ...claimsByApplication(object, index), ...applicationFacts(object, index)]
      : marked;
  },
  isRoutine: (_, field) => /^operation\b|"argocd\.argoproj\.io\/(refresh|hydrate)"/.test(field),
  health: (object) => (object.type === APPLICATION ? healthOf(object) : undefined),
  runners: (object, { index }) => (object.type === APPLICATION ? controllerIn(index) : undefined),
  deletion: (object, graph) =>
    object.type === APPLICATION ? deletionOf(object, graph) : namespaceMakers(object, graph),
  origins: (object) => (object.type === APPLICATION ? originsOf(object) : []),
  sections: (object) => (object.type === APPLICATION ? sectionsOf(object) : []),
  history: (object) => (object.type === APPLICATION ? historyOf(object) : []),
  conceals: ({ group }, path) => group === 'argoproj.io' && (path.includes('helm') || path.includes('plugin')),
};
