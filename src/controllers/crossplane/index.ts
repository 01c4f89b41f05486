import type { Controller } from '../../graph/controller.js';
import type { DeletionFact } from '../../graph/deletion-facts.js';
import { EVERY_KIND, isCustomKind } from '../../graph/dispatch.js';
import { NO_FACTS, type Fact } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Inferred } from '../../graph/inference.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { valuesOfSecret } from '../../graph/secrets.js';
import { getField, getString } from '../../model/json.js';
import { MANAGERS } from '../shared/crossplane-managers.js';
import { predictCompositeUpdate, predictCompositionUpdate, predictXrdUpdate } from './changes.js';
import {
  describeClaimDeletion,
  describeCompositeDeletion,
  describePackageDeletion,
  describeRevisionDeletion,
  describeXrdDeletion,
  inferComposed,
} from './deletion/composites.js';
import {
  describeConfigDeletion,
  describeReferenceFinalizers,
  describeResourceDeletion,
  inferTarget,
} from './deletion/managed-resources.js';
import {
  findCompositionDependencies,
  findCredentialDependencies,
  findPipelineDependencies,
  findResourceDependencies,
  findRuntimeConfig,
  findXrdDependency,
} from './dependencies.js';
import { findExternalResource } from './identity.js';
import { inferMajorVersion, listKinds } from './kinds.js';
import { COMPOSITION, IMAGES, system, USAGES, XRD } from './names.js';
import { findBoundComposite, findCompositeLinks, findOwners } from './ownership.js';
import { findCore, findProvider, isConfigUsage } from './providers.js';
import { findRole } from './roles.js';
import { crossplaneContestedDefinition } from './rules/crossplane-contested-definition.js';
import { crossplanePendingReplay } from './rules/crossplane-pending-replay.js';
import { crossplanePinnedRevision } from './rules/crossplane-pinned-revision.js';
import { STATIC_RULES } from './rules/static.js';
import { buildSections, findAppliedManifest, findCredentialsUsedBy, findOrigins } from './sections.js';
import { findPauses, readHealth } from './status.js';
import { findOwnerByManager, findTargetFacts, MANIFEST, OBJECTS, RELEASES } from './targets.js';
import { describeUsageDeletion, describeUsageGuards, findUsageDependencies } from './usages.js';

const packages = (...kinds: string[]): string[] => kinds.map((kind) => `${kind}.pkg.crossplane.io`);

export const crossplane: Controller = {
  system,
  title: 'Crossplane',
  upstream: [
    { url: 'https://github.com/crossplane/crossplane', version: 'v1.20.1' },
    { url: 'https://github.com/crossplane/crossplane', version: '2d040d2' },
    { url: 'https://github.com/crossplane-contrib/provider-kubernetes', version: 'v0.18.0' },
    { url: 'https://github.com/crossplane-contrib/provider-upjet-aws', version: '75a4c57' },
  ],
  managers: MANAGERS,
  genericManagers: ['provider'],
  // The first guards the list of packages, and the second only stops a watch.
  finalizers: ['lock.pkg.crossplane.io', 'watchoperation.ops.crossplane.io'],
  images: IMAGES,
  rules: [...STATIC_RULES, crossplanePinnedRevision, crossplanePendingReplay, crossplaneContestedDefinition],
  kinds: listKinds,
  version: inferMajorVersion,
  owners: (object, index) => [
    ...findOwners(object, index),
    ...findOwnerByManager(object, index),
    ...findPauses(object, index),
  ],
  resources: [
    { match: XRD, deletion: describeXrdDeletion, onUpdate: predictXrdUpdate },
    { match: COMPOSITION, facts: findPipelineDependencies, onUpdate: predictCompositionUpdate },
    { match: USAGES, facts: findUsageDependencies, deletion: describeUsageDeletion },
    { match: packages('Provider', 'Function'), facts: findRuntimeConfig },
    { match: packages('Provider', 'Configuration'), deletion: describePackageDeletion },
    {
      match: packages('ProviderRevision', 'FunctionRevision', 'ConfigurationRevision'),
      deletion: describeRevisionDeletion,
    },
    {
      match: OBJECTS,
      fields: {
        concealed: (object, path) => holdsSecret(object) && (path.includes('data') || path.includes('stringData')),
        secretValues: (object) => (holdsSecret(object) ? valuesOfSecret(getField(object.body, ...MANIFEST)) : []),
      },
    },
    {
      match: RELEASES,
      fields: { concealed: (_, path) => path.includes('values') || (path.includes('set') && path.at(-1) === 'value') },
    },
    {
      // Claims, composites and managed resources can be in any API group.
      match: isCustomKind,
      facts: findFactsByRole,
      role: (object, { index }) => findRole(object, index),
      health: (object, { index }) => readHealth(object, index),
      controllerWorkloads: findWorkloadsByRole,
      creates: inferByRole,
      deletion: describeDeletionByRole,
      controls: (object, { index }) => findExternalResource(object, index),
      systemGenerated: (object) => (isConfigUsage(object) ? "a provider's own bookkeeping" : undefined),
      onUpdate: predictCompositeUpdate,
      describe: { origins: findOrigins, credentials: findCredentialsUsedBy },
    },
    {
      // An object of any kind can be composed, protected by a Usage, or referred to by an Object.
      match: EVERY_KIND,
      deletion: (object, graph) => [
        ...describeUsageGuards(object, graph),
        ...describeReferenceFinalizers(object, graph),
      ],
      describe: { sections: buildSections },
      applied: findAppliedManifest,
    },
  ],
};

function holdsSecret(object: Resource): boolean {
  return getString(object.body, ...MANIFEST, 'kind') === 'Secret';
}

function findFactsByRole(object: Resource, index: Index): readonly Fact[] {
  switch (findRole(object, index)?.name) {
    case 'claim':
      return [
        ...findBoundComposite(object, index),
        findXrdDependency(object, index),
        // Once a claim is bound, it is the composite that uses the Composition.
        ...(object.live ? [] : findCompositionDependencies(object, index)),
      ];
    case 'composite':
      return [
        ...findCompositeLinks(object, index),
        findXrdDependency(object, index),
        ...findCompositionDependencies(object, index),
      ];
    case 'managed resource':
      return [...findResourceDependencies(object, index), ...findTargetFacts(object, index)];
    case 'provider config':
      return findCredentialDependencies(object, index);
    default:
      return NO_FACTS;
  }
}

function inferByRole(object: Resource, graph: Graph): Inferred[] | undefined {
  const role = findRole(object, graph.index)?.name;
  if (role === 'claim' || role === 'composite') return inferComposed(object, graph);
  return role === 'managed resource' ? inferTarget(object, graph) : undefined;
}

function describeDeletionByRole(object: Resource, graph: Graph): DeletionFact[] {
  switch (findRole(object, graph.index)?.name) {
    case 'claim':
      return describeClaimDeletion(object, graph);
    case 'composite':
      return describeCompositeDeletion(object, graph);
    case 'managed resource':
      return describeResourceDeletion(object, graph);
    case 'provider config':
      return describeConfigDeletion(object, graph);
    default:
      return [];
  }
}

function findWorkloadsByRole(object: Resource, { index }: Graph): Resource[] | undefined {
  const role = findRole(object, index)?.name;
  if (role === 'claim' || role === 'composite') return findCore(index);
  return role === 'managed resource' ? (findProvider(object, index)?.deployments ?? []) : undefined;
}
