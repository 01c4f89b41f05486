import type { Controller } from '../../graph/controller.js';
import { EVERY_KIND } from '../../graph/dispatch.js';
import { rootReleaseDelivery } from '../../manifests/helm/root-charts.js';
import { pruningByUpgrade, replacingByUpgrade } from '../shared/helm-actions.js';
import { isRecordOfRelease } from '../shared/helm-records.js';
import { deriveReleases, HOOK, RELEASE } from '../shared/helm-releases.js';
import { deletionOfRelease } from './deletion.js';
import { healthOfRelease } from './health.js';
import { claimByAnnotation, claimsByRelease, system } from './ownership.js';
import { historyOf, originsOf, secretsOf, sectionsOf, storedManifestOf } from './revisions.js';

export const helm: Controller = {
  system,
  title: 'Helm',
  upstream: [{ url: 'https://github.com/helm/helm', version: 'e9b85e4' }],
  managers: ['helm', 'Helm'],
  // Helm wrote under Go's default user agent before 3.6.3.
  genericManagers: ['Go-http-client'],
  kinds: () => [{ group: 'helm.sh', kind: 'Release', plural: 'releases', namespaced: true, shortNames: [] }],
  derivedObjects: deriveReleases,
  owners: claimByAnnotation,
  deployer: {
    delivery: (object) => (object.type === RELEASE ? rootReleaseDelivery(object) : undefined),
    replacing: (edit, { type }) => (type === RELEASE ? replacingByUpgrade(edit) : undefined),
    isHook: ({ annotations }) => annotations[HOOK] !== undefined,
    pruning: (object, { now, refused }) => (now.type === RELEASE ? pruningByUpgrade(object, refused) : undefined),
  },
  resources: [
    {
      match: RELEASE,
      facts: claimsByRelease,
      health: healthOfRelease,
      deletion: deletionOfRelease,
      describe: { origins: originsOf, sections: sectionsOf, history: historyOf },
      fields: { secretValues: secretsOf },
    },
    {
      match: ['Secret', 'ConfigMap'],
      systemGenerated: (object) => (isRecordOfRelease(object) ? 'a record of a Helm release' : undefined),
      fields: { concealed: (object, [first]) => isRecordOfRelease(object) && first === 'data' },
    },
    { match: EVERY_KIND, applied: storedManifestOf },
  ],
};
