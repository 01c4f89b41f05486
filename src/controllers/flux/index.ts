import { under, type Controller } from '../../graph/controller.js';
import { describeKinds } from '../../model/kinds.js';
import { replacingByUpgrade } from '../shared/helm-actions.js';
import { deliveryOf, impliedRoot } from './delivery/index.js';
import { onChartChange, onChartSourceUpdate, onHelmReleaseUpdate } from './changes/helm-release.js';
import { forcingOf, pruningOf } from './changes/pruning.js';
import { controllerOf, deletionOfDeployer, deletionOfReport } from './deletion.js';
import { dependenciesOf } from './dependencies.js';
import { ignoresField } from './ignored-fields.js';
import { deletionOfProvider } from './input-providers.js';
import {
  DEPLOYERS,
  FINALIZER,
  HELM_CHART,
  HELM_RELEASE,
  INPUT_PROVIDER,
  KUSTOMIZATION,
  OCI_REPOSITORY,
  OPERATOR_FINALIZER,
  OPERATOR_GROUP,
  system,
} from './names.js';
import { claimsByHelmRelease, claimsByInventory, claimsByLabels } from './ownership.js';
import { exemptionOf, pausesOf } from './pauses.js';
import { originsOf } from './sources.js';
import { healthOf, historyOf, sectionsOf } from './status.js';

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
  upstream: [
    { url: 'https://github.com/fluxcd/kustomize-controller', version: 'v1.6.1' },
    { url: 'https://github.com/fluxcd/kustomize-controller', version: 'v1.9.4' },
    { url: 'https://github.com/fluxcd/helm-controller', version: 'v1.3.0' },
    { url: 'https://github.com/fluxcd/helm-controller', version: 'v1.6.3' },
    { url: 'https://github.com/controlplaneio-fluxcd/flux-operator', version: '17c6aea' },
  ],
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
  finalizers: [FINALIZER, OPERATOR_FINALIZER],
  images: ['kustomize-controller'],
  versionedByComponent: true,
  kinds: () => describeKinds(KINDS, true),
  owners(object, index) {
    const candidates = claimsByLabels(object, index);
    return candidates.length === 0 ? candidates : [...candidates, ...exemptionOf(object)];
  },
  // `flux bootstrap` applies, whereas `flux suspend` patches.
  isRoutine: ({ manager, operation }, field) =>
    (manager === 'flux' && operation === 'Apply') || field.includes('"reconcile.fluxcd.io/'),
  deployer: {
    delivery: deliveryOf,
    impliedRoot,
    pruning: pruningOf,
    forcing: forcingOf,
    replacing: (edit, { type }) => (type === HELM_RELEASE ? replacingByUpgrade(edit) : undefined),
    ignoresField,
    onChartChange,
  },
  resources: [
    {
      match: [...DEPLOYERS.keys()],
      facts: claimsByInventory,
      controllerWorkloads: controllerOf,
      deletion: deletionOfDeployer,
      describe: { history: historyOf },
    },
    {
      match: HELM_RELEASE,
      facts: claimsByHelmRelease,
      onUpdate: onHelmReleaseUpdate,
      fields: { concealed: under('spec', 'values') },
    },
    {
      match: KUSTOMIZATION,
      fields: { concealed: under('spec', 'postBuild', 'substitute') },
    },
    {
      match: ['*.toolkit.fluxcd.io', '*.fluxcd.controlplane.io'],
      facts: (object, index) => [...dependenciesOf(object, index), ...pausesOf(object)],
      health: healthOf,
      fields: { noise: under('metadata', 'annotations', 'reconcile.fluxcd.io/requestedAt') },
    },
    { match: [KUSTOMIZATION, HELM_RELEASE], describe: { origins: originsOf, sections: sectionsOf } },
    { match: INPUT_PROVIDER, deletion: deletionOfProvider },
    { match: `FluxReport.${OPERATOR_GROUP}`, deletion: deletionOfReport },
    { match: [OCI_REPOSITORY, HELM_CHART], onUpdate: onChartSourceUpdate },
  ],
};
