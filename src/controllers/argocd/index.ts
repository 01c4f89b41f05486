import type { Controller } from '../../graph/controller.js';
import type { Path } from '../../model/json.js';
import { describeKinds } from '../../model/kinds.js';
import { claimByApplicationSet, deletionOfApplicationSet } from './application-set.js';
import { APPLICATION, APPLICATION_SET, PROJECT, system } from './application.js';
import { onApplicationUpdate } from './changes/application.js';
import { deliveryOf } from './delivery/index.js';
import { forcingOf, pruningOf } from './changes/pruning.js';
import { replacingOf } from './changes/replacing.js';
import { pruningOfVolumeClaims } from './copied-markers.js';
import { deletionOfApplication, recreationOfNamespace } from './deletion.js';
import { isHook } from './hooks.js';
import { ignoresField } from './ignored-fields.js';
import { claimByMarker, claimsByInventory, SYNC_MANAGERS } from './ownership.js';
import { pausesOf } from './pauses.js';
import { deletionOfProject, dependencyOnProject } from './projects.js';
import { argocdPendingPrune } from './rules/argocd-pending-prune.js';
import { applicationControllerIn, applicationSetControllerIn, isSetting } from './settings.js';
import { healthOfApplication, healthOfApplicationSet, historyOf, originsOf, sectionsOf } from './status.js';

export const argocd: Controller = {
  system,
  title: 'Argo CD',
  upstream: [
    { url: 'https://github.com/argoproj/argo-cd', version: 'v2.14.21' },
    { url: 'https://github.com/argoproj/argo-cd', version: 'v3.5.1' },
    { url: 'https://github.com/argoproj/gitops-engine', version: 'c08b0a7' },
  ],
  managers: [...SYNC_MANAGERS, 'argocd-applicationset-controller'],
  // Some releases wrote under the name of the one binary that holds every component.
  genericManagers: ['argocd'],
  tools: ['argocd-server'],
  // hook-finalizer holds a hook until its sync has read the result. resources-finalizer deletes something only on an
  // Application or an ApplicationSet, which `resources` describes.
  finalizers: ['argocd.argoproj.io/hook-finalizer', /^resources-finalizer\.argocd\.argoproj\.io/],
  images: ['argocd'],
  rules: [argocdPendingPrune],
  kinds: () =>
    describeKinds({ 'argoproj.io': 'Application app apps, ApplicationSet appset, AppProject appproj' }, true),
  owners: claimByMarker,
  isRoutine: (_, field) => /^operation\b|"argocd\.argoproj\.io\/(refresh|hydrate)"/.test(field),
  deployer: {
    delivery: deliveryOf,
    pruning: pruningOf,
    forcing: forcingOf,
    replacing: replacingOf,
    isHook,
    ignoresField,
  },
  resources: [
    {
      match: APPLICATION,
      facts: (object, index) => [
        ...claimsByInventory(object, index),
        ...claimByApplicationSet(object, index),
        ...dependencyOnProject(object, index),
        ...pausesOf(object),
      ],
      health: healthOfApplication,
      controllerWorkloads: (_, { index }) => applicationControllerIn(index),
      deletion: deletionOfApplication,
      onUpdate: onApplicationUpdate,
      describe: { origins: originsOf, sections: sectionsOf, history: historyOf },
    },
    {
      match: APPLICATION_SET,
      health: healthOfApplicationSet,
      controllerWorkloads: (_, { index }) => applicationSetControllerIn(index),
      deletion: deletionOfApplicationSet,
    },
    { match: [APPLICATION, APPLICATION_SET], fields: { concealed: (_, path) => isChartOrPluginValue(path) } },
    { match: PROJECT, deletion: deletionOfProject },
    { match: 'Namespace', deletion: recreationOfNamespace },
    { match: 'StatefulSet.apps', deletion: pruningOfVolumeClaims },
    { match: ['ConfigMap', 'Secret', 'Deployment.apps'], fields: { read: isSetting } },
  ],
};

/** A source is repeated in several parts of the status, so this looks for it anywhere in the path. */
function isChartOrPluginValue(path: Path): boolean {
  const start = path.findIndex((step) => step === 'helm' || step === 'plugin');
  if (start < 0) return false;
  const [field, , key] = path.slice(start + 1);
  if (field === 'values' || field === 'valuesObject') return true;
  return (field === 'parameters' || field === 'env') && key !== 'name';
}
