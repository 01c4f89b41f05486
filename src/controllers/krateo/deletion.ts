import { causes } from '../../graph/causes.js';
import {
  caveat,
  finalizer,
  spared,
  type DeletionFact,
  type Obstacle,
  type Reason,
} from '../../graph/deletion-facts.js';
import { annotationProof, finalizerProof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { CRD } from '../../model/kind-table.js';
import { blockedByPause, wedgedCreate } from '../shared/crossplane-runtime.js';
import type { Resource } from '../../graph/resource.js';
import { isSwitchedOn } from '../shared/pause-switch.js';
import { getString } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { controllerWorkloadsOf, serves, unselected } from './definitions.js';
import { DEFINITION, FINALIZER, isComposition, PROVIDER_FINALIZER, system, VERSION } from './names.js';
import { GRACEFUL, IMMEDIATE, stageOf } from './pauses.js';

const MANAGEMENT = 'krateo.io/management-policy';
const DELETION = 'krateo.io/deletion-policy';

export function deletionOf(object: Resource, graph: Graph): DeletionFact[] {
  if (isComposition(object)) return compositionDeletion(object, graph);
  if (object.type === DEFINITION) return definitionDeletion(object, graph);
  const what = `whatever ${nameOf(object)} manages${object.annotations['krateo.io/external-name'] ? ` ("${object.annotations['krateo.io/external-name']}")` : ''}`;
  const remedy = `Annotate ${nameOf(object)} with ${DELETION}: orphan.`;
  const loss = policyKeeps(object)
    ? undefined
    : { kind: 'external' as const, what, remedy, because: 'no policy keeps it' };
  return [FINALIZER, PROVIDER_FINALIZER].map((name) => finalizer(name, { blocked: obstacleTo(object, graph), loss }));
}

function obstacleTo(object: Resource, graph: Graph): Obstacle | undefined {
  const paused = isSwitchedOn(object, IMMEDIATE) ? graph.pauseOf(object) : undefined;
  return paused ? blockedByPause(paused) : wedgedCreate(object, 'krateo.io');
}

/** Any value but the expected ones orphans, a typo included. */
function policyKeeps(object: Resource): Reason | undefined {
  const { [MANAGEMENT]: management = 'default', [DELETION]: deletion = 'delete' } = object.annotations;
  if (management === 'observe-delete' || (management === 'default' && deletion === 'delete')) return undefined;
  const key = management === 'default' ? DELETION : MANAGEMENT;
  return { because: `${key} is ${object.annotations[key] ?? ''}`, proof: annotationProof(object, key) };
}

function compositionDeletion(composition: Resource, graph: Graph): DeletionFact[] {
  const made = graph
    .claimsBy(composition)
    .filter(
      (claim) =>
        claim.system === system &&
        claim.standing === 'owner' &&
        claim.strength !== 'hint' &&
        !claim.droppedFromInventory,
    );
  const gracefully = {
    because: 'an active graceful pause skips the uninstall',
    proof: annotationProof(composition, GRACEFUL.key),
  };
  const unfinalized =
    composition.live && !composition.finalizers.includes(FINALIZER)
      ? { because: 'its Composition has no Krateo finalizer' }
      : undefined;
  // With a foreign finalizer the object outlasts a pass, and the next one uninstalls in spite of the policy.
  const byPolicy = composition.finalizers.length > 1 ? undefined : policyKeeps(composition);
  const kept: Reason | undefined =
    stageOf(composition, graph.index) === 'active' ? gracefully : (unfinalized ?? byPolicy);
  const steps = kept
    ? []
    : [
        made.map(({ child }) => ({
          node: child,
          because: 'Krateo uninstalls it',
          proof: finalizerProof(composition, FINALIZER),
        })),
      ];
  const definitions = graph.needsOf(composition).flatMap(({ target }) => (target.type === DEFINITION ? target : []));
  const runners = controllerWorkloadsOf(composition, graph);
  const stray = unselected(composition, graph);
  const remedy = `Give it the ${VERSION} label that its definition serves.`;
  const ignored = stray && { because: stray.reason, proof: stray.proof, remedy, cause: causes.health(composition) };
  return [
    finalizer(FINALIZER, {
      blocked: obstacleTo(composition, graph) ?? ignored,
      needs: [...definitions, ...runners],
      steps,
      order: 'overrides',
    }),
    ...(kept ? made.map(({ child }) => spared(child, kept.because, kept.proof)) : []),
  ];
}

function definitionDeletion(definition: Resource, graph: Graph): DeletionFact[] {
  if (definition.live && !definition.finalizers.includes(PROVIDER_FINALIZER)) {
    return [
      caveat(
        `${nameOf(definition)} has no finalizer. With core-provider running, it would delete its Compositions and its CRD.`,
      ),
    ];
  }
  const kind = getString(definition.body, 'status', 'kind');
  const twins = graph.index
    .ofType(DEFINITION)
    .filter((other) => other !== definition && getString(other.body, 'status', 'kind') === kind);
  const compositions = graph
    .neededBy(definition)
    .flatMap(({ object }) => (twins.some((twin) => serves(twin, object)) ? [] : object));
  const support = graph.childrenOf(definition).filter(({ type }) => type !== CRD || twins.length === 0);
  const says = finalizerProof(definition, PROVIDER_FINALIZER);
  const steps = [compositions, support].map((nodes) =>
    nodes.map((node) => ({ node, because: 'its definition goes', proof: says })),
  );
  return [finalizer(PROVIDER_FINALIZER, { blocked: obstacleTo(definition, graph), steps, waits: true })];
}
