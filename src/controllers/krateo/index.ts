import { under, type Controller, type Role } from '../../graph/controller.js';
import { EVERY_KIND, isCustomKind } from '../../graph/dispatch.js';
import type { Fact } from '../../graph/facts.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { CRD } from '../../model/kind-table.js';
import { describeKinds, guessPlural } from '../../model/kinds.js';
import { RELEASE } from '../shared/helm-releases.js';
import { claimsLeftBehind } from '../shared/requested-claims.js';
import { predictCompositionUpdate, predictDefinitionUpdate } from './changes.js';
import { findChartCredentials, findDefinitionDependency } from './definitions.js';
import { describeCompositionDeletion } from './deletion/composition.js';
import { describeDefinitionDeletion } from './deletion/definition.js';
import { describeProviderDeletion } from './deletion/runtime.js';
import {
  CONTROLLER_TYPES,
  describeRedeployment,
  findCompositionController,
  findCoreProvider,
  findGeneratedObjects,
} from './generated.js';
import {
  CONTROLLER_IMAGE,
  CORE_IMAGE,
  DEFINITION,
  GROUP,
  isComposition,
  isRuntimeKind,
  system,
  TARGET,
} from './names.js';
import { findChildren, findOwnerByLabels, findReleaseOwner, isInjectedValue } from './ownership.js';
import { findPauses } from './pauses.js';
import {
  findKubeconfig,
  findRemoteDefinition,
  findRemoteDependencies,
  findTargetDependency,
  isRemote,
} from './remote.js';
import { krateoPauseNotPropagated } from './rules/krateo-pause-not-propagated.js';
import { STATIC_RULES } from './rules/static.js';
import { buildSections, findCompositionChart, findDefinitionChart } from './sections.js';
import { readCompositionHealth, readProviderHealth, readTargetHealth } from './status.js';

export const krateo: Controller = {
  system,
  title: 'Krateo',
  upstream: [
    { url: 'https://github.com/krateoplatformops/core-provider', version: '1.0.1' },
    { url: 'https://github.com/krateoplatformops/composition-dynamic-controller', version: '1.0.0' },
    { url: 'https://github.com/krateo-platformops/core-provider', version: '3e0ef8c' },
  ],
  managers: ['composition-dynamic-controller', 'core-provider'],
  genericManagers: ['controller', 'manager'],
  images: [CONTROLLER_IMAGE, CORE_IMAGE],
  versionedByComponent: true,
  rules: [...STATIC_RULES, krateoPauseNotPropagated],
  kinds: (objects) => [
    ...describeKinds({ 'core.krateo.io': 'CompositionDefinition, KubernetesTarget' }, true),
    ...objects
      .filter(isComposition)
      .map(({ group, kind }) => ({ group, kind, plural: guessPlural(kind), namespaced: true, shortNames: [] })),
  ],
  owners: (object, index) => [...findOwnerByLabels(object, index), ...findPauses(object, index)],
  resources: [
    {
      match: ({ group }) => group === GROUP,
      facts: findCompositionFacts,
      role: (object) => roleByGroup('composition', object),
      controllerWorkloads: (object, graph) =>
        findRemoteDefinition(object, graph.index)
          ? findCoreProvider(graph.index)
          : findCompositionController(object, graph),
      health: readCompositionHealth,
      creates: claimsLeftBehind,
      deletion: describeCompositionDeletion,
      onUpdate: predictCompositionUpdate,
      describe: { origins: findCompositionChart },
      // A Composition's spec is its Helm values.
      fields: { concealed: under('spec') },
    },
    {
      match: DEFINITION,
      facts: (object, index) => [
        ...findGeneratedObjects(object, index),
        ...findChartCredentials(object, index),
        ...(isRemote(object) ? [findTargetDependency(object, object, index)] : []),
      ],
      role: (object) => roleByGroup('definition', object),
      controllerWorkloads: (_, { index }) => findCoreProvider(index),
      deletion: describeDefinitionDeletion,
      onUpdate: predictDefinitionUpdate,
      describe: { origins: findDefinitionChart },
    },
    { match: TARGET, facts: findKubeconfig, health: readTargetHealth },
    { match: RELEASE, facts: findReleaseOwner },
    { match: ['Secret', 'ConfigMap'], fields: { read: (_, path) => isInjectedValue(path) } },
    { match: [CRD, ...CONTROLLER_TYPES], deletion: describeRedeployment },
    {
      // Providers that are built on Krateo's runtime can use any API group.
      match: isCustomKind,
      health: readProviderHealth,
      deletion: (object, graph) =>
        isRuntimeKind(object) && !isComposition(object) && object.type !== DEFINITION
          ? describeProviderDeletion(object, graph)
          : [],
    },
    { match: EVERY_KIND, describe: { sections: buildSections } },
  ],
};

function findCompositionFacts(composition: Resource, index: Index): Fact[] {
  const remote = findRemoteDefinition(composition, index);
  // The status of a remote Composition lists objects in the other cluster, so nothing here is its child.
  if (remote) return findRemoteDependencies(composition, remote, index);
  return [...findChildren(composition, index), findDefinitionDependency(composition, index)];
}

function roleByGroup(name: string, object: Resource): Role {
  return { name, confidence: 'high', proof: proof(object, ['apiVersion'], `is in ${object.group}`) };
}
