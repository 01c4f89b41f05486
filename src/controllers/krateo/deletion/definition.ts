// See Observe and Delete in core-provider's internal/controllers/compositiondefinitions/compositiondefinitions.go.
import { causes } from '../../../graph/causes.js';
import {
  caveat,
  finalizer,
  keeps,
  type DeletionFact,
  type Finalizer,
  type Obstacle,
  type Removal,
} from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import { installationsOf } from '../../../graph/installations.js';
import { isGone, type Resource } from '../../../graph/resource.js';
import { conditionOf } from '../../../model/conditions.js';
import { finalizerProof, proof } from '../../../model/evidence.js';
import { CRD } from '../../../model/kind-table.js';
import { isAtLeast } from '../../../model/version.js';
import { nameOf } from '../../../model/words.js';
import { unknownChildren } from '../../shared/templates.js';
import {
  listDefinitionsOf,
  listRequirements,
  readCompositionVersion,
  readCurrentVersion,
  readServedKind,
} from '../definitions.js';
import { findCoreProvider, findCrd, listGeneratedObjects } from '../generated.js';
import { listCompositions, findServingOffers } from '../manifests.js';
import { CORE_IMAGE, PROVIDER_FINALIZER } from '../names.js';
import { describeRemoteDeletion, isRemote } from '../remote.js';
import { adviseOrphaning, findOrphanPolicy, findRuntimeObstacle } from './runtime.js';

/** core-provider 0.20.2 to 0.26.2 holds this while the definition has Compositions. */
const IN_USE_FINALIZER = 'composition.krateo.io/still-exist-compositions-finalizer';
/** Held by the controller that copies Compositions to another cluster. */
const MIRROR_FINALIZER = 'compositionmirror.krateo.io/hub-teardown';

export function describeDefinitionDeletion(definition: Resource, graph: Graph): DeletionFact[] {
  if (!definition.live) return describeManifestDeletion(definition, graph);
  const others = [describeInUseFinalizer(definition, graph), describeMirrorFinalizer(definition, graph)];
  if (!definition.finalizers.includes(PROVIDER_FINALIZER) && !definition.absence) {
    // core-provider adds its finalizer once it has downloaded the chart, so a definition that never worked has none.
    if (readServedKind(definition) === undefined) return others;
    const text = `${nameOf(definition)} has no finalizer. With core-provider running, it would delete its Compositions and its CRD.`;
    return [...others, caveat(text)];
  }

  const core = findCoreProvider(graph.index);
  const blocked = findRuntimeObstacle(definition, graph);
  const policy = findOrphanPolicy(definition);
  if (policy) {
    const kept = [...listUsers(definition, graph), ...listGeneratedObjects(definition, graph)];
    return [
      ...others,
      finalizer(PROVIDER_FINALIZER, { blocked, needs: core }),
      ...kept.map((object) => keeps(object, policy.because, policy.proof)),
    ];
  }
  const conditions = {
    blocked: blocked ?? findObserveFailure(definition, graph),
    needs: [...listRequirements(definition, graph), ...core],
  };
  if (!isRemote(definition)) return [...others, ...describeLocalTeardown(definition, conditions, graph)];
  return [
    ...others,
    finalizer(PROVIDER_FINALIZER, conditions),
    ...describeRemoteDeletion(definition, definition, graph.index),
    ...findCrd(definition, graph.index).map((crd) => keeps(crd, 'core-provider deletes it only in the target cluster')),
  ];
}

function describeLocalTeardown(definition: Resource, conditions: Partial<Finalizer>, graph: Graph): DeletionFact[] {
  const version = readCurrentVersion(definition);
  const siblings = listDefinitionsOf(readServedKind(definition), graph.index).filter((other) => other !== definition);
  const duplicate = siblings.find((other) => readCurrentVersion(other) === version);
  const compositions = listUsers(definition, graph).filter((each) => readCompositionVersion(each) === version);
  const steps = [
    duplicate ? [] : compositions,
    listGeneratedObjects(definition, graph).filter(({ type }) => type !== CRD),
    siblings.length > 0 ? [] : listGeneratedObjects(definition, graph).filter(({ type }) => type === CRD),
  ].map((objects) => objects.map((object) => removeWith(definition, object, PROVIDER_FINALIZER)));
  // Observe tries out its objects with a dry run, which fails in a terminating namespace once one of them is gone.
  const facts: DeletionFact[] = [finalizer(PROVIDER_FINALIZER, { ...conditions, steps, waits: true, creates: true })];
  if (duplicate) facts.push(...compositions.map((each) => keeps(each, `${nameOf(duplicate)} serves it too`)));
  if (siblings.length === 0) return [...facts, ...describeUncapturedCompositions(definition, graph)];

  // core-provider keeps the shared CRD, and then takes that CRD as a sign that the deletion has not finished.
  const holds = siblings.map((sibling) => ({
    object: sibling,
    because: `it shares its CRD with ${nameOf(sibling)}, and core-provider keeps its finalizer while that CRD exists`,
    proof: proof(sibling, ['status', 'kind'], `is ${readServedKind(sibling) ?? ''}`),
    remedy: adviseOrphaning(definition, 'Once its controller is gone, let the definition go without the CRD:'),
  }));
  return [...facts, finalizer(PROVIDER_FINALIZER, { holds, order: 'last' })];
}

