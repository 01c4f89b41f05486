import { EVERY_KIND, isCustomKind } from '../../graph/dispatch.js';
import { MANAGERS } from '../shared/crossplane-managers.js';
import type { Controller } from '../../graph/controller.js';
import type { Fact } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { valuesOfSecret } from '../../graph/secrets.js';
import { getField, getString } from '../../model/json.js';
import { consequencesOf, dataAtRiskOf } from './changes.js';
import { deletionOf, IMAGES, controllerWorkloadsOf } from './deletion.js';
import { kindsOf, majorVersion } from './kinds.js';
import { COMPOSITION, system, USAGES } from './names.js';
import { compositionNeeds, credentialNeeds, definitionNeed, pipelineNeeds, resourceNeeds } from './needs.js';
import { claimsAboutComposite, claimsByClaim, claimsOn } from './ownership.js';
import { isConfigUsage } from './providers.js';
import { roleOf } from './roles.js';
import { crossplanePinnedRevision } from './rules/crossplane-pinned-revision.js';
import { STATIC_RULES } from './rules/static.js';
import { appliedTo, credentialsUsedBy, originsOf, sectionsOf } from './sections.js';
import { healthOf, pausesOf } from './status.js';
import { claimByWriter, isObject, isRelease, MANIFEST, targetFacts } from './targets.js';
import { usageNeeds } from './usages.js';

export const crossplane: Controller = {
  system,
  title: 'Crossplane',
  managers: MANAGERS,
  genericManagers: ['provider'],
  finalizers: [/\.crossplane\.io$/],
  images: IMAGES,
  rules: [...STATIC_RULES, crossplanePinnedRevision],
  kinds: kindsOf,
  version: majorVersion,
  owners: (object, index) => [...claimsOn(object, index), ...claimByWriter(object, index), ...pausesOf(object, index)],
  resources: [
    {
      // Claims, composites and managed resources can be in any API group.
      match: isCustomKind,
      facts: roleFacts,
      role: (object, { index }) => roleOf(object, index),
      health: (object, { index }) => healthOf(object, index),
      controllerWorkloads: controllerWorkloadsOf,
      systemGenerated: (object) => (isConfigUsage(object) ? "a provider's own bookkeeping" : undefined),
      onUpdate: consequencesOf,
      dataAtRisk: dataAtRiskOf,
      origins: originsOf,
      credentials: credentialsUsedBy,
      conceals: (object, path) =>
        holdsSecret(object)
          ? path.includes('manifest')
          : isRelease(object) && (path.includes('values') || path.includes('set')),
      secrets: (object) => (holdsSecret(object) ? valuesOfSecret(getField(object.body, ...MANIFEST)) : []),
    },
    // An object of any kind can be composed, or be protected by a Usage.
    { match: EVERY_KIND, deletion: deletionOf, sections: sectionsOf, applied: appliedTo },
  ],
};

function holdsSecret(object: Resource): boolean {
  return isObject(object) && getString(object.body, ...MANIFEST, 'kind') === 'Secret';
}

function roleFacts(object: Resource, index: Index): Fact[] {
  switch (roleOf(object, index)?.name) {
    case 'claim':
      // Once it is bound, its composite is what uses the Composition.
      return [
        ...claimsByClaim(object, index),
        definitionNeed(object, index),
        ...(object.live ? [] : compositionNeeds(object, index)),
      ];
    case 'composite':
      return [
        ...claimsAboutComposite(object, index),
        definitionNeed(object, index),
        ...compositionNeeds(object, index),
      ];
    case 'managed resource':
      return [...resourceNeeds(object, index), ...targetFacts(object, index)];
    case 'provider config':
      return credentialNeeds(object, index);
    case 'system':
      if (USAGES.includes(object.type)) return usageNeeds(object, index);
      return object.type === COMPOSITION ? pipelineNeeds(object, index) : [];
    case undefined:
      return [];
  }
}
