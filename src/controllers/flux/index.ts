import type { Controller } from '../../graph/controller.js';
import { findControllerWorkload } from '../../graph/installations.js';
import { describeKinds } from '../../model/kinds.js';
import { deliveryOf } from './changes/delivery.js';
import { helmReleaseConsequences } from './changes/helm-release.js';
import { dataAtRiskOf, forcingOf, pruningOf } from './changes/pruning.js';
import { resourceSetConsequences } from './changes/resource-set.js';
import { deletionOf } from './deletion.js';
import { DEPLOYERS, HELM_RELEASE, isFluxObject, KUSTOMIZATION, RESOURCE_SET, system } from './names.js';
import { claimsByDeployer, markerClaims } from './ownership.js';
import { needsOf, originsOf } from './sources.js';
import { exemptionOf, healthOf, historyOf, pausesOf, sectionsOf } from './status.js';

const KINDS = {
  'kustomize.toolkit.fluxcd.io': 'Kustomization ks',
  'helm.toolkit.fluxcd.io': 'HelmRelease hr',
  'source.toolkit.fluxcd.io':
    'GitRepository gitrepo, OCIRepository ocirepo, HelmRepository helmrepo, HelmChart hc, Bucket, ExternalArtifact',
  'fluxcd.controlplane.io': 'ResourceSet rset, FluxInstance',
};

export const flux: Controller = {
  system,
  title: 'Flux',
  managers: [
    'kustomize-controller',
    'helm-controller',
    'flux-operator',
    'source-controller',
    'notification-controller',
    'image-automation-controller',
    'image-reflector-controller',
    /^gotk-/,
  ],
  tools: ['flux'],
  finalizers: ['finalizers.fluxcd.io', 'fluxcd.controlplane.io/finalizer'],
  images: ['kustomize-controller'],
  kinds: () => describeKinds(KINDS, true),
  owners(object, index) {
    const marked = markerClaims(object, index);
    return marked.length === 0 || isFluxObject(object) ? marked : [...marked, ...exemptionOf(object)];
  },
  // `flux bootstrap` applies, whereas `flux suspend` patches.
  isRoutine: ({ manager, operation }, field) =>
    (manager === 'flux' && operation === 'Apply') || field.includes('"reconcile.fluxcd.io/'),
  deployer: { delivery: deliveryOf, pruning: pruningOf, forcing: forcingOf },
  resources: [
    {
      match: [...DEPLOYERS.keys()],
      facts: claimsByDeployer,
      controllerWorkloads: ({ type }, { index }) => findControllerWorkload([DEPLOYERS.get(type)?.manager ?? ''], index),
      deletion: deletionOf,
      dataAtRisk: dataAtRiskOf,
    },
    {
      match: ['*.toolkit.fluxcd.io', '*.fluxcd.controlplane.io'],
      facts: (object, index) => [...needsOf(object, index), ...pausesOf(object)],
      health: healthOf,
      isNoise: (_, [, , key]) => key === 'reconcile.fluxcd.io/requestedAt',
      conceals: ({ type }, [first, second]) =>
        first === 'spec' && second === (type === HELM_RELEASE ? 'values' : 'postBuild'),
    },
    { match: [KUSTOMIZATION, HELM_RELEASE], origins: originsOf, sections: sectionsOf, history: historyOf },
    { match: HELM_RELEASE, onUpdate: helmReleaseConsequences },
    { match: RESOURCE_SET, onUpdate: resourceSetConsequences },
  ],
};