function describeUncapturedCompositions(definition: Resource, graph: Graph): DeletionFact[] {
  const kind = readServedKind(definition);
  if (kind === undefined || graph.snapshot.coverage.everyKind || listUsers(definition, graph).length > 0) return [];
  return [
    {
      is: 'unknown-loss',
      because: `core-provider deletes every ${kind} in all namespaces, and none was captured`,
      proof: proof(definition, ['status', 'kind'], `is ${kind}`),
      remedy: { text: 'Capture them as well:', command: 'kubectl get compositions -A -o yaml' },
    },
  ];
}

/** Delete is called only after Observe has succeeded, and Observe starts by downloading the chart. */
function findObserveFailure(definition: Resource, graph: Graph): Obstacle | undefined {
  const failed = conditionOf(definition, 'Synced', 'False');
  // A Secret that is gone is named by the finalizer's `needs`, which says more than this message.
  if (!failed?.message?.match(/^(connect|observe) failed/) || listRequirements(definition, graph).some(isGone))
    return undefined;
  return {
    because: `core-provider deletes nothing until it can read the chart and its objects (${graph.quote(failed.message, 160)})`,
    proof: proof(definition, failed.path, 'says Synced=False'),
    remedy: 'Fix that error, for example by pointing spec.chart at a chart that exists. The deletion then continues.',
    cause: causes.health(definition),
  };
}

function describeInUseFinalizer(definition: Resource, { index }: Graph): Finalizer {
  const upgraded = installationsOf(CORE_IMAGE, index).find(({ version }) => version && isAtLeast(version, '1'));
  return finalizer(IN_USE_FINALIZER, {
    implicit: definition.finalizers.includes(IN_USE_FINALIZER),
    blocked: upgraded && {
      because: `an older core-provider left ${IN_USE_FINALIZER} on it, and ${upgraded.version ?? ''} does not remove that`,
      proof: finalizerProof(definition, IN_USE_FINALIZER),
      remedy: 'Remove that finalizer. It has no cleanup of its own.',
    },
  });
}

/** This finalizer reads neither the pause nor the policies. */
function describeMirrorFinalizer(definition: Resource, graph: Graph): Finalizer {
  const targets = listRequirements(definition, graph).filter(
    (each) => !graph.dependenciesOf(definition).some(({ target, role }) => target === each && role === 'credentials'),
  );
  return finalizer(MIRROR_FINALIZER, {
    implicit: definition.finalizers.includes(MIRROR_FINALIZER),
    needs: [...targets, ...findCoreProvider(graph.index)],
    steps: [listUsers(definition, graph).map((object) => removeWith(definition, object, MIRROR_FINALIZER))],
  });
}

function describeManifestDeletion(definition: Resource, { index }: Graph): DeletionFact[] {
  if (findOrphanPolicy(definition)) return [];
  if (isRemote(definition))
    return [unknownChildren(definition, 'core-provider deletes its Compositions in another cluster')];
  const served = listCompositions(index).filter((composition) => {
    const offers = findServingOffers(composition, index);
    return offers.length > 0 && offers.every((offer) => offer.definition.id === definition.id);
  });
  const because = `core-provider deletes the Compositions of ${nameOf(definition)}`;
  return [finalizer(PROVIDER_FINALIZER, { steps: [served.map((object) => ({ object, because }))] })];
}

function listUsers(definition: Resource, graph: Graph): Resource[] {
  return graph.dependenciesOn(definition).map(({ object }) => object);
}

function removeWith(definition: Resource, object: Resource, name: string): Removal {
  return { object, because: 'core-provider deletes it with its definition', proof: finalizerProof(definition, name) };
}
