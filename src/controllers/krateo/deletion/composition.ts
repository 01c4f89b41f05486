// See Delete in composition-dynamic-controller's internal/composition/composition.go.
import { causes } from '../../../graph/causes.js';
import {
  caveat,
  finalizer,
  keeps,
  type DeletionFact,
  type Obstacle,
  type Reason,
} from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import { findControllerWorkload, installationsOf, isDown } from '../../../graph/installations.js';
import { isGone, type Resource } from '../../../graph/resource.js';
import { annotationProof, finalizerProof, proof } from '../../../model/evidence.js';
import { formatPath, getString } from '../../../model/json.js';
import { claimsInValues } from '../../../model/storage-requests.js';
import { isAtLeast } from '../../../model/version.js';
import { listed, nameOf } from '../../../model/words.js';
import { RELEASE, RESOURCE_POLICY } from '../../shared/helm-releases.js';
import { unknownChildren } from '../../shared/templates.js';
import { findDefinition, listRequirements } from '../definitions.js';
import { findCompositionController } from '../generated.js';
import { apiVersionOfChart, CONTROLLER_IMAGE, DEFINITION_NAME, FINALIZER, system, VERSION } from '../names.js';
import { GENERATED_RBAC } from '../ownership.js';
import { GRACEFUL, findPauseStage } from '../pauses.js';
import { describeRemoteDeletion, isRemote } from '../remote.js';
import { findUnservedVersion } from '../status.js';
import { adviseOrphaning, findOrphanPolicy, findRuntimeObstacle } from './runtime.js';

/** The first release of the 2.x line whose source has the controller, and with it isVersionMigrationHandover. */
const KEEPS_RELEASE_ON_UPGRADE = '2.12';

export function describeCompositionDeletion(composition: Resource, graph: Graph): DeletionFact[] {
  const definition = findDefinition(composition, graph);
  if (definition && isRemote(definition)) return describeRemoteDeletion(composition, definition, graph.index);

  const candidates = graph
    .childCandidatesOf(composition)
    .filter((candidate) => candidate.system === system && candidate.standing === 'owner')
    .filter((candidate) => candidate.strength !== 'hint' && !candidate.droppedFromInventory);
  const handover = definition && findHandover(composition, definition, graph);
  const keepsAll = findWhyNotUninstalled(composition, graph) ?? (handover?.isCertain ? handover : undefined);
  const keepsRbac = keepsAll ?? findWhyRbacStays(composition, graph);
  const reasons = new Map(candidates.map(({ child, as }) => [child, as === GENERATED_RBAC ? keepsRbac : keepsAll]));
  const uninstalled = [...reasons].flatMap(([object, kept]) =>
    kept ? [] : { object, because: 'Krateo uninstalls it', proof: finalizerProof(composition, FINALIZER) },
  );

  const controllers = findCompositionController(composition, graph);
  // The definition and its chart's password are read only for an uninstall. But if no controller is in the input, only
  // the definition shows that one is running.
  const skipsUninstall = findOrphanPolicy(composition) ?? findPauseStage(composition, graph.index) === 'active';
  const needs = skipsUninstall && controllers.length > 0 ? [] : listRequirements(composition, graph);
  const facts: DeletionFact[] = [
    finalizer(FINALIZER, {
      blocked: findRuntimeObstacle(composition, graph) ?? findVersionObstacle(composition, graph),
      needs: [...needs, ...controllers],
      steps: keepsAll ? [] : [uninstalled],
      order: 'overrides',
    }),
    ...[...reasons].flatMap(([child, kept]) => (kept ? keeps(child, kept.because, kept.proof) : [])),
  ];
  if (keepsAll) return facts;
  if (handover) {
    const text = `The version of the controller of ${nameOf(composition)} is not known, so it is taken to uninstall the release. From ${KEEPS_RELEASE_ON_UPGRADE} it would not, because ${handover.because}.`;
    facts.push(caveat(text));
  }
  return [
    ...facts,
    ...(composition.live ? warnOfBlockedReinstall(composition, graph) : [describeManifestLoss(composition)]),
  ];
}

