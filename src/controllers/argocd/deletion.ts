// What the finalizers of an Application do.
// https://github.com/argoproj/argo-cd/blob/v3.5.1/controller/appcontroller.go (finalizeApplicationDeletion)
import { causes } from '../../graph/causes.js';
import {
  caveat,
  finalizer,
  keeps,
  type DeletionFact,
  type Obstacle,
  type Reason,
  type Removal,
} from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, finalizerProof, proof } from '../../model/evidence.js';
import { typeOf } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { CRD } from '../../model/kind-table.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { parseTime } from '../../model/time.js';
import { kubectlTarget, nameOf } from '../../model/words.js';
import { RESOURCE_POLICY } from '../shared/helm-releases.js';
import { remoteDeletion } from '../shared/remote-deletion.js';
import { APPLICATION, isLocal, reconcilePolicyOf, resourcesFinalizerOf, system } from './application.js';
import { explainCopiedMarker, objectsWithCopiedMarkers, statefulSetOf, whyNotTracked } from './copied-markers.js';
import { deleteHooksOf, replacedHooksOf } from './hooks.js';
import { readInventory } from './inventory.js';
import { projectOf, whyNotPermitted } from './projects.js';
import { applicationControllerIn } from './settings.js';
import { applicationOption, explainIgnoredOption, protectionOf } from './sync-options.js';

const APPROVAL = 'argocd.argoproj.io/deletion-approved';

export function deletionOfApplication(application: Resource, graph: Graph): DeletionFact[] {
  // The finalizers of an Application that is not in the input are unknown.
  if (application.absence) return [];
  const project = application.live ? projectOf(application, graph.index) : undefined;
  const needs = [...applicationControllerIn(graph.index), ...(project ? [project] : [])];
  const facts = [...replacedHooksOf(application, graph), ...deleteHooksOf(application, needs)];
  const applied = graph
    .childCandidatesOf(application)
    .filter(
      (candidate) => candidate.system === system && candidate.standing !== 'copied' && candidate.strength !== 'hint',
    )
    .flatMap(({ child }) => (child === application ? [] : child));
  const name = resourcesFinalizerOf(application);
  if (name === undefined) return [...facts, ...leaveEverything(application, applied)];

  const { waves, kept } = planCascade(application, name, applied, graph);
  const blocked = whyBlocked(application, waves.flat(), graph);
  return [
    finalizer(name, { steps: waves, waits: true, needs, blocked }),
    ...facts,
    ...kept,
    ...deletionElsewhere(application, name, graph.index),
  ];
}

function leaveEverything(application: Resource, applied: readonly Resource[]): DeletionFact[] {
  const says = proof(application, ['metadata', 'finalizers'], 'lacks the resources finalizer');
  return [
    ...applied.map((child) => keeps(child, 'its Application has no resources finalizer', says)),
    caveat(
      'An Application without the resources finalizer keeps its objects only if kubectl or a controller deletes it. The argocd CLI and UI add the finalizer first.',
    ),
  ];
}

function planCascade(
  application: Resource,
  name: string,
  applied: readonly Resource[],
  graph: Graph,
): { waves: Removal[][]; kept: DeletionFact[] } {
  const { index } = graph;
  const cascade = name.endsWith('/background') ? 'background' : 'foreground';
  const kept: DeletionFact[] = [];
  const isDeleted = (object: Resource): boolean => {
    const reason = whyKept(object, application, index);
    if (reason) kept.push(keeps(object, reason.because, reason.proof));
    return reason === undefined;
  };
  const because = `the Argo CD finalizer${explainIgnoredOption('Delete', application, index)}`;
  const removals = applied
    .filter(isDeleted)
    .map((object): Removal => ({ object, because, proof: finalizerProof(application, name), cascade }));
  // Argo CD sees a StatefulSet's volume claims only once the StatefulSet is gone, so they come in a wave of their own.
  const deleted = new Set(removals.map(({ object }) => object));
  const isReached = (object: Resource): boolean =>
    !statefulSetOf(object, graph) || graph.chainOf(object).some(({ owner }) => deleted.has(owner));
  const copies = objectsWithCopiedMarkers(application, new Set(applied), index)
    .filter((object) => isReached(object) && isDeleted(object))
    .map((object): Removal => ({ object, cascade, ...explainCopiedMarker(object, application, index) }));
  const claims = copies.filter(({ object }) => statefulSetOf(object, graph));
  const others = copies.filter(({ object }) => !statefulSetOf(object, graph));
  return { waves: [...splitIntoWaves([...removals, ...others]), claims], kept };
}

