// What both of Krateo's runtimes do before they ask a controller to delete anything.
// See pkg/reconciler/reconciler.go in provider-runtime, and pkg/controller/worker.go in unstructured-runtime.
import { finalizer, type DeletionFact, type Obstacle, type Reason } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { annotationProof } from '../../../model/evidence.js';
import type { Remedy } from '../../../model/remedy.js';
import { kubectlTarget, nameOf } from '../../../model/words.js';
import { blockedByPause, findUnrecordedCreate } from '../../shared/crossplane-runtime.js';
import { isSwitchedOn } from '../../shared/pause-switch.js';
import { FINALIZER, PROVIDER_FINALIZER } from '../names.js';
import { IMMEDIATE } from '../pauses.js';

const MANAGEMENT_POLICY = 'krateo.io/management-policy';
const DELETION_POLICY = 'krateo.io/deletion-policy';

/** Any value other than the expected ones orphans, including a misspelt one. */
export function findOrphanPolicy(object: Resource): Reason | undefined {
  const management = object.annotations[MANAGEMENT_POLICY] || 'default';
  const deletion = object.annotations[DELETION_POLICY] || 'delete';
  if (management === 'observe-delete' || (management === 'default' && deletion === 'delete')) return undefined;
  const key = management === 'default' ? DELETION_POLICY : MANAGEMENT_POLICY;
  return { because: `${key} is ${object.annotations[key] ?? ''}`, proof: annotationProof(object, key) };
}

/** `text` says why, and ends in a colon. */
export function adviseOrphaning(object: Resource, text: string): Remedy {
  return { text, command: `kubectl annotate ${kubectlTarget(object)} --overwrite ${DELETION_POLICY}=orphan` };
}

/** The pause is checked first, then the policy, and then the result of the last create. */
export function findRuntimeObstacle(object: Resource, graph: Graph): Obstacle | undefined {
  const paused = isSwitchedOn(object, IMMEDIATE) ? graph.pauseOf(object) : undefined;
  if (paused) return blockedByPause(paused);
  return findOrphanPolicy(object) ? undefined : findUnrecordedCreate(object, 'krateo.io', graph.index);
}

/** For the resources of Krateo's providers, such as a Git repository. */
export function describeProviderDeletion(object: Resource, graph: Graph): DeletionFact[] {
  const remedy = `Annotate ${nameOf(object)} with ${DELETION_POLICY}: orphan.`;
  const orphans = findOrphanPolicy(object) !== undefined;
  if (!object.live) {
    // Only the finalizer shows that a kind has an external resource. Widgets and REST actions never have one.
    if (orphans || /(^|\.)(templates|core)\.krateo\.io$/.test(object.group)) return [];
    return [{ is: 'unknown-loss', because: 'its Krateo provider may delete an external resource', remedy }];
  }
  const externalName = object.annotations['krateo.io/external-name'];
  const what = `the external resource of ${nameOf(object)}${externalName ? ` ("${externalName}")` : ''}`;
  const loss = orphans ? undefined : { kind: 'external' as const, what, remedy, because: 'no policy keeps it' };
  const blocked = findRuntimeObstacle(object, graph);
  return [FINALIZER, PROVIDER_FINALIZER].map((name) => finalizer(name, { blocked, loss }));
}
