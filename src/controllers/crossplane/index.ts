import type { Controller } from '../../graph/controller.js';
import type { Fact } from '../../graph/facts.js';
import type { Node } from '../../graph/node.js';
import type { Index } from '../../graph/object-index.js';
import { valuesOfSecret } from '../../graph/secrets.js';
import { at, text } from '../../model/json.js';
import { changes } from './changes.js';
import { deletionOf, IMAGES, runnersOf } from './deletion.js';
import { kindsOf, majorVersion } from './kinds.js';
import { COMPOSITION, MANAGERS, system, USAGES } from './names.js';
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
  ...changes,
  managers: MANAGERS,
  genericManagers: ['provider'],
  finalizers: [/\.crossplane\.io$/],
  images: IMAGES,
  rules: [...STATIC_RULES, crossplanePinnedRevision],
  kinds: kindsOf,
  version: majorVersion,
  facts: (object, index) => [
    ...claimsOn(object, index),
    ...claimByWriter(object, index),
    ...roleFacts(object, index),
    ...pausesOf(object, index),
  ],
  role: (object, { index }) => roleOf(object, index),
  health: (object, { index }) => healthOf(object, index),
  runners: runnersOf,
  plumbing: (object) => (isConfigUsage(object) ? "a provider's own bookkeeping" : undefined),
  deletion: deletionOf,
  origins: originsOf,
  credentials: credentialsUsedBy,
  sections: sectionsOf,
  applied: appliedTo,
  conceals: (object, path) =>
    holdsSecret(object)
      ? path.includes('manifest')
      : isRelease(object) && (path.includes('values') || path.includes('set')),
  secrets: (object) => (holdsSecret(object) ? valuesOfSecret(at(object.body, ...MANIFEST)) : []),
};

function holdsSecret(object: Node): boolean {
  return isObject(object) && text(object.body, ...MANIFEST, 'kind') === 'Secret';
}

function roleFacts(object: Node, index: Index): Fact[] {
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
