import type { Controller } from '../../graph/controller.js';
import { runnerOf } from '../../graph/installations.js';
import { describeKinds } from '../../model/kinds.js';
import { changes } from './changes.js';
import { deletionOf } from './deletion.js';
import { DEPLOYERS, HELM_RELEASE, isFluxObject, system } from './names.js';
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
  ...changes,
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
  facts(object, index) {
    const marked = markerClaims(object, index);
    if (!isFluxObject(object)) return marked.length === 0 ? marked : [...marked, ...exemptionOf(object)];
    const listed = DEPLOYERS.has(object.type) ? claimsByDeployer(object, index) : [];
    return [...marked, ...listed, ...needsOf(object, index), ...pausesOf(object)];
  },
  // `flux bootstrap` applies, whereas `flux suspend` patches.
  isRoutine: ({ manager, operation }, field) =>
    (manager === 'flux' && operation === 'Apply') || field.includes('"reconcile.fluxcd.io/'),
  health: healthOf,
  runners({ type }, { index }) {
    const image = DEPLOYERS.get(type)?.manager;
    return image === undefined ? undefined : runnerOf([image], index);
  },
  deletion: deletionOf,
  origins: originsOf,
  sections: sectionsOf,
  history: historyOf,
  conceals: (object, [first, second]) =>
    first === 'spec' &&
    (object.type === HELM_RELEASE ? second === 'values' : isFluxObject(object) && second === 'postBuild'),
};