/** Helm refuses to adopt an object that is annotated for another release. */
function warnOfBlockedReinstall(composition: Resource, graph: Graph): DeletionFact[] {
  if (!graph.ownerOf(composition)) return [];
  const candidate = graph.childCandidatesOf(composition).find(({ child }) => child.type === RELEASE);
  if (candidate?.reconcilePolicy?.restores !== 'while-owner-lives') return [];
  const kept = graph
    .childrenOf(candidate.child)
    .filter(({ annotations }) => annotations[RESOURCE_POLICY] !== undefined);
  if (kept.length === 0) return [];
  const text = `If ${nameOf(composition)} is created again, it gets a release with a new name, and ${listed(kept.map(nameOf))} from the old one will make its install fail.`;
  return [caveat(text)];
}

function findWhyNotUninstalled(composition: Resource, graph: Graph): Reason | undefined {
  if (findPauseStage(composition, graph.index) === 'active')
    return {
      because: 'an active graceful pause skips the uninstall',
      proof: annotationProof(composition, GRACEFUL.key),
    };
  if (composition.live && !composition.finalizers.includes(FINALIZER))
    return { because: 'its Composition has no Krateo finalizer' };
  // Another finalizer keeps the object for a second reconcile, which uninstalls whatever the policy says.
  return composition.finalizers.length > 1 ? undefined : findOrphanPolicy(composition);
}

/** Newer controllers leave the release of an outdated Composition for the controller of the new version to take over. */
function findHandover(
  composition: Resource,
  definition: Resource,
  graph: Graph,
): (Reason & { readonly isCertain: boolean }) | undefined {
  const path = ['spec', 'chart', 'version'];
  const wanted = getString(definition.body, ...path);
  const own = composition.labels[VERSION];
  if (!composition.labels[DEFINITION_NAME] || !wanted || !own || apiVersionOfChart(wanted) === own) return undefined;
  const [controller] = findCompositionController(composition, graph);
  const running = installationsOf(CONTROLLER_IMAGE, graph.index).find(({ workload }) => workload === controller);
  const version = running?.version ?? graph.index.version(system);
  if (version !== undefined && !isAtLeast(version, '2')) return undefined;
  return {
    because: `its definition has moved to chart version ${wanted}, and the release is left for that version`,
    proof: proof(definition, path, `is ${wanted}`),
    isCertain: isAtLeast(version ?? '0', KEEPS_RELEASE_ON_UPGRADE),
  };
}

/** The RBAC is removed after the uninstall. If that fails, the retry finds no release and drops the finalizer. */
function findWhyRbacStays(composition: Resource, graph: Graph): Reason | undefined {
  if (graph.childrenOf(composition).some((child) => child.type === RELEASE && isGone(child)))
    return { because: 'Krateo finds no release, and so cleans nothing up' };
  const inspector = findControllerWorkload(['chart-inspector'], graph.index).find(isDown);
  if (inspector) return { because: `Krateo needs ${nameOf(inspector)} to find it, and that is not running` };
  const definition = findDefinition(composition, graph);
  const failure = definition && graph.healthOf(definition);
  return failure?.message?.includes('error getting chart info')
    ? { because: 'Krateo needs the chart to find it, and that cannot be downloaded', proof: failure.proof }
    : undefined;
}

function findVersionObstacle(composition: Resource, graph: Graph): Obstacle | undefined {
  const unserved = findUnservedVersion(composition, graph);
  return (
    unserved && {
      because: unserved.reason,
      proof: unserved.proof,
      remedy: `Give it the ${VERSION} label that its definition serves.`,
      cause: causes.health(composition),
    }
  );
}

/** A Composition's spec is the values of its chart. */
function describeManifestLoss(composition: Resource): DeletionFact {
  const request = claimsInValues(composition.body.spec).find(({ onUninstall }) => onUninstall === 'deleted');
  if (!request) return unknownChildren(composition, 'Krateo uninstalls what its chart installed');
  const path = ['spec', ...request.path];
  return {
    is: 'destroys',
    kind: 'volume',
    what: `the data of the volume claim that ${formatPath(path)} asks for`,
    because: 'Krateo uninstalls its chart',
    proof: proof(composition, path, 'asks for persistent storage'),
    remedy: adviseOrphaning(composition, 'Tell Krateo to leave the release:'),
  };
}