/** Later sync waves are deleted first. */
function splitIntoWaves(removals: readonly Removal[]): Removal[][] {
  const waves = groupBy(removals, ({ object }) => Number(object.annotations['argocd.argoproj.io/sync-wave']) || 0);
  return [...waves].sort(([a], [b]) => b - a).map(([, wave]) => wave);
}

function whyKept(object: Resource, application: Resource, index: Index): Reason | undefined {
  if (object.type === CRD) return { because: 'Argo CD never deletes a CRD with its Application' };
  const option = protectionOf('Delete', object, application, index);
  if (option?.value === 'false') return { because: 'it has the sync option Delete=false', proof: option.proof };
  if (object.annotations[RESOURCE_POLICY] === 'keep')
    return { because: `${RESOURCE_POLICY} is keep`, proof: annotationProof(object, RESOURCE_POLICY) };
  return whyNotTracked(object, application, index) ?? whyNotPermitted(object, application, index);
}

function whyBlocked(application: Resource, removals: readonly Removal[], graph: Graph): Obstacle | undefined {
  const paused = graph.pauseOf(application);
  if (paused)
    return {
      because: 'Argo CD skips it',
      proof: paused.proof,
      remedy: paused.remedy,
      cause: causes.pause(application),
    };
  // An approval counts only if it is no older than the deletion, so one that was given in advance does not.
  const [approved, deleted] = [parseTime(application.annotations[APPROVAL]), parseTime(application.deletedAt)];
  if (approved !== undefined && deleted !== undefined && approved >= deleted) return undefined;
  for (const { object } of removals) {
    const option = protectionOf('Delete', object, application, graph.index);
    if (option?.value !== 'confirm') continue;
    const stale = application.annotations[APPROVAL] ? `, and ${APPROVAL} is not a time after the deletion` : '';
    const command = `kubectl annotate --overwrite ${kubectlTarget(application)} ${APPROVAL}=$(date -u +%FT%TZ)`;
    return {
      because: `${nameOf(object)} has the sync option Delete=confirm${stale}`,
      proof: option.proof,
      remedy: { text: 'Confirm it:', command },
    };
  }
  return undefined;
}

/** A manifest needs none of this, because the other manifests show what it applies in any cluster. */
function deletionElsewhere(application: Resource, name: string, index: Index): DeletionFact[] {
  if (!application.live || isLocal(application, index)) return [];
  const destination = (key: string): string | undefined => getString(application.body, 'spec', 'destination', key);
  return remoteDeletion(application, {
    cluster: `the cluster ${destination('name') ?? destination('server') ?? 'that it deploys to'}`,
    inventory: readInventory(application)?.flatMap(({ ref }) => (typeOf(ref) === CRD ? [] : ref)),
    proof: proof(application, ['spec', 'destination'], 'is another cluster'),
    finalizer: name,
  });
}

const applicationsByDestination = memoized((index: Index) =>
  groupBy(index.ofType(APPLICATION), ({ body }) => getString(body, 'spec', 'destination', 'namespace')),
);

/** An Application with `CreateNamespace` creates its namespace again, although it does not own it. */
export function recreationOfNamespace(namespace: Resource, { index }: Graph): DeletionFact[] {
  return (applicationsByDestination(index).get(namespace.name) ?? [])
    .filter((each) => isLocal(each, index) && applicationOption('CreateNamespace', each)?.value === 'true')
    .filter((each) => reconcilePolicyOf(each).restores === 'always')
    .map((by) => ({ is: 'recreated', by, because: 'by CreateNamespace, when it heals itself' }));
}
